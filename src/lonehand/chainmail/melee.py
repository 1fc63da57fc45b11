"""One round of melee between two men (5.3, A3, A5). Play, odds and bots all run this."""

from lonehand.chainmail.blows import KILL, take_a_blow
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.events import Readies, RoundBegins
from lonehand.chainmail.fatigue import count_round
from lonehand.chainmail.first_blow import blows_earned, first_blow
from lonehand.chainmail.horses import horse_may_strike, horse_strikes
from lonehand.chainmail.kit import Kit, left_over
from lonehand.chainmail.melee_questions import DRAW, WeaponQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.referee import Referee


def fight_round(book: Rulebook, bout: Bout, referee: Referee) -> Man | None:
    """Returns the victor, if the round has one."""
    first_to_draw = bout.defender  # But one who must draw does so before one who only may.
    if bout.attacker.kit.weapon is None and bout.defender.kit.weapon is not None:
        first_to_draw = bout.attacker
    for man in (first_to_draw, bout.foe_of(first_to_draw)):
        if draws_a_weapon(book, bout, man, referee):
            bout.catch(man)

    striker, why = settle_first_blow(book, bout, referee)
    target = bout.foe_of(striker)
    striker.blows = blows_earned(book, bout, striker)
    target.blows = blows_earned(book, bout, target)
    if referee.listening:
        blows = (striker.blows, target.blows)
        referee.tell(RoundBegins(bout.round, striker.id, why, target.id, blows, rule="A2"))

    while striker.blows > 0 or target.blows > 0:
        if striker.blows == 0:
            striker, target = target, striker
        if take_a_blow(book, bout, striker, referee) == KILL:
            return striker
        if book.alternate_blows or bout.parry is not None:  # A3, A6
            striker, target = target, striker
    if not (striker.kit.plain and target.kit.plain):
        for rider in (striker, target):
            if kills_by_horse(bout, rider, referee):
                return rider
    end_round(bout)
    if book.fatigue:
        count_round(bout.attacker, referee)
        count_round(bout.defender, referee)
    return None


def settle_first_blow(book: Rulebook, bout: Bout, referee: Referee) -> tuple[Man, str]:
    bout.may_draw = bout.round == 1 or bout.caught is not None
    leader, why = first_blow(book, bout, referee)
    bout.leader = leader
    return leader, why


def kills_by_horse(bout: Bout, rider: Man, referee: Referee) -> bool:
    horse = rider.kit.bearing.horse
    if horse is not None and horse_may_strike(bout, rider):
        for _ in range(horse.blows):
            if horse_strikes(bout, rider, referee):
                bout.won_by_horse = True
                return True
    return False


def draws_a_weapon(book: Rulebook, bout: Bout, man: Man, referee: Referee) -> bool:
    """A5 and 10.6: if he does, he counts as attacked from the rear."""
    kit = man.kit
    if not kit.fit or (kit.weapon is not None and not (bout.may_draw and len(kit.weapons) > 1)):
        return False
    stance = referee.choose(WeaponQuestion(DRAW, book, bout, man, kit.stances()))
    if stance.weapon is kit.weapon:
        return False
    take_stance(man, stance, DRAW, referee)
    return True


def take_stance(man: Man, stance: Kit, how: str, referee: Referee) -> None:
    dropped = [] if stance.arms is man.kit.arms else left_over(man.kit.arms, stance.arms)
    if dropped:
        man.laid_down += tuple(dropped)
    man.kit = stance
    if referee.listening and stance.weapon is not None:
        names = [arm.name for arm in dropped]
        referee.tell(Readies(man.id, stance.weapon.name, names, how, rule="10.6"))


def end_round(bout: Bout) -> None:
    bout.round += 1
    bout.attacker_led = bout.leader is bout.attacker
    bout.sworn_to_parry = bout.sworn_not_to_parry = False
    bout.caught_for = max(bout.caught_for - 1, 0)
    if bout.caught_for == 0:
        bout.caught = None
