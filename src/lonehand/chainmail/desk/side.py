"""A side's move, in which any of its men may go next, alone or with others."""

from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.desk import groups
from lonehand.chainmail.desk.dragging import dropped, nearest_to
from lonehand.chainmail.desk.moving import lines_round, move_offer, move_panel
from lonehand.chainmail.desk.pointing import pointed_at
from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of
from lonehand.chainmail.field import GO, TOWARD, Order
from lonehand.chainmail.men import Man
from lonehand.chainmail.move_menu import all_at_once
from lonehand.core.desk import Drag, Offer, Panel, Preview
from lonehand.core.geometry import distance
from lonehand.core.shapes import Point
from lonehand.core.tolerance import within
from lonehand.core.wording import inches, listed, some_of

HOW = "Drag a man, or click him and then an enemy. Several who are selected go together."
ORDERS_NAMED = 6


def side_panel(question: SideMoveQuestion) -> Panel:
    """The last man, or one in the middle of his turn, is asked by himself."""
    waiting, side = question.waiting, question.arena.armies[question.side].name
    if len(waiting) == 1:
        panel = move_panel(question)
    else:
        offers = groups.offers_for(question, waiting)
        for offer in offers:
            offer.heading = f"All {len(waiting)}"
        doing = "have no order yet" if question.secret else "are yet to move"
        notes = [HOW] + ([all_at_once(question)] if question.secret else [])
        panel = Panel(f"{side}: {len(waiting)} men {doing}.", offers, notes, groups=True)
        panel.movable, panel.open_to_all = [man.id for man in waiting], True
    if given := question.given:
        after = Rehearsal(question, *given)
        panel.ghosts = [ghost for order in given for ghost in after.of(order).ghosts()]
        panel.notes.append(f"Ordered so far: {in_words(after, given)}.")
    return panel


def in_words(after: Rehearsal, orders: list[Order]) -> str:
    return some_of(
        [f"{each.man.name} {in_a_word(after.of(each))}" for each in orders], ORDERS_NAMED
    )


def written(place: Point) -> str:
    return f"({place[0]:.1f}, {place[1]:.1f})"


def in_a_word(after: Rehearsal) -> str:
    order = after.order
    if order.foe is not None:
        return f"to {'charge' if after.man.charged else 'advance on'} {order.foe.name}"
    place = f" at {written((after.spot.x, after.spot.y))}" if after.moves() else ""
    doing = order.then or groups.doing(after)
    return f"to {'end' if doing == 'move' else doing}{place}"


def asked_of(question: SideMoveQuestion, man: Man) -> SideMoveQuestion:
    """The same question, put to another of those waiting."""
    own = SideMoveQuestion(question.arena, [man], question.given)
    own.secret = question.secret
    return own


def addressed(question: SideMoveQuestion, man: Man, preview: Preview) -> Preview:
    """His offers, as answers to the side's question."""
    for offer in preview.offers if man is not question.man else []:
        offer.answer = f"#{man.id}: {offer.answer}"
    return preview


def side_offer(question: SideMoveQuestion, order: Order) -> Offer:
    orders = order.with_the_others()
    if len(orders) > 1 and all(each.preferred is None for each in orders):
        offer = groups.group_offer(question, some_of([each.man.name for each in orders]), orders)
        offer.detail = f"{in_words(Rehearsal(question, *orders), orders)}."
        return offer
    offer = move_offer(asked_of(question, order.man), order)
    offer.answer, offer.group = question.write(order), [order.man.id]
    offer.label = f"{order.man.name}: {offer.label}"
    if order.kind in (GO, TOWARD) and offer.ghosts:
        offer.detail = f"{offer.detail} He ends at {written(offer.ghosts[0].way[-1])}.".strip()
    return offer


def side_drag(question: SideMoveQuestion, drag: Drag) -> Preview:
    men = [question.arena.men[figure] for figure in [drag.figure, *drag.others]]
    if men[0] not in question.waiting:
        return Preview(refusal=f"{men[0].name} {question.bar_to_moving(men[0])}.")
    men = [man for man in men if man in question.waiting]
    if len(men) == 1:
        return addressed(question, men[0], dropped(asked_of(question, men[0]), drag))
    x, y = float(drag.x), float(drag.y)
    spot, foe = board_of(question.arena).spots[drag.figure], nearest_to(question, x, y)
    on_him = within(distance(x, y, foe.x, foe.y), foe.radius + spot.radius)
    offers = groups.offers_against(question, men, foe.man) if on_him else []
    preview = Preview(offers or [groups.marching(question, men, (x, y))])
    preview.ghosts, preview.snapped = preview.offers[0].ghosts, foe.man.name if offers else ""
    ends = [ghost.way[-1] for ghost in preview.ghosts if ghost.figure == drag.figure]
    far = distance(spot.x, spot.y, *ends[0]) if ends else 0.0
    preview.ruler = f"{len(men)} men, {inches(far)}"
    return preview


def side_card(question: SideMoveQuestion, selected: list[Man]) -> Preview:
    """His own men, an enemy, or his own men and then an enemy."""
    men = [man for man in selected if man in question.waiting]
    last = selected[-1]
    foe = last if last.side != question.side else None
    if not men and foe is None:
        return Preview(notes=[f"{last.name} {question.bar_to_moving(last)}."])
    if not men and len(question.waiting) > 1:
        return Preview(notes=[f"For the odds against {last.name}, click one of your men first."])
    men = men or question.waiting
    if len(men) > 1:
        return group_card(question, men, foe, [man for man in selected if man not in [*men, foe]])
    own = asked_of(question, men[0])
    if foe is not None:
        preview = pointed_at(own, own.arena, foe)
        preview.outlines = lines_round(own)
    elif len(question.waiting) == 1:
        preview = pointed_at(own, own.arena, own.man)
    else:
        panel = move_panel(own)
        preview = Preview(panel.offers, notes=panel.notes, outlines=panel.outlines)
    return addressed(question, men[0], preview)


def group_card(
    question: SideMoveQuestion, men: list[Man], foe: Man | None, left_out: list[Man]
) -> Preview:
    notes = [f"{listed([man.name for man in left_out])} cannot move now."] if left_out else []
    if foe is None:
        notes.append("Drag one of them, and they march together. Or click an enemy.")
        return Preview(groups.offers_for(question, men), notes=notes)
    offers = groups.offers_against(question, men, foe)
    return Preview(offers, "" if offers else f"None of them has a way to {foe.name}.", notes=notes)
