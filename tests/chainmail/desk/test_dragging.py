"""Dragging a man: the ruler, the snaps, the threats and the refusals."""

import math

import pytest

from lonehand.core.desk import Drag

from support.arena_desk import DESK, Seat, chances, end_of, labels
from support.arenas import column, man, wall

ANN, FAR = man("Ann", 10, 20), man("Far", 58, 20)
ARCHER = man("Bob", 30, 20, "longbow", "longbowman", facing=270)
BOG = {"kind": "bog", "outline": [[12, 0], [30, 0], [30, 40], [12, 40]]}
STREAM = {"kind": "stream", "line": [[15, 0], [15, 40]], "width": 1}


def threats(preview):
    return [(each.figure, each.kind, each.detail) for each in preview.threats]


def test_a_drop_within_reach_goes_just_there():
    preview = Seat(ANN, FAR).drag(13, 24)
    assert (preview.ruler, preview.snapped, labels(preview)) == ('5" of 9"', "", ['Move 5"'])
    assert end_of(preview) == pytest.approx((13, 24))


@pytest.mark.parametrize("x", [18.7, 19.001, 40, 1e9, math.inf])
def test_a_point_near_or_beyond_his_reach_is_his_full_distance(x):
    preview = Seat(ANN, man("Far", 58, 39)).drag(x, 20)
    assert (preview.ruler, preview.snapped) == ('9" of 9"', "full distance")
    assert preview.offers and end_of(preview) == pytest.approx((19, 20))


def test_the_route_goes_round_a_wall_and_the_ruler_measures_it():
    preview = Seat(ANN, FAR, terrain=[wall((13, 18), (13, 23))], turn=2, must_charge=False).drag(
        15, 20
    )
    way = [(10, 20), *preview.ghosts[0].way]
    assert min(y for _, y in way) < 17.3 and way[-1] == pytest.approx((15, 20))
    assert preview.ruler == f'{sum(map(math.dist, way, way[1:])):.1f}" of 9"'


def test_a_bog_halves_the_move_and_a_stream_stops_him_on_its_bank():
    preview = Seat(ANN, FAR, terrain=[BOG]).drag(25, 20)
    assert end_of(preview) == pytest.approx((15.5, 20))
    assert preview.notes == ['Through the bog, 5.5" takes 9" of his move (2.3).']
    preview = Seat(ANN, FAR, terrain=[STREAM]).drag(25, 20)
    assert (preview.snapped, end_of(preview)) == ("the bank", pytest.approx((14.45, 20)))


def test_from_the_bank_he_crosses_whatever_it_costs_and_is_told_so():
    preview = Seat(man("Ann", 14.2, 20, troop="armored foot"), FAR, terrain=[STREAM]).drag(25, 20)
    assert (preview.ruler, end_of(preview)) == ('6.4" of 6"', pytest.approx((15.55, 20)))
    assert "can always cross (A12)" in preview.notes[0]


def test_a_point_in_a_column_or_behind_an_endless_wall_brings_him_up_to_it():
    preview = Seat(ANN, FAR, terrain=[column(16, 20)]).drag(15.5, 20)
    assert preview.offers and end_of(preview) == pytest.approx((13.9, 20))
    preview = Seat(ANN, FAR, terrain=[wall((14, 0), (14, 40))]).drag(17, 20)
    assert preview.offers and end_of(preview) == pytest.approx((13.25, 20), abs=0.02)


def test_he_snaps_to_a_charge_with_its_quarter_and_odds():
    preview = Seat(ANN, man("Bob", 24, 20, facing=90)).drag(20.1, 20.5)
    assert (labels(preview), preview.snapped) == (["Charge Bob"], "contact with Bob")
    assert (preview.ruler, end_of(preview)) == ('10" of 12"', pytest.approx((20, 20)))
    assert "from the rear" in preview.offers[0].detail
    assert chances(preview.offers[0])["Ann wins the melee if Bob stands still"]


def test_a_man_who_need_not_charge_may_walk_to_the_quarter_that_he_is_held_over():
    seat = Seat(man("Ann", 16, 15), man("Bob", 22, 20, facing=0), must_charge=False)
    walk, charge = seat.drag(22, 15.7).offers
    assert (walk.label, charge.label) == ("Close with Bob", "Charge Bob")
    assert "from the front" in walk.detail and "from his left" in charge.detail


def test_he_advances_into_contact_where_he_cannot_charge():
    preview = Seat(ANN, man("Bob", 18, 20), terrain=[BOG]).drag(18, 20)
    assert labels(preview) == ["Close with Bob"] and preview.offers[0].rows
    assert "cannot charge Bob" in preview.notes[0] and "(2.3)" in preview.notes[0]


def test_he_snaps_to_cover_from_an_archer():
    seat = Seat(ANN, ARCHER, terrain=[column(16, 23)])
    preview = seat.drag(13.7, 23.2)
    assert preview.snapped == "cover" and preview.offers
    assert not [each for each in threats(preview) if each[1] == "shoot" and "way" not in each[2]]
    assert Seat(ANN, FAR, terrain=[column(16, 23)]).drag(13.7, 23.2).snapped == ""


