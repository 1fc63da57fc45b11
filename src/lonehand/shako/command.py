"""Leaders, NCOs, musicians and flags (4.5, 4.7, 9)."""

from lonehand.core.referee import Referee
from lonehand.shako.battle import Battle
from lonehand.shako.events import TakesOver
from lonehand.shako.rulebook import Length
from lonehand.shako.soldiers import Soldier, Squad, Ticks


def can_command(man: Soldier) -> bool:
    return man.leads and man.is_free()


def command_range(battle: Battle, leader: Soldier, referee: Referee) -> Length:
    book, squad = battle.book, battle.squads[leader.side].men
    musicians = [
        man for man in squad if man.profile.musician and man is not leader and not man.fallen
    ]
    if musicians and battle.field.near(leader, musicians, book.musician_to_leader, False, referee):
        return book.command_with_a_musician
    return book.command


def in_zone_of(
    battle: Battle, leader: Soldier, men: list[Soldier], referee: Referee
) -> list[Soldier]:
    others = [man for man in men if man is not leader]
    if not others or not can_command(leader):
        return []
    return battle.field.near(leader, others, command_range(battle, leader, referee), True, referee)


def led(battle: Battle, men: list[Soldier], referee: Referee) -> list[Soldier]:
    """Those of these men, all of one squad, who have a Leader's bonus."""
    found: list[Soldier] = []
    for leader in battle.squads[men[0].side].men:
        if leader.leads:
            found += in_zone_of(battle, leader, all_but(battle, men, found), referee)
    return found


def all_but(battle: Battle, men: list[Soldier], some: list[Soldier]) -> list[Soldier]:
    if not some:
        return men
    ticks = Ticks(battle.men, some)
    return [man for man in men if not ticks.has(man)]


def under_the_flag(battle: Battle, men: list[Soldier], referee: Referee) -> list[Soldier]:
    found: list[Soldier] = []
    for bearer in battle.squads[men[0].side].men:
        if bearer.profile.flag_bearer and not bearer.fallen:
            others = [man for man in men if man is not bearer and man not in found]
            found += battle.field.near(bearer, others, battle.book.flag_range, False, referee)
    return found


def nco_takes_over(squad: Squad, rule: str, referee: Referee) -> None:
    """9.2, R10: the first NCO on the roster leads a squad that has no Leader."""
    if any(man.leads for man in squad.men):
        return
    ncos = [man for man in squad.men if man.profile.nco]
    if ncos:
        ncos[0].leads = True
        if referee.listening:
            referee.tell(TakesOver(ncos[0].id, rule=rule))
