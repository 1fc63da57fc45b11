"""Objectives and the turn limit: as a scenario gives them, and as a save holds their progress."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.mission import Mission
from lonehand.core.objectives import NONE, Exit, Hold, Objective, Search
from lonehand.core.places import ANY_EDGE, EDGES, Area, Edge
from lonehand.core.shapes import Point
from lonehand.core.sides import Piece
from lonehand.core.surveyor import STRICT, Faults
from lonehand.files.checking import checked
from lonehand.files.terrain import Plan

MOST_OBJECTIVES = 20
MOST_SITES = 20
MOST_TURNS = 10_000
KEYS = {
    "hold": {"needs": ["name", "at", "radius", "turns"], "may": []},
    "search": {"needs": ["name", "sites", "radius"], "may": ["edge", "edges"]},
    "exit": {"needs": ["edge"], "may": ["side", "figures"]},
}


@dataclass
class Site:
    name: str
    at: Point


@dataclass
class Goal:
    """One of a scenario's [[objectives]]. KEYS says what each kind takes."""

    kind: str
    name: str | None = None
    at: Point | None = None
    radius: float | None = None
    turns: int | None = None
    sites: list[Site] = field(default_factory=list)
    edge: str | None = None
    edges: dict[str, str] = field(default_factory=dict)
    side: str | None = None
    figures: int | None = None


class Mustered(Protocol):
    """As much of a game as building its objectives needs."""

    def sides(self) -> list[str]: ...

    def pieces(self) -> list[Piece]: ...


def build_mission(
    goals: list[Goal],
    turn_limit: int | None,
    defender: str | None,
    plan: Plan,
    state: Mustered,
    faults: Faults = STRICT,
) -> Mission | None:
    if len(goals) > MOST_OBJECTIVES:
        faults.add(f"a scenario may have {MOST_OBJECTIVES} at most.", ("objectives",))
    objectives, limit, side = [], 0, NONE
    taken: list[str] = []
    for number, goal in enumerate(goals[:MOST_OBJECTIVES]):
        with faults.at("objectives", number):
            objectives.append(build_objective(goal, plan, state))
            for name in filter(None, [goal.name, *(site.name for site in goal.sites)]):
                names.check_new(name, taken, "place")
                taken.append(name)
    with faults.at():
        limit = 0 if turn_limit is None else count(turn_limit, MOST_TURNS, "turn_limit")
    for number, goal in enumerate(goals):
        if goal.turns is not None and 0 < limit < goal.turns:
            faults.add(f"is more than the turn_limit of {limit}.", ("objectives", number, "turns"))
    with faults.at("wins_at_limit"):
        if defender is not None and turn_limit is None:
            raise BadInput("needs a turn_limit.")
        side = side_named(defender, state)
    return Mission(objectives, limit, side) if objectives or limit else None


def build_objective(goal: Goal, plan: Plan, state: Mustered) -> Objective:
    with at("kind"):
        kind = names.pick(goal.kind, KEYS, "objective")
    check_keys(goal, kind)
    if goal.at is not None and goal.turns is not None:
        return Hold(area(goal, goal.name, goal.at, plan), count(goal.turns, MOST_TURNS, "turns"))
    with at("edge"):
        edge = edge_named(goal.edge or ANY_EDGE, plan)
    if kind == "exit":
        with at("side"):
            side = side_named(goal.side, state)
        if side == NONE and goal.figures not in (None, 1):
            raise BadInput('name the "side" whose figures must leave.')
        own = [piece for piece in state.pieces() if side in (NONE, piece.side)]
        figures = 1 if goal.figures is None else count(goal.figures, len(own), "figures")
        return Exit(side, edge, figures)
    if len(goal.sites) > MOST_SITES:
        raise BadInput(f"there may be {MOST_SITES} at most.", ("sites",))
    sites = []
    for number, site in enumerate(goal.sites):
        with at("sites", number):
            sites.append(area(goal, site.name, site.at, plan))
    with at("edges"):
        homes = {side_named(side, state): edge_named(to, plan) for side, to in goal.edges.items()}
    return Search(str(goal.name), sites, homes, edge)


def check_keys(goal: Goal, kind: str) -> None:
    given = [key for key, value in vars(goal).items() if value not in (None, "", [], {})]
    for key in KEYS[kind]["needs"]:
        if key not in given:
            raise BadInput(f'"{key}" is missing, which "{kind}" needs.')
    for key in given:
        if key not in ("kind", *KEYS[kind]["needs"], *KEYS[kind]["may"]):
            raise BadInput(f'"{kind}" has no use for this.', (key,))


def area(goal: Goal, name: str | None, centre: Point, plan: Plan) -> Area:
    with at("name"):
        names.check_new(name or "", taken=[])
    [(x, y)] = plan.points([centre], 1, "at")
    radius = plan.length(goal.radius or 0.0, "radius")
    extent = f"Any part of his base within {round(radius, 1):g} {plan.unit} of its middle."
    return Area(str(name), x, y, radius, extent)


def edge_named(edge: str, plan: Plan) -> Edge:
    return Edge(names.pick(edge, [*EDGES, ANY_EDGE], "edge"), plan.width, plan.depth)


def side_named(side: str | None, state: Mustered) -> int:
    sides = state.sides()
    return NONE if side is None else sides.index(names.pick(side, sides, "side"))


def count(number: int, most: int, key: str) -> int:
    if not 1 <= number <= most:
        raise BadInput(f"should be from 1 to {most}, not {number}.", (key,))
    return number


@dataclass
class SavedProgress:
    holder: int
    count: int
    searched: list[int]
    found: bool
    carrier: int
    lies: Point | None


def save_progress(mission: Mission) -> list[SavedProgress]:
    keys = SavedProgress.__annotations__
    return [SavedProgress(*(getattr(each, key) for key in keys)) for each in mission.progress]


def restore_progress(mission: Mission, data: Any, sides: int, pieces: list[Piece]) -> None:
    if not isinstance(data, list) or len(data) != len(mission.objectives):
        raise BadInput("there should be one entry for each objective.")
    for objective, progress, entry in zip(mission.objectives, mission.progress, data, strict=True):
        saved = checked(SavedProgress, entry)
        sites = range(len(objective.sites) if isinstance(objective, Search) else 0)
        if not (
            NONE <= saved.holder < sides
            and NONE <= saved.carrier < len(pieces)
            and len(saved.searched) == len(set(saved.searched) & set(sites))
        ):
            raise BadInput(f"the progress of {objective.name} cannot be right.")
        for key, value in vars(saved).items():
            setattr(progress, key, value)
