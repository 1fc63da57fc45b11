"""What shows on a man's base."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import must_reload
from lonehand.core.desk import Look


def look_of(arena: Arena, man: Man) -> Look:
    kit = man.kit
    weapon = "" if kit.weapon is None else kit.weapon.name
    missile = "" if kit.missile is None or kit.missile.name == weapon else kit.missile.name
    held, slung = (missile, weapon) if man.bow_in_hand or not weapon else (weapon, missile)
    marks = {
        "empty": must_reload(man),
        "acted": man.has_moved and bool(arena.to_move),
        "engaged": man.foes > 0,
        "carrying": arena.mission is not None and bool(arena.mission.carried_by(man.id)),
    }
    shown = tuple(mark for mark, holds in marks.items() if holds and man.alive)
    return Look(held, slung, kit.armor.name, kit.shield is not None, False, shown)
