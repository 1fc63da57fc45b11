"""What lies on the table besides men and terrain: damaged gates, horses and dropped arms."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.core.ruleset import GateMarker, Marker


def markers_of(arena: Arena) -> list[Marker]:
    if not isinstance(arena.field, MeasuredField):
        return []
    return gates(arena, arena.field.board) + heaps(arena, arena.field.board)


def gates(arena: Arena, board: Board) -> list[Marker]:
    markers: list[Marker] = []
    for gate, feature in zip(arena.gates, board.table.gates, strict=True):
        shape, strength = feature.shape, arena.book.gate_strength
        kind, words = "battered gate", f"{gate.hits} of {strength} hits"
        if gate.open:
            words = "broken" if gate.hits >= strength else "open"
            kind = f"{words} gate"
        if gate.open or gate.hits:
            x, y = (shape.left + shape.right) / 2, (shape.top + shape.bottom) / 2
            label = f"{gate.name}: {words}"
            markers.append(GateMarker(kind, label, x, y, 0.0, shape, gate.hits, strength))
    return markers


def heaps(arena: Arena, board: Board) -> list[Marker]:
    markers: list[Marker] = []
    for heap in arena.heaps:
        place = board.heaps[heap.id]
        if heap.horse is not None:
            label = f"horse {heap.id + 1}: {heap.horse.described()}"
            markers.append(Marker("horse", label, *place))
        if heap.arms:
            label = f"heap {heap.id + 1}: {write_arms(heap.arms)}"
            markers.append(Marker("litter" if arena.armies else "arms", label, *place))
    return markers
