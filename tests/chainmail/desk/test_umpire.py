"""The umpire's changes in the arena (U1, R13)."""

import math
import random

import pytest

from lonehand import catalog
from lonehand.chainmail.desk.umpire import ArenaUmpire
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.snapshot import snapshot
from lonehand.core.dice import BOTS, Dice, Luck
from lonehand.core.errors import BadInput, Refused
from lonehand.core.recording import RecordingReferee
from lonehand.files import scenarios
from lonehand.game.telling import told

from support.arena_desk import Seat
from support.arenas import man, scenario
from support.invariants import check_state
from support.random_arenas import random_arena

UMPIRE = ArenaUmpire()


class Table:
    """A game between bots, a step at a time, in which every event is put into words."""

    def __init__(self, prepared, seed=1):
        self.prepared = prepared
        self.arena = prepared.scenario.start(seed)
        self.events = []
        bot = catalog.bots(prepared.ruleset)["fighter"]
        self.referee = RecordingReferee(
            Dice(seed), Luck(seed, BOTS), [], lambda _: bot, lambda *_: False, self.hear
        )

    def hear(self, event):
        self.events.append(told(self.prepared, event, self.arena))

    def step(self):
        self.prepared.ruleset.sequence.step(self.arena, self.referee)

    def until(self, reached):
        while not reached(self.arena):
            assert not self.arena.over
            self.step()
        return self.arena

    def impose(self, figure, condition):
        UMPIRE.impose(self.arena, figure, condition, self.referee)
        self.check()

    def put(self, figure, x, y):
        UMPIRE.put(self.arena, figure, float(x), float(y), self.referee)
        self.check()

    def check(self):
        check_state(self.prepared, self.arena)
        saved = snapshot(self.arena)
        assert snapshot(self.prepared.scenario.restore(saved)) == saved

    def conditions(self, figure):
        return [each.name for each in UMPIRE.conditions(self.arena, figure)]


def three(kit="sword, dagger"):
    table = Table(scenario(man("Ann", 10, 10, kit), man("Bob", 13, 10), man("Cy", 55, 35)))
    table.until(lambda arena: arena.bouts and arena.bouts[0].round == 1)
    return table


def test_a_man_put_out_of_melee_range_is_free_and_fights_whom_he_is_put_beside():
    table = three()
    table.put(0, 20, 30)
    assert table.arena.bouts == []
    cy = table.arena.field.board.spots[2]
    table.put(0, cy.x - 2, cy.y)
    (bout,) = table.arena.bouts
    assert (bout.attacker.name, bout.defender.name, bout.dice_for_attacker) == ("Ann", "Cy", True)


def test_a_man_put_elsewhere_in_melee_range_fights_on():
    table = three()
    table.put(0, 13, 12)
    assert [(bout.round, bout.gap) for bout in table.arena.bouts] == [(1, 1.0)]
    assert table.arena.field.board.spots[1].dy == 1.0


def test_what_was_thrown_stays_on_the_ground_when_a_melee_is_broken_up():
    table = three()
    ann = table.arena.men[0]
    ann.laid_down = (table.arena.book.arm("hand axe"),)
    table.put(0, 20, 30)
    assert ann.laid_down == ()
    assert [write_arms(heap.arms) for heap in table.arena.heaps] == ["hand axe"]


def test_a_man_removed_by_the_umpire_is_nobodys_kill_and_the_last_man_wins():
    table = three()
    table.impose(1, "dead")
    assert (table.events[-1]["by"], table.events[-1]["rule"]) == (None, "U1")
    assert table.arena.men[0].is_free() and table.arena.score(0) == 0 and not table.arena.over
    table.impose(2, "dead")
    removed, halt, end = table.events[-3:]
    assert (removed["figure"], halt["kills"], end["winner"]) == (2, [], "Ann")
    assert table.conditions(1) == []


def test_a_man_removed_before_the_first_turn_is_in_nobodys_melee():
    table = Table(scenario(man("Ann", 10, 10), man("Bob", 13, 10), man("Cy", 55, 35)))
    table.impose(0, "dead")
    assert table.until(lambda arena: arena.turn == 1).bouts == []


