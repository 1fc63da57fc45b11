"""What a squad's printed briefing says of the squad and of the game."""

from lonehand.core.aide import Orders, Trait
from lonehand.core.events import Briefing
from lonehand.core.objectives import NONE
from lonehand.shako.battle import Battle
from lonehand.shako.muster import strength
from lonehand.shako.sheets import bonuses
from lonehand.shako.soldiers import Soldier


def orders_of(battle: Battle, side: int) -> Orders:
    men = battle.squads[side].men
    return Orders(
        strength([man.profile for man in men]),
        Briefing("You win if every enemy is removed or has fled.", rule="13.4"),
        first_turn(battle, side),
        traits_of(battle, men),
    )


def first_turn(battle: Battle, side: int) -> Briefing:
    told, many = [], len(battle.squads) > 2
    if battle.side != NONE:
        told.append(
            f"First to go: {'you' if battle.side == side else battle.sides()[battle.side]}."
        )
    elif not many:
        told.append("Each side rolls a d6, and the higher starts.")
    if many:
        told.append("Each round's order is drawn from shuffled cards.")
    return Briefing(" ".join([*told, "A turn is one side's go."]), rule="4.11" if many else "3.4")


def traits_of(battle: Battle, men: list[Soldier]) -> list[Trait]:
    rows = battle.book.tables["special"]
    unenforced = {name for man in men for name in man.profile.unenforced}
    return [
        Trait(name, bonuses(rows.get(name, {})), name not in unenforced)
        for name in sorted({name for man in men for name in man.profile.special})
    ]
