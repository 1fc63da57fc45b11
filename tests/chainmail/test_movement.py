import math

import pytest

from lonehand.core.errors import Refused

from support.arenas import Script, bots_play, column, man, of, scenario, wall
from support.invariants import check_state

STREAM = {"kind": "stream", "line": [[20, 0], [20, 40]], "width": 1}
BOG = {"kind": "bog", "outline": [[12, 0], [40, 0], [40, 40], [12, 40]]}


def second_turn(*men, **rest):
    """Ann's move in turn 2, when everybody has stood still for turn 1."""
    script = Script(scenario(*men, must_charge=False, **rest))
    script.to("Ann move", turn=2)
    return script


def moves(script, order):
    script.answers["Ann move"] = [order]
    script.answer()
    return script.events("move")[-1]


def can_charge(script):
    return [way.foe.name for way in script.game.question.charges]


@pytest.mark.parametrize(
    ("troop", "move", "charge"), [("armored foot", 6, 6), ("light foot", 9, 12), ("swiss", 12, 15)]
)
def test_troop_type_sets_the_move_and_the_charge(troop, move, charge):
    ann = man("Ann", 10, 10, troop=troop)
    assert moves(second_turn(ann, man("Bob", 50, 10)), "advance Bob")["x"] == pytest.approx(
        10 + move
    )
    assert can_charge(second_turn(ann, man("Bob", 14 + charge, 10))) == ["Bob"]
    assert can_charge(second_turn(ann, man("Bob", 14.001 + charge, 10))) == []


def test_an_exact_full_move_is_allowed_at_every_bearing_and_a_hair_more_is_not():
    question = second_turn(man("Ann", 20.3, 20.7), man("Bob", 55, 5)).game.question
    for degrees in range(0, 360, 5):
        dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        assert question.read(f"go {20.3 + 9 * dx} {20.7 + 9 * dy}").kind == "go"
        with pytest.raises(Refused, match=r'9\.0001" of his move, and he has 9\.0000"'):
            question.read(f"go {20.3 + 9.0001 * dx} {20.7 + 9.0001 * dy}")


def test_charges_from_360_bearings_with_mixed_bases_end_in_mutual_contact_that_survives_a_save():
    for degrees in range(360):
        x, y = 30 + 11 * math.cos(math.radians(degrees)), 20 + 11 * math.sin(math.radians(degrees))
        prepared = scenario(
            man("Ann", x, y, base=0.6 + degrees % 5 * 0.3),
            man("Bob", 30, 20, base=0.8 + degrees % 3 * 0.6),
            must_charge=False,
        )
        script = Script(prepared, {"Ann move": ["charge Bob"]})
        script.to("Ann roll attacker")
        restored = prepared.scenario.restore(prepared.ruleset.snapshot(script.arena))
        check_state(prepared, restored)
        one, other = restored.field.board.spots
        assert [each.foes for each in restored.men] == [1, 1]
        assert one.gap_to(other) == pytest.approx(3)


def test_a_bog_halves_the_move_and_stops_a_charge():
    script = second_turn(man("Ann", 10, 10), man("Bob", 24, 10), terrain=[BOG])
    assert can_charge(script) == []
    assert moves(script, "advance Bob")["x"] == pytest.approx(12 + 3.5)


def test_a_charge_may_go_round_a_bog():
    bog = {"kind": "bog", "at": [14, 10], "radius": 1}
    move = moves(second_turn(man("Ann", 10, 10), man("Bob", 24, 10), terrain=[bog]), "charge Bob")
    assert move["through"] == []
    assert move["distance"] > 10


@pytest.mark.parametrize(
    ("troop", "start", "end"),
    [
        ("heavy foot", 18.5, 22.5),
        ("heavy foot", 16.5, 20.5),
        ("heavy foot", 16, 19.45),
        ("armored foot", 18, 19.45),
        ("armored foot", 19.45, 20.55),
    ],
)
def test_a_stream_costs_six_inches_but_can_always_be_crossed_from_its_bank(troop, start, end):
    script = second_turn(man("Ann", start, 10, troop=troop), man("Bob", 50, 10), terrain=[STREAM])
    assert moves(script, "advance Bob")["x"] == pytest.approx(end)


