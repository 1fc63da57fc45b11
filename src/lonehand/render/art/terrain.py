"""The cloth, and the terrain that stands on it."""

import hashlib
import math
from collections.abc import Callable
from functools import lru_cache
from random import Random

from lonehand.core.terrain import Feature, Table
from lonehand.render.art import country, works
from lonehand.render.art.patches import Patch
from lonehand.render.art.svg import ROUND, group, number, oval, shape, title
from lonehand.render.art.textures import Textures

CLOTH = "#8a9f57"
SPAN = 900
"""Whatever its unit, a table is painted as if it were about this many millimetres across."""
PAINTERS: dict[str, Callable[[Patch], str]] = {
    "hill": country.hill,
    "marsh": country.marsh,
    "bog": country.marsh,
    "brush": country.brush,
    "": country.unknown,
    "stream": country.stream,
    "ford": country.ford,
    "river": country.river,
    "rocks": country.rocks,
    "wood": country.wood,
    "fence": works.fence,
    "hedge": country.hedge,
    "wall": works.wall,
    "column": works.column,
    "building": works.building,
}
"""From the bottom up. A kind that a house rule adds is painted as the nameless one."""
WATERS = ("stream", "ford", "river")
MOST_PLANTS = 1500


def zoom_of(table: Table) -> float:
    """How many of the painters' units make one of the table's."""
    return SPAN / max(math.sqrt(table.width * table.depth), table.width / 2, table.depth / 2)


def ground_id(table: Table) -> str:
    """The same for equal tables, and different for different ones."""
    features = [
        (each.ground.name, each.name, each.shape.filled)
        + tuple((c.ax, c.ay, c.bx, c.by, c.radius) for c in each.shape.capsules)
        for each in table.features
    ]
    return (
        "g" + hashlib.sha256(ascii((table.width, table.depth, features)).encode()).hexdigest()[:8]
    )


@lru_cache(maxsize=32)
def ground(table: Table) -> str:
    """One <g> in the table's units."""
    return painted(table, zoom_of(table))


def painted(table: Table, zoom: float) -> str:
    textures = Textures(ground_id(table))
    width, depth = table.width * zoom, table.depth * zoom
    whole = f"M0 0H{number(width)}V{number(depth)}H0Z"
    features = sorted(table.features, key=lambda each: list(PAINTERS).index(kind_of(each)))
    most = min(max(MOST_PLANTS // max(len(features), 1), 4), 200)
    parts = [
        shape(whole, CLOTH),
        mottling(width, depth, textures),
        shape(whole, textures.fill("flock")),
    ]
    patches = [Patch(each.shape, zoom, textures, at, most) for at, each in enumerate(features)]
    waters = [
        patch for patch, each in zip(patches, features, strict=True) if kind_of(each) in WATERS
    ]
    for feature, patch in zip(features, patches, strict=True):
        parts += map(country.bank, waters) if patch in waters[:1] else []
        parts.append(group(title(caption(feature)), PAINTERS[kind_of(feature)](patch)))
    clip = textures.clip(whole)
    scenery = group(*parts, transform=f"scale({number(1 / zoom)})", clip_path=clip)
    return group(textures.defs(), scenery, **ROUND)


def kind_of(feature: Feature) -> str:
    return feature.ground.name if feature.ground.name in PAINTERS else ""


def caption(feature: Feature) -> str:
    name, kind = feature.name, feature.ground.name
    return name if kind in name else f"{name} ({kind})" if name else kind


def mottling(width: float, depth: float, textures: Textures) -> str:
    """Lush and dry patches, too soft to be taken for terrain."""
    random = Random(1)
    return "".join(
        oval(
            round(random.uniform(0, width)),
            round(random.uniform(0, depth)),
            random.randrange(90, 220),
            random.randrange(70, 150),
            textures.glow(colour),
            fill_opacity=0.5,
        )
        for colour in ["#6c8a45", "#aab068"] * round(width * depth / 90_000)
    )
