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
SWORDS = cased("M-24 24L24 -24M24 24L-24 -24M-25 9L-9 25M25 9L9 25", PAPER, 8, 6)
BADGES = {
    "leader": (-135, shape(star(5, 46, 21), GOLD)),
    "nco": (-135, cased("M-22 -20L0 -4L22 -20M-22 4L0 20L22 4", GOLD, 10, 7)),
    "flag": (-170, shape("M-18 32V-32L32 -13L-12 6V32Z", GOLD)),
    "musician": (-100, shape("M2 12V-34Q12 -20 28 -14L24 2L12 -6V16A18 15 0 1 1 2 4Z", GOLD)),
    "in command": (180, shape("M0 -23L18 0L0 23L-18 0Z", GOLD)),
    "fallen": (
        -85,
        shape("M-36 -26H36L0 36Z", RED) + shape("M-14 -13H14L0 11Z", PAPER, stroke="none"),
    ),
    "acted": (-42, shape("M-29 -29H29V29H-29Z", INK) + line("M-17 1L-5 15L18 -15", PAPER, 11)),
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
    shade = disc(0, 0, 1, INK, opacity=0.3) if "acted" in marks else ""
    return shade + "".join(group(badge(mark), transform=place_of(mark)) for mark in marks)


def place_of(mark: str) -> str:
    x, y = polar(BADGES[mark][0] if mark in BADGES else 90, 0.92)
    return placed(round(x, 2), round(y, 2), scale=0.01)
