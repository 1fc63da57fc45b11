"""A stand-in for the player of an arena at a real table.

His table is a measured field that the game never sees. He carries out each card's intention on it,
and answers by what he finds there.
"""

from lonehand.chainmail.arms import BANDS
from lonehand.chainmail.asked import contacts, orders, together
from lonehand.chainmail.asked.aiming import COVERS
from lonehand.chainmail.asked.moves import CHARGED_INTO, MOVED, STAYS, WALKED_INTO
from lonehand.chainmail.asked.table import NOBODY
from lonehand.chainmail.field import ADVANCE, CHARGE, FRONT, STAND, Mark, Order, StandingOrder
from lonehand.chainmail.measured.fire import PROOF, in_arc, shot_or_why_not
from lonehand.chainmail.missiles import AT_CONTACT
from lonehand.chainmail.saved import MAN
from lonehand.core.cards import CANT
from lonehand.core.referee import Referee
from lonehand.core.sight import hidden_share
from lonehand.core.tolerance import within

UNHEARD = Referee(listening=False)


def named(men):
    return "; ".join(f"#{man.id}" for man in sorted(men, key=lambda man: man.id)) or NOBODY


class StandIn:
    """`start` is the arena as it is laid out. Of the game he reads only the roster and the news."""

    def __init__(self, start):
        self.men, self.field, self.board = start.men, start.field, start.field.board
        self.heard = 0
        self.movement = None
        self.met = []
        self.pairs = []
        self.closed_on = {}
        self.charge_left = {}

    def answer(self, game):
        self.catch_up(game)
        question = game.question
        return getattr(self, question.name.replace(" ", "_"))(question)

    def catch_up(self, game):
        for man, booked in zip(self.men, game.view.men, strict=True):
            for name in (*MAN, "kit", "foes"):
                setattr(man, name, getattr(booked, name))
            self.field.recount(man)
        events = game.events()
        for event in events[self.heard :]:
            self.hear(event)
        self.heard = len(events)
        for heap in game.view.heaps[len(self.board.heaps) :]:
            self.field.mark(heap)

    def hear(self, event):
        men = self.men
        if event["event"] == "turn":
            self.finish_move()
            self.closed_on = {}
        elif event["event"] == "shot" and event["occasion"] != AT_CONTACT:
            self.field.face(men[event["figure"]], men[event["target"]])
        elif event["event"] == "melee":
            self.field.face(men[event["attacker"]], men[event["defender"]])
            self.field.face(men[event["defender"]], men[event["attacker"]])

    def own(self, men):
        return [self.men[man.id] for man in men]

    def finish_move(self):
        """A figure waits halfway for as long as he may be shot at."""
        movement, self.movement = self.movement, None
        while movement is not None and movement.go_on():
            pass
        moves = [] if movement is None else movement.finish(UNHEARD)
        for moved in moves:
            man, foe = moved.order.man, moved.order.foe
            self.charge_left[man.id] = man.charge_move() - moved.spent
            if foe is not None and not within(moved.spent, man.troop.move / 2):
                self.closed_on[man.id] = foe.id
        return moves

    def order(self, question):
        self.finish_move()
        order = self.field.follow(self.own_order(question.intention), False, UNHEARD)
        offered = [key.answer for key in question.card.keys]
        if question.intention.heaps and order.heap is None and not order.shoots:
            return CANT
        if order.kind == STAND:
            return orders.SHOOTS if order.shoots else CANT if CANT in offered else STAYS
        if not question.card.moves:
            return named([order.foe]) if order.kind == CHARGE else MOVED
        (moved,) = self.field.clone(self.men).set_off([order], False, UNHEARD).finish(UNHEARD)
        return self.move(order, moved)

    def move(self, order, moved):
        self.met = [way.foe for way in moved.foes]
        self.movement = self.field.set_off([order], False, UNHEARD)
        self.movement.go_on()
        if order.kind == CHARGE:
            return CHARGED_INTO if self.met[1:] else named(self.met)
        if self.met:
            return WALKED_INTO
        return f"heap {order.heap.id + 1}" if order.heap and moved.arrived else MOVED

    def own_order(self, given):
        order = StandingOrder(self.men[given.man.id])
        order.marks = [Mark(self.men[mark.target.id], mark.band) for mark in given.marks]
        order.charges, order.heaps = self.own(given.charges), given.heaps
        order.advances, order.quarry = given.advances, given.quarry and self.men[given.quarry.id]
        return order

    def in_range(self, question):
        return named(self.met)

    def can_charge(self, question):
        return named([man for man in self.own(question.intention) if self.field.charges(man)])

    def set_all_off(self, reports):
        if self.movement is None:
            given = [Order(self.men[each.man.id], each.kind) for each in reports]
            for order, report in zip(given, reports, strict=True):
                if order.kind == CHARGE:
                    order.foe = self.men[report.foe.id]
                elif order.kind == ADVANCE:
                    order.foe = self.field.approaches(order.man, 1)[0].foe
            self.movement = self.field.set_off(given, True, UNHEARD)

    def halfway(self, question):
        self.set_all_off(question.intention)
        watched = [key.answer for key in question.card.picks[0].keys]
        while self.movement.go_on():
            if found := [man for man in self.movement.halfway() if named([man]) in watched]:
                return named(found)
        return NOBODY

    def all_move(self, question):
        self.set_all_off(question.intention)
        return self.pairs_met(question, self.finish_move())

    def pairs_met(self, question, moves):
        met = [[each.order.man, way.foe] for each in moves for way in each.foes]
        pairs = {together.pair_value(pair): named(pair) for pair in met}
        declared = [each for each in together.declared_pairs(question.intention) if each in pairs]
        self.pairs = [pair for value, pair in pairs.items() if value not in declared]
        return "; ".join(declared + [together.SOME] * bool(self.pairs)) or NOBODY

    def pair(self, question):
        return self.pairs.pop(0) if self.pairs else together.DONE

    def line_up(self, question):
        aim = question.intention
        if not aim.passing:
            self.finish_move()
        elif self.movement.held_up(aim.man):
            return CANT
        spot = self.field.spot(aim.man)
        marks = sorted(aim.marks, key=lambda mark: spot.gap_to(self.field.spot(mark.target)))
        for mark in marks:
            if seen := self.seen(aim, mark):
                return f"{named([mark.target])}; {seen}" if marks[1:] else seen
        return CANT

    def seen(self, aim, mark):
        """His range and cover, if he is in sight and within the range that the card gives."""
        spot, target, missile = (
            self.field.spot(aim.man),
            self.field.spot(mark.target),
            aim.missile(),
        )
        if (aim.passing or self.board.book.turning_costs) and not in_arc(spot, target):
            return ""
        shot, band = (
            shot_or_why_not(self.board, spot, missile, target),
            missile.band(spot.gap_to(target)),
        )
        if (isinstance(shot, str) and shot != PROOF) or band > mark.band:
            return ""
        screens = self.board.table.screens
        hidden = hidden_share(screens, spot.x, spot.y, target.x, target.y, target.radius)
        return f"{BANDS[band]}, {COVERS[(not within(hidden, 0.0)) + (not within(hidden, 0.5))]}"

    def closest(self, question):
        return named(self.field.closest_in_range(*question.intention, UNHEARD))

    def quarter(self, question):
        self.finish_move()
        return self.field.quarter(*question.intention, UNHEARD)

    def closed(self, question):
        man, foe = question.intention
        quarters = {self.quarter(question), self.field.quarter(foe, man, UNHEARD)}
        if self.closed_on.get(foe.id) != man.id:
            return self.quarter(question)
        return contacts.FACE_TO_FACE if quarters == {FRONT} else contacts.BOTH_CLOSED

    def run_on(self, question):
        man = self.men[question.figure]
        man.charge_left = self.charge_left[man.id]
        moved = self.field.run_on(man, UNHEARD)
        self.charge_left[man.id] -= moved.spent
        self.met = [way.foe for way in moved.foes]
        return CHARGED_INTO if self.met[1:] else named(self.met)
