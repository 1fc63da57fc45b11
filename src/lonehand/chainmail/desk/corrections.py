"""What else the umpire can put right: a gate, or books that have parted from a real table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import Arm, Armor
from lonehand.chainmail.field import FRONT, Gate, Way
from lonehand.chainmail.gates import clear_the_gateway
from lonehand.chainmail.kit import can_use, in_the_way
from lonehand.chainmail.melees import leave_melees
from lonehand.chainmail.men import Man
from lonehand.core.referee import Referee
from lonehand.core.umpire import Condition
from lonehand.core.wording import a, capital, the


@dataclass
class Correction:
    condition: Condition
    make: Callable[[Referee], None]


def corrections(arena: Arena, man: Man) -> list[Correction]:
    if not man.alive:
        return []
    if arena.memory() is None:  # For the rest, the umpire moves the figure instead.
        return [opening(arena, gate) for gate in arena.shut_gates()]
    return [*melees(arena, man), *shooters(arena, man), *arms(arena, man), *armors(arena, man)]


def opening(arena: Arena, gate: Gate) -> Correction:
    name = the(gate.name)
    condition = Condition(f"opens gate #{gate.id}", f"Opens {name}", f"opens {name}")
    return Correction(condition, partial(clear_the_gateway, arena, gate))


def melees(arena: Arena, man: Man) -> list[Correction]:
    foes = arena.in_melee_with(man)

    def part(foe: Man, referee: Referee) -> None:
        leave_melees(arena, man, but=[each for each in foes if each is not foe])

    def meet(foe: Man, referee: Referee) -> None:
        """R13: they dice for attacker."""
        arena.engage(man, [Way(foe, 0.0, FRONT)], closed=False, referee=referee)

    others = [foe for foe in arena.foes_of(man) if foe not in foes and man.can_fight(foe)]
    return [
        *(Correction(about("parted from", foe), partial(part, foe)) for foe in foes),
        *(Correction(about("in melee with", foe), partial(meet, foe)) for foe in others),
    ]


def about(words: str, other: Man) -> Condition:
    outcome = f"is {words} {other.name}"
    return Condition(f"{words} #{other.id}", other.name, outcome, heading=capital(words))


def shooters(arena: Arena, man: Man) -> list[Correction]:
    """10.7 binds in the arena from turn 2, and only where the app gives the orders."""
    if arena.armies or arena.turn < 2 or arena.is_fights_only() or not man.kit.armed:
        return []

    def draw(shooter: Man, referee: Referee) -> None:
        man.drawn_to = shooter.id

    return [
        Correction(about("drawn to", foe), partial(draw, foe))
        for foe in arena.foes_of(man)
        if foe.kit.missile is not None and foe.is_free() and foe.id != man.drawn_to
    ]


def arms(arena: Arena, man: Man) -> list[Correction]:
    kit = man.kit

    def lose(arm: Arm, referee: Referee) -> None:
        man.kit = kit.without(arm)
        man.loaded = man.loaded or arm is kit.missile

    def gain(arm: Arm, referee: Referee) -> None:
        man.take_up([arm])

    found = []
    for arm in dict.fromkeys(kit.arms):
        outcome = f"has one {arm.name} less"
        lost = Condition(f"without {arm.name}", capital(arm.name), outcome, heading="Take away")
        found.append(Correction(lost, partial(lose, arm)))
    usable = [arm for arm in arena.book.arms if can_use(kit.bearing, arm)]
    for arm in [arm for arm in usable if in_the_way(kit.arms, arm) is None]:
        outcome = f"also carries {a(arm.name)}"
        given = Condition(f"with {arm.name}", capital(arm.name), outcome, heading="Give him")
        found.append(Correction(given, partial(gain, arm)))
    return found


def armors(arena: Arena, man: Man) -> list[Correction]:
    def wear(armor: Armor, referee: Referee) -> None:
        man.kit = man.kit.borne(man.kit.bearing.wearing(armor))

    def wearing(armor: Armor) -> Condition:
        name = armor.name
        return Condition(f"wearing {name}", capital(name), f"wears {name}", heading="Armor")

    worn = arena.book.armors[:1] if man.kit.bearing.berserker else arena.book.armors  # 8.7
    others = [armor for armor in worn if armor is not man.kit.armor]
    return [Correction(wearing(armor), partial(wear, armor)) for armor in others]
