"""The measured map. It is drawn in millimetres of paper, on white to spare ink."""

from math import dist

from lonehand.core.places import Area
from lonehand.core.ruleset import Figure
from lonehand.core.shapes import Point
from lonehand.core.terrain import Table
from lonehand.core.umpire import Zone
from lonehand.render.art.liveries import colour, swatch
from lonehand.render.art.svg import (
    ROUND,
    between,
    disc,
    document,
    group,
    heading,
    number,
    placed,
    shape,
    tag,
)
from lonehand.render.art.terrain import ground_id, scenery, zoom_of
from lonehand.render.art.textures import Textures
from lonehand.render.briefing.lettering import Lettering
from lonehand.render.briefing.rulers import Rulers
from lonehand.render.briefing.setting_out import SettingOut

LARGEST = 165
SMALLEST = 100
ROOM, ROW = 198, 7.0
"""What a Letter page has for the table's depth and the list, and a line of that list."""
MARGIN = 11
LEAST_WIDTH = 80
"""Of the whole picture, so that a narrow table's edges can be named."""
SMALL = 7
"""A piece that is no larger has its number beside it."""
SHARES = (0.5, 0.35, 0.65, 0.2, 0.8, 0.07, 0.93)
ELBOW_ROOM = 11.0
"""Where along its zone a side's name may go, and how far from any man it is clear of him."""
FACING = shape("M1 -.55L1.9 0L1 .55Z", "#000")


def scale_for(table: Table, listed: int) -> float:
    """The map shrinks a little, if that keeps its list on the same page."""
    longest = max(table.width, table.depth)
    shrunk = (ROOM - ROW * listed) / table.depth
    return shrunk if SMALLEST <= shrunk * longest <= LARGEST else LARGEST / longest


class Map:
    def __init__(self, plan: SettingOut) -> None:
        self.plan, table = plan, plan.table
        self.scale = scale_for(table, len(plan.pieces + plan.objectives))
        self.width, self.height = self.on_paper((table.width, table.depth))
        self.rulers = Rulers(table, self.scale, plan.tapes)
        self.lettering = Lettering(self.width, self.height)
        self._letter()

    def on_paper(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def svg(self) -> str:
        plan = self.plan
        parts = [
            self._ground(),
            self.rulers.grid(),
            *map(self._zone, plan.zones),
            *map(self._objective, plan.areas),
            *map(self._man, plan.men),
            tag(
                "rect",
                width=self.width,
                height=self.height,
                fill="none",
                stroke="#000",
                stroke_width=0.4,
            ),
            self.rulers.drawn(plan.owners()),
            self.lettering.drawn(),
        ]
        wide, high = (max(side + 2 * MARGIN, LEAST_WIDTH) for side in (self.width, self.height))
        box = (self.width - wide) / 2, (self.height - high) / 2, wide, high
        return document(
            "".join(parts),
            box,
            width=f"{number(wide)}mm",
            text_anchor="middle",
            role="img",
            aria_label="The table, measured",
        )

    def _ground(self) -> str:
        table, zoom = self.plan.table, zoom_of(self.plan.table)
        textures = Textures(ground_id(table))
        pieces = scenery(table, zoom, textures)
        clip = textures.clip(f"M0 0H{number(table.width * zoom)}V{number(table.depth * zoom)}H0Z")
        scaled = group(*pieces, transform=placed(0, 0, scale=self.scale / zoom), clip_path=clip)
        return group(textures.defs(), scaled, **ROUND)

    def _zone(self, zone: Zone) -> str:
        x, y = self.on_paper((zone.left, zone.top))
        width, height = self.on_paper((zone.right - zone.left, zone.bottom - zone.top))
        wash = tag("rect", x=x, y=y, width=width, height=height, fill=colour(zone.side))
        return group(
            wash, fill_opacity=0.1, stroke="#000", stroke_width=0.35, stroke_dasharray="2 1"
        )

    def _objective(self, area: Area) -> str:
        place, radius = self.on_paper((area.x, area.y)), area.radius * self.scale
        casing = disc(*place, radius, "none", stroke="#fff", stroke_width=1.1)
        return casing + disc(*place, radius, "none", stroke="#000", stroke_width=0.55)

    def _base(self, man: Figure) -> tuple[Point, float]:
        assert man.x is not None and man.y is not None and man.radius is not None
        return self.on_paper((man.x, man.y)), man.radius * self.scale

    def _man(self, man: Figure) -> str:
        (x, y), radius = self._base(man)
        base = swatch(self.plan.sides.index(man.side))
        if man.facing is None:
            return group(base, transform=placed(x, y, scale=radius))
        return group(FACING, base, transform=placed(x, y, heading((0, 0), man.facing), radius))

    def _letter(self) -> None:
        plan, lettering = self.plan, self.lettering
        for man in plan.men:
            place, radius = self._base(man)
            self._spare(place, radius * (1.6 if man.facing else 1))
        for item in plan.pieces:
            if (size := max(item.size) * self.scale) <= SMALL:
                self._spare(self.on_paper(item.anchor), size / 2)
        for item in plan.objectives:
            lettering.put(item.mark, self.on_paper(item.anchor), "objective")
        for zone in plan.zones:
            inset = min(zone.right - zone.left, zone.bottom - zone.top) * self.scale / 2
            lettering.put(plan.sides[zone.side], self._name_spot(zone), "name", inset)
        for item in plan.pieces:
            lettering.put(item.mark, self.on_paper(item.anchor), "piece")
        for man in [] if plan.in_squads else plan.men:
            place, radius = self._base(man)
            lettering.put(man.name, place, "name", radius)

    def _name_spot(self, zone: Zone) -> Point:
        """Its middle, or else as near to that along its length as leaves the men in sight."""
        x, y = between((zone.left, zone.top), (zone.right, zone.bottom))
        wide = zone.right - zone.left >= zone.bottom - zone.top
        ends = ((zone.left, y), (zone.right, y)) if wide else ((x, zone.top), (x, zone.bottom))
        spots = [self.on_paper(between(*ends, share)) for share in SHARES]
        men = [self._base(man)[0] for man in self.plan.men]
        return max(spots, key=lambda spot: min([ELBOW_ROOM, *(dist(spot, man) for man in men)]))

    def _spare(self, centre: Point, radius: float) -> None:
        x, y = centre
        self.lettering.keep_clear((x - radius, y - radius, x + radius, y + radius))
