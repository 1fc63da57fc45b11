"""One round of melee (sections 5 to 7, A3 to A6). Play, odds and bots all run this."""

from typing import Final

from lonehand.chainmail.arms import HIGHEST_ROLL, Weapon
from lonehand.chainmail.bout import Bout, Parry
from lonehand.chainmail.events import Blow, Readies, RoundBegins
from lonehand.chainmail.first_blow import blows_earned, first_blow
from lonehand.chainmail.kit import Kit, left_over
from lonehand.chainmail.melee_questions import DRAW, ParryQuestion, WeaponQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import BLOW
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.events import Modifier
from lonehand.core.referee import Referee

KILL: Final = "kill"
MISS: Final = "miss"
PARRIED: Final = "parried"
BREAK: Final = "break"


def fight_round(book: Rulebook, bout: Bout, referee: Referee) -> Man | None:
    """Returns the victor, if the round has one."""
    first_to_draw = bout.defender  # But one who must draw does so before one who only may.
    if bout.attacker.kit.weapon is None and bout.defender.kit.weapon is not None:
        first_to_draw = bout.attacker
    draw_weapon(book, bout, first_to_draw, referee)
    draw_weapon(book, bout, bout.foe_of(first_to_draw), referee)
    bout.may_draw = bout.round == 1 or bout.caught is not None

    striker, why = first_blow(book, bout, referee)
    target = bout.foe_of(striker)
    bout.leader = striker
    striker.blows = blows_earned(book, bout, striker)
    target.blows = blows_earned(book, bout, target)
    if referee.listening:
        blows = (striker.blows, target.blows)
        referee.tell(RoundBegins(bout.round, striker.id, why, target.id, blows, rule="A2"))

    while striker.blows > 0 or target.blows > 0:
        if striker.blows == 0:
            striker, target = target, striker
        parry = announce_parry(book, bout, striker, target, referee)
        if strike(book, bout, striker, parry, referee) == KILL:
            return striker
        if book.alternate_blows or parry is not None:  # A3, A6
            striker, target = target, striker
    end_round(bout)
    return None


def draw_weapon(book: Rulebook, bout: Bout, man: Man, referee: Referee) -> None:
    """A5 and 10.6: drawing in melee counts as being attacked from the rear."""
    kit = man.kit
    if kit.weapon is not None and not (bout.may_draw and len(kit.weapons) > 1):
        return
    if kit.armed:
        stance = referee.choose(WeaponQuestion(DRAW, book, bout, man, kit.stances()))
        if stance.weapon is not kit.weapon:
            take_stance(man, stance, DRAW, referee)
            bout.catch(man)


def take_stance(man: Man, stance: Kit, how: str, referee: Referee) -> None:
    dropped = [] if stance.arms is man.kit.arms else left_over(man.kit.arms, stance.arms)
    if dropped:
        man.laid_down += tuple(dropped)
    man.kit = stance
    if referee.listening and stance.weapon is not None:
        names = [arm.name for arm in dropped]
        referee.tell(Readies(man.id, stance.weapon.name, names, how, rule="10.6"))


def parry_open_to(book: Rulebook, bout: Bout, striker: Man, target: Man) -> Parry | None:
    """Section 7. A parry needs an unspent blow (A6), and is barred in a long melee (A1)."""
    striking, parrying = striker.kit.weapon, target.kit.weapon
    if (
        striking is None
        or parrying is None
        or target.blows == 0
        or bout.round > book.last_parry_round
    ):
        return None
    gap = striking.weapon_class - parrying.weapon_class
    if gap <= book.no_parry_gap:
        return None
    if gap < book.two_blows_gap:
        return Parry(parrying, book.parry, can_break=False, rule="7.2")
    if gap < book.three_blows_gap:
        return Parry(parrying, book.parry, can_break=True, rule="7.3")
    return Parry(parrying, book.weak_parry, can_break=True, rule="7.4")


def announce_parry(
    book: Rulebook, bout: Bout, striker: Man, target: Man, referee: Referee
) -> Parry | None:
    parry = parry_open_to(book, bout, striker, target)
    if parry is None or bout.sworn_not_to_parry:
        return None
    if bout.sworn_to_parry or referee.ask(ParryQuestion(book, bout, target, or_lead=False)):
        target.blows -= 1
        return parry
    return None


def strike(book: Rulebook, bout: Bout, striker: Man, parry: Parry | None, referee: Referee) -> str:
    """5.2: 2d6 and modifiers against the table's number."""
    weapon, target = striker.kit.weapon, bout.foe_of(striker)
    assert weapon is not None
    referee.fights(striker.id)
    striker.blows -= 1
    bout.parry = parry
    number = weapon.kills[target.kit.column]
    would_kill, breaks_below, kills = thresholds(book, number, bout.helpless(target), parry)
    dice = referee.roll(BLOW, striker.id, (would_kill, breaks_below, kills))
    result = result_of(dice, would_kill, breaks_below, kills)
    if referee.listening:
        modifiers = modifiers_of(book, bout.helpless(target), parry)
        referee.tell(
            Blow(
                striker.id, target.id, weapon.name, target.kit.protection(), number,
                None if parry is None else parry.weapon.name,
                referee.faces, modifiers, dice + number - kills, result,
                rule="A4" if result == BREAK else "5.2" if parry is None else parry.rule,
            )
        )  # fmt: skip
    if parry is not None and result == BREAK:
        break_weapon(bout, target, parry.weapon, referee)
    return result


def thresholds(
    book: Rulebook, number: int, from_rear: bool, parry: Parry | None
) -> tuple[int, int, int]:
    """The dice that would kill but for the parry, that no longer break it (A4), and that kill."""
    would_kill = number - (book.rear_bonus.value if from_rear else 0)
    kills = would_kill if parry is None else would_kill - parry.penalty
    breaks_below = would_kill
    if parry is not None and parry.can_break:
        breaks_below = kills if book.any_saved_breaks else would_kill + 1
    return would_kill, breaks_below, kills


def result_of(dice: int, would_kill: int, breaks_below: int, kills: int) -> str:
    if would_kill <= dice < breaks_below:
        return BREAK
    return KILL if dice >= kills else MISS if dice < would_kill else PARRIED


def modifiers_of(book: Rulebook, from_rear: bool, parry: Parry | None) -> list[Modifier]:
    modifiers = [book.rear_bonus] if from_rear and book.rear_bonus.value else []
    if parry is not None:
        modifiers.append(Modifier(parry.penalty, "parried", parry.rule))
    return modifiers


def break_weapon(bout: Bout, man: Man, weapon: Weapon, referee: Referee) -> None:
    """A5: he loses his remaining blows. A14: a spare in the other hand needs no drawing."""
    spare = man.kit.spare
    man.kit = man.kit.without(weapon).holding(spare)
    man.blows = 0
    bout.may_draw = True
    if referee.listening and spare is not None:
        referee.tell(Readies(man.id, spare.name, [], "spare", rule="A14"))


def end_round(bout: Bout) -> None:
    bout.round += 1
    bout.attacker_led = bout.leader is bout.attacker
    bout.sworn_to_parry = bout.sworn_not_to_parry = False
    bout.caught_for = max(bout.caught_for - 1, 0)
    if bout.caught_for == 0:
        bout.caught = None


def can_kill(striker: Man, target: Man) -> bool:
    weapon = striker.kit.weapon
    return weapon is not None and weapon.kills[target.kit.column] <= HIGHEST_ROLL
