"""The rows of a balance in a few sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lonehand.analysis.balance.doubts import Quarrel, exceeds, halves, over_half, widest_quarrel
from lonehand.analysis.balance.lineups import PLANS, Panel
from lonehand.analysis.balance.matches import Wins, pooled, shares_of
from lonehand.analysis.balance.results import Part, Row
from lonehand.analysis.findings import OF_TWO_SIDES, Standing, fair_shares, ignoring, standing
from lonehand.analysis.intervals import DOUBT, FEWEST_FOR_A_MEAN, share
from lonehand.analysis.phrases import games_in_words, in_percent, share_of
from lonehand.core.wording import counted, listed

OF_MANY_SIDES: dict[Standing, str] = {
    "unfair": "It is not fair",
    "fair": "It is fair",
    "leans": "The sides are not quite even",
    "undecided": "No side stands out from the noise, but it needs more games to be called fair",
}
WHERE = {
    (True, True): "Both the forces and the ground give an edge",
    (True, False): "The edge lies in the forces",
    (False, True): "The edge lies in the ground, the role or the first move",
    (False, False): "Neither the forces nor the ground give a clear edge",
}


@dataclass
class Evidence:
    """The rows that have games so far."""

    panel: Panel
    rows: list[Row]

    def of(self, part: Part) -> list[Row]:
        return [row for row in self.rows if row.part == part]

    def judged(self, part: Part) -> list[Row]:
        return [row for row in self.of(part) if row.label in self.panel.judges]

    def wins(self, part: Part) -> Wins:
        return pooled(self.judged(part), self.panel.sides)

    def quarrel(self, part: Part, judges_only: bool = False) -> Quarrel | None:
        rows = self.judged(part) if judges_only else self.of(part)
        return widest_quarrel(rows, len(self.panel.bots))


def findings_of(evidence: Evidence, settled: bool) -> list[str]:
    """Rows are compared only once they are `settled`: looked at often enough, noise passes any test."""
    if not evidence.judged("written"):
        return []
    tellers = [verdict, whose, unwon, blindness]
    tellers += [by_bot, by_swapping, by_skill, by_silly_plans] if settled else []
    return [line for teller in tellers if (line := teller(evidence))]


def who_won(wins: Wins) -> str:
    shares = shares_of(wins)
    best, worst = max(wins, key=lambda side: wins[side]), min(wins, key=lambda side: wins[side])
    if len(wins) == 2:
        return f"{best} won {share_of(shares[best])}"
    return (
        f"{best} won most, {share_of(shares[best])}, and {worst} least, {share_of(shares[worst])}"
    )


def fair_in_words(sides: int) -> str:
    return " to ".join(
        f"{in_percent(bound, 0 if sides < 4 else 1)}%" for bound in fair_shares(sides)
    )


def verdict(evidence: Evidence) -> str:
    wins = evidence.wins("written")
    if not any(wins.values()):
        return "No game was won, so nothing can be said of the balance."
    if len(wins) == 2:
        return f"{OF_TWO_SIDES[standing(wins)]}: {who_won(wins)}."
    return (
        f"{OF_MANY_SIDES[standing(wins)]}: {who_won(wins)}. An even share is "
        f"{in_percent(1 / len(wins), 1)}%, and we call {fair_in_words(len(wins))} fair."
    )


def whose(evidence: Evidence) -> str:
    panel, rows = evidence.panel, evidence.judged("written")
    played = (
        f"{games_in_words(sum(row.games for row in rows))} of {listed([r.label for r in rows])}"
    )
    if not panel.purposeful:
        return f"That rests on {played}. The tactician, which plays to win, might find otherwise."
    verb = "plays" if len(rows) == 1 else "play"
    return (
        f"That rests on {played}, which {verb} {'the mission' if panel.objectives else 'to win'}."
    )


def unwon(evidence: Evidence) -> str:
    rows = evidence.judged("written")
    games, draws = sum(row.games for row in rows), sum(row.draws for row in rows)
    capped, crashed = sum(row.capped for row in rows), sum(row.errors for row in evidence.rows)
    said = "None of them was drawn or capped."
    if draws or capped:
        said = (
            f"Draws ({draws:,}) and games that stalled and were capped ({capped:,}) count for no "
            "side: a share is of the games that anybody won."
        )
    if 2 * (draws + capped) > games:
        said += " So most games have no winner, which wants mending before the balance does."
    return said + (
        f" In all, {counted(crashed, 'game')} crashed, and are left out." * bool(crashed)
    )


def in_words(quarrel: Quarrel) -> str:
    side, more, less = quarrel
    return (
        f"{side} won {share_of(more.shares[side])} with {more.label}, "
        f"but {share_of(less.shares[side])} with {less.label}"
    )


def by_bot(evidence: Evidence) -> str:
    rows, quarrel = evidence.of("written"), evidence.quarrel("written")
    if len(evidence.panel.bots) == 1:
        return "Only one bot played, so nothing shows whether the verdict depends on the bot."
    if quarrel is None:
        return "No two bots differ by more than noise." if len(rows) > 1 else ""
    side = quarrel.side
    least, most = fair_shares(len(evidence.panel.sides))
    shares = [row.shares[side].value for row in rows if any(row.wins.values())]
    if min(shares) > most or max(shares) < least:
        return f"Every bot tips it the same way, but by how much depends on the bot: {in_words(quarrel)}."
    said = f"The verdict depends on the bot: {in_words(quarrel)}."
    if inner := evidence.quarrel("written", judges_only=True):
        also = "" if inner == quarrel else f": {in_words(inner)}"
        return f"{said} Even the bots that it rests on disagree{also}. Players' styles will matter too."
    if len(evidence.judged("written")) > 1:
        return f"{said} The bots that it rests on differ by no more than noise."
    return said


def blindness(evidence: Evidence) -> str:
    panel = evidence.panel
    if not panel.objectives:
        return ""

    def ended(rows: list[Row]) -> str:
        return f"{sum(row.by_objective for row in rows):,} of {sum(row.games for row in rows):,}"

    blind = [row for row in evidence.of("written") if row.label in panel.blind]
    ignore = ignoring(panel.blind)
    if panel.lead in panel.blind:
        return (
            f"Beware: {ignore}, so this weighs only the fighting. "
            f"An objective decided {ended(blind)} games."
        )
    judged = evidence.judged("written")
    said = f"An objective decided {ended(judged)} of those games."
    if not any(row.by_objective for row in judged):
        said += " It may be too hard, or these bots may not see how to gain it."
    if blind:
        said += (
            f" The verdict leaves out the rest, since {ignore}: one decided {ended(blind)} there."
        )
    return said


def by_swapping(evidence: Evidence) -> str:
    written, swapped = evidence.wins("written"), evidence.wins("swapped")
    if reason := evidence.panel.no_swap:
        return f"The forces cannot be told from the ground, since {reason}"
    if min(sum(written.values()), sum(swapped.values())) < FEWEST_FOR_A_MEAN:
        return (
            "Too few games were won to tell the forces from the ground."
            if any(swapped.values())
            else ""
        )
    if len(written) > 2:
        return by_changing_places(written, swapped)
    leads = halves(written, swapped)
    real = [lead.chance_if_zero() < DOUBT / len(leads) for lead in leads]
    force, end = (list(written)[lead.value < 0] for lead in leads)
    of_force, of_end = (share_of(over_half(replace(e, value=abs(e.value)))) for e in leads)
    against = ", and they pull against each other" if all(real) and force != end else ""
    return (
        f"{WHERE[real[0], real[1]]}{against}. Playing from each end in turn, {force} won {of_force}. "
        f"Whoever had the end and role of {end} won {of_end}."
    )


def by_changing_places(written: Wins, swapped: Wins) -> str:
    best = max(written, key=lambda side: written[side])
    if best == list(written)[::-1][list(written).index(best)]:
        return f"{best} is in the middle of the list, so a swap cannot tell him from his place."
    said = f"With places swapped, {best} won {share_of(shares_of(swapped)[best])}"
    keeps = shares_of(swapped)[best].low > 1 / len(written)
    if exceeds(written, swapped, best, len(written)):
        return f"{said}: {'some' if keeps else 'much'} of his edge lies in his place."
    return f"{said}: " + ("his edge goes with him." if keeps else "no clear edge goes with him.")


def by_skill(evidence: Evidence) -> str:
    """In each of the two rows the lead has another side."""
    rows, lead = evidence.of("mixed"), evidence.panel.lead
    if len(rows) < 2 or not all(any(row.wins.values()) for row in rows):
        return ""
    sides = evidence.panel.sides
    rival = rows[0].players[sides[1]]
    pairs = list(zip(sides, rows, strict=True))
    won = listed([f"{share_of(row.shares[side])} as {side}" for side, row in pairs])
    outcomes = [(row.shares[side].low > 0.5) - (row.shares[side].high < 0.5) for side, row in pairs]
    moral = {
        (1, 1): "The better bot wins from either side",
        (-1, -1): "The better bot wins from either side",
        (1, -1): f"The edge of {sides[0]} holds whichever bot has it",
        (-1, 1): f"The edge of {sides[1]} holds whichever bot has it",
    }.get((outcomes[0], outcomes[1]), "Neither the side nor the bot clearly decides")
    return f"{moral}: against {rival}, {lead} won {won}."


def by_silly_plans(evidence: Evidence) -> str:
    alone = [row for row in evidence.of("silly") if len(set(row.players.values())) > 1]
    said = [line for row in alone for line in of_a_plan(evidence, row, len(alone))]
    if alone and not said:
        said = [f"No side clearly beats {evidence.panel.lead} by rushing or by sitting still."]
    for plan, title in evidence.panel.plans.items():
        said += [
            f"If {title.lower()}, {outcome_of(row)}."
            for row in evidence.of("written") + evidence.of("silly")
            if set(row.players.values()) == {plan}
        ]
    return " ".join(said)


def of_a_plan(evidence: Evidence, row: Row, among: int) -> Iterator[str]:
    """One side's. Here a draw counts against it, since to sit still may well bring many."""
    lead, usual = evidence.panel.lead, evidence.judged("written")[0]
    [(side, verb)] = [(side, PLANS[bot]) for side, bot in row.players.items() if bot != lead]
    if share(row.wins[side], row.games, among).low > 1 / len(row.wins):
        won = share_of(share(row.wins[side], row.games))
        yield f"A silly plan pays: if {side} just {verb}, it wins {won} of all games against {lead}."
    if exceeds(row.wins, usual.wins, side, among):
        yield f"{side} does better if it {verb} than with {lead}, so the verdict may underrate it."


def outcome_of(row: Row) -> str:
    decided = sum(row.wins.values())
    if not decided:
        return "nobody wins"
    best = max(row.wins, key=lambda side: row.wins[side])
    of = (
        ""
        if decided == row.games
        else f" of the {games_in_words(decided)} in {row.games:,} that anybody wins"
    )
    return f"{best} wins {share_of(row.shares[best])}{of}"
