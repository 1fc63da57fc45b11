"""What dropping a man at a point would come to."""

from lonehand.chainmail.desk import snaps
from lonehand.chainmail.desk.errands import height_notes
from lonehand.chainmail.desk.moving import offer_of
from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of, field_of, given_in
from lonehand.chainmail.desk.ruler import with_ruler
from lonehand.chainmail.desk.shown import said_of
from lonehand.chainmail.desk.threats import threats_after
from lonehand.chainmail.field import ADVANCE, CHARGE, DISMOUNT, GO, MOUNT, SPLIT, STAND, Gate, Order
from lonehand.chainmail.measured.elbow_room import friend_at
from lonehand.chainmail.measured.fire import in_arc, shots_from
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import Heap, Man
from lonehand.chainmail.missiles import can_shoot
from lonehand.chainmail.orders import MoveQuestion, and_then, fetching, shooting, to_the_gate
from lonehand.core.desk import Drag, Preview
from lonehand.core.geometry import distance
from lonehand.core.tolerance import within
from lonehand.core.wording import the

INSIDE = 0.05
"""How far inside melee range a man is set, who is held just outside it."""


def dropped(question: MoveQuestion, drag: Drag) -> Preview:
    board = board_of(question.arena)
    spot, snap = board.spots[question.man.id], max(0.0, float(drag.snap))
    x, y = board.table.nearest_on(float(drag.x), float(drag.y), spot.radius)
    if within(distance(x, y, spot.x, spot.y), min(snap, spot.radius)):
        return preview_of(question, Order(question.man, STAND), "his place")
    order, snapped, foe = meant(question, x, y, snap)
    if order.kind == GO and within(distance(*order.place, spot.x, spot.y), 0.0):
        preview = preview_of(question, Order(question.man, STAND), "", foe)
        if snapped == snaps.FULL and board.book.turning_costs:
            preview.notes.append("Turning that way would take all of his move (2.2).")
    else:
        preview = preview_of(question, order, snapped, foe)
    if board.book.between_sides and (friend := friend_at(board, spot, x, y)):
        preview.notes.append(f"{friend.man.name} stands there, and nobody stops on a friend (R21).")
    if spot.ways.mounted and (height := board.table.height_at(x, y)) and height.ground.sheer:
        preview.notes.append("No horse climbs a ladder (R26).")
    return preview


def meant(question: MoveQuestion, x: float, y: float, snap: float) -> tuple[Order, str, Man | None]:
    """The walk that the point asks for, what it has snapped to, and the enemy that it is aimed at."""
    man, board = question.man, board_of(question.arena)
    spot = board.spots[man.id]
    foe = nearest_to(question, x, y)
    away, reach = distance(x, y, foe.x, foe.y), board.reach(spot, foe)
    if within(away, foe.radius + spot.radius):
        return Order(man, ADVANCE, foe.man), "", foe.man
    if (gate := gate_at(question, x, y, snap)) and not question.objection(to_the_gate(man, gate)):
        return to_the_gate(man, gate), the(gate.name), None
    for heap in heaps_at(question, x, y, max(snap, spot.radius)):
        if not question.objection(mounting := and_then(fetching(man, heap), MOUNT)):
            return mounting, "the horse", None
        if heap.arms:
            return fetching(man, heap), "dropped arms", None
    near = snaps.pulled(x, y, (foe.x, foe.y), min(away, reach - INSIDE))
    in_reach = within(away, reach + snap) and not (foe.man.busy and board.book.between_sides)
    if in_reach and board.meets(spot, *near, foe):
        return *snaps.going_toward(board, spot, *near, 0.0), foe.man
    place, cover = snaps.by_an_obstacle(question, x, y, snap)
    order, limit = snaps.going_toward(board, spot, *place, 0.0 if cover else snap)
    return order, limit or cover, None


def nearest_to(question: MoveQuestion, x: float, y: float) -> Spot:
    spots = board_of(question.arena).spots
    foes = [spots[foe.id] for foe in question.arena.foes_of(question.man)]
    return min(foes, key=lambda foe: distance(x, y, foe.x, foe.y) - foe.radius)


def gate_at(question: MoveQuestion, x: float, y: float, snap: float) -> Gate | None:
    board = board_of(question.arena)
    near = board.spots[question.man.id].radius + snap
    for gate in question.arena.shut_gates():
        if within(board.table.gates[gate.id].shape.gap_to_point(x, y), near):
            return None if board.table.height_at(x, y) else gate
    return None


