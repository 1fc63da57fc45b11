"""Opening a gate, and battering it down (R27)."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.events import Batters, GateOpens
from lonehand.chainmail.field import Gate
from lonehand.chainmail.men import NOBODY, Man
from lonehand.chainmail.rolls import GATE_BLOW
from lonehand.core.referee import Referee


def reach_gate(arena: Arena, man: Man, gate: Gate, referee: Referee) -> None:
    if not arena.defends_a_castle(man):
        man.at_gate = gate.id
    elif not arena.gates[gate.id].open:
        open_gate(arena, gate, man, referee)


def batter_gates(arena: Arena, referee: Referee) -> None:
    book = arena.book
    for man in arena.men:
        if man.at_gate == NOBODY or not (man.is_free() and man.kit.fit):
            continue
        gate = arena.gates[man.at_gate]
        if gate.open:
            continue
        referee.acts(man.id)
        man.fought, arena.last_threat = True, arena.turn
        hits = gate.hits + int(referee.roll(GATE_BLOW, man.id, (book.gate_blow,)) >= book.gate_blow)
        arena.gates[gate.id] = Gate(gate.id, gate.name, hits, False)
        if referee.listening:
            referee.tell(
                Batters(
                    man.id, gate.name, book.gate_blow, referee.faces, hits > gate.hits, hits,
                    book.gate_strength, rule="R27",
                )
            )  # fmt: skip
        if hits >= book.gate_strength:
            open_gate(arena, arena.gates[gate.id], man, referee)


def open_gate(arena: Arena, gate: Gate, by: Man, referee: Referee) -> None:
    if referee.listening:
        broken = gate.hits >= arena.book.gate_strength
        referee.tell(GateOpens(by.id, gate.name, broken, rule="R27"))
    clear_the_gateway(arena, gate, referee)


def clear_the_gateway(arena: Arena, gate: Gate, referee: Referee) -> None:
    """Those whom the gate kept apart are now in melee."""
    arena.gates[gate.id] = Gate(gate.id, gate.name, gate.hits, True)
    arena.field.open_gate(gate, referee)
    for man in arena.men:
        if man.alive:
            arena.meet_those_in_range(man, referee)