def test_he_snaps_to_dropped_arms():
    seat = Seat(ANN, man("Bob", 13.5, 20, "mace"), FAR, turn=2, dice={"blow": ["6 6"]})
    preview = seat.drag(13.7, 20.3)
    assert (preview.snapped, labels(preview)) == ("dropped arms", ["Fetch mace"])


def test_a_shooter_snaps_to_half_his_move_and_beyond_it_may_be_too_late():
    seat = Seat(man("Ann", 10, 20, "longbow", "longbowman"), man("Bob", 36, 20))
    half = seat.drag(16.3, 20)
    assert (half.snapped, labels(half)) == ("half move", ['Move 6"', 'Move 6" and shoot'])
    assert chances(half.offers[1]) == {"Ann kills Bob": "7/12", "Ann misses": "5/12"}
    hasty = seat.drag(17, 20).offers[1]
    assert chances(hasty) == {
        "Ann kills Bob": "35/144",
        "Ann misses": "25/144",
        "Ann is too late to shoot": "7/12",
    }
    assert labels(seat.drag(12, 20)) == ['Move 2"']


def test_he_turns_to_the_nearest_enemy_unless_he_faces_him_already():
    seat = Seat(ANN, FAR, must_charge=False)
    assert seat.drag(5, 20).offers[0].answer == "go 5.0 20.0 face #1"
    assert seat.drag(15, 20).offers[0].answer == "go 15.0 20.0"


def test_where_turning_costs_it_shortens_the_move():
    preview = Seat(man("Ann", 10, 20, facing=0), FAR, turning_costs=True).drag(30, 20)
    assert (preview.ruler, end_of(preview)) == ('9" of 9"', pytest.approx((14.5, 20)))
    assert preview.notes == ['Turning takes 4.5" of his move (2.2).']


def test_a_man_who_must_turn_right_round_goes_nowhere_and_is_told_why():
    seat = Seat(man("Ann", 10, 20, facing=270), FAR, turning_costs=True, must_charge=False)
    preview = seat.drag(15, 20)
    assert (labels(preview), preview.snapped) == (["Stand facing Far"], "")
    assert "Turning that way would take all of his move (2.2)." in preview.notes


def test_threats_name_who_could_shoot_him_on_the_way_and_there_and_who_could_charge():
    preview = Seat(ANN, ARCHER).drag(16, 20)
    shots = 'on the way, 16", long range: needs 7 (58%); then 13", medium range: needs 6 (72%)'
    assert threats(preview) == [
        (1, "shoot", shots),
        (1, "charge", 'next turn, 10", from the front'),
    ]
    assert "Bob can shoot at Ann on the way (4.8)" in preview.offers[0].warning
    assert Seat(ANN, ARCHER, must_charge=False).drag(2, 20).threats == []


def test_a_man_yet_to_move_could_charge_this_turn_but_not_through_a_bog():
    men = ANN, man("Bob", 30, 20)
    preview = Seat(*men, turn=2, must_charge=False).drag(16, 20)
    assert threats(preview) == [(1, "charge", 'this turn, 10", from the front')]
    bog = {"kind": "bog", "outline": [[24, 0], [26, 0], [26, 40], [24, 40]]}
    assert Seat(*men, turn=2, must_charge=False, terrain=[bog]).drag(16, 20).threats == []


def test_a_refusal_gives_the_rule_and_still_shows_the_ghost():
    preview = Seat(ANN, man("Bob", 24, 20)).drag(10, 25)
    assert (preview.offers, preview.refusal) == ([], "Ann can charge, so he must (10.3).")
    assert end_of(preview) == pytest.approx((10, 25))
    assert Seat(ANN, FAR).drag(5, 20).refusal.startswith("Ann must end his move nearer")


def test_dropped_on_his_own_place_he_stands():
    assert labels(Seat(ANN, FAR, must_charge=False).drag(10.2, 20)) == ["Stand"]


def test_only_the_man_whose_move_it_is_can_be_dragged():
    game = Seat(ANN, FAR, man("Cy", 58, 23)).game
    refusal = DESK.drag(game.question, game.view, Drag(1, 5, 5, 0.5)).refusal
    assert refusal == "Far is in a melee, and nobody leaves one (A1)."


@pytest.mark.parametrize("terrain", [[], [BOG], [STREAM], [wall((13, 17), (13, 23))]])
def test_when_all_move_at_once_he_still_ends_where_the_ghost_did(terrain):
    seat = Seat(ANN, FAR, terrain=terrain, must_charge=False)
    preview = seat.drag(26, 22)
    seat.script.answers["Ann move"] = [preview.offers[0].answer]
    (move,) = seat.script.through(1).events("move")
    assert (move["x"], move["y"]) == pytest.approx(end_of(preview), abs=0.01)
