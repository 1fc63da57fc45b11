"""Morale (10): who tests, the test, and flight."""

from lonehand.core.referee import Referee
from lonehand.shako.asked.own_morale import hear_of_the_tests
from lonehand.shako.battle import Battle, Shock
from lonehand.shako.command import led, nco_takes_over, under_the_flag
from lonehand.shako.events import MoraleTest, Shaken
from lonehand.shako.field import CUT_OFF, OFF_THE_TABLE
from lonehand.shako.losses import FEAR, FRIEND_KILLED, LEADER_LOST, RULES, remove
from lonehand.shako.melee import break_away
from lonehand.shako.profiles import Needs
from lonehand.shako.quality import Quality
from lonehand.shako.rolls import MORALE
from lonehand.shako.soldiers import CAUGHT, FLED, Soldier


def take_stock(battle: Battle, referee: Referee) -> None:
    """Take every test that is due, and those that the tests themselves bring on."""
    while battle.shocks:
        shock = battle.shocks.pop(0)
        squad = battle.squads[shock.man.side]
        men = who_tests(battle, shock, referee)
        if men and referee.listening:
            referee.tell(Shaken(shock.cause, squad.name, shock.man.id, rule=RULES[shock.cause]))
        if men and squad.reports:
            hear_of_the_tests(battle, shock, men, referee)
        elif men:
            for quality in nerves(battle, men, referee):
                if quality.man.in_play:
                    test(battle, quality, referee)
        if shock.cause == LEADER_LOST:
            nco_takes_over(squad, "9.2", referee)


def who_tests(battle: Battle, shock: Shock, referee: Referee) -> list[Soldier]:
    man, squad = shock.man, battle.squads[shock.man.side].men
    if shock.cause == FEAR:
        return [man] if man.in_play and not man.profile.fearless else []
    if shock.cause == FRIEND_KILLED:
        friends = [friend for friend in squad if not friend.profile.fearless]
        if battle.squads[man.side].reports:
            return friends  # The player sees for himself who is near.
        return battle.field.near(man, friends, battle.book.seeing_a_friend_killed, False, referee)
    return list(squad)


def nerves(battle: Battle, men: list[Soldier], referee: Referee) -> list[Quality]:
    """10.5. All test at once, so the bonuses are those from before anyone runs."""
    with_leader, with_flag = led(battle, men, referee), under_the_flag(battle, men, referee)
    qualities: list[Quality] = []
    for man in men:
        bonuses = list(man.profile.morale)
        if man.is_among(with_leader):
            bonuses.append(battle.book.leader)
        if man in with_flag:
            bonuses.append(battle.book.flag)
        qualities.append(Quality(man, Needs(man.profile.quality, bonuses)))
    return qualities


def test(battle: Battle, quality: Quality, referee: Referee) -> None:
    """10.2."""
    man, dice = quality.man, battle.book.morale_dice
    failures = dice - quality.successes(MORALE, dice, referee)
    if referee.listening:
        referee.tell(
            MoraleTest(man.id, referee.faces, quality.needs, quality.bonuses, failures, rule="10.2")
        )
    if failures == dice:
        remove(battle, man, FLED, None, "10.2", referee)
    elif failures > 0:
        flee(battle, man, failures, referee)


def flee(battle: Battle, man: Soldier, moves: int, referee: Referee) -> None:
    """10.3, 10.4."""
    if not break_away(battle, man, referee):
        if man.in_play:
            remove(battle, man, CAUGHT, None, "10.4", referee)
        return
    how = battle.field.flee(man, moves, referee)
    if how == OFF_THE_TABLE:
        remove(battle, man, FLED, None, "10.3", referee)
    elif how == CUT_OFF:
        remove(battle, man, CAUGHT, None, "10.4", referee)
