"""Each kind of ground in 2.3, and the road bonus (2.1, R16). Heavy foot move 9", and charge 12"."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import area, battle, figure, line

FAR_OFF = figure("Bob", 58, 2)
RIVER = line("river", (15, 0), (15, 40), width=2)
ROAD = line("road", (0, 20), (60, 20), width=2)
SEQUENCES = ["alternating", "simultaneous"]


def belt(kind, left=12, right=40):
    return area(kind, left, 0, right, 40)


def xs(*terrain, troop="heavy foot", x=10, turns=1, order="toward 55 20", **options):
    """Where Ann has got to after each turn."""
    sides = battle([figure("Ann", x, 20, troop=troop)], [FAR_OFF], terrain=terrain, **options)
    script = SideScript(sides, [order] * turns)
    return pytest.approx([script.through(turn + 1).x("Ann") for turn in range(turns)], abs=0.06)


def can_charge(*terrain, troop="heavy foot"):
    sides = battle([figure("Ann", 10, 20, troop=troop)], [figure("Bob", 22, 20)], terrain=terrain)
    return SideScript(sides).at("Red move").can_charge() == ["Bob"]


@pytest.mark.parametrize("kind", ["woods", "marsh", "ditch", "earthwork"])
def test_woods_marsh_ditch_and_earthwork_halve_the_move(kind):
    assert xs(belt(kind)) == [12 + 7 / 2]


def test_rough_ground_is_crossed_at_full_speed():
    assert xs(belt("rough")) == [19]


@pytest.mark.parametrize("kind", ["hill", "woods", "marsh", "rough", "ditch", "stream", "river"])
def test_nobody_charges_over_it(kind):
    assert not can_charge(belt(kind, 13, 14))
    assert not can_charge(belt(kind, 13, 14), troop="light horse")


@pytest.mark.parametrize("kind", ["road", "bridge", "ford"])
def test_a_man_charges_over_a_road_a_bridge_or_a_ford(kind):
    assert can_charge(belt(kind, 13, 14))


@pytest.mark.parametrize("sequence", SEQUENCES)
@pytest.mark.parametrize(("start", "end"), [(10, 14.5), (18, 27), (20, 29)])
def test_a_hill_halves_the_move_going_up_and_not_going_down(start, end, sequence):
    hill = {"kind": "hill", "at": [18, 20], "radius": 9}
    assert xs(hill, x=start, turn_sequence=sequence) == [end]


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_stream_costs_6_inches(sequence):
    stream = line("stream", (13, 0), (13, 40), width=1)
    assert xs(stream, troop="swiss", turn_sequence=sequence) == [10 + 12 - 6 + 1]


@pytest.mark.parametrize("sequence", SEQUENCES)
@pytest.mark.parametrize(("troop", "then"), [("heavy foot", 25), ("light horse", 40)])
def test_a_river_stops_him_at_its_bank_and_takes_a_whole_turn_to_cross(troop, then, sequence):
    assert xs(RIVER, troop=troop, turns=3, turn_sequence=sequence) == [14, 16, then]


def test_an_order_to_go_beyond_a_river_is_refused():
    script = SideScript(battle([figure("Ann", 10, 20)], [FAR_OFF], terrain=[RIVER])).at("Red move")
    assert "must stop at the bank" in script.refusal("go 17 20")


@pytest.mark.parametrize("kind", ["ford", "bridge"])
def test_a_ford_or_bridge_in_a_gap_of_the_river_is_open_ground(kind):
    halves = [line("river", (15, 0), (15, 18), width=2), line("river", (15, 22), (15, 40), width=2)]
    assert xs(*halves, line(kind, (13, 20), (17, 20), width=2)) == [19]


@pytest.mark.parametrize("kind", ["ford", "bridge"])
def test_so_is_one_that_is_laid_over_the_river(kind):
    assert xs(RIVER, line(kind, (13, 20), (17, 20), width=2)) == [19]


@pytest.mark.parametrize(
    ("troop", "move"),
    [("light horse", 30), ("medium horse", 24), ("heavy horse", 15), ("swiss", 12)],
)
def test_a_road_adds_to_a_riders_move_and_not_to_a_footmans(troop, move):
    assert xs(ROAD, troop=troop) == [10 + move]


def test_the_road_bonus_holds_when_all_move_at_once():
    assert xs(ROAD, troop="heavy horse", turn_sequence="simultaneous") == [25]


@pytest.mark.parametrize(("start", "end"), [(12, 60), (0, 20)])
def test_the_road_bonus_needs_the_whole_move_on_the_road(start, end):
    assert xs(line("road", (start, 20), (end, 20)), troop="heavy horse") == [22]


@pytest.mark.parametrize(("x", "foes"), [(32, ["Bob"]), (32.1, [])])
def test_a_road_adds_nothing_to_a_charge(x, foes):
    red, blue = [figure("Ann", 10, 20, troop="heavy horse")], [figure("Bob", x, 20)]
    assert SideScript(battle(red, blue, terrain=[ROAD])).at("Red move").can_charge() == foes


def test_a_hill_neither_hides_a_man_nor_sets_him_above_another():
    hill = {"kind": "hill", "at": [20, 20], "radius": 3}
    red, blue = [figure("Ann", 10, 20)], [figure("Bob", 20, 20, facing=270)]
    assert SideScript(battle(red, blue, terrain=[hill]), ["advance Bob"]).blows(1) == ["Ann Bob"]
    red, blue = [figure("Ann", 15, 20, "longbow")], [figure("Bob", 25, 20)]
    assert SideScript(battle(red, blue, terrain=[hill])).at("Ann shot").shots()[0].cover == 0


def test_a_building_hides_a_man_and_a_pond_does_not_but_neither_can_be_entered():
    for kind, seen in (("building", False), ("pond", True)):
        red, blue = [figure("Ann", 10, 20, "longbow")], [figure("Bob", 20, 20)]
        script = SideScript(battle(red, blue, terrain=[area(kind, 13, 15, 17, 25)])).at("Red move")
        assert f"in the {kind}" in script.refusal("go 15 20")
        assert ("Ann shot" in script.through(1).asked) == seen


def test_where_two_slow_grounds_overlap_both_costs_are_paid():
    assert xs(belt("woods", 10.6), belt("marsh", 10.6)) == [10.6 + 8.4 / 3]
