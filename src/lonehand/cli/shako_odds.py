"""`lonehand odds shako`: the exact result of one attack in hand-to-hand, or of one shot."""

import json

from lonehand.cli.house_rules import list_house_rules, say_whose
from lonehand.cli.odds_flags import as_flags
from lonehand.cli.screen import Screen
from lonehand.core.errors import BadInput
from lonehand.core.options import Notes
from lonehand.files.house_rules.reading import in_force
from lonehand.shako.desk.reckon_attack import Pair, label_of, remarks_on, results_of
from lonehand.shako.field import Footing
from lonehand.shako.melee import Blow
from lonehand.shako.menus import added
from lonehand.shako.odds import odds_of
from lonehand.shako.profile_text import on_his_card
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.shooting import Fire


def show_odds(
    attacker: str,
    defender: str,
    powerful: bool,
    band: str | None,
    aimed: bool,
    cover: str | None,
    fallen: bool,
    house_rules: str | None,
    as_json: bool,
) -> None:
    house = in_force("shako", house_rules)
    notes = house.notes()
    book = Rulebook(house.tables(), notes.defaults() | house.options)
    attack: Blow | Fire
    with as_flags():
        pair = Pair(book, attacker, defender, fallen)
        if band is not None:
            if powerful:
                raise BadInput("is for hand-to-hand. A shot can be --aimed.", ("powerful",))
            attack = pair.fire(band, aimed, cover)
        elif aimed or cover is not None:
            raise BadInput("is for a shot: add --shoot BAND.", ("aimed" if aimed else "cover",))
        else:
            attack = pair.blow(powerful, Footing())
    say_whose(house.ruleset, house_rules)
    list_house_rules(Screen(as_json), house)
    if as_json:
        print(json.dumps({result: str(chance) for result, chance in odds_of(attack).items()}))
    else:
        show(attack, pair, notes)


def show(attack: Blow | Fire, pair: Pair, notes: Notes) -> None:
    screen = Screen()
    screen.say(f"Attacker: {on_his_card(pair.attacker.profile)}. Adds {added(attack.attack)}.")
    screen.say(f"Defender: {on_his_card(pair.defender.profile)}. Adds {added(attack.defence)}.")
    for remark in remarks_on(attack, notes):
        screen.say(f"{remark.text} [{remark.rule}: {remark.evidence}]")
    screen.say()
    for result, chance in results_of(attack).items():
        screen.say(f"{label_of(result):<17}{float(chance):7.1%}  {chance}", indent=2)
