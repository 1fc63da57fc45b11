"""Variants against the scenario as written, seed by seed: is a difference more than noise?"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lonehand.analysis.batches import Batch
from lonehand.analysis.games import Outcome
from lonehand.analysis.intervals import DOUBT, Mean, chance_if_no_change, paired_change
from lonehand.analysis.phrases import points_of, turns_of
from lonehand.analysis.results import Difference, Summary, Variant
from lonehand.analysis.summing import measure_of
from lonehand.analysis.tallies import Pairing, Tally

MOST_NAMED = 3
KIT: list[Literal["weapon", "armor"]] = ["weapon", "armor"]
UNWON: dict[Outcome, Literal["draws", "capped", "errors"]] = {
    "draw": "draws",
    "capped": "capped",
    "error": "errors",
}


class Trial(NamedTuple):
    """`chance` is that of so great a difference by luck alone. It is None if no seed differed in this."""

    difference: Difference
    chance: float | None


def compared(written: Summary, others: list[Summary], games: Batch) -> list[Variant]:
    """Bonferroni's rule: of all these trials together, luck passes any in at most one run in twenty."""
    trials = [
        [
            *results(written, other, pairing),
            *length(pairing),
            *(kits(games.tallies[0], tally) if kits_may_differ(written, other, pairing) else []),
        ]
        for other, tally, pairing in zip(others, games.tallies[1:], games.pairings, strict=True)
    ]
    tried = [trial for each in trials for trial in each if trial.chance is not None]
    for difference, chance in tried:
        difference.more_than_noise = chance is not None and chance < DOUBT / len(tried)
    return list(map(variant_of, others, games.pairings, trials))


def kits_may_differ(written: Summary, other: Summary, pairing: Pairing) -> bool:
    return pairing.changed > 0 and is_arena(written) and is_arena(other)


def is_arena(summary: Summary) -> bool:
    """Where each man is a side, a weapon's wins are its own, and not its squad's."""
    return len(summary.figures) == len(summary.wins) > 2


def results(written: Summary, other: Summary, pairing: Pairing) -> Iterator[Trial]:
    def trial(outcome: Outcome, side: str, before: float, after: float) -> Trial:
        gained, lost = pairing.gained[outcome, side], pairing.lost[outcome, side]
        kind: Literal["wins", "draws", "capped", "errors"] = UNWON.get(outcome) or "wins"
        change = paired_change(gained, lost, other.games)
        return Trial(
            Difference(kind, side or kind, before, after, change, False),
            chance_if_no_change(gained - lost, gained + lost),
        )

    for side, won in written.shares.wins.items():
        if side in other.wins:
            yield trial("win", side, won.value, other.shares.wins[side].value)
    for outcome, kind in UNWON.items():
        before, after = getattr(written.shares, kind).value, getattr(other.shares, kind).value
        if before or after:
            yield trial(outcome, "", before, after)


def length(pairing: Pairing) -> Iterator[Trial]:
    if pairing.timed:
        more = Mean.of(pairing.turns_more, pairing.turns_more_squared, pairing.timed)
        before = pairing.turns_before / pairing.timed
        yield Trial(
            Difference("length", "length", before, before + more.value, more.estimate(), False),
            chance_if_no_change(pairing.turns_more, pairing.turns_more_squared),
        )


def kits(written: Tally, other: Tally) -> Iterator[Trial]:
    """These are not paired by seed, which leaves their intervals wider than they need be."""
    for kind in KIT:
        for name in sorted(str(key) for of, key in written.groups if of == kind):
            if (kind, name) in other.groups:
                before, after = (
                    measure_of(tally.groups[kind, name], "won").mean() for tally in (written, other)
                )
                change = after.less(before)
                yield Trial(
                    Difference(kind, name, before.value, after.value, change.estimate(), False),
                    change.chance_if_zero(),
                )


def variant_of(summary: Summary, pairing: Pairing, trials: list[Trial]) -> Variant:
    differences = [trial.difference for trial in trials]
    return Variant(
        **vars(summary),
        changed=pairing.changed,
        ended_otherwise=pairing.gained.total(),
        differences=differences,
        more_than_noise=any(each.more_than_noise for each in differences),
        verdict=verdict_of(summary, pairing, trials),
    )


def verdict_of(summary: Summary, pairing: Pairing, trials: list[Trial]) -> str:
    if not summary.games:
        return "No game has been played."
    if not pairing.changed:
        return "No difference: every game went as written."
    clearest_first = sorted(
        trials, key=lambda trial: (trial.chance or 0.0, -abs(trial.difference.change.value))
    )
    differences = [trial.difference for trial in clearest_first if trial.difference.change.value]
    shares = [each for each in differences if each.kind != "length"]
    real = [each for each in shares if each.more_than_noise]
    longer = [each for each in differences if each.kind == "length" and each.more_than_noise]
    if real:
        named = [in_words(each) for each in real[:MOST_NAMED] + longer]
        more = f"; and {len(real) - MOST_NAMED} more" if len(real) > MOST_NAMED else ""
        return f"More than noise: {'; '.join(named)}{more}."
    nearest = f" The nearest to a difference is {in_words(shares[0])}." if shares else ""
    if longer:
        return f"Only the length changes by more than noise: {turns_of(longer[0].change)}.{nearest}"
    return f"No more than noise.{nearest}"


def title_of(difference: Difference) -> str:
    name = difference.name
    titles = {"wins": f"wins for {name}", "weapon": f"wins with {name}", "armor": f"wins in {name}"}
    return titles.get(difference.kind, "capped games" if name == "capped" else name)


def change_of(difference: Difference) -> str:
    return (turns_of if difference.kind == "length" else points_of)(difference.change)


def in_words(difference: Difference) -> str:
    return f"{title_of(difference)}, {change_of(difference)}"
