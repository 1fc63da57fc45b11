"""Labels on the printed map, in millimetres of paper. None ever touches another."""

import math
from itertools import product

from lonehand.core.shapes import Point
from lonehand.render.art.captions import Box, inside, nearest_in, pointer
from lonehand.render.art.svg import disc, group, line, tag, words

SIZE = 2.8
HEIGHT = 4.0
LONGEST = 24
REACH = range(-14, 15, 2)
NEAREST_FIRST = sorted(product(REACH, REACH), key=lambda way: math.hypot(1.2 * way[0], way[1]))
CLOSE_BY = 45
LOOKS = {
    "piece": ("#fff", "#000", HEIGHT / 2),
    "objective": ("#000", "#fff", 0.0),
    "name": ("#fff", "#000", 0.5),
}
"""The ground, the letters, and the radius of the corners."""
Cell = tuple[int, int]


class Lettering:
    """`left_out` counts the labels that found no room near their places."""

    def __init__(self, width: float, height: float) -> None:
        self.left_out = 0
        self._view = (0.0, 0.0, width, height)
        self._busy: set[Cell] = set()
        self._lettered: set[Cell] = set()
        self._pointers: list[str] = []
        self._labels: list[str] = []

    def keep_clear(self, box: Box) -> None:
        self._busy.update(cells(box))

    def put(self, text: str, at: Point, look: str, radius: float = 0.0) -> None:
        """One that cannot lie on its place has a line to it, or to a rim `radius` from it."""
        text = text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"
        box = self._room(at, max(HEIGHT, width_of(text) + 1.4))
        if box is None:
            self.left_out += 1
            return
        self.keep_clear(box)
        self._lettered.update(cells(box))
        self._labels.append(label(text, box, look))
        if math.dist(at, nearest_in(box, at)) > radius:
            lead = line(pointer(at, radius + 1, box), "#000", 0.2)
            self._pointers.append(lead + ("" if radius else disc(*at, 0.45, "#000")))

    def drawn(self) -> str:
        return "".join(self._pointers + self._labels)

    def _room(self, at: Point, width: float) -> Box | None:
        """Clear of everything if that can be close by, and otherwise clear of other labels."""
        for ways, taken in (
            (NEAREST_FIRST[:CLOSE_BY], self._busy),
            (NEAREST_FIRST, self._lettered),
        ):
            for dx, dy in ways:
                x, y = at[0] + dx, at[1] + dy
                if (int(x), int(y)) not in taken:
                    wanted = x - width / 2, y - HEIGHT / 2, x + width / 2, y + HEIGHT / 2
                    if taken.isdisjoint(cells(box := inside(wanted, self._view))):
                        return box
        return None


def cells(box: Box) -> "product[Cell]":
    left, top, right, bottom = box
    return product(range(int(left), math.ceil(right)), range(int(top), math.ceil(bottom)))


def width_of(text: str) -> float:
    return SIZE * sum(share_of(letter) for letter in text)


def share_of(letter: str) -> float:
    """About how wide it is, for its height."""
    if letter in " .,'fijlrtI":
        return 0.33
    if letter in "mwMW" or ord(letter) > 0x2000:
        return 0.95
    return 0.72 if letter.isupper() else 0.58


def label(text: str, box: Box, look: str) -> str:
    """The letters are made to fit the box, whatever the font."""
    (left, top, right, bottom), (ground, ink, corner) = box, LOOKS[look]
    frame = tag("rect", x=left, y=top, width=right - left, height=HEIGHT, rx=corner, fill=ground)
    letters = tag(
        "text",
        words(text),
        x=(left + right) / 2,
        y=bottom - 1,
        fill=ink,
        stroke="none",
        textLength=width_of(text) if len(text) > 2 else "",
        lengthAdjust="spacingAndGlyphs",
    )
    style = {"stroke": "#000", "font_weight": "700", "class": "label"}
    return group(frame, letters, stroke_width=0.2, font_size=SIZE, **style)
