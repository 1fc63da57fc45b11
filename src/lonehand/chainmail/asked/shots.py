"""Lining up a shot at a real table (4.2, 10.8, R14), and whom it draws (10.7)."""

from dataclasses import dataclass, replace

from lonehand.chainmail.arms import BANDS, HIGHEST_ROLL, Missile
from lonehand.chainmail.asked.aiming import BEHIND, COVERS, shots_told
from lonehand.chainmail.asked.passing import is_declared
from lonehand.chainmail.asked.table import NOBODY, RealTable, man_keys, pick_of
from lonehand.chainmail.field import Mark, Shot
from lonehand.chainmail.men import Man
from lonehand.chainmail.odds import odds_for
from lonehand.chainmail.standing import marks_for, will_shoot_at
from lonehand.core.cards import CANT, Card, Key, Pick, figure_key
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches, listed

HOLDS = "holds"
SIGHT = (
    "A base that is up to half hidden counts as half hidden. He has no shot at one that is wholly "
    "hidden, or behind another man (R6)."
)


@dataclass
class Aim:
    """He shoots at the closest of the `marks`, unless his target is `chosen` by the player.

    Those who are `passing` are halfway through a move. He may be `splitting` his own, and may be
    one `of_several` whom the player runs.
    """

    man: Man
    marks: list[Mark]
    passing: bool
    chosen: bool
    splitting: bool = False
    of_several: bool = False

    def missile(self) -> Missile:
        assert self.man.kit.missile is not None
        return self.man.kit.missile


def line_up(
    table: RealTable, man: Man, targets: list[Man], passing: bool, referee: Referee
) -> list[Shot]:
    """The shots at one man that he will think of: the player's choice, or else at the closest."""
    splitting = passing and not table.halfway
    passing = passing and not splitting
    of_several = man.reports and table.book.between_sides and not (passing or splitting)
    if of_several and man.shots == 0 and table.memory.known(f"side holds {man.side}"):
        return []
    wanted = [target for target in targets if is_wanted(table, man, target, passing)]
    marks = marks_for(table.book, man, wanted, HIGHEST_ROLL)
    return ask_for_shot(
        table, Aim(man, marks, passing, man.reports, splitting, of_several), referee
    )


def pick_shot(table: RealTable, man: Man, referee: Referee) -> Shot | None:
    """The player has decided on it, whoever the man is."""
    marks = marks_for(table.book, man, table.others(man), HIGHEST_ROLL)
    return next(
        iter(ask_for_shot(table, Aim(man, marks, passing=False, chosen=True), referee)), None
    )


def ask_for_shot(table: RealTable, aim: Aim, referee: Referee) -> list[Shot]:
    man, passing, note, tries = aim.man, aim.passing, "", 0
    while aim.marks:
        card, topic = shot_card(table, aim, note), f"shot {man.id} {tries}"
        question = TableQuestion("line up", man.id, card, aim)
        if aim.chosen:
            table.memory.doubt(topic)
        answer = referee.ask(question) if passing else table.ask(topic, [], question, referee)
        if answer == [HOLDS] and aim.of_several:
            table.memory.learn(f"side holds {man.side}", [], answer)
        elif answer == [HOLDS]:
            table.memory.learn(f"holds {man.id}", [man.id], answer)
        if answer[0] in (CANT, HOLDS):
            break
        target = (table.named(answer) or [aim.marks[0].target])[0]
        if shots := shots_told(table, man, target, answer[-1], aim.chosen, referee):
            return shots
        others = [mark for mark in aim.marks if mark.target is not target]
        aim, tries = replace(aim, marks=others), tries + 1
        note = f"That shot could not kill {target.name}."
    return []


def is_wanted(table: RealTable, man: Man, target: Man, passing: bool) -> bool:
    if not man.reports:
        return will_shoot_at(odds_for(table.book), man, target, passing)
    charges_him = target.charged and target.closed_on == man.id
    if not passing or charges_him:
        return True
    if table.book.between_sides:
        return is_declared(table, man, target)
    return table.memory.known(f"holds {man.id}") is None


