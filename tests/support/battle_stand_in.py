"""A stand-in for the player of a battle at a real table, and the games that he plays.

He moves a side's figures on his hidden table at its first card, and then tells what came of it. His
own side, if he has one, does as standing orders would have it do.
"""

from dataclasses import dataclass

from lonehand.chainmail.arms import BANDS
from lonehand.chainmail.asked import aiming, meetings, side_orders
from lonehand.chainmail.asked.arrivals import AT_THE_GATE
from lonehand.chainmail.asked.moves import MOVED, WALKED_INTO
from lonehand.chainmail.asked.table import DONE, NOBODY, heap_value
from lonehand.chainmail.battle.moves import as_it_now_stands
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.field import CHARGE, STAND
from lonehand.chainmail.measured import fire
from lonehand.chainmail.missiles import AT_CONTACT
from lonehand.chainmail.standing import follow_as_a_side
from lonehand.core.cards import CANT
from lonehand.core.recording import ROLL_FOR_ME, RollQuestion
from lonehand.core.table_questions import TableQuestion
from lonehand.core.tolerance import within
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.setting_up import SetUp, begin
from lonehand.game.companion.sight import card_of

from support.arena_games import prepared
from support.arena_stand_in import UNHEARD, StandIn, named
from support.taps import taps


class BattleStandIn(StandIn):
    def __init__(self, start):
        super().__init__(start)
        self.arena = start
        self.planned = set()
        self.moves, self.halfway_boards, self.told = {}, {}, set()
        self.opening, self.fighting, self.ended = [], [], None

    def catch_up(self, game):
        self.view, horses = game.view, [man.kit.bearing.horse for man in self.men]
        super().catch_up(game)
        if getattr(game.question, "name", "") not in ("quarter", "roll attacker"):
            self.turn_to_fight()
        if not self.opening:
            bouts = [bout for bout in game.view.bouts if bout.round > 0]
            self.fighting = [self.own([bout.attacker, bout.defender]) for bout in bouts]
        for man, booked in zip(self.men, game.view.men, strict=True):
            man.troop = booked.troop
            if man.kit.bearing.horse is not horses[man.id]:
                self.field.remount(man)
        for gate, booked in zip(self.arena.gates, game.view.gates, strict=True):
            if booked.open and not gate.open:
                self.field.open_gate(gate, UNHEARD)
        self.arena.gates, self.arena.heaps = list(game.view.gates), game.view.heaps
        self.arena.mission = game.view.mission

    def hear(self, event):
        if event["event"] == "melee":
            self.come_at(self.men[event["attacker"]], self.men[event["defender"]])
        elif event["event"] in ("shot", "round", "several", "turn"):
            self.turn_to_fight()
        if event["event"] == "turn":
            self.closed_on, self.moves, self.ended = {}, {}, None
        elif event["event"] == "shot" and event["occasion"] != AT_CONTACT:
            self.field.aim_at(self.men[event["figure"]], self.men[event["target"]])
        elif event["event"] == "removed":
            self.fighting = [p for p in self.fighting if self.men[event["figure"]] not in p]

    def come_at(self, attacker, defender):
        """R20: a man who makes the first attack turns at once."""
        if not any(attacker in pair for pair in self.fighting + self.opening):
            self.field.face(attacker, defender)
        self.opening.append([attacker, defender])

    def turn_to_fight(self):
        """A lone man turns only when all have come at him, and then to the first."""
        for pair in self.opening:
            for one, other in (pair, pair[::-1]):
                if not any(one in each for each in self.fighting):
                    self.field.face(one, other)
            self.fighting.append(pair)
        self.opening = []

    def move_side(self, question):
        side, at_once = self.men[question.figure].side, self.board.book.simultaneous
        if (self.view.turn, side) not in self.planned:
            self.planned.add((self.view.turn, side))
            men = self.arena.men_to_move(side)
            self.told -= set(men)
            for order in follow_as_a_side(self.arena, men, at_once, UNHEARD):
                field = self.field.clone(self.men) if at_once else self.field
                self.carry_out(order, field)
        return [moved for moved in self.moves.values() if moved.order.man.side == side]

    def carry_out(self, given, field):
        order, man = as_it_now_stands(self.arena, given), given.man
        movement = field.set_off([order], False, UNHEARD)
        movement.go_on()
        self.halfway_boards[man] = field.clone(self.men).board
        self.moves.pop(man, None)
        (self.moves[man],) = movement.finish(UNHEARD)
        self.charge_left[man.id] = man.charge_move() - self.moves[man].spent
        if order.foe is not None and not within(self.moves[man].spent, man.troop.move / 2):
            self.closed_on[man.id] = order.foe.id

    def untold(self, question):
        moves = self.move_side(question)
        return [m for m in moves if m.order.man not in self.told and m.order.man.is_to_move()]

    def shooters(self, question):
        stay = [moved.order.man for moved in self.untold(question) if moved.order.shoots]
        self.told |= set(stay)
        return named(stay)

    def side_moves(self, question, last=MOVED):
        offered = [key.answer for key in question.card.keys]
        for moved in self.untold(question):
            if moved.order.kind == CHARGE:
                return self.meeting(moved)
        for moved in [] if self.board.book.simultaneous else self.untold(question):
            if moved.foes and moved.order.kind != STAND:
                self.walker = moved
                return WALKED_INTO
        if AT_THE_GATE in offered and self.gate_goers(question):
            return AT_THE_GATE
        if side_orders.EXCEPT in offered and self.exceptions(question):
            return side_orders.EXCEPT
        return last

    def own_moves(self, question):
        return self.side_moves(question, DONE)

    def meeting(self, moved):
        man, self.met = moved.order.man, [way.foe for way in moved.foes]
        self.told.add(man)
        self.meant, self.spent = moved.order.foe, moved.spent
        if self.board.book.simultaneous:
            self.met = [self.meant]
        return f"#{man.id}; {meetings.SEVERAL if self.met[1:] else named(self.met)}"

    def walk_up(self, question):
        return self.meeting(self.walker)

    def his_man(self, question):
        return named([self.meant if self.meant in self.met else self.met[0]])

    def in_time(self, question):
        in_time = within(self.spent, self.men[question.figure].troop.move / 2)
        return meetings.IN_TIME if in_time else meetings.TOO_LATE

    def gate_goers(self, question):
        return [m.order.man for m in self.untold(question) if m.order.gate and m.arrived]

    def order(self, question):
        """Only a man with no weapon has a card to himself."""
        self.move_side(question)
        moved = self.moves[self.men[question.figure]]
        if moved.order.heap is None:
            return MOVED if not question.intention.heaps else CANT
        self.told.add(moved.order.man)
        self.met = [way.foe for way in moved.foes]
        return WALKED_INTO if self.met and not moved.arrived else self.at_arms(question)

    def at_arms(self, question):
        moved = self.moves[self.men[question.figure]]
        return heap_value(moved.order.heap) if moved.order.heap and moved.arrived else MOVED

    def all_move(self, question):
        self.set_all_off(question.intention)
        self.finish_move()
        if any(key.answer == AT_THE_GATE for key in question.card.keys) and self.at_a_gate():
            return AT_THE_GATE
        return self.pairs_met(question, self.ended)

    def at_a_gate(self):
        return [moved.order.man for moved in self.ended if moved.order.gate and moved.arrived]

    def at_the_gate(self, question):
        if self.ended is not None:
            return named([man for man in self.own(question.intention) if man in self.at_a_gate()])
        men = self.gate_goers(question)
        self.told |= set(men)
        return named(men)

    def exceptions(self, question):
        if question.name == "side moves":
            self.holds = {o.man.id: o.holds for o in question.intention if o.advances}
        moves = [m for m in self.untold(question) if m.order.man.id in self.holds]
        return [m.order.man for m in moves if self.holds[m.order.man.id] == self.goes(m)]

    def goes(self, moved):
        """Where all move at once, it is his order that is asked for."""
        return moved.order.kind != STAND if self.board.book.simultaneous else moved.spent > 0

    def excepted(self, question):
        men = self.exceptions(question)
        self.told |= set(men)
        return named(men)

    def movers(self, question):
        return named([man for man in self.own(question.intention) if self.moves[man].spent > 0])

    def far_movers(self, question):
        return named([man for man in self.own(question.intention) if self.went_far(man)])

    def went_far(self, man):
        moved = self.moves.get(man)
        return moved is not None and not within(moved.spent, man.troop.move / 2)

    def set_all_off(self, reports):
        if self.movement is None and self.ended is None:
            given = [self.moves[self.men[report.man.id]].order for report in reports]
            self.movement = self.field.set_off(given, True, UNHEARD)

    def finish_move(self):
        moves = super().finish_move()
        self.ended = moves or self.ended
        self.moves |= {moved.order.man: moved for moved in moves}
        return moves

    def watchers(self, question):
        return NOBODY

    def line_up(self, question):
        aim, board = question.intention, self.board
        if aim.passing and not board.book.simultaneous:
            board = self.halfway_boards[self.men[aim.marks[0].target.id]]
        elif aim.passing and self.movement.held_up(aim.man):
            return CANT
        spot, spots = board.spots[aim.man.id], board.spots
        for mark in sorted(aim.marks, key=lambda mark: spot.gap_to(spots[mark.target.id])):
            target = spots[mark.target.id]
            if not fire.shots_from(board, spot, [target.man], aim.passing):
                continue
            direct = fire.direct_shot(board, spot, aim.missile(), target)
            self.lob = fire.indirect_shot(board, spot, aim.missile(), target)
            seen = aiming.BEHIND
            if not isinstance(direct, str):
                seen = f"{BANDS[direct.band]}, {aiming.COVERS[-direct.cover]}"
            return f"{named([mark.target])}; {seen}" if aim.marks[1:] else seen
        return CANT

    def indirect(self, question):
        bands = [shot.band for shot in question.intention]
        return BANDS[self.lob.band] if self.lob and self.lob.band in bands else CANT

    def rider_or_horse(self, question):
        return aiming.RIDER

    def ways_into_melee(self, man):
        bouts = [Bout(*self.own([bout.attacker, bout.defender])) for bout in self.bouts]
        return self.field.ways_to_join(man, bouts, UNHEARD)

    def joiners(self, question):
        self.bouts = list(self.view.bouts)
        men = [man for man in self.own(question.intention) if not self.went_far(man)]
        return named(self.field.near_melees(men, UNHEARD))

    def step_up(self, question):
        man = self.men[question.figure]
        ways = self.ways_into_melee(man)
        if not ways:
            return CANT
        moved = self.field.step_up(man, ways[0].foe, UNHEARD)
        return self.reached(moved)

    def reached(self, moved):
        self.met, self.meant = [way.foe for way in moved.foes], moved.order.foe
        return meetings.SEVERAL if self.met[1:] else named(self.met)

    def height(self, question):
        high = self.field.above(*question.intention, UNHEARD)
        offered = high is not None and any(k.answer == named([high]) for k in question.card.keys)
        return named([high]) if offered else ""

    def quarter(self, question):
        return self.height(question) or super().quarter(question)

    def closed(self, question):
        return self.height(question) or super().closed(question)

    def pair(self, question):
        if "is open" not in question.card.who:
            return super().pair(question)
        told = [{man.id for man in pair} for pair in question.intention]
        for man in [man for man in self.men if man.alive]:
            for way in self.field.starting_foes(man):
                if {man.id, way.foe.id} not in told:
                    return named([man, way.foe])
        return DONE

    def at_objective(self, question):
        offered = [key.answer for key in question.card.picks[0].keys]
        there = [piece for piece in self.arena.pieces() if question.intention.touches(piece)]
        return named([piece for piece in there if f"#{piece.id}" in offered])


@dataclass
class Exchange:
    turn: int
    name: str
    answer: str
    taps: int


def played(scenario, seed, settings=(), own=()):
    """The game, and what it asked. All dice are called for, and taken from the seed."""
    set_up = SetUp(scenario, None, list(own), False, ["all"], dict(settings), seed)
    companion = Companion(begin(set_up, save=False))
    game, exchanges = companion.game, []
    stand_in = BattleStandIn(prepared(scenario, False, settings).scenario.start(seed))
    while not game.over:
        question, card = game.question, card_of(game)
        if isinstance(question, TableQuestion):
            answer = stand_in.answer(game)
        elif isinstance(question, RollQuestion):
            stand_in.catch_up(game)
            answer = ROLL_FOR_ME
        else:
            keys = card.keys + [key for pick in card.picks for key in pick.keys]
            answer = min(keys, key=lambda key: key.weight != "main").answer
        cost = card.dice or taps(card, answer)
        exchanges.append(Exchange(game.view.turn, getattr(question, "name", ""), answer, cost))
        companion.answer(answer)
    return game, exchanges
