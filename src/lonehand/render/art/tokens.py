"""A figure on his base, which way he is turned, and the name under him."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from lonehand.core.desk import Look
from lonehand.core.names import printable
from lonehand.core.ruleset import Figure
from lonehand.game.scene import Scene
from lonehand.render.art.badges import badges
from lonehand.render.art.liveries import swatch
from lonehand.render.art.miniatures import miniature

STEP = 15
"""A man with no facing turns by whole steps of so many degrees, so that he does not fidget."""
LETTERS = 8


@dataclass(frozen=True)
class Token:
    """Markup for a base of radius 1 at (0, 0). `turning` faces up, and `upright` is never rotated."""

    turning: str
    upright: str


@lru_cache(maxsize=2048)
def token(look: Look, side: int) -> Token:
    return Token(swatch(side) + miniature(look, side), badges(look.marks))


def bearings(scene: Scene) -> list[float]:
    """By figure's id, the degrees for rotate()."""
    pairs = zip(scene.figures, scene.looks, strict=True)
    return [bearing(figure, look, scene.figures) for figure, look in pairs]


def bearing(man: Figure, look: Look, figures: list[Figure]) -> float:
    """With no facing, he looks at the middle of the enemy, or at the nearest if he is fighting."""
    if man.facing is not None:
        return round(degrees_from_up(*man.facing), 1)
    if man.x is None or man.y is None:
        return 0.0
    foes = [
        (foe.x - man.x, foe.y - man.y)
        for foe in figures
        if foe.in_play and foe.side != man.side and foe.x is not None and foe.y is not None
    ]
    if not foes:
        return 0.0
    if "engaged" in look.marks:
        foes = [min(foes, key=lambda way: math.hypot(*way))]
    towards = degrees_from_up(sum(dx for dx, _ in foes), sum(dy for _, dy in foes))
    return float(round(towards / STEP) * STEP % 360)


def degrees_from_up(dx: float, dy: float) -> float:
    return math.degrees(math.atan2(dx, -dy)) % 360


def short_names(scene: Scene) -> list[str]:
    """By figure's id: his surname, with an initial or a number if another man shares it."""
    names = [without_epithet(printable(figure.name)).split() or ["?"] for figure in scene.figures]
    shared = Counter(map(surname, names))
    given: list[str] = []
    for name in names:
        short = surname(name)
        if shared[short] > 1 and len(name) > 1:
            short = f"{name[0][0]}.{short[: LETTERS - 2]}"
        given.append(unused(short, given))
    return given


def without_epithet(name: str) -> str:
    """ "Perkins the drummer" and "Sharpe, officer" are known by what comes first."""
    return re.split(r"(?<=\w)(?:, | \(| the )", name, maxsplit=1)[0]


def surname(name: list[str]) -> str:
    """ "Lt Ward" is Ward, and "Voltigeur 12" is Volt12."""
    last = name[-1]
    if len(name) > 1 and (len(last) == 1 or last.lstrip("#").isdigit()):
        return name[-2][:4] + last[-3:]
    return last if len(last) <= LETTERS else last[: LETTERS - 2] + "."


def unused(short: str, taken: list[str]) -> str:
    candidate, count = short, 1
    while candidate in taken:
        count += 1
        candidate = f"{short[: LETTERS - len(str(count))]}{count}"
    return candidate
