"""Writing SVG. There are no styles, scripts or filters: the markup is inlined in other pages."""

import math
from collections.abc import Iterable
from html import escape

from lonehand.core.names import printable
from lonehand.core.shapes import Point

INK = "#1e1a16"
PAPER = "#fffaf0"
GOLD = "#f6c945"
FONT = "'Trebuchet MS', 'Liberation Sans', Arial, sans-serif"
ROUND = {"stroke_linecap": "round", "stroke_linejoin": "round"}


def number(value: float) -> str:
    return f"{value + 0.0:.6g}"


def words(text: str) -> str:
    """Users' text, with whatever XML cannot hold spelt out."""
    return escape(printable(text).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff"))


def tag(name: str, content: str = "", /, **attributes: str | float) -> str:
    """`content` is markup. An attribute's underscores become hyphens, and an empty one is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value != ""
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def group(*parts: str, **attributes: str | float) -> str:
    return tag("g", "".join(parts), **attributes)


def title(text: str) -> str:
    return tag("title", words(text))


def document(content: str, box: Iterable[float], **attributes: str | float) -> str:
    view = " ".join(map(number, box))
    return tag("svg", content, xmlns="http://www.w3.org/2000/svg", viewBox=view, **attributes)


def shape(d: str, fill: str, **attributes: str | float) -> str:
    return tag("path", d=d, fill=fill, **attributes)


def line(d: str, colour: str, width: float, **attributes: str | float) -> str:
    return shape(d, "none", stroke=colour, stroke_width=round(width, 2), **attributes)


def cased(d: str, colour: str, width: float, edge: float, casing: str = INK) -> str:
    """A line with an edge of another colour, so that it shows on any ground."""
    return line(d, casing, width + 2 * edge) + line(d, colour, width)


def disc(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> str:
    return tag("circle", cx=x or "", cy=y or "", r=radius, fill=fill, **attributes)


def oval(x: float, y: float, rx: float, ry: float, fill: str, **attributes: str | float) -> str:
    return tag("ellipse", cx=x or "", cy=y or "", rx=rx, ry=ry, fill=fill, **attributes)


def label(text: str, x: float, y: float, size: float, **attributes: str | float) -> str:
    """Pale letters with a dark edge, centred on x. Small type is set large and scaled down."""
    letters = tag(
        "text",
        words(text),
        fill=PAPER,
        stroke=INK,
        stroke_width=5,
        stroke_opacity=0.8,
        stroke_linejoin="round",
        paint_order="stroke",
        font_size=20,
        font_family=FONT,
        font_weight=700,
        text_anchor="middle",
        transform=placed(x, y, scale=size / 20),
        **attributes,
    )
    return letters if text else ""


def placed(x: float, y: float, turn: float = 0.0, scale: float = 1.0) -> str:
    turned = f"rotate({number(round(turn, 1))})" if turn else ""
    scaled = f"scale({number(scale)})" if scale != 1 else ""
    return f"translate({number(x)} {number(y)}){turned}{scaled}"


def pair(point: Point) -> str:
    """To a tenth: for drawings whose details are some units across."""
    return f"{number(round(point[0], 1))} {number(round(point[1], 1))}"


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(pair, points))


def around(points: Iterable[Point]) -> str:
    return through(points) + "Z"


def smooth(points: list[Point]) -> str:
    """A closed curve that rounds off each corner."""
    middles = [between(a, b) for a, b in zip(points, [*points[1:], points[0]], strict=True)]
    curves = (f"Q{pair(a)} {pair(b)}" for a, b in zip(points, middles, strict=True))
    return f"M{pair(middles[-1])}{''.join(curves)}Z"


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def heading(a: Point, b: Point) -> float:
    """Degrees clockwise from the x axis."""
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def polar(degrees: float, length: float, origin: Point = (0.0, 0.0)) -> Point:
    angle = math.radians(degrees)
    return origin[0] + length * math.cos(angle), origin[1] + length * math.sin(angle)


def star(points: int, outer: float, inner: float) -> str:
    corners = range(2 * points)
    return around(polar(180 * at / points - 90, inner if at % 2 else outer) for at in corners)
