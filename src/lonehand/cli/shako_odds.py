"""`lonehand odds shako`: the exact result of one attack in hand-to-hand, or of one shot."""

import json

from lonehand.cli.odds_flags import as_flags
from lonehand.cli.screen import Screen
from lonehand.core.errors import BadInput
from lonehand.files.rulebooks import notes_of, tables_of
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
    as_json: bool,
) -> None:
    book = Rulebook(tables_of("shako"), notes_of("shako").defaults())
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
    if as_json:
        print(json.dumps({result: str(chance) for result, chance in odds_of(attack).items()}))
    else:
        show(attack, pair)


def show(attack: Blow | Fire, pair: Pair) -> None:
    screen = Screen()
    screen.say(f"Attacker: {on_his_card(pair.attacker.profile)}. Adds {added(attack.attack)}.")
    screen.say(f"Defender: {on_his_card(pair.defender.profile)}. Adds {added(attack.defence)}.")
    for remark in remarks_on(attack, notes_of("shako")):
        screen.say(f"{remark.text} [{remark.rule}: {remark.evidence}]")
    screen.say()
    for result, chance in results_of(attack).items():
        screen.say(f"{label_of(result):<17}{float(chance):7.1%}  {chance}", indent=2)
