"""All that stands on the table at one moment, for whatever draws it."""

from dataclasses import dataclass, field

from lonehand.core.desk import Look
from lonehand.core.objectives import Exit
from lonehand.core.places import ANY_EDGE
from lonehand.core.ruleset import Figure, Marker
from lonehand.core.shapes import Point
from lonehand.core.state import State
from lonehand.files.scenarios import Prepared


@dataclass
class Scene:
    """`figures` and `looks` are by id, and include those who are out of play."""

    sides: list[str]
    figures: list[Figure]
    looks: list[Look]
    markers: list[Marker]
    exits: list[tuple[Point, Point]] = field(default_factory=list)


def scene_of(prepared: Prepared, state: State) -> Scene:
    ruleset = prepared.ruleset
    figures, looks = list(ruleset.figures(state)), ruleset.desk.looks(state)
    return Scene(state.sides(), figures, looks, markers_of(prepared, state), exits_of(state))


def exits_of(state: State) -> list[tuple[Point, Point]]:
    """The ends of each edge that men must leave by, unless any will do."""
    lines: list[tuple[Point, Point]] = []
    for goal in state.mission.objectives if state.mission else []:
        if isinstance(goal, Exit) and goal.edge.edge != ANY_EDGE:
            edge = goal.edge
            corners = (0.0, 0.0), (edge.width, edge.depth)
            lines.append((edge.nearest_point(*corners[0], 0), edge.nearest_point(*corners[1], 0)))
    return lines


def markers_of(prepared: Prepared, state: State) -> list[Marker]:
    places = [] if state.mission is None else state.mission.places()
    return [
        *prepared.ruleset.markers(state),
        *(Marker("objective", each.name, each.x, each.y, each.radius) for each in places),
    ]
