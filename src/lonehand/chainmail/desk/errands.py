"""An order in words: for its button, for what comes of it, and for what may hinder it."""

from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of
from lonehand.chainmail.field import CHARGE, DISMOUNT, FULL_MOVE, MOUNT, SPLIT, STAND, Gate
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.melee_menus import described
from lonehand.chainmail.men import NOBODY, OVER_HALF
from lonehand.chainmail.missiles import can_reload
from lonehand.chainmail.rolls import GATE_BLOW
from lonehand.core.wording import inches, listed, percent, the

THEN = {DISMOUNT: " and dismount", SPLIT: ", shoot and ride on"}


def label_of(after: Rehearsal) -> str:
    order, met = after.order, after.met()
    if order.kind == CHARGE and order.foe is not None:
        return f"Charge {order.foe.name}"
    if met:
        return f"Close with {met[0].name}"
    if order.gate is not None:
        return gate_label(after, order.gate)
    if order.then == MOUNT and order.heap is not None and order.heap.horse is not None:
        return f"Mount the {order.heap.horse.described()}"
    if order.kind == STAND and order.then:
        return "Dismount" if order.then == DISMOUNT else "Shoot and ride on"
    if order.kind == STAND:
        text = "Stand" if order.face is None or order.shoots else f"Stand facing {order.face.name}"
    elif order.heap is not None:
        text = f"Fetch {write_arms(order.heap.arms)}"
    elif order.foe is not None:
        far = "" if order.most == FULL_MOVE and not order.then else f" {inches(after.distance())}"
        text = f"Advance{far} on {order.foe.name}"
    else:
        text = f"Move {inches(after.distance())}"
    if order.then:
        return text + THEN[order.then]
    return text + (" and shoot" if order.shoots else " and reload" if can_reload(after.man) else "")


def gate_label(after: Rehearsal, gate: Gate) -> str:
    verb = "Batter" if after.man.at_gate != NOBODY else "Make for"
    return f"{'Open' if after.arena.gates[gate.id].open else verb} {the(gate.name)}"


def errand(after: Rehearsal, on_his_card: bool) -> str:
    order, name = after.order, after.man.name
    if order.gate is not None:
        return at_the_gate(after, order.gate)
    if order.then:
        rest = "He then has half a move." if after.man.share < 1.0 else "That ends his turn."
        stays = " His horse and any lance stay there (R23)." if order.then == DISMOUNT else ""
        return rest + stays
    if order.heap is not None:
        return (
            f"{name} gets there, and takes what he likes."
            if after.seen.reaches_arms
            else f"{name} does not get there this turn."
        )
    if order.foe is not None:
        whom = order.foe.name if on_his_card else described(order.foe)
        return f"{name} moves {inches(after.distance())} toward {whom}."
    return "" if order.face is None else f"{name} turns to face {order.face.name}."


def at_the_gate(after: Rehearsal, gate: Gate) -> str:
    book, name = after.arena.book, after.man.name
    if after.arena.gates[gate.id].open:
        return "It is never shut again (R27)."
    if after.man.at_gate == NOBODY:
        return f"{name} moves {inches(after.distance())}, and does not get there this turn."
    return (
        f"{percent(GATE_BLOW.chance_to_reach(book.gate_blow))} to hit: {book.gate_blow} on 2d6. "
        f"It has had {gate.hits} of the {book.gate_strength} hits that bring it down (R27)."
    )


def way_notes(after: Rehearsal) -> list[str]:
    man, foe, notes = after.man, after.order.foe, []
    if shooters := [shot.shooter.name for shot in after.shots_on_the_way()]:
        notes.append(f"{listed(shooters)} can shoot at {man.name} on the way (4.8).")
    too_late = bool(after.arena.armies) and man.moved == OVER_HALF and not after.met()
    if foe is not None and foe.busy and too_late:
        notes.append(f"After over half a move, {man.name} cannot join {foe.name}'s melee (2.8).")
    return notes


def height_notes(after: Rehearsal) -> list[str]:
    height = board_of(after.arena).table.height_at(after.spot.x, after.spot.y)
    if height is None:
        return []
    return [f"On {the(height.name)} he is above those below, and cannot be charged (R26)."]
