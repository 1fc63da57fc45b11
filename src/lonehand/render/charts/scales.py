"""A chart's scale, and the frame that it is drawn in.

Places across are percentages, so a chart fills any width while its lettering keeps its size.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from lonehand.render.art.svg import tag, words

INK = "#2a2118"
FAINT = "#66583f"
GRID = "#e2d6b9"
CARD = "#fffaf0"
BLUE = "#1f5f9e"
PALE_BLUE = "#9dbfdf"
ORANGE = "#b85408"
"""Blue and orange stay apart in colour-blindness. No chart depends on colour alone."""
DASHES = "3 2"
MINUS = "\N{MINUS SIGN}"


@dataclass(frozen=True)
class Scale:
    """Its ends are whole `step`s. A scale of `shares` is lettered in hundredths."""

    low: float
    high: float
    step: float
    shares: bool

    def part(self, value: float) -> float:
        """How far along it is, from 0 to 1."""
        return min(max((value - self.low) / (self.high - self.low), 0.0), 1.0)

    def at(self, value: float) -> str:
        return across(self.part(value))

    def ticks(self) -> list[float]:
        first, last = round(self.low / self.step), round(self.high / self.step)
        return [number * self.step for number in range(first, last + 1)]

    def lettered(self, value: float) -> str:
        shown = value * 100 if self.shares else value
        if self.low < 0:
            return f"{shown:+g}".replace("-", MINUS) if value else "0"
        return f"{shown:g}%" if self.shares else f"{shown:g}"


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10 and so on, or of their tenths, that is no smaller."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * each for each in (1, 2, 5, 10) if power * each >= least * 0.999999)


def from_zero(values: Iterable[float], shares: bool = True, most_steps: int = 4) -> Scale:
    top = max([0.01, *values])
    if shares and top > 0.8:
        return Scale(0.0, 1.0, 0.25 if most_steps >= 4 else 0.5, True)
    step = round_step(top / most_steps)
    return Scale(0.0, math.ceil(top / step - 1e-9) * step, step, shares)


def about_zero(values: Iterable[float], shares: bool = True) -> Scale:
    half = from_zero(map(abs, values), shares, most_steps=2)
    return Scale(-half.high, half.high, half.step, shares)


def across(part: float) -> str:
    return f"{round(part * 100, 2):g}%"


def frame(content: str, height: float, says: str = "") -> str:
    """One that `says` nothing stands beside its own figures, and a screen reader passes it by."""
    spoken = {"role": "img", "aria_label": words(says)} if says else {"aria_hidden": "true"}
    return tag("svg", content, width="100%", height=height, overflow="visible", **spoken)


def upright(x: str, top: float, foot: float, colour: str, **attributes: str | float) -> str:
    return tag("line", x1=x, x2=x, y1=top, y2=foot, stroke=colour, **attributes)


def level(y: float, left: str, right: str, colour: str, **attributes: str | float) -> str:
    return tag("line", x1=left, x2=right, y1=y, y2=y, stroke=colour, **attributes)


def lettering(
    text: str, x: str, y: float, anchor: str = "middle", fill: str = FAINT, **more: str | float
) -> str:
    return tag("text", words(text), x=x, y=y, text_anchor=anchor, fill=fill, font_size=11, **more)
