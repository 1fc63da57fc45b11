"""Charts of upright columns: how long games last, and many men in order of rank."""

import math
from collections.abc import Sequence

from lonehand.analysis.results import Estimate, Length
from lonehand.core.names import clipped
from lonehand.render.art.svg import tag, title
from lonehand.render.charts.scales import (
    BLUE,
    DASHES,
    FAINT,
    GRID,
    INK,
    PALE_BLUE,
    Scale,
    across,
    frame,
    from_zero,
    lettering,
    level,
    round_step,
    upright,
)

TOP, FOOT = 20, 190
MOST_COLUMNS = 50
MOST_WITH_GAPS = 80
MOST_NAMED = 24


def histogram(length: Length) -> str:
    """The darker columns hold eight games in ten."""
    last = max(turn for turn, games in enumerate(length.by_turn) if games)
    first = 0 if length.by_turn[0] else 1
    wide = max(1, round(round_step((last + 1 - first) / MOST_COLUMNS)))
    starts = range(first, max(last + 1, first + 5), wide)
    counts, total = [sum(length.by_turn[at : at + wide]) for at in starts], sum(length.by_turn)
    scale = from_zero(count / total for count in counts)

    def x_of(turn: float) -> str:
        return across((turn - first + 0.5) / (len(starts) * wide))

    parts = [rules(scale)]
    for number, (start, count) in enumerate(zip(starts, counts, strict=True)):
        usual = start <= length.long and start + wide > length.short
        turns = f"Turn {start}" if wide == 1 else f"Turns {start} to {start + wide - 1}"
        says = f"{turns}: {count:,} of {total:,} games"
        parts.append(
            column(number, len(starts), count / total, scale, BLUE if usual else PALE_BLUE, says)
        )
    every = max(1, round(round_step(len(starts) * wide / 8)))
    ticks = range(math.ceil(first / every) * every, starts[-1] + wide, every)
    parts += [lettering(str(turn), x_of(turn), FOOT + 14) for turn in ticks]
    parts += [
        upright(x_of(length.median), TOP - 6, FOOT, INK, stroke_dasharray=DASHES),
        lettering(f"median {length.median}", x_of(length.median), 10, fill=INK, font_weight=700),
        lettering("the turn in which the game ended", "50%", FOOT + 30),
    ]
    says = (
        f"The lengths of the games. The median is {length.median} turns, "
        f"eight in ten last {length.short} to {length.long}, and the longest {last}."
    )
    return frame("".join(parts), FOOT + 34, says)


def ranking(named: Sequence[tuple[str, Estimate]], what: str, even: float | None = None) -> str:
    """Shares, highest first, each with its interval. Too many to name are still drawn."""
    ranked = sorted(named, key=lambda each: -each[1].value)
    scale = from_zero(estimate.high for _, estimate in ranked)
    parts, thin = [rules(scale)], min(1.5, 120 / len(ranked))
    for number, (name, share) in enumerate(ranked):
        says = f"{name}: {share.value:.1%} ({share.low:.1%} to {share.high:.1%})"
        middle = across((number + 0.5) / len(ranked))
        ends = height_of(share.high, scale), height_of(share.low, scale)
        parts.append(column(number, len(ranked), share.value, scale, PALE_BLUE, says))
        parts.append(upright(middle, *ends, INK, stroke_width=round(thin, 2)))
    if even is not None:
        y = height_of(even, scale)
        parts.append(level(y, "0", "100%", INK, stroke_dasharray=DASHES))
    few = len(ranked) <= MOST_NAMED
    if few:
        parts += [name_under(name, number, len(ranked)) for number, (name, _) in enumerate(ranked)]
    else:
        parts.append(lettering(f"{what}: all {len(ranked):,}, highest first", "50%", FOOT + 15))
    (best, most), (worst, least) = ranked[0], ranked[-1]
    says = f"{what}, from {most.value:.1%} for {best} down to {least.value:.1%} for {worst}."
    return frame("".join(parts), FOOT + (60 if few else 20), says)


def name_under(name: str, number: int, of: int) -> str:
    """Aslant, so that twenty fit on a phone."""
    letters = lettering(clipped(name, 12), "0", 4, "end", INK, transform="rotate(-55)")
    return tag("svg", letters, x=across((number + 0.5) / of), y=FOOT + 7, overflow="visible")


def height_of(value: float, scale: Scale) -> float:
    return round(FOOT - (FOOT - TOP) * scale.part(value), 1)


def rules(scale: Scale) -> str:
    """They are lettered to the left of the frame, where the page leaves a margin."""
    return "".join(
        level(height_of(tick, scale), "0", "100%", GRID if tick else FAINT)
        + lettering(scale.lettered(tick), "-5", height_of(tick, scale) + 4, "end")
        for tick in scale.ticks()
    )


def column(number: int, of: int, value: float, scale: Scale, colour: str, says: str) -> str:
    """One game in a million still shows."""
    gap = 0.08 if of <= MOST_WITH_GAPS else 0.0
    tall = max(FOOT - height_of(value, scale), 1.5 if value else 0.0)
    x, width = across((number + gap) / of), across((1 - 2 * gap) / of)
    return tag("rect", title(says), x=x, y=FOOT - tall, width=width, height=tall, fill=colour)
