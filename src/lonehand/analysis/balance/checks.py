"""What the checks show, in sentences: the swap, two bots that change sides, and the silly plans."""

from collections.abc import Iterator
from dataclasses import replace

from lonehand.analysis.balance.doubts import exceeds, halves, over_half
from lonehand.analysis.balance.evidence import Evidence
from lonehand.analysis.balance.lineups import PLANS
from lonehand.analysis.balance.matches import Wins, shares_of
from lonehand.analysis.balance.results import Row
from lonehand.analysis.intervals import DOUBT, FEWEST_FOR_A_MEAN, share
from lonehand.analysis.phrases import games_in_words, share_of
from lonehand.core.wording import listed

WHERE = {
    (True, True): "Both the forces and the ground give an edge",
    (True, False): "The edge lies in the forces",
    (False, True): "The edge lies in the ground, the role or the first move",
    (False, False): "Neither the forces nor the ground give a clear edge",
}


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
    in_all = share(
        sum(row.wins[side] for side, row in pairs), sum(sum(row.wins.values()) for row in rows)
    )
    unclear = "Neither the side nor the bot clearly decides"
    if not in_all.low <= 0.5 <= in_all.high:
        unclear = "The better bot wins more, though not clearly from both sides"
    moral = {
        (1, 1): "The better bot wins from either side",
        (-1, -1): "The better bot wins from either side",
        (1, -1): f"The edge of {sides[0]} holds whichever bot has it",
        (-1, 1): f"The edge of {sides[1]} holds whichever bot has it",
    }.get((outcomes[0], outcomes[1]), unclear)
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
        yield f"A silly plan pays: just {verb} wins {won} of all games for {side} against {lead}."
    if exceeds(row.wins, usual.wins, side, among):
        yield f"For {side}, {verb} does better than {lead}, so the verdict may underrate that side."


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
