"""One duel, laid out for the odds page."""

from lonehand.chainmail.desk.reckon_duel import (
    SPARES_AND_SHOTS,
    Meeting,
    best_and_others,
    carry_more,
    needs,
    round_name,
    who,
    why_first,
)
from lonehand.chainmail.duel import BEST
from lonehand.chainmail.duel_report import DuelReport
from lonehand.chainmail.events import Blow, RoundBegins
from lonehand.chainmail.kit import Kit
from lonehand.core.options import Notes
from lonehand.core.reckoner import Panel, Reckoning, Remark, Throw, cited, odds, term

MOST_FORKS = 4500
"""About half a second of solving. Five weapons a man would take many minutes."""
ROUNDS = "The rounds below have no parries. Each blow kills on the 2d6 shown."
TOO_MANY = (
    "These men carry too many weapons to weigh every change of weapon while you wait. Here each "
    'keeps his weapon until it breaks. The command "lonehand odds chainmail" weighs them all.'
)


def duel(meeting: Meeting, notes: Notes, attacker: Kit, defender: Kit) -> Reckoning:
    both_choose = meeting.parry == BEST and min(len(attacker.weapons), len(defender.weapons)) > 1
    too_many = both_choose and meeting.branches_past(MOST_FORKS, attacker, defender)
    report = meeting.report(attacker, defender, may_change=not too_many)
    remarks = [Remark(meeting.in_words())]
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
    panels += [best_play(report)] if meeting.parry == BEST else []
    return Reckoning(panels, warning=TOO_MANY if too_many else "")


def a_round(notes: Notes, report: DuelReport, begins: RoundBegins, blows: list[Blow]) -> Panel:
    throws = [
        Throw(
            who(blow),
            f"{who(blow).capitalize()}'s {blow.weapon}",
            needs(blow),
            f"{needs(blow)}+",
            [term(each, notes.evidence(each.rule)) for each in blow.modifiers],
        )
        for blow in blows
    ]
    remarks = [cited(notes, why_first(begins), begins.rule)]
    return Panel(round_name(report, begins), throws=throws, remarks=remarks)


def best_play(report: DuelReport) -> Panel:
    if not report.decisions:
        return Panel("Best play", remarks=[Remark("Neither man has a choice.")], wide=True)
    rows = [
        [each.who.removeprefix("the ").capitalize(), each.when, *best_and_others(each)]
        for each in report.decisions
    ]
    remark = Remark("Each percentage is the chooser's chance of winning from that point.")
    table = [["Who", "When", "Best", "Instead"], *rows]
    return Panel("Best play", table=table, remarks=[remark], wide=True)