def test_a_man_brought_back_has_his_arms_and_his_killer_loses_the_kill():
    table = three()
    arena = table.until(lambda arena: arena.standing == 2)
    dead, victor = sorted(arena.men[:2], key=lambda each: each.alive)
    assert arena.score(victor.id) == 1 and table.conditions(dead.id) == ["alive"]
    table.impose(dead.id, "alive")
    assert arena.score(victor.id) == 0 and dead.kit.armed and not dead.is_free()
    assert not any(arm in dead.kit.arms for arm in arena.heaps[0].arms)


def test_only_conditions_that_would_change_something_are_offered():
    table = three("heavy crossbow, sword, dagger")
    table.arena.men[0].kit = table.arena.men[0].kit.holding(table.arena.book.arm("sword"))
    assert table.conditions(0) == ["dead", "empty", "holding dagger"]
    table.impose(0, "empty")
    table.impose(0, "holding dagger")
    assert table.conditions(0) == ["dead", "loaded", "holding sword"]
    assert table.conditions(1) == ["dead"]
    with pytest.raises(Refused, match='cannot make Bob "empty"'):
        table.impose(1, "empty")


def test_a_man_ruled_yet_to_move_moves_next_and_one_ruled_moved_does_not():
    table = Table(scenario(man("Ann", 1, 1), man("Bob", 99, 1), man("Cy", 50, 99), size=(100, 100)))
    arena = table.until(lambda arena: arena.turn == 2 and len(arena.to_move) == 2)
    (first,) = [each.id for each in arena.men if each.has_moved]
    table.impose(arena.to_move[-1], "moved")
    last = arena.to_move[0]
    table.impose(first, "unmoved")
    table.events.clear()
    table.until(lambda arena: not arena.to_move)
    assert [each["figure"] for each in table.events if each["event"] == "move"] == [first, last]


def test_a_save_in_which_a_living_man_was_killed_is_still_refused():
    table = three()
    saved = snapshot(table.until(lambda arena: arena.standing == 2))
    for each in saved.men:
        each.alive = True
    with pytest.raises(BadInput, match="the list of kills"):
        table.prepared.scenario.restore(saved)


def test_an_order_is_a_move_with_what_he_fetches_or_a_shot():
    archer, far = man("Ann", 10, 10, "longbow"), man("Bob", 30, 10)
    for at in ("move", "shot"):
        assert UMPIRE.begins_an_order(Seat(archer, far, at=at, must_charge=False).game.question)
    throw = Seat(man("Ann", 10, 10, "spear"), man("Bob", 13, 10), at="throw").game.question
    assert not UMPIRE.begins_an_order(throw) and not UMPIRE.continues_an_order(throw)
    men = man("Ann", 10, 10), man("Bob", 13, 10), man("Cy", 59, 39)
    seat = Seat(*men, at="take", dice={"blow": ["6 6"]})
    assert not UMPIRE.continues_an_order(seat.game.question)
    seat.script.answers["Ann move"] = ["fetch 1"]
    assert UMPIRE.continues_an_order(seat.script.to("Ann take", turn=2))


def meddle(table, chance):
    arena, ground = table.arena, table.prepared.table
    fighting = [each for each in arena.men if each.alive and not each.is_free()]
    one = chance.choice(fighting if fighting and chance.random() < 0.5 else arena.men)
    spots = arena.field.board.spots
    own, near = spots[one.id], chance.choice(spots)
    x, y = chance.gauss(near.x, 3), chance.gauss(near.y, 3)
    others = [spot for spot in spots if spot.man.alive and spot is not own]
    if not one.alive or chance.random() < 0.5:
        if not ground.holds(x, y, own.radius) or ground.obstacle_at(x, y, own.radius):
            return
        if any(math.dist((x, y), (each.x, each.y)) < own.radius + each.radius for each in others):
            return
        table.put(one.id, x, y)
    if chance.random() < 0.6:
        table.impose(one.id, chance.choice(table.conditions(one.id)))


@pytest.mark.parametrize("length", ["to_the_death", "one_round"])
def test_the_rules_go_on_to_the_end_after_any_rulings(length, seeds=range(12)):
    for seed in seeds:
        chance = random.Random(seed)
        options = {"melee_length": length}
        prepared = random_arena(chance, **options) if seed % 6 else scenarios.load("arena", options)
        table = Table(prepared, seed)
        while not table.arena.over:
            if table.arena.steps < 80 and chance.random() < 0.3:
                meddle(table, chance)
            else:
                table.step()
                check_state(prepared, table.arena)
        assert table.events[-1]["event"] == "end"
