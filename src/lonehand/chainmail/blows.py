"""One blow: its aim, its number, its modifiers and its parry (5.2, 5.4, section 7, 8.1 to 8.7)."""

from typing import Final

from lonehand.chainmail.arms import HIGHEST_ROLL, PLATE, Weapon
from lonehand.chainmail.bout import AT_HORSE, AT_MAN, UNHORSE, Bout, Parry
from lonehand.chainmail.events import AimedBlow, Blow, Readies
from lonehand.chainmail.horses import horse_may_strike, throw_rider
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.melee_questions import AimQuestion, ParryQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import BLOW
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.events import Modifier
from lonehand.core.referee import Referee

KILL: Final = "kill"
MISS: Final = "miss"
PARRIED: Final = "parried"
BREAK: Final = "break"
THROWS: Final = "throws"
"""The result of a killing score against the horse, or of one meant to unhorse."""


def take_a_blow(book: Rulebook, bout: Bout, striker: Man, referee: Referee) -> str:
    """He says his aim, his foe says whether he parries, and he rolls."""
    target = bout.foe_of(striker)
    bout.aim = AT_MAN
    if target.kit.bearing.horse is not None:
        bout.aim = referee.choose(AimQuestion(book, bout, striker, aims_of(book, bout, striker)))
    bout.parry = announce_parry(book, bout, striker, target, referee)
    return strike(book, bout, striker, referee)


def aims_of(book: Rulebook, bout: Bout, striker: Man) -> list[str]:
    """A16 and 8.3, against a rider. One that could never tell is left out."""
    aims = [AT_MAN, AT_HORSE] + ([UNHORSE] if striker.kit.bearing.horse is None else [])
    return [aim for aim in aims if dice_needed(book, bout, striker, aim) <= HIGHEST_ROLL] or [
        AT_MAN
    ]


def number_for(weapon: Weapon, target: Kit, aim: str = AT_MAN) -> int:
    """The table's number, in the horse's column (8.5) or as it is for a prone man in plate (5.4)."""
    if target.plain:
        return weapon.kills[target.column]
    horse = target.bearing.horse
    if aim == AT_HORSE and horse is not None:
        return weapon.kills[horse.column]
    if target.bearing.prone and target.column >= PLATE:
        return min(weapon.kills[target.column], weapon.kills_prone)
    return weapon.kills[target.column]


def modifiers_of(book: Rulebook, bout: Bout, striker: Man, aim: str) -> list[Modifier]:
    """All but the parry's."""
    target = bout.foe_of(striker)
    modifiers = [book.rear_bonus] if bout.helpless(target) and book.rear_bonus.value else []
    if striker.kit.plain and target.kit.plain:
        return modifiers
    own, foes = striker.kit.bearing, target.kit.bearing
    if own.horse is not None and foes.horse is None:
        modifiers.append(book.rider_in_round_1 if bout.round == 1 else book.rider)
    if own.horse is None and foes.horse is not None and aim == AT_MAN:
        modifiers.append(book.against_a_rider)
    if own.leader:
        modifiers.append(book.leader)
    if own.berserker:
        modifiers.append(book.berserker)
    if own.tired:
        modifiers.append(book.tired)
    return [modifier for modifier in modifiers if modifier.value]


def with_parry(modifiers: list[Modifier], parry: Parry | None) -> list[Modifier]:
    return modifiers + ([] if parry is None else [Modifier(parry.penalty, "parried", parry.rule)])


def dice_needed(book: Rulebook, bout: Bout, striker: Man, aim: str) -> int:
    """The least that the dice must show, if nobody parries."""
    weapon = striker.kit.weapon
    assert weapon is not None
    needed = number_for(weapon, bout.foe_of(striker).kit, aim)
    for modifier in modifiers_of(book, bout, striker, aim):
        needed -= modifier.value
    return needed


def parry_open_to(book: Rulebook, bout: Bout, striker: Man, target: Man) -> Parry | None:
    """Section 7. A parry needs an unspent blow (A6), and is barred in a long melee (A1)."""
    if target.blows == 0 or bout.round > book.last_parry_round or bout.helpless(target):
        return None
    return parry_between(book, striker.kit, target.kit)