def test_nobody_charges_across_a_stream():
    assert can_charge(second_turn(man("Ann", 17, 10), man("Bob", 27, 10), terrain=[STREAM])) == []


def test_a_move_ends_in_melee_range_of_anybody_and_he_screens_the_man_behind():
    script = second_turn(man("Ann", 10, 10), man("Bob", 24, 10), man("Cal", 17, 10.0))
    assert can_charge(script) == ["Cal"]
    assert moves(script, "advance Bob")["x"] == pytest.approx(13)


def test_melee_range_needs_a_clear_line():
    script = second_turn(man("Ann", 10, 10), man("Bob", 12, 10), terrain=[wall((11, 7), (11, 13))])
    assert script.events("contact") == []
    assert moves(script, "charge Bob")["distance"] > 3


@pytest.mark.parametrize(
    "terrain",
    [
        [column(20, 20, 3)],
        [wall((8, 14), (18, 14), (18, 26), (8, 26))],
        [wall((20, 0), (20, 30)), wall((20, 31.6), (20, 40))],
    ],
    ids=["a column", "a U-shaped wall", "a doorway"],
)
@pytest.mark.parametrize("kind", ["rush", "fighter"])
def test_a_bot_finds_its_way_to_the_enemy(terrain, kind):
    prepared = scenario(man("Ann", 15, 20), man("Bob", 28, 20), terrain=terrain, must_charge=False)
    game = bots_play(prepared, "idle", Ann=kind)
    assert game.events()[-1]["reason"] == "last man standing"


def test_with_a_door_narrower_than_his_base_the_log_says_there_is_no_way():
    terrain = [wall((20, 0), (20, 30)), wall((20, 31.4), (20, 40))]
    events = bots_play(scenario(man("Ann", 15, 20), man("Bob", 28, 20), terrain=terrain)).events()
    assert "Ann has no way to any enemy." in [event["text"] for event in events]
    assert of(events, "end")[0]["reason"] == "stalemate: no man has a way to another"


@pytest.mark.parametrize(
    ("facing", "quarter"),
    [
        (270, "front"),
        (315, "front"),
        (316, "left"),
        (45, "left"),
        (46, "rear"),
        (134, "rear"),
        (135, "right"),
        (224, "right"),
        (225, "front"),
    ],
)
def test_quarters_are_ninety_degrees_and_a_boundary_favours_the_defender(facing, quarter):
    script = second_turn(man("Ann", 10, 10), man("Bob", 20, 10, facing=facing))
    assert script.game.question.charges[0].quarter == quarter


def test_a_man_faces_the_way_he_moved_unless_his_player_turns_him():
    for order, facing in (("go 10 15", (0, 1)), ("go 10 15 face Bob", (1, 0))):
        script = second_turn(man("Ann", 10, 10), man("Bob", 50, 15))
        moves(script, order)
        spot = script.arena.field.board.spots[0]
        assert (spot.dx, spot.dy) == pytest.approx(facing)


@pytest.mark.parametrize(
    ("troop", "facing", "moved"),
    [
        ("heavy foot", 90, 9),
        ("heavy foot", 45, 6.75),
        ("heavy foot", 0, 4.5),
        ("heavy foot", 270, 0),
        ("swiss", 270, 6),
    ],
)
def test_turning_costs_a_quarter_a_half_or_all_of_the_move(troop, facing, moved):
    script = second_turn(
        man("Ann", 10, 10, troop=troop, facing=facing), man("Bob", 50, 10), turning_costs=True
    )
    script.answers["Ann move"] = ["advance Bob"]
    script.answer()
    spot = script.arena.field.board.spots[0]
    assert (spot.x, spot.dx) == pytest.approx((10 + moved, 1))
