"""`lonehand odds shako`: the exact result of one attack in hand-to-hand, or of one shot."""

import json

from lonehand.cli.screen import Screen
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.wording import millimetres
from lonehand.files.rulebooks import notes_of, tables_of
from lonehand.files.text import in_file
from lonehand.shako.field import Footing, Shot
from lonehand.shako.melee import ORDINARY, POWERFUL, Blow
from lonehand.shako.menus import added
from lonehand.shako.odds import odds_of
from lonehand.shako.profile_text import on_his_card, read_profile
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Soldier

BANDS = {"1": 0, "2": 1, "3": 2, "short": 0, "medium": 1, "long": 2}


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
    with in_file("--attacker"):
        one = Soldier(0, "the attacker", 0, read_profile(book, attacker))
    with in_file("--defender"):
        other = Soldier(1, "the defender", 1, read_profile(book, defender))
    other.fallen = fallen
    attack: Blow | Fire
    if band is not None:
        if powerful:
            raise BadInput("is for hand-to-hand. A shot can be --aimed.", source="--powerful")
        attack = Fire(book, [shot(book, one, other, band, cover)], aimed)
    elif aimed or cover is not None:
        raise BadInput("is for a shot: add --shoot BAND.", source="--aimed" if aimed else "--cover")
    else:
        attack = Blow(book, one, other, POWERFUL if powerful else ORDINARY, Footing())
    if as_json:
        print(json.dumps({result: str(chance) for result, chance in odds_of(attack).items()}))
    else:
        show(attack, one, other)


def shot(book: Rulebook, shooter: Soldier, target: Soldier, band: str, cover: str | None) -> Shot:
    firearm = shooter.profile.firearm
    if firearm is None:
        raise BadInput("he has nothing to shoot with.", source="--attacker")
    with in_file("--shoot"):
        number = names.find(band.lower().removeprefix("band"), BANDS, "range band")
        if number >= len(firearm.bands) or band.strip().startswith("-"):
            raise BadInput(f"a {firearm.name} has range bands 1 to {len(firearm.bands)}.")
    with in_file("--cover"):
        cover = "" if cover is None else names.pick(cover, book.covers, "cover")
    return Shot(shooter, target, number, cover, firearm.band.mm * (number + 1))


def show(attack: Blow | Fire, attacker: Soldier, defender: Soldier) -> None:
    screen = Screen()
    screen.say(f"Attacker: {on_his_card(attacker.profile)}. Adds {added(attack.attack)}.")
    screen.say(f"Defender: {on_his_card(defender.profile)}. Adds {added(attack.defence)}.")
    better = attacker.profile.weapon_rank - defender.profile.weapon_rank
    if isinstance(attack, Fire):
        reach = millimetres(attack.worst.distance or 0.0)
        screen.say(f"A shot at up to {reach}, at 28 mm scale. [7.3: unconfirmed]")
    elif better:
        screen.say(
            f"The {'attacker' if better > 0 else 'defender'} has the better weapon. [6.9: ours]"
        )
    screen.say()
    for result, chance in odds_of(attack).items():
        if isinstance(attack, Blow) or not result.startswith("attacker"):
            label = "No harm" if result == "tie" else result.replace("_", " ").capitalize()
            screen.say(f"{label:<17}{float(chance):7.1%}  {chance}", indent=2)
