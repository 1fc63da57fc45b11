"""What shows on a man's base."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import must_reload
from lonehand.core.desk import Look


def look_of(arena: Arena, man: Man) -> Look:
    marks = {
        "empty": must_reload(man),
        "acted": man.has_moved and bool(arena.to_move or arena.sides_to_move),
        "stunned": man.stunned > 0 or man.kit.bearing.prone,
        "tired": man.kit.bearing.tired,
        "engaged": man.foes > 0,
        "carrying": arena.mission is not None and bool(arena.mission.carried_by(man.id)),
    }
    shown = tuple(mark for mark, holds in marks.items() if holds and man.alive)
    return look_in(man.kit, man.bow_in_hand, shown)


def look_in(kit: Kit, bow_in_hand: bool, marks: tuple[str, ...] = ()) -> Look:
    weapon = "" if kit.weapon is None else kit.weapon.name
    missile = "" if kit.missile is None or kit.missile.name == weapon else kit.missile.name
    held, slung = (missile, weapon) if bow_in_hand or not weapon else (weapon, missile)
    ranks = {"leader": kit.bearing.leader, "berserker": kit.bearing.berserker}
    marks = (*(rank for rank, holds in ranks.items() if holds), *marks)
    shield, horse = kit.shield is not None, kit.bearing.horse
    barded = horse is not None and horse.barded
    return Look(held, slung, kit.armor.name, shield, horse is not None, marks, barded)
