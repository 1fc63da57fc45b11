"""One duel, laid out for the odds page."""

from lonehand.chainmail.desk.reckon_duel import (
    NO_CHOICE,
    SPARES_AND_SHOTS,
    Meeting,
    best_and_others,
    blow_name,
    carry_more,
    needs,
    on_the_dice,
    round_name,
    who,
    why_first,
)
from lonehand.chainmail.desk.reckon_riders import points
from lonehand.chainmail.duel import BEST
from lonehand.chainmail.duel_report import DuelReport
from lonehand.chainmail.events import Blow, RoundBegins
from lonehand.chainmail.kit import Kit
from lonehand.core.options import Notes
from lonehand.core.reckoner import Panel, Reckoning, Remark, Throw, cited, odds, term

MOST_FORKS = 4500
"""About half a second of solving. Five weapons a man would take many minutes."""
ROUNDS = "The rounds below have no parries. Each blow needs the 2d6 shown."
TOO_MANY = (
    "These men have too many choices to weigh every change of weapon while you wait. Here each "
    'keeps his weapon until it breaks. The command "lonehand odds chainmail" weighs them all.'
)


def duel(meeting: Meeting, notes: Notes, attacker: Kit, defender: Kit) -> Reckoning:
    spares = [len(kit.weapons) > 1 for kit in (attacker, defender)]
    tangled = meeting.book.fatigue or attacker.bearing.horse or defender.bearing.horse
    may_be_slow = meeting.parry == BEST and (any(spares) if tangled else all(spares))
    too_many = may_be_slow and meeting.branches_past(MOST_FORKS, attacker, defender)
    meeting.may_change = not too_many
    report = meeting.report(attacker, defender)
    remarks = [Remark(meeting.in_words([attacker, defender]))]
    remarks += [Remark(SPARES_AND_SHOTS)] if carry_more([attacker, defender]) else []
    remarks.append(cited(notes, "The melee is fought to the end.", "A1"))
    remarks += [cited(notes, ROUNDS, "5.2")] if report.rounds else []
    results = [
        odds("attacker", "Attacker wins", report.attacker, "attacker"),
        odds("neither", "Neither, ever", report.neither, "nobody"),
        odds("defender", "Defender wins", report.defender, "defender"),
    ]
    panels = [Panel("The duel", results, remarks=remarks, wide=True)]
    panels += [a_round(notes, report, begins, blows) for begins, blows in report.rounds]
    if counts := [cited(notes, *point) for point in points(meeting, attacker, defender)]:
        panels.append(Panel("What else counts", remarks=counts, wide=True))
    panels += [best_play(report)] if meeting.parry == BEST or report.decisions else []
    return Reckoning(panels, warning=TOO_MANY if too_many else "")


def a_round(notes: Notes, report: DuelReport, begins: RoundBegins, blows: list[Blow]) -> Panel:
    throws = [
        Throw(
            who(blow),
            blow_name(blow).capitalize(),
            needs(blow),
            on_the_dice(needs(blow)),
            [term(each, notes.evidence(each.rule)) for each in blow.modifiers],
        )
        for blow in blows
    ]
    remarks = [cited(notes, why_first(begins), begins.rule)]
    return Panel(round_name(report, begins), throws=throws, remarks=remarks)


def best_play(report: DuelReport) -> Panel:
    if not report.decisions:
        return Panel("Best play", remarks=[Remark(NO_CHOICE)], wide=True)
    rows = [
        [each.who.removeprefix("the ").capitalize(), each.when, *best_and_others(each)]
        for each in report.decisions
    ]
    remark = Remark("Each percentage is the chooser's chance of winning from that point.")
    table = [["Who", "When", "Best", "Instead"], *rows]
    return Panel("Best play", table=table, remarks=[remark], wide=True)
