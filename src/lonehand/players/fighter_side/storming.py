"""Getting past a wall: by the gate, or by a ladder, for which a rider must get down (R26, R27)."""

from typing import Final

from lonehand.chainmail.field import DISMOUNT, STAND, Order
from lonehand.chainmail.measured.gateways import is_at_gate
from lonehand.chainmail.orders import and_then, to_the_gate
from lonehand.chainmail.rolls import GATE_BLOW
from lonehand.core.routes import Route
from lonehand.core.terrain import Table
from lonehand.core.wording import the
from lonehand.players.fighter_side.marching import Goal, climb_begins
from lonehand.players.fighter_side.outlook import Outlook
from lonehand.players.fighter_side.reckoning import is_mounted, is_shooter

CREW: Final = 4
"""So many are reckoned to find room at a gate."""
NEAR_THE_GATE: Final = 8.0
"""Friends who are no more than this further from it will batter it with him."""
FOR_THE_CLIMB: Final = 1.5
"""A fight up a ladder is reckoned as bad as so many turns of delay."""
SHORT_OF_THE_LADDER: Final = 5.0


def way_on(table: Table, view: Outlook, goal: Goal, mounted: bool) -> Route | None:
    spot = view.spot
    short = 0.0 if goal.foe is None else view.board.reach(spot, goal.foe)
    return table.ways(spot.radius, mounted).quickest(spot.x, spot.y, goal.x, goal.y, short)


def by_the_gate(view: Outlook, goal: Goal, route: Route | None) -> Order | None:
    """If breaking or opening one is quicker than the `route` that he has."""
    arena, board, man = view.arena, view.board, view.man
    opens = arena.defends_a_castle(man)
    if opens and route is not None:
        return None
    for gate in arena.shut_gates():
        order = to_the_gate(man, gate)
        through = way_on(board.table.opened(gate.id), view, goal, is_mounted(man))
        if route is not None:
            if through is None or is_shooter(man):
                continue
            hits = GATE_BLOW.chance_to_reach(arena.book.gate_blow) * float(crew(view, gate.id))
            turns = float(arena.book.gate_strength - gate.hits) / max(hits, 0.01)
            turns -= FOR_THE_CLIMB if climb_begins(route) >= 0.0 else 0.0
            delay = max(turns, 0.1) * man.troop.move
            if through.cost(through.length) + delay >= route.cost(route.length):
                continue
        elif through is None and (len(arena.gates) == 1 or is_mounted(man)):
            continue
        if view.allows(order):
            there = is_at_gate(board, view.spot, view.spot.x, view.spot.y, gate.id)
            doing = "goes to open" if opens else "batters" if there else "goes to batter"
            why = "there is no other way" if route is None else "it is the quickest way in"
            return view.because(order, f"he {doing} {the(gate.name)}: {why}.")
    return None


def crew(view: Outlook, gate: int) -> int:
    shape, spot = view.board.table.gates[gate].shape, view.spot
    limit = shape.gap_to_point(spot.x, spot.y) + NEAR_THE_GATE
    men = 0
    for other in view.board.living:
        if men < CREW and other.side == spot.side and not is_shooter(other.man):
            men += int(shape.gap_to_point(other.x, other.y) <= limit)
    return max(men, 1)


def to_the_ladder(view: Outlook, goal: Goal) -> Order | None:
    """A rider with no way on rides up to the ladder, and gets down."""
    man = view.man
    route = way_on(view.board.table, view, goal, False) if is_mounted(man) else None
    if route is None:
        return None
    ride = climb_begins(route) - SHORT_OF_THE_LADDER
    x, y, _ = route.at(max(ride, 0.0))
    order = view.toward(x, y) if ride > SHORT_OF_THE_LADDER else None
    if order is not None:
        return view.because(order, "he rides for the ladder, which is the only way on.")
    order = and_then(Order(man, STAND), DISMOUNT)
    if not view.allows(order):
        return None
    return view.because(order, "he dismounts, for only a ladder leads on.")
