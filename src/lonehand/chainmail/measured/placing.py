"""Setting men on the table at the muster."""

from typing import Final

from lonehand.chainmail.recruits import Recruit
from lonehand.core.errors import BadInput
from lonehand.core.geometry import NEVER, distance
from lonehand.core.shapes import Point
from lonehand.core.terrain import Table
from lonehand.core.tolerance import short_of
from lonehand.core.wording import the

GRID: Final = 24
"""Free places are looked for on a grid with this many squares each way."""


def advice(table: Table, recruit: Recruit, placed: list[Recruit]) -> str:
    places = [
        (distance(recruit.x, recruit.y, x, y), x, y)
        for x, y in free_places(table, recruit.radius, placed)
    ]
    return " A free place nearby is [{:g}, {:g}].".format(*min(places)[1:]) if places else ""


def trouble_at(
    table: Table, radius: float, x: float, y: float, placed: list[Recruit], mounted: bool = False
) -> str:
    if not table.holds(x, y, radius):
        return f"is not wholly on the table, which is {table.width:g} by {table.depth:g} inches"
    obstacle = table.obstacle_at(x, y, radius, mounted)
    if obstacle is not None:
        return f"stands {'on' if obstacle.ground.sheer else 'in'} {the(obstacle.name)}"
    for other in placed:
        touch = radius + other.radius
        if abs(x - other.x) < touch and short_of(distance(x, y, other.x, other.y), touch):
            return f"overlaps the base of {other.name}"
    return ""


def free_places(table: Table, radius: float, placed: list[Recruit]) -> list[Point]:
    places: list[Point] = []
    for row in range(1, GRID):
        for column in range(1, GRID):
            x, y = round(table.width * column / GRID, 1), round(table.depth * row / GRID, 1)
            if not trouble_at(table, radius, x, y, placed) and table.hindrance_at(x, y) is None:
                places.append((x, y))
    return places


def place_apart(table: Table, recruit: Recruit, placed: list[Recruit], melee_range: float) -> None:
    """Find him the most elbow room. 10.1: far enough from his comrade that they will not meet first.

    That is beyond both their charges together, or on a smaller table two thirds as far as can be.
    """
    places = free_places(table, recruit.radius, placed)
    comrade = recruit.comrade
    if comrade is not None and places:
        farthest = max([distance(x, y, comrade.x, comrade.y) for x, y in places])
        apart = min(
            2.0 * (recruit.troop.charge + recruit.radius) + melee_range, farthest * 2.0 / 3.0
        )
        places = [(x, y) for x, y in places if distance(x, y, comrade.x, comrade.y) >= apart]
    ways = table.ways(recruit.radius)
    cut_off: list[Point] = []
    for _, x, y in sorted([(-elbow_room(x, y, placed), x, y) for x, y in places]):
        if any(ways.is_clear(x, y, to_x, to_y) for to_x, to_y in cut_off):
            continue  # It leads where that one does, and a search that fails is slow.
        if not placed or any(
            ways.shortest(x, y, other.x, other.y, melee_range) for other in placed
        ):
            recruit.x, recruit.y = x, y
            return
        cut_off.append((x, y))
    why = " from which he can reach the others" if cut_off else ""
    raise BadInput(f"the table has no free place for {recruit.name}{why}.")


def elbow_room(x: float, y: float, placed: list[Recruit]) -> float:
    room = NEVER
    for other in placed:
        room = min(room, distance(x, y, other.x, other.y))
    return room
