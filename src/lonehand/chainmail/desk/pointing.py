"""What there is to know, and to do, about a man that the player points at."""

from typing import Any

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.desk.dragging import no_charge, preview_of
from lonehand.chainmail.desk.fighting import throw_offer
from lonehand.chainmail.desk.moving import move_notes, offer_of
from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of
from lonehand.chainmail.desk.shooting import no_shot, shot_offer
from lonehand.chainmail.desk.shown import said_of
from lonehand.chainmail.desk.weapons import against, attacks, table_of
from lonehand.chainmail.field import ADVANCE, CHARGE, FRONT, STAND, Order
from lonehand.chainmail.measured.fire import in_arc
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import PASSING, ShotQuestion, bar_to_shooting, can_shoot
from lonehand.chainmail.orders import MoveQuestion, shooting
from lonehand.core.desk import Preview
from lonehand.core.questions import Question
from lonehand.core.wording import percent


def pointed_at(question: Question[Any], arena: Arena, other: Man) -> Preview:
    """The page heads the card with his name and kit, and keeps the panel's notes under it."""
    preview = card_of(question, arena, other)
    if isinstance(question, MoveQuestion) and preview.refusal in move_notes(question):
        preview.refusal = ""
    return preview


def card_of(question: Question[Any], arena: Arena, other: Man) -> Preview:
    man = arena.men[question.figure]
    if other is man and isinstance(question, MoveQuestion):
        return preview_of(question, Order(man, STAND), "")
    if other is man:
        return Preview()
    if not other.alive:
        return Preview(refusal=f"{other.name} is dead.")
    if isinstance(question, MoveQuestion):
        preview = orders_against(question, other)
    elif isinstance(question, ThrowQuestion):
        shots = [shot for shot in question.shots if shot.target is other]
        preview = Preview([throw_offer(question, shot) for shot in shots])
    elif isinstance(question, ShotQuestion):
        preview = shot_at(question, other)
    else:
        preview = Preview()
    compare(preview, arena, man, other)
    return preview


def compare(preview: Preview, arena: Arena, man: Man, foe: Man) -> None:
    """An offer that makes contact has the table for its own quarter, and that one stands."""
    preview.rows = next((offer.rows for offer in preview.offers if offer.rows), [])
    if preview.rows or not man.kit.armed:
        return
    matches = attacks(arena, man, foe, FRONT, charge=False)
    preview.rows = table_of(matches)
    preview.notes.append(f"{against(matches)} That is from the front, without a charge.")
    if foe.kit.armed:
        odds = percent(prospects.defending(arena.odds, man, foe, charge=True))
        preview.notes.append(f"Charged by {foe.name} from the front, {man.name} has {odds} to win.")


def shot_at(question: ShotQuestion, target: Man) -> Preview:
    for shot in question.shots:
        if shot.target is target:
            return Preview([shot_offer(question, shot)])
    arena = question.arena
    arc_binds = question.name == PASSING or arena.book.turning_costs
    return no_shot(arena, question.man, target, arc_binds) or Preview(
        refusal=f"{target.name} is not halfway through a move (4.8)."
    )


def orders_against(question: MoveQuestion, foe: Man) -> Preview:
    man, board = question.man, board_of(question.arena)
    advance, turn = Order(man, ADVANCE, foe), Order(man, STAND)
    turn.face = None if in_arc(board.spots[man.id], board.spots[foe.id]) else foe
    orders = [Order(man, CHARGE, foe), *shots_on(question, foe, turn.face), advance]
    orders += [] if turn.face is None else [turn]
    legal = [order for order in orders if not question.objection(order)]
    preview = Preview([offer_of(question, Rehearsal(question, order), foe) for order in legal])
    if not legal:
        preview.refusal = said_of(man, question.objection(advance))
    if not any(order.kind == CHARGE for order in legal):
        preview.notes.append(no_charge(question, foe))
    if man.kit.missile is not None and not can_shoot(man):
        preview.notes.append(f"{man.name} cannot shoot: he {bar_to_shooting(man)}.")
    elif man.kit.missile is not None:
        barred = no_shot(question.arena, man, foe, arc_binds=False)
        if barred is not None:
            preview.notes.append(f"{man.name} has no shot from here: {barred.refusal}")
            preview.blocked = barred.blocked
    return preview


def shots_on(question: MoveQuestion, foe: Man, face: Man | None) -> list[Order]:
    """Standing, and after half a move, where that gives him a shot at this man."""
    man, field = question.man, question.arena.field
    stand, advance = Order(man, STAND), Order(man, ADVANCE, foe, man.troop.move / 2.0)
    stand.face = face
    return [
        shooting(order)
        for order in (stand, advance)
        if can_shoot(man) and any(shot.target is foe for shot in field.shots_after(order) or [])
    ]
