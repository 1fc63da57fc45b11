"""What a horse, a rank, height and fatigue do in a duel, as words, each with its rule."""

from fractions import Fraction

from lonehand.chainmail.arms import HIGHEST_ROLL
from lonehand.chainmail.bearing import PRONE
from lonehand.chainmail.blows import aims_of, dice_needed, number_for
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.desk.reckon_duel import Meeting, on_the_dice
from lonehand.chainmail.duel_report import AIMS, chances, order_of_blows
from lonehand.chainmail.horses import horse_may_strike
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.chronicle import numeral, sentence
from lonehand.core.reckoner import in_tenths
from lonehand.core.wording import a, listed

Point = tuple[str, str]
"""A sentence or two, and the number of their rule."""


def points(meeting: Meeting, attacker: Kit, defender: Kit) -> list[Point]:
    """None for two plain men on level ground."""
    book, later = meeting.book, second_round(meeting, attacker, defender)
    found = of_height(later)
    for man in (later.attacker, later.defender):
        found += of_rank(man)
        if man.kit.bearing.horse is not None:
            found += [*of_horse(later, man), *of_aims(book, later, man)]
            found += of_a_fall(meeting, second_round(meeting, attacker, defender), man.id)
    if book.fatigue:
        tiring = "A man who starts fresh is tired after three rounds, and then strikes at"
        found.append((f"{tiring} {book.tired.value:+}.", "A9"))
    return found


def second_round(meeting: Meeting, attacker: Kit, defender: Kit) -> Bout:
    bout = meeting.bout(attacker, defender)
    order_of_blows(meeting.book, bout, 1)
    return bout


def of_height(bout: Bout) -> list[Point]:
    if bout.above is None:
        return []
    found = [(sentence(f"from above, {bout.above.name} leads the later rounds"), "6.2")]
    if bout.above is bout.defender:
        unless = "unless he is attacked from the rear or left, or charged by a long weapon (6.4)"
        found.append((f"He leads round 1 too, {unless}.", "A2"))
        found += [("In play, he could not be charged.", "R26")] if bout.charge else []
    return found


def of_rank(man: Man) -> list[Point]:
    bearing, counts = man.kit.bearing, f"counts as wearing {man.kit.protection()}"
    found = []
    if bearing.counts_as is not bearing.armor:
        found.append((sentence(f"as a leader, {man.name} {counts}"), "R25"))
    elif bearing.berserker:
        found.append((sentence(f"as a berserker, {man.name} {counts}"), "8.7"))
    if bearing.prone:
        found.append((sentence(f"{man.name} lies stunned, and does not get up in time"), "R24"))
    return found


def of_horse(bout: Bout, rider: Man) -> list[Point]:
    horse, foe = rider.kit.bearing.horse, bout.foe_of(rider)
    assert horse is not None
    whose = f"{rider.name}'s horse"
    if horse_may_strike(bout, rider):
        blows = f"{numeral(horse.blows)} blow{'s' * (horse.blows > 1)}"
        return [
            (f"From round 2 {whose} has {blows}, as with {a(horse.weapon.name)}.", "8.2"),
            ("It strikes after the men, with no modifier and no parry against it.", "R24"),
        ]
    if foe.kit.bearing.horse is not None and bout.above is not foe:
        return [(sentence(f"{whose} strikes only once {foe.name} is on foot"), "8.2")]
    return [(sentence(f"{whose} cannot strike a man above"), "R24")] if bout.above is foe else []


def of_aims(book: Rulebook, bout: Bout, rider: Man) -> list[Point]:
    foe = bout.foe_of(rider)
    if foe.kit.weapon is None or not foe.kit.fit:
        return []
    needs = {aim: dice_needed(book, bout, foe, aim) for aim in aims_of(book, bout, foe)}
    aims = [
        f"{AIMS[aim]} ({on_the_dice(least)})"
        for aim, least in needs.items()
        if least <= HIGHEST_ROLL
    ]
    can = f"can {listed(aims, 'or')}" if aims else "can harm neither rider nor horse"
    return [(sentence(f"with his {foe.kit.weapon.name}, {foe.name} {can}"), "A16")]


def of_a_fall(meeting: Meeting, bout: Bout, whose: int) -> list[Point]:
    """It takes the rider of this bout off his horse."""
    book, rider = meeting.book, (bout.attacker, bout.defender)[whose]
    weapon = bout.foe_of(rider).kit.weapon
    if weapon is None or not bout.foe_of(rider).kit.fit:
        return []
    lances, bout.may_draw = rider.dismount(), True
    drops = f"He drops his {lances[0].name}. " if lances else ""
    stunned = Fraction(sum(turns > 0 for turns in book.stunned), len(book.stunned))
    number = number_for(weapon, rider.kit.borne(rider.kit.bearing.having(PRONE, True)))
    wins = chances(book, bout, meeting.parry, meeting.aim, meeting.may_change)[whose]
    after = (
        f"{drops}Stunned, he cannot fight, and the {weapon.name}'s number is {number}. "
        f"Unhurt, and on foot from round 2, his chance of winning is {in_tenths(wins)}."
    )
    thrown = f"If {rider.name} is thrown, he has a chance of {stunned} of being stunned."
    return [(thrown, "8.4"), (after, "R24")]
