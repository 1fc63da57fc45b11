"""The places that objectives name."""

from typing import Final

from lonehand.core.geometry import distance
from lonehand.core.sides import Piece
from lonehand.core.tolerance import within

EDGES: Final = ("top", "bottom", "left", "right")
ANY_EDGE: Final = "any"


class Place:
    """`extent` tells a player at a real table how near to it a figure must be."""

    def __init__(self, name: str, extent: str) -> None:
        self.name = name
        self.extent = extent

    def touches(self, piece: Piece) -> bool:
        return self.is_reached_at(piece.x, piece.y, piece.radius)

    def is_reached_at(self, x: float, y: float, radius: float) -> bool:
        """By a base of this radius."""
        raise NotImplementedError

    def nearest_point(self, x: float, y: float, radius: float) -> tuple[float, float]:
        """Where a base of this radius, now at (x, y), makes for."""
        raise NotImplementedError

    def size(self) -> float:
        """How far it spreads from its nearest point."""
        return 0.0

    def distance_from(self, x: float, y: float, radius: float) -> float:
        """To its nearest point."""
        to_x, to_y = self.nearest_point(x, y, radius)
        return distance(x, y, to_x, to_y)

    def gap_from(self, x: float, y: float, radius: float) -> float:
        """To its rim."""
        return max(self.distance_from(x, y, radius) - self.size(), 0.0)


class Area(Place):
    def __init__(self, name: str, x: float, y: float, radius: float, extent: str = "") -> None:
        super().__init__(name, extent)
        self.x = x
        self.y = y
        self.radius = radius

    def is_reached_at(self, x: float, y: float, radius: float) -> bool:
        return within(distance(self.x, self.y, x, y), self.radius + radius)

    def nearest_point(self, x: float, y: float, radius: float) -> tuple[float, float]:
        return self.x, self.y

    def size(self) -> float:
        return self.radius


class AnyOf(Place):
    def __init__(self, areas: list[Area]) -> None:
        super().__init__(" or ".join([area.name for area in areas]), areas[0].extent)
        self.areas = areas

    def is_reached_at(self, x: float, y: float, radius: float) -> bool:
        return any(area.is_reached_at(x, y, radius) for area in self.areas)


def edge_point(
    edge: str, x: float, y: float, radius: float, width: float, depth: float
) -> tuple[float, float]:
    """Where a base touches that edge of a table, by the shortest line."""
    if edge == ANY_EDGE:
        gaps = [y, depth - y, x, width - x]
        edge = EDGES[gaps.index(min(gaps))]
    if edge in ("top", "bottom"):
        return x, radius if edge == "top" else depth - radius
    return radius if edge == "left" else width - radius, y


class Edge(Place):
    """A figure is at it when his base is within its own width of it."""

    def __init__(self, edge: str, width: float, depth: float) -> None:
        name = "any edge" if edge == ANY_EDGE else f"the {edge} edge"
        super().__init__(name, "Within a base's width of it.")
        self.edge = edge
        self.width = width
        self.depth = depth

    def is_reached_at(self, x: float, y: float, radius: float) -> bool:
        return within(self.distance_from(x, y, radius), 2.0 * radius)

    def nearest_point(self, x: float, y: float, radius: float) -> tuple[float, float]:
        return edge_point(self.edge, x, y, radius, self.width, self.depth)