def shot_card(table: RealTable, aim: Aim, note: str) -> Card:
    man, missile = aim.man, aim.missile()
    who = f"{man.name}, {missile.name}{': second shot' if man.shots else ''}"
    card = Card(who, shot_order(aim, bool(note)), [note] if note else [])
    card.why, card.rule = [SIGHT], "4.8" if aim.passing else "4.1" if aim.chosen else "R14"
    if aim.passing:
        card.details.append(
            "Measure to the halfway point of the move. It must be in his front arc."
        )
    elif aim.splitting:
        card.rule = "4.9"
        card.details.append("From where he pauses, within half his move. It must be in his arc.")
    elif table.book.turning_costs:
        card.details.append("The target must be in his front arc.")
    if len(aim.marks) > 1:
        keys = [
            figure_key(mark.target.id, mark.target.name, f"to {inches(missile.limit(mark.band))}")
            for mark in aim.marks
        ]
        card.details.append("Only a man in sight, and within the range under his name.")
        card.picks.append(pick_of("Target", keys))
    card.picks.append(range_and_cover(missile, max(mark.band for mark in aim.marks)))
    if table.book.between_sides:
        card.picks[-1].prompt += ". From below, a rampart mostly hides, and an earthwork half"
        if missile.indirect_reach > 0.0:
            card.picks[-1].keys.append(Key(BEHIND, "Indirect", heading="A man is in the way"))
    card.keys.append(Key(CANT, "No shot" if aim.chosen else "Can't: no such shot"))
    if aim.of_several and man.shots == 0:
        card.keys.append(Key(HOLDS, "None by the rest"))
    elif aim.chosen and aim.passing and not table.book.between_sides:
        card.keys.append(Key(HOLDS, "None in these moves", "unless he is charged"))
    return card


def shot_order(aim: Aim, again: bool) -> str:
    one = aim.marks[0].target.name if len(aim.marks) == 1 else ""
    when = " halfway" if aim.passing else ""
    if aim.chosen:
        return f"Shoot {one}{when}?" if one else f"Shoot whom{when}?"
    return f"Shoot {one or ('the next closest' if again else 'the closest')}{when}"


def range_and_cover(missile: Missile, last_band: int) -> Pick:
    keys = [
        Key(f"{BANDS[band]}, {cover}", f"To {inches(missile.limit(band))}, {cover}")
        for band in range(last_band + 1)
        for cover in COVERS
    ]
    return Pick("Range and cover", keys, columns=len(COVERS))


def is_drawn(table: RealTable, man: Man) -> bool:
    return man.drawn_to >= 0 and table.men[man.drawn_to].is_free()


def closest_in_range(table: RealTable, shot: Shot, count: int, referee: Referee) -> list[Man]:
    man, others = shot.shooter, table.others(shot.shooter)
    if others == [shot.target]:
        return others
    if all(is_drawn(table, each) for each in others):
        return []  # Whoever they are, each keeps to the shooter who first drew him (R7).
    within = f"within {inches(shot.missile.reach)}"
    card = Card(man.name, f"Who is closest to him, {within}?", rule="10.7")
    card.details = ["His shot draws a charge. Count men in melee or out of sight too."]
    if passers := [each.name for each in table.halfway if each.alive]:
        card.details.append(f"Measure with {listed(passers)} halfway through the move.")
    card.picks = [pick_of("Closest", man_keys(others), several=count > 1)]
    if count > 1:
        card.order = f"The {count} closest to him, {within}?"
        card.picks[0].most = count
        card.picks[0].ticked = [f"#{shot.target.id}"] if shot.target.alive else []
    elif not shot.target.alive:
        card.keys = [Key(NOBODY, "Nobody")]
    question = TableQuestion("closest", man.id, card, (shot, count))
    return table.named(table.ask(f"closest {man.id} {count}", [], question, referee))
