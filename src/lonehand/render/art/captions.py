"""The lettering of a picture: names that keep out of each other's way, and the scale bar."""

import math

from lonehand.core.shapes import Point
from lonehand.render.art.svg import (
    FONT,
    INK,
    PAPER,
    group,
    heading,
    label,
    line,
    number,
    polar,
    tag,
    through,
    words,
)

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Spot = tuple[str, float, float, float]
"""A name, and the centre and radius of what it names."""
SIZE = 11
LETTER = 0.58
"""About how wide a letter is, for its height."""


def captions(spots: list[Spot], arrowheads: list[Point], view: Box, size: float = SIZE) -> str:
    """Each goes under its spot, or else wherever it covers least, with a line to say whose it is."""
    taken = [(x - r * 0.9, y - r * 0.9, x + r * 0.9, y + r * 0.9) for _, x, y, r in spots]
    taken += [(x - 5, y - 5, x + 5, y + 5) for x, y in arrowheads]
    written, pointers = "", ""
    for name, x, y, radius in spots:
        if name and overlap((x - radius, y - radius, x + radius, y + radius), view):
            boxes = [inside(box, view) for box in beside(name, x, y, radius, size)]
            box = clearest(boxes, taken)
            taken.append(box)
            middle, foot = (box[0] + box[2]) / 2, box[3] - size / 7
            written += label(name, round(middle, 1), round(foot, 1), size)
            pointers += "" if box in boxes[:2] else pointer((x, y), radius, box)
    return (line(pointers, INK, size / 12) if pointers else "") + written


def clearest(boxes: list[Box], taken: list[Box]) -> Box:
    """The first of those that cover least."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    near = meeting((min(lefts), min(tops), max(rights), max(bottoms)), taken)
    return min(boxes, key=lambda box: sum(overlap(box, other) for other in meeting(box, near)))


def meeting(box: Box, others: list[Box]) -> list[Box]:
    left, top, right, bottom = box
    return [b for b in others if b[0] < right and b[2] > left and b[1] < bottom and b[3] > top]


def pointer(centre: Point, radius: float, box: Box) -> str:
    nearest = nearest_in(box, centre)
    return through([polar(heading(centre, nearest), radius - 1, centre), nearest])


def nearest_in(box: Box, point: Point) -> Point:
    return min(max(point[0], box[0]), box[2]), min(max(point[1], box[1]), box[3])


def beside(name: str, x: float, y: float, radius: float, size: float) -> list[Box]:
    """The nearest first."""
    half, high = len(name) * size * LETTER / 2 + size / 4, size / 2
    across, down, row = radius + half + 4, radius + high + 1, size + 1
    ways = [(0.0, down), (0.0, -down - 1), (0.0, down + row), (0.0, -down - row - 3)]
    ways += [(across * dx, down * dy) for dy in (0, 1, -1) for dx in (1, -1)]
    for far in (down + row, down + 2 * row):
        ways += [(across * dx, far * dy) for dx in (0, 1, -1) for dy in (1, -1)]
    return [(x + dx - half, y + dy - high, x + dx + half, y + dy + high) for dx, dy in ways]


def inside(box: Box, view: Box) -> Box:
    left, top, right, bottom = box
    dx = max(view[0] - left, min(view[2] - right, 0))
    dy = max(view[1] - top, min(view[3] - bottom, 0))
    return left + dx, top + dy, right + dx, bottom + dy


def overlap(a: Box, b: Box) -> float:
    across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return max(across, 0) * max(down, 0)


def scale_bar(table_width: float, zoom: float, unit: str) -> str:
    """A round length, up to a quarter of the table's width, with its top left corner at (0, 0)."""
    power = 10.0 ** math.floor(math.log10(table_width / 4))
    length = max(step * power for step in (1, 2, 5) if step * power <= table_width / 4 * 1.001)
    long = length * zoom
    return group(
        tag("rect", width=long, height=6, fill=PAPER),
        *(tag("rect", x=long * at, y=1, width=long / 5, height=4, fill=INK) for at in (0.2, 0.6)),
        tag("text", words(f"{number(length)} {unit}"), x=long + 7, y=7.5, fill=PAPER),
        font_size=12,
        font_family=FONT,
    )
