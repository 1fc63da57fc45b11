"""Estimates with their intervals, one to a row of a table, under a ruler."""

from lonehand.analysis.results import Estimate
from lonehand.render.art.svg import tag
from lonehand.render.charts.scales import (
    BLUE,
    CARD,
    DASHES,
    FAINT,
    GRID,
    INK,
    ORANGE,
    PALE_BLUE,
    Scale,
    across,
    frame,
    lettering,
    level,
    upright,
)

HEIGHT = 22
MIDDLE = HEIGHT / 2


def ruler(scale: Scale) -> str:
    ticks = scale.ticks()
    anchors = ["start", *["middle"] * (len(ticks) - 2), "end"]
    letters = [
        lettering(scale.lettered(tick), scale.at(tick), 11, anchor, font_weight=400)
        for tick, anchor in zip(ticks, anchors, strict=True)
    ]
    return frame("".join(letters), 14)


def bar(estimate: Estimate, scale: Scale, colour: str = "", mark: float | None = None) -> str:
    """A dashed line stands at the `mark`. A side's `colour` is paled, so that the interval shows."""
    filled = tag(
        "rect",
        y=4,
        width=scale.at(estimate.value),
        height=HEIGHT - 8,
        fill=colour or PALE_BLUE,
        fill_opacity=0.55 if colour else "",
    )
    marked = (
        ""
        if mark is None
        else upright(scale.at(mark), -2, HEIGHT + 2, INK, stroke_dasharray=DASHES)
    )
    return frame(grid(scale) + filled + marked + whisker(estimate, scale, INK), HEIGHT)


def change(estimate: Estimate, scale: Scale, more_than_noise: bool) -> str:
    """Its dot is solid if it is more than noise, and hollow if not."""
    colour = (BLUE if estimate.value > 0 else ORANGE) if more_than_noise else FAINT
    marks = whisker(estimate, scale, colour) + dot(estimate, scale, colour, more_than_noise)
    zero = upright(scale.at(0), -2, HEIGHT + 2, INK)
    return frame(grid(scale) + zero + marks, HEIGHT)


def against(estimate: Estimate, scale: Scale, band: tuple[float, float], solid: bool) -> str:
    """A dot and its interval, over a shaded `band` with a dashed line down its middle."""
    low, high = band
    width = across(scale.part(high) - scale.part(low))
    shade = tag(
        "rect",
        x=scale.at(low),
        y=-2,
        width=width,
        height=HEIGHT + 4,
        fill=PALE_BLUE,
        fill_opacity=0.4,
    )
    middle = upright(scale.at((low + high) / 2), -2, HEIGHT + 2, FAINT, stroke_dasharray=DASHES)
    colour = INK if solid else FAINT
    marks = whisker(estimate, scale, colour) + dot(estimate, scale, colour, solid)
    return frame(grid(scale) + shade + middle + marks, HEIGHT)


def dot(estimate: Estimate, scale: Scale, colour: str, solid: bool) -> str:
    return tag(
        "circle",
        cx=scale.at(estimate.value),
        cy=MIDDLE,
        r=5 if solid else 3.5,
        fill=colour if solid else CARD,
        stroke=colour,
        stroke_width=1.5,
    )


def grid(scale: Scale) -> str:
    return "".join(upright(scale.at(tick), -2, HEIGHT + 2, GRID) for tick in scale.ticks())


def whisker(estimate: Estimate, scale: Scale, colour: str) -> str:
    low, high = scale.at(estimate.low), scale.at(estimate.high)
    caps = "".join(upright(x, MIDDLE - 4, MIDDLE + 4, colour) for x in (low, high))
    return tag("g", level(MIDDLE, low, high, colour) + caps, stroke_width=1.5)
