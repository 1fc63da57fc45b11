"""The panel for a man's move, and each order as an offer."""

from lonehand.chainmail import menus
from lonehand.chainmail.desk import outlines
from lonehand.chainmail.desk.closing import with_melee
from lonehand.chainmail.desk.errands import errand, label_of, way_notes
from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of
from lonehand.chainmail.desk.shooting import with_odds
from lonehand.chainmail.desk.shown import said_of
from lonehand.chainmail.field import ADVANCE, CHARGE, GO, SPLIT, STAND, Order, Shot
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import can_shoot, is_hasty
from lonehand.chainmail.move_menu import all_at_once, allowances, duty_to_charge, orders_offered
from lonehand.chainmail.orders import EDGE_FORWARD, MoveQuestion
from lonehand.core.desk import Offer, Outline, Panel
from lonehand.core.wording import listed

CHARGES_OFFERED = 3
HEADINGS = ("Charge", "Shoot", "Move")


def move_panel(question: MoveQuestion) -> Panel:
    man = question.man
    orders = [order for order in orders_offered(question) if is_plain(question, order)]
    offers = [offer_of(question, Rehearsal(question, order)) for order in orders]
    for order, offer in zip(orders, offers, strict=True):
        if order.kind == GO:  # The one place that is offered unasked is a shelter.
            offer.label = "Take cover"
    offers = distinct(offers)
    offers.sort(key=lambda offer: HEADINGS.index(offer.heading))
    return Panel(
        allowances(man), offers, move_notes(question), [man.id], [man.id], lines_round(question)
    )


def lines_round(question: MoveQuestion) -> list[Outline]:
    man, board = question.man, board_of(question.arena)
    lines = outlines.reach(board, man, GO)
    lines += outlines.reach(board, man, CHARGE) if man.kit.armed and man.share == 1.0 else []
    lines += outlines.range_bands(board, man)[-1:] if can_shoot(man) else []
    foes = [way.foe for way in question.charges if not (way.foe.busy and question.arena.armies)]
    return lines + outlines.melee_ranges(board, man, foes) + outlines.zones_of_control(board, man)


def move_offer(question: MoveQuestion, order: Order) -> Offer:
    if order.preferred is None:
        return offer_of(question, Rehearsal(question, order))
    foes = ", then ".join(foe.name for foe in order.preferred[:CHARGES_OFFERED])
    return Offer(question.write(order), "Follow a standing order", foes and f"He seeks {foes}.")


def is_plain(question: MoveQuestion, order: Order) -> bool:
    """Is it worth a button? The rest come by dragging him, or by pointing at a man."""
    chargeable = [way.foe for way in question.charges]
    if order.kind == CHARGE:
        return order.foe in chargeable[:CHARGES_OFFERED]
    if order.kind != ADVANCE or order.shoots or order.then:
        return True
    if order.most == EDGE_FORWARD:
        return bool(question.objection(Order(question.man, STAND)))
    return order.foe not in chargeable


def distinct(offers: list[Offer]) -> list[Offer]:
    """Of orders that come to the same thing, such as two that run into one man, the first."""
    labels = [offer.label for offer in offers]
    return [offer for index, offer in enumerate(offers) if labels.index(offer.label) == index]


def move_notes(question: MoveQuestion) -> list[str]:
    man = question.man
    standing = question.objection(Order(man, STAND))
    duties = duty_to_charge(question) or ([standing] if standing else [])
    notes = [said_of(man, duty) for duty in duties]
    if len(question.charges) > CHARGES_OFFERED:
        notes.append(f"He can charge {len(question.charges)} men. Pick any of them for his odds.")
    coming = [foe.name for foe in question.arena.foes_of(man) if foe.drawn_to == man.id]
    if coming:
        notes.append(f"His shooting has drawn a charge from {listed(coming)} (10.7).")
    return notes + (
        [all_at_once(question)] if question.secret or question.arena.book.simultaneous else []
    )


def offer_of(question: MoveQuestion, after: Rehearsal, target: Man | None = None) -> Offer:
    """The odds of an order to shoot are against `target`, or else are those of his best shot."""
    order, on_his_card = after.order, target is not None
    shoots = order.shoots or order.then == SPLIT
    heading = "Charge" if order.kind == CHARGE else "Shoot" if shoots else "Move"
    offer = Offer(question.write(order), label_of(after), heading=heading, ghosts=after.ghosts())
    offer.target = None if order.foe is None else order.foe.id
    if after.met():
        with_melee(
            offer, question, after, on_his_card=after.met()[0].id == offer.target and on_his_card
        )
    elif shoots:
        shots = question.arena.field.shots_after(order) or []
        best = min(
            shots, key=lambda shot: (shot.target is not target, shot.kills_on, shot.distance)
        )
        with_shot(offer, after, best, question.secret)
    else:
        offer.detail = errand(after, on_his_card)
    offer.warning = " ".join([offer.warning, *way_notes(after)]).strip()
    return offer


def with_shot(offer: Offer, after: Rehearsal, shot: Shot, all_move: bool) -> None:
    splits, name = after.order.then == SPLIT, after.man.name
    may_move = all_move or (not splits and shot.target.side in after.arena.sides_to_move)
    with_odds(offer, shot, is_hasty(after.man), " if he stands still" if may_move else "")
    if splits:
        offer.detail += f" {name} shoots at once, and then has half a move (4.9)."
    else:
        offer.detail += f" {name} picks his target when all have moved."
    if after.arena.book.shooter_draws_charge:
        offer.warning = f"{offer.warning} {menus.DRAWS_A_CHARGE}".strip()
