"""Corrections that only a real table needs, where the books can be wrong about more (U1)."""

from collections.abc import Callable
from functools import partial

from lonehand.core.objectives import NONE, Progress, Search
from lonehand.core.referee import Referee
from lonehand.core.umpire import Condition
from lonehand.core.wording import capital
from lonehand.shako.asked.field import table_of
from lonehand.shako.battle import Battle, is_lost
from lonehand.shako.command import nco_takes_over
from lonehand.shako.losses import take_off
from lonehand.shako.soldiers import FLED, KILLED, WOUNDED, Soldier

Correction = tuple[Condition, Callable[[Referee], None]]

FATES = (
    Condition(WOUNDED, "Out of action", "is wounded, and out of the fight", heading="Lost"),
    Condition(KILLED, "Killed", "is killed", heading="Lost"),
    Condition(FLED, "Fled", "has fled", heading="Lost"),
)
MOVED = Condition("moved", "Ask again where he stands", "may have moved", heading="His place")


def corrections(battle: Battle, man: Soldier) -> list[Correction]:
    """Each with what makes it. Any correction puts his place in doubt, so MOVED needs no more."""
    fates = [each for each in FATES if man.in_play or (is_lost(man) and man.fate != each.name)]
    lost: list[Correction] = [(each, partial(lose, battle, man, each.name)) for each in fates]
    if not man.in_play:
        return lost
    return [*lost, *fights(battle, man), *finds(battle, man), (MOVED, lambda _: None)]


def lose(battle: Battle, man: Soldier, fate: str, referee: Referee) -> None:
    if man.in_play:
        take_off(battle, man, fate, None, "U1", referee)
        nco_takes_over(battle.squads[man.side], "9.2", referee)
    else:
        man.fate = fate


def fights(battle: Battle, man: Soldier) -> list[Correction]:
    found: list[Correction] = []
    for foe in battle.enemies_of(man):
        name, outcome, heading = (
            ("parted from", "is parted from", "No longer fights")
            if foe in man.foes
            else ("fights", "is in hand-to-hand with", "Now fights")
        )
        label = f"{name.capitalize()} {foe.name}"
        condition = Condition(f"{name} #{foe.id}", label, f"{outcome} {foe.name}", heading=heading)
        found.append((condition, partial(join_or_part, battle, man, foe)))
    return sorted(found, key=lambda each: each[0].heading)


def join_or_part(battle: Battle, man: Soldier, foe: Soldier, referee: Referee) -> None:
    others = [each for each in man.foes if each is not foe]
    man.touch(others if foe in man.foes else [*others, foe])
    table_of(battle.field).stir([foe])


def finds(battle: Battle, man: Soldier) -> list[Correction]:
    if battle.mission is None:
        return []
    found: list[Correction] = []
    for number, objective in enumerate(battle.mission.objectives):
        if isinstance(objective, Search):
            progress = battle.mission.progress[number]
            verb = "drops" if progress.carrier == man.id else "carries"
            words = f"{verb} {objective.name}"
            condition = Condition(f"{verb} {number}", capital(words), words, heading="The find")
            found.append((condition, partial(take_or_drop, battle, man, progress)))
    return found


def take_or_drop(battle: Battle, man: Soldier, progress: Progress, referee: Referee) -> None:
    """Where it `lies` is not known, but only that it does."""
    drops = progress.carrier == man.id
    progress.found = True
    progress.carrier, progress.lies = (NONE, (0.0, 0.0)) if drops else (man.id, None)
    table_of(battle.field).stir(battle.men)
