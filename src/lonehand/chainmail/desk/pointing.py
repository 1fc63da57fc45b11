"""What there is to know, and to do, about a man that the player points at."""

from typing import Any

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.battle.joining import JoinQuestion
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.desk.choices import join_panel, target_panel
from lonehand.chainmail.desk.dragging import no_charge, preview_of
from lonehand.chainmail.desk.fighting import throw_offer
from lonehand.chainmail.desk.moving import move_notes, offer_of
from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of
from lonehand.chainmail.desk.shooting import is_in_an_arc, no_shot, shot_offer
from lonehand.chainmail.desk.shown import said_of
from lonehand.chainmail.desk.weapons import against, attacks, table_of
from lonehand.chainmail.field import ADVANCE, CHARGE, FRONT, SPLIT, STAND, Order
from lonehand.chainmail.halves import can_split
from lonehand.chainmail.measured.fire import in_arc
from lonehand.chainmail.melee_questions import TargetQuestion
from lonehand.chainmail.men import Man, fate_of
from lonehand.chainmail.missiles import ShotQuestion, bar_to_shooting, can_shoot
from lonehand.chainmail.orders import MoveQuestion, and_then, shooting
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
    if not other.alive:
        return Preview(refusal=f"{other.name} {fate_of(other)}.")
    if other.side == man.side or isinstance(question, FirstMoveQuestion):
        return Preview()
    if isinstance(question, MoveQuestion):
        preview = orders_against(question, other)
    elif isinstance(question, ThrowQuestion):
        shots = [shot for shot in question.shots if shot.target is other]
        preview = Preview([throw_offer(question, shot) for shot in shots])
    elif isinstance(question, ShotQuestion):
        preview = shot_at(question, other)
    elif isinstance(question, JoinQuestion):
        return Preview([each for each in join_panel(question).offers if each.target == other.id])
    elif isinstance(question, TargetQuestion):
        return Preview([each for each in target_panel(question).offers if each.target == other.id])
    else:
        preview = Preview()
    compare(preview, arena, man, other)
    return preview


def compare(preview: Preview, arena: Arena, man: Man, foe: Man) -> None:
    """An offer that makes contact has the table for its own quarter, and that one stands."""
    preview.rows = next((offer.rows for offer in preview.offers if offer.rows), [])
    if preview.rows or not man.kit.fit:
        return
    matches = attacks(arena, man, foe, FRONT, charge=False)
    preview.rows = table_of(matches)
    preview.notes.append(f"{against(matches)} That is from the front, without a charge.")
    if foe.kit.armed:
        odds = percent(prospects.defending(arena.odds, man, foe, charge=True))
        preview.notes.append(f"Charged by {foe.name} from the front, {man.name} has {odds} to win.")


def shot_at(question: ShotQuestion, target: Man) -> Preview:
    if offers := [shot_offer(question, shot) for shot in question.shots if shot.target is target]:
        return Preview(offers)
    return no_shot(question.arena, question.man, target, is_in_an_arc(question)) or Preview(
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
    orders = [shooting(stand), shooting(advance)]
    orders += [and_then(Order(man, ADVANCE, foe), SPLIT)] if can_split(man) else []
    return [
        order
        for order in orders
        if can_shoot(man) and any(shot.target is foe for shot in field.shots_after(order) or [])
    ]
