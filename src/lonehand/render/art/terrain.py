"""The cloth, and the terrain that stands on it."""

import hashlib
import math
from collections.abc import Callable
from functools import lru_cache
from random import Random

from lonehand.core.terrain import Feature, Table
from lonehand.render.art import castles, country, works
from lonehand.render.art.patches import Patch
from lonehand.render.art.svg import ROUND, group, line, number, oval, shape, title
from lonehand.render.art.textures import Textures

CLOTH = "#8a9f57"
SPAN = 900
"""Whatever its unit, a table is painted as if it were about this many millimetres across."""
PAINTERS: dict[str, Callable[[Patch], str]] = {
    "hill": country.hill,
    "marsh": country.marsh,
    "bog": country.marsh,
    "brush": country.brush,
    "rough": country.rough,
    "": country.unknown,
    "ditch": country.ditch,
    "road": country.road,
    "stream": country.stream,
    "ford": country.ford,
    "river": country.river,
    "pond": country.river,
    "bridge": works.bridge,
    "earthwork": country.earthwork,
    "rocks": country.rocks,
    "wood": country.wood,
    "fence": works.fence,
    "hedge": country.hedge,
    "wall": works.wall,
    "column": works.column,
    "building": works.building,
    "rampart": castles.rampart,
    "gate": castles.gate,
    "stairs": castles.stairs,
    "ladder": castles.ladder,
}
"""From the bottom up. A kind that a house rule adds is painted as the nameless one."""
BEDS: dict[str, Callable[[Patch], str]] = {
    **dict.fromkeys(("stream", "ford", "river", "pond"), country.bank),
    "road": country.verge,
    "rampart": castles.footing,
}
"""What goes under all the pieces that share it, before the first of them is painted."""
MOST_PLANTS = 1500


def zoom_of(table: Table) -> float:
    """How many of the painters' units make one of the table's."""
    return SPAN / max(math.sqrt(table.width * table.depth), table.width / 2, table.depth / 2)


def ground_id(table: Table) -> str:
    """The same for equal tables, and different for different ones."""
    plan: list[object] = [table.width, table.depth]
    for each in table.features:
        plan += [each.ground.name, each.name, each.shape.filled]
        plan += [(c.ax, c.ay, c.bx, c.by, c.radius) for c in each.shape.capsules]
    return "g" + hashlib.sha256(ascii(plan).encode()).hexdigest()[:8]


@lru_cache(maxsize=32)
def ground(table: Table) -> str:
    """One <g> in the table's units."""
    return painted(table, zoom_of(table))


def painted(table: Table, zoom: float) -> str:
    textures = Textures(ground_id(table))
    width, depth = table.width * zoom, table.depth * zoom
    whole = f"M0 0H{number(width)}V{number(depth)}H0Z"
    cloth = [
        shape(whole, CLOTH),
        mottling(width, depth, textures),
        shape(whole, textures.fill("flock")),
        tufts(width, depth),
    ]
    parts = [group(*cloth, data_layer="cloth"), *scenery(table, zoom, textures)]
    clip = textures.clip(whole)
    scaled = group(*parts, transform=f"scale({number(1 / zoom)})", clip_path=clip)
    return group(textures.defs(), scaled, **ROUND)


def scenery(table: Table, zoom: float, textures: Textures) -> list[str]:
    """The terrain with no cloth under it, in the painters' units."""
    features = sorted(table.features, key=layer)
    most = min(max(MOST_PLANTS // max(len(features), 1), 4), 200)
    parts: list[str] = []
    patches = [Patch(each.shape, zoom, textures, at, most) for at, each in enumerate(features)]
    kinds = [kind_of(each) for each in features]
    beds = [BEDS.get(kind) for kind in kinds]
    for at, (kind, bed) in enumerate(zip(kinds, beds, strict=True)):
        if bed is not None and bed not in beds[:at]:
            parts += [bed(patch) for patch, its in zip(patches, beds, strict=True) if its is bed]
        parts.append(group(title(caption(features[at])), PAINTERS[kind](patches[at])))
        if kind == "rampart" and kind not in kinds[at + 1 :]:
            parts.append(castles.battlements(table.edges(0.0, mounted=False), zoom))
    return parts


def layer(feature: Feature) -> int:
    """A ford that the rules lay over its river is painted over it, as a bridge is."""
    return list(PAINTERS).index("bridge" if feature.ground.over_water else kind_of(feature))


def kind_of(feature: Feature) -> str:
    return feature.ground.name if feature.ground.name in PAINTERS else ""


def caption(feature: Feature) -> str:
    name, kind = feature.name, feature.ground.name
    return name if kind in name else f"{name} ({kind})" if name else kind


def tufts(width: float, depth: float) -> str:
    """They break up the pattern's repeat."""
    random = Random(2)
    count = round(width * depth / 4000)
    places = [
        f"M{random.uniform(0, width):.0f} {random.uniform(0, depth):.0f}" for _ in range(count)
    ]
    grass = "".join(at + "l-2-3 2 3v-4 4l2-3" for at in places[::2])
    flowers = "".join(at + "h.1m3 2h.1m-4 2h.1" for at in places[1::4])
    return line(grass, "#55702f", 0.8, opacity=0.7) + line(flowers, "#efeab8", 1.3, opacity=0.7)


def mottling(width: float, depth: float, textures: Textures) -> str:
    """Lush and dry patches, too soft to be taken for terrain."""
    random = Random(1)
    return "".join(
        oval(
            round(random.uniform(0, width)),
            round(random.uniform(0, depth)),
            random.randrange(90, 190),
            random.randrange(70, 150),
            textures.glow(colour),
            fill_opacity=0.5,
        )
        for colour in ["#6c8a45", "#aab068"] * round(width * depth / 150_000)
    )