def parry_between(book: Rulebook, striker: Kit, target: Kit) -> Parry | None:
    striking, parrying = striker.weapon, target.weapon
    if striking is None or parrying is None:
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
    """A16: nobody parries for his horse."""
    parry = parry_open_to(book, bout, striker, target)
    if parry is None or bout.aim == AT_HORSE or bout.sworn_not_to_parry:
        return None
    if bout.sworn_to_parry or referee.ask(ParryQuestion(book, bout, target, or_lead=False)):
        target.blows -= 1
        return parry
    return None


def strike(book: Rulebook, bout: Bout, striker: Man, referee: Referee) -> str:
    """5.2: 2d6 and modifiers against the table's number."""
    target, aim, parry = bout.foe_of(striker), bout.aim, bout.parry
    referee.fights(striker.id)
    striker.blows -= 1
    would_kill, breaks_below, kills = thresholds(book, dice_needed(book, bout, striker, aim), parry)
    dice = referee.roll(BLOW, striker.id, (would_kill, breaks_below, kills))
    result = result_of(dice, would_kill, breaks_below, kills)
    if result == KILL and aim != AT_MAN:
        result = THROWS
    if referee.listening:
        referee.tell(as_told(book, bout, striker, referee.faces, dice - kills, result))
    if parry is not None and result == BREAK:
        lose_weapon(bout, target, parry.weapon, referee)
    elif result == THROWS:
        throw_rider(book, target, aim == AT_HORSE, referee)
        bout.may_draw = True
    return result


def as_told(
    book: Rulebook, bout: Bout, striker: Man, faces: list[int], margin: int, result: str
) -> Blow:
    weapon, target, aim, parry = striker.kit.weapon, bout.foe_of(striker), bout.aim, bout.parry
    assert weapon is not None
    number, horse = number_for(weapon, target.kit, aim), target.kit.bearing.horse
    modifiers = with_parry(modifiers_of(book, bout, striker, aim), parry)
    parrying = None if parry is None else parry.weapon.name
    rule = "A4" if result == BREAK else "5.2" if parry is None else parry.rule
    if aim == AT_MAN:
        return Blow(
            striker.id, target.id, weapon.name, target.kit.protection(), number, parrying, faces,
            modifiers, number + margin, result,
            rule="5.4" if number != weapon.kills[target.kit.column] else rule,
        )  # fmt: skip
    armor = horse.protection() if aim == AT_HORSE and horse is not None else target.kit.protection()
    return AimedBlow(
        striker.id, target.id, weapon.name, armor, number, parrying, faces,
        modifiers, number + margin, result, aim,
        rule="8.5" if aim == AT_HORSE else "8.3" if parry is None else rule,
    )  # fmt: skip


def thresholds(book: Rulebook, would_kill: int, parry: Parry | None) -> tuple[int, int, int]:
    """The dice that would kill but for the parry, that no longer break it (A4), and that kill."""
    kills = would_kill if parry is None else would_kill - parry.penalty
    breaks_below = would_kill
    if parry is not None and parry.can_break:
        breaks_below = kills if book.any_saved_breaks else would_kill + 1
    return would_kill, breaks_below, kills


def result_of(dice: int, would_kill: int, breaks_below: int, kills: int) -> str:
    if would_kill <= dice < breaks_below:
        return BREAK
    return KILL if dice >= kills else MISS if dice < would_kill else PARRIED


def lose_weapon(bout: Bout, man: Man, weapon: Weapon, referee: Referee) -> None:
    """A5: he loses his remaining blows. A14: a spare in the other hand needs no drawing."""
    spare = man.kit.spare
    man.kit = man.kit.without(weapon).holding(spare)
    man.blows = 0
    bout.may_draw = True
    if referee.listening and spare is not None:
        referee.tell(Readies(man.id, spare.name, [], "spare", rule="A14"))


def can_kill(book: Rulebook, bout: Bout, striker: Man) -> bool:
    """Could any blow of his or of his horse's tell?"""
    kit, target = striker.kit, bout.foe_of(striker).kit
    if kit.weapon is None or kit.bearing.prone:
        return kit.bearing.horse is not None and horse_may_strike(bout, striker)
    if kit.plain and target.plain:
        return kit.weapon.kills[target.column] <= HIGHEST_ROLL
    aims = [AT_MAN] if target.bearing.horse is None else aims_of(book, bout, striker)
    return dice_needed(book, bout, striker, aims[0]) <= HIGHEST_ROLL or horse_may_strike(
        bout, striker
    )
