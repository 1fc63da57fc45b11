"""The counters that sit on a base's rim. Each mark has its own shape and its own place."""

from lonehand.render.art.svg import (
    GOLD,
    INK,
    PAPER,
    ROUND,
    cased,
    disc,
    group,
    line,
    placed,
    polar,
    shape,
    star,
)

RED = "#c4261b"
SWORDS = cased("M-25 25L25 -27M25 25L-25 -27M-23 9L-9 23M23 9L9 23", PAPER, 7, 5)
BADGES = {
    "leader": (-135, shape(star(5, 46, 21), GOLD)),
    "nco": (-135, cased("M-22 -20L0 -4L22 -20M-22 4L0 20L22 4", GOLD, 10, 7)),
    "flag": (-95, shape("M-22 30V-32L34 -12L-10 6V30Z", GOLD)),
    "musician": (-108, shape("M2 12V-34Q12 -20 28 -14L24 2L12 -6V16A18 15 0 1 1 2 4Z", GOLD)),
    "in command": (180, shape("M0 -23L18 0L0 23L-18 0Z", GOLD)),
    "fallen": (
        -78,
        shape("M-36 -26H36L0 36Z", RED) + shape("M-14 -13H14L0 11Z", PAPER, stroke="none"),
    ),
    "berserker": (
        -112,
        shape("M-24 28L-36 -30L-13 -8L0 -40L13 -8L36 -30L24 28Z", RED)
        + shape("M-9 20L0 -4L9 20Z", GOLD, stroke="none"),
    ),
    "stunned": (
        -78,
        disc(0, 0, 33, PAPER)
        + line("M0 2a5 5 0 0 1 10 0a11 11 0 0 1 -22 0a17 18 0 0 1 33 -6", RED, 7),
    ),
    "tired": (180, shape("M0 -36Q26 0 24 12A24 22 0 0 1 -24 12Q-26 0 0 -36Z", "#8fd3f4")),
    "acted": (-42, shape("M-24 -24H24V24H-24Z", INK) + line("M-15 1L-4 13L16 -13", PAPER, 11)),
    "carrying": (
        0,
        shape("M-31 -21H31V21H-31ZM-31 -21L0 5L31 -21", PAPER) + disc(0, 5, 8, RED, stroke="none"),
    ),
    "empty": (
        42,
        disc(0, 0, 33, PAPER)
        + disc(0, 0, 17, "none", stroke=RED, stroke_width=8)
        + line("M-20 20L20 -20", RED, 8),
    ),
    "engaged": (138, SWORDS),
}
"""By mark: degrees clockwise from the right of the base, and the art. The foot is left for his name."""


def badge(mark: str) -> str:
    """About 40 in radius. An unknown mark is a plain pip."""
    art = BADGES[mark][1] if mark in BADGES else disc(0, 0, 18, PAPER)
    return group(art, stroke=INK, stroke_width=6, **ROUND)


def badges(marks: tuple[str, ...]) -> str:
    """For a base of radius 1. One who has acted is shaded as well."""
    shade = disc(0, 0, 1, INK, opacity=0.24) if "acted" in marks else ""
    return shade + "".join(group(badge(mark), transform=place_of(mark)) for mark in marks)


def place_of(mark: str) -> str:
    """Those at the sides keep well in, or in a rank they would seem to be the next man's."""
    way = BADGES[mark][0] if mark in BADGES else 90
    x, y = polar(way, 0.95 if way % 180 else 0.74)
    return placed(round(x, 2), round(y, 2), scale=0.011)
