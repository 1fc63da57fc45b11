"""Positions between sides, at the desk and under the umpire."""

import pytest

from lonehand.core.desk import Drag
from lonehand.core.errors import Refused
from lonehand.game import overrides
from lonehand.game.entries import Place
from lonehand.game.session import Game

from support.arena_desk import DESK, end_of, labels
from support.arenas import of
from support.small_battles import CASTLE, battle, figure, line, side

FAR_OFF = [figure("Zed", 55, 38)]


class Side:
    """Red's first move, before anybody else's. Men are named by their number."""

    def __init__(self, red, blue=FAR_OFF, **more):
        self.game = game = Game.new(battle(red, blue, **more), 1, {"all": "human"})
        game.run()
        if game.question.name == "move first":
            self.give("first" if game.question.side == 0 else "second")

    def give(self, answer):
        self.game.answer(getattr(answer, "answer", answer))
        self.game.run()

    def panel(self):
        return DESK.panel(self.game.question, self.game.view)

    def drag(self, man, x, y, *others):
        return DESK.drag(self.game.question, self.game.view, Drag(man, x, y, 0.5, list(others)))

    def consider(self, *men):
        return DESK.consider(self.game.question, self.game.view, list(men))

    def place_of(self, man):
        spot = self.game.view.field.board.spots[man]
        return pytest.approx((spot.x, spot.y), abs=0.01)

    def rule(self, man, condition):
        overrides.change_state(self.game, man, condition)
        self.game.run()


def three():
    return [figure("Al", 10, 5), figure("Bo", 12, 5), figure("Cy", 14, 5)]


def test_any_man_may_go_next_and_only_once():
    red = Side(three())
    red.give(red.drag(2, 14, 10).offers[0])
    assert red.place_of(2) == (14, 10)
    assert red.panel().movable == [0, 1]
    assert red.drag(2, 14, 12).refusal == "Cy has had his move."


def test_men_who_are_dragged_together_keep_their_places():
    red = Side(three())
    red.give(red.drag(1, 15, 9, 0).offers[0])
    assert [red.place_of(man) for man in range(3)] == [(13, 9), (15, 9), (14, 5)]


def test_a_man_stops_short_of_a_friend_and_no_friend_is_a_threat():
    red = Side([figure("Al", 10, 5), figure("Bo", 10, 10, "longbow, sword")])
    shown = red.drag(0, 10, 10)
    assert end_of(shown)[1] <= 9 and "(R21)" in shown.notes[0]
    assert shown.threats == []


def test_orders_for_a_simultaneous_turn_show_and_are_what_then_happens():
    red = Side(three(), turn_sequence="simultaneous")
    red.give(red.drag(0, 12, 10).offers[0])
    second = red.drag(1, 12, 10)
    red.give(second.offers[0])
    ghosts = {ghost.figure: ghost.way[-1] for ghost in red.panel().ghosts}
    assert ghosts[1] == end_of(second) != ghosts[0]
    red.give("stand")
    assert red.panel().ghosts == []
    red.give("stand")
    assert [ghosts[0], ghosts[1]] == [red.place_of(0), red.place_of(1)]


def test_a_road_lengthens_the_ruler():
    rider = figure("Al", 10, 5, "lance", "knight")
    shown = Side([rider], terrain=[line("road", (10, 0), (10, 40), width=3)]).drag(0, 10, 30)
    assert shown.ruler == '15" of 15"' and "road" in shown.notes[0]


def test_a_horse_archer_splits_his_move_and_cannot_shoot_to_his_right():
    archer = figure("Al", 20, 5, "horse bow, sword", "light horse")
    red = Side([archer], [figure("Ahead", 20, 24), figure("Right", 6, 12), figure("Left", 34, 12)])
    shown = red.drag(0, 20, 12)
    assert labels(shown) == ['Move 7" and shoot', 'Move 7", shoot and ride on']
    red.give(shown.offers[1])
    assert set(labels(red.panel())) == {"Shoot Ahead", "Shoot Left", "Hold his fire"}
    assert "a rider cannot shoot" in red.consider(2).refusal
    across = [x for x, _ in red.panel().outlines[-1].points]
    assert 20 - min(across) < max(across) - 20


def test_a_rider_dismounts_and_is_dropped_on_his_horse_to_mount_again():
    red = Side([figure("Al", 10, 5, "lance, sword", "knight")])
    red.give(red.drag(0, 10, 11).offers[-1])
    assert red.game.view.men[0].kit.bearing.horse is None
    while red.game.question.name != "move" or red.game.question.side != 0:
        red.give(red.game.question.write(red.game.question.idlest()))
    assert "Mount the heavy horse" in labels(red.panel())


def test_a_man_dropped_on_the_gate_batters_it_and_one_on_a_ladder_fights_upward():
    stormers = [figure("Al", 19, 25), figure("Bo", 8, 26)]
    red = Side(stormers, side("Blue", figure("Guard", 8, 19), castle=True), terrain=CASTLE)
    (at_gate,) = red.drag(0, 19, 19.5).offers
    assert at_gate.label == "Batter the gate" and at_gate.detail.startswith("28% to hit")
    (climbs,) = red.drag(1, 8, 19).offers
    assert "Guard stands above" in climbs.detail
    assert climbs.sums[0].who == "Guard's sword"


def test_the_umpire_keeps_horses_off_ramparts_and_may_use_an_open_gateway():
    keepers = side("Red", figure("Al", 19, 17), figure("Bo", 5, 5, "lance", "knight"), castle=True)
    red = Side(keepers, terrain=CASTLE)
    for place in (Place(1, 5, 19.5), Place(0, 19, 19.5)):
        with pytest.raises(Refused, match="impassable"):
            overrides.set_down(red.game, "move", [place])
    red.give("gate")
    overrides.set_down(red.game, "move", [Place(0, 19, 19.5)])
    assert red.place_of(0) == (19, 19.5)


def test_the_umpire_opens_a_gate_from_afar_and_those_whom_it_parted_are_in_melee():
    red = Side([figure("Al", 19, 21), figure("Bo", 5, 35)], terrain=CASTLE)
    overrides.set_down(red.game, "move", [Place(2, 19, 18)])
    assert red.game.view.men[0].is_free()
    red.rule(1, "opens gate #0")
    assert red.game.view.shut_gates() == []
    assert not red.game.view.men[0].is_free()
    assert any("Bo opens the gate" in event["text"] for event in red.game.events())


def test_the_umpire_takes_a_move_away_and_gives_one_back_after_the_side_has_moved():
    red = Side(three())
    red.rule(0, "stunned")
    red.rule(1, "moved")
    assert red.panel().movable == [2]
    red.give("stand")
    assert red.game.question.side == 1
    red.rule(1, "unmoved")
    assert red.panel().movable == [1]
    red.give("stand")
    assert red.panel().movable == [3]


def test_a_man_who_fled_comes_back_with_his_arms():
    peasants = [figure(name, x, 5, "flail", "peasant") for name, x in [("Al", 5), ("Bo", 7)]]
    red = Side([*peasants, figure("Cy", 9, 5, "battle axe, berserker")])
    red.rule(0, "dead")
    red.game.change_dice("typed")
    red.give("rest: stand")
    red.give("stand")
    red.give("1 1")
    assert not of(red.game.events(), "morale")[0]["stays"]
    red.rule(1, "alive")
    man = red.game.view.men[1]
    assert man.alive and not man.left and man.kit.armed
