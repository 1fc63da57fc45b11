"""Each side's colour, and the pattern on its rim that tells it apart without the colour."""

from functools import lru_cache

from lonehand.render.art.svg import INK, PAPER, around, disc, group, line, pair, polar, shape

COLOURS = [
    ("#e03c24", PAPER),
    ("#1c4fb8", PAPER),
    ("#f2c718", INK),
    ("#7a3aa6", PAPER),
    ("#f4f1e8", INK),
    ("#0b7a4b", PAPER),
    ("#f58a1f", INK),
    ("#33343b", PAPER),
    ("#58c4ee", INK),
    ("#d62f8d", PAPER),
    ("#7b4a22", PAPER),
    ("#b4e03c", INK),
    ("#861a2e", PAPER),
    ("#f7aac4", INK),
    ("#0e8c99", PAPER),
    ("#b9a2f0", INK),
    ("#18265e", PAPER),
    ("#8fe8c4", INK),
    ("#6f7480", PAPER),
    ("#d9ad6c", INK),
]
"""A colour, and the one that shows against it. Red is first, as the British are in our scenarios."""
EARTH = "#e9e0b8"
INNER, OUTER = 77, 95
MIDDLE = (INNER + OUTER) / 2
REPEATS = [4, 8, 3, 6]
PLAIN = 1
GRIT = line(
    "M-30 -58l-5 -7m5 7l1 -9m-1 9l7 -5M-36 60l-6 -5m6 5v-8m0 8l6 -6M38 58l-4 -7m4 7l5 -6",
    "#8fa04e",
    3,
    stroke_linecap="round",
)


def colour(side: int) -> str:
    return COLOURS[side % len(COLOURS)][0]


def trim(side: int) -> str:
    return COLOURS[side % len(COLOURS)][1]


@lru_cache(maxsize=256)
def swatch(side: int) -> str:
    """The bare base, of radius 1."""
    top = disc(0, 0, INNER, EARTH, stroke=INK, stroke_width=2, stroke_opacity=0.5) + GRIT
    rim = disc(0, 0, OUTER, colour(side)) + pattern(side)
    return disc(0, 0, 1, INK) + group(rim, top, transform="scale(.01)")


def pattern(side: int) -> str:
    """Blue's rim is plain. Each of the others repeats a motif a number of times."""
    if side == PLAIN:
        return ""
    lap, motif = divmod(side - (side > PLAIN), len(MOTIFS))
    repeats = REPEATS[lap] if lap < len(REPEATS) else 2 * lap + 1
    step = 360 / repeats
    return MOTIFS[motif]([step * at + 90 for at in range(repeats)], trim(side))


def arcs(angles: list[float], half: float) -> str:
    return "".join(
        f"M{pair(polar(at - half, MIDDLE))}A{MIDDLE} {MIDDLE} 0 0 1 {pair(polar(at + half, MIDDLE))}"
        for at in angles
    )


def blocks(angles: list[float], paint: str) -> str:
    return line(arcs(angles, 11), paint, OUTER - INNER, stroke_linecap="butt")


def dots(angles: list[float], paint: str) -> str:
    d = "".join(f"M{pair(polar(at, MIDDLE))}h.1" for at in angles)
    return line(d, paint, OUTER - INNER - 2, stroke_linecap="round")


def teeth(angles: list[float], paint: str) -> str:
    corners = [(-18, INNER - 4), (0, OUTER), (18, INNER - 4)]
    return shape("".join(around(polar(at + a, r) for a, r in corners) for at in angles), paint)


def bars(angles: list[float], paint: str) -> str:
    twins = [at + apart for at in angles for apart in (-7, 7)]
    return line(arcs(twins, 3), paint, OUTER - INNER, stroke_linecap="butt")


def stripes(angles: list[float], paint: str) -> str:
    return line(arcs(angles, 135 / len(angles)), paint, 7, stroke_linecap="butt")


MOTIFS = [blocks, dots, teeth, bars, stripes]