def heaps_at(question: MoveQuestion, x: float, y: float, snap: float) -> list[Heap]:
    arena, places = question.arena, board_of(question.arena).heaps
    heaps = [heap for heap in arena.heaps if within(distance(x, y, *places[heap.id]), snap)]
    heaps = arena.field.heaps_by_distance(question.man, heaps)
    return sorted(heaps, key=lambda heap: distance(x, y, *places[heap.id]))


def preview_of(
    question: MoveQuestion, walk: Order, snapped: str, foe: Man | None = None
) -> Preview:
    """He may charge the man aimed at, or else one whom the walk would bring him up against."""
    man, board = question.man, board_of(question.arena)
    end = field_of(question.arena).spot_after(walk)
    met = [way.foe for way in board.in_melee_range(board.spots[man.id], end.x, end.y)]
    if board.book.between_sides:  # R21
        met = [each for each in met if not each.busy or each is walk.foe]
    open_to_him = [way.foe for way in question.charges]
    charges = [Order(man, CHARGE, each) for each in [foe, *met] if each in open_to_him][:1]
    objection = question.objection(walk)
    if met or walk.then or walk.gate is not None:
        walks = [] if objection else [walk]
    else:
        walks = [] if charges else ways_to_end(question, walk, end, allowed=not objection)
        walks += in_two_halves(question, walk, end, dismounts=snapped == snaps.HALF)
    orders = walks + charges if walk.kind == GO else charges + walks
    rehearsals = [Rehearsal(question, order) for order in orders or [walk]]
    shown = rehearsals[0]
    preview = Preview(ghosts=shown.ghosts(), snapped=snapped, threats=threats_after(shown))
    preview.offers = [offer_of(question, each) for each in rehearsals] if orders else []
    preview.refusal = "" if orders else said_of(man, objection)
    if shown.met():
        preview.snapped = f"contact with {shown.met()[0].name}"
    elif walk.kind == ADVANCE and shown.seen.moves:
        preview.snapped = snaps.BANK if shown.seen.moves[-1].stopped_by else snaps.FULL
    if foe is not None and foe not in open_to_him:
        preview.notes.append(no_charge(question, foe))
    with_ruler(preview, board, shown)
    preview.notes += height_notes(shown)
    return preview


def no_charge(question: MoveQuestion, foe: Man) -> str:
    why = question.objection(Order(question.man, CHARGE, foe))
    return f"{question.man.name} cannot charge {foe.name}: {why}"


def ways_to_end(question: MoveQuestion, walk: Order, end: Spot, allowed: bool) -> list[Order]:
    """The walk, if it is `allowed`, and the same with a shot.

    Between sides he need not swear to that shot, and so one order does for both.
    """
    face = on_guard(question, walk, end)
    orders = [turned(question, walk, face)] if allowed else []
    if can_shoot(question.man):
        for each in [face, *best_target(question, end)]:
            order = shooting(turned(question, walk, each))
            if not question.objection(order):
                return [order] if question.arena.armies and each is face else [*orders, order]
    return orders


def in_two_halves(question: MoveQuestion, walk: Order, end: Spot, dismounts: bool) -> list[Order]:
    """What else a rider can do, who has gone half a move at most (4.9, 8.4)."""
    if walk.kind not in (GO, STAND):
        return []
    faces = [on_guard(question, walk, end), *best_target(question, end)]
    splits = [and_then(turned(question, walk, face), SPLIT) for face in faces]
    orders = [order for order in splits if not question.objection(order)][:1]
    off = and_then(turned(question, walk, faces[0]), DISMOUNT)
    return orders + ([off] if dismounts and not question.objection(off) else [])


def on_guard(question: MoveQuestion, walk: Order, end: Spot) -> Man | None:
    """A8: he turns to the nearest enemy, unless that man would be to his front already.

    Where turning costs (2.2), he must afford it, and a shooter keeps his move for shooting (4.6).
    """
    board, man = board_of(question.arena), question.man
    nearest = nearest_to(question, end.x, end.y)
    if in_arc(end, nearest):
        return None
    if board.book.turning_costs and (
        man.kit.missile is not None or question.objection(turned(question, walk, nearest.man))
    ):
        return None
    return nearest.man


def best_target(question: MoveQuestion, end: Spot) -> list[Man]:
    """R5: where turning costs, he must face the man that he shoots."""
    board = board_of(question.arena)
    if not board.book.turning_costs:
        return []
    free = [foe for foe in question.arena.foes_of(question.man) if foe.is_free()]
    shots = sorted(shots_from(board, end, free, arc_binds=False), key=lambda shot: shot.kills_on)
    return [shot.target for shot in shots[:1]]


def turned(question: MoveQuestion, walk: Order, face: Man | None) -> Order:
    order = given_in(question.arena, walk)
    order.face = face
    return order
