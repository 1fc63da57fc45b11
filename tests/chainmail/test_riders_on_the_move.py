"""Charging, turning, mounting and dismounting (2.1, 2.2, 2.4, 8.4, R23)."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import battle, figure, line

FAR_OFF = figure("Bob", 58, 2)


def rider(troop="medium horse", kit="sword", bob=FAR_OFF, others=(), orders=(), **more):
    red = [figure("Ann", 10, 20, kit, troop, facing=90), *others]
    return SideScript(battle(red, [bob], **more), orders).at("Red move")


@pytest.mark.parametrize(
    ("troop", "charge"), [("light horse", 30), ("medium horse", 24), ("heavy horse", 18)]
)
def test_a_rider_charges_as_far_as_his_type_allows(troop, charge):
    assert rider(troop, bob=figure("Bob", 14 + charge, 20)).can_charge() == ["Bob"]
    assert rider(troop, bob=figure("Bob", 14.1 + charge, 20)).can_charge() == []


@pytest.mark.parametrize(
    ("troop", "wall_ends", "foes"),
    [("light horse", 21, ["Bob"]), ("light horse", 23, []), ("swiss", 23, ["Bob"])],
)
def test_a_mounted_charge_bends_by_45_degrees_at_most(troop, wall_ends, foes):
    """Round the wall's end, the way bends by about 32 degrees, or about 63."""
    wall = line("wall", (16, 0), (16, wall_ends), width=0.2)
    script = rider(troop, bob=figure("Bob", 22, 20), terrain=[wall])
    assert script.can_charge() == foes
    assert foes or "45 degrees" in script.refusal("charge Bob")


def test_a_rider_pays_half_for_turning():
    script = rider("heavy horse", turning_costs=True)
    assert script.order("toward 10 39").place("Ann") == (10, 20 + 12 - 12 / 2 / 2)


@pytest.mark.parametrize(
    ("troop", "on_foot", "half"),
    [
        ("light horse", "light foot", 4.5),
        ("medium horse", "heavy foot", 4.5),
        ("heavy horse", "armored foot", 3),
        ("knight", "armored foot", 3),
    ],
)
def test_he_may_dismount_and_then_make_half_a_move_on_foot(troop, on_foot, half):
    script = rider(troop).order("dismount").order("toward 50 20")
    assert script.man("Ann").troop.name == on_foot
    assert script.place("Ann") == (10 + half, 20)


def test_he_may_ride_half_a_move_and_then_dismount():
    script = rider()
    assert "he has 9" in script.refusal("go 19.1 20 dismount")
    script.order("go 19 20 dismount")
    assert script.man("Ann").kit.bearing.horse is None
    assert script.label() == "Blue move"


def test_the_other_half_of_that_turn_is_no_charge():
    script = rider(bob=figure("Bob", 16, 20))
    assert "whole turn" in script.refusal("charge Bob dismount")
    assert "only half a move" in script.order("dismount").refusal("charge Bob")


def test_a_rider_who_is_stopped_by_an_enemy_stays_in_the_saddle():
    script = rider(bob=figure("Bob", 20, 20)).order("go 18 20 dismount")
    assert script.man("Ann").kit.bearing.horse is not None


def test_his_horse_and_his_lance_stay_where_he_got_off():
    script = rider(kit="lance, sword").order("dismount").order("go 14 20")
    assert [(each.label, each.x, each.y) for each in script.game.markers()] == [
        ("horse 1: medium horse", 10, 20),
        ("heap 1: lance", 10, 20),
    ]
    assert [arm.name for arm in script.man("Ann").kit.arms] == ["sword"]


def test_he_mounts_in_half_a_turn_takes_up_his_lance_and_rides_half_a_move():
    script = rider(kit="lance, sword", orders=["dismount"]).at("Red move", 2)
    script.order("mount").order("toward 50 20")
    assert script.place("Ann") == (19, 20)
    assert {arm.name for arm in script.man("Ann").kit.arms} == {"lance", "sword"}
    assert script.game.markers() == []


@pytest.mark.parametrize(("y", "mounts"), [(25, True), (25.1, False)])
def test_any_man_may_mount_a_horse_that_he_reaches_in_half_a_move(y, mounts):
    script = rider(others=[figure("Bea", 10, y)]).order("Ann: dismount").order("go 14 20")
    if mounts:
        assert script.order("mount").man("Bea").troop.name == "medium horse"
        assert script.label() == "Blue move"
    else:
        assert "he has 4.5" in script.refusal("mount")


def test_of_two_men_sent_to_one_horse_only_the_first_mounts():
    others = [figure("Bea", 10, 23), figure("Dot", 10, 17)]
    script = rider(others=others).order("Ann: dismount").order("go 14 20").order("all: mount")
    assert [man.kit.bearing.horse is not None for man in script.through(1).arena.men[1:3]] == [
        True,
        False,
    ]


def test_when_all_move_at_once_he_dismounts_halfway_and_walks_on():
    script = rider(turn_sequence="simultaneous", orders=["dismount"]).at("Ann move")
    assert script.order("toward 50 20").through(1).place("Ann") == (14.5, 20)


def test_a_bowman_who_dismounts_has_one_shot_and_not_two():
    script = rider("light horse", "horse bow", figure("Bob", 20, 20), orders=["dismount"])
    assert "Ann shot" in script.through(1).asked
    assert "Ann second shot" not in script.asked


@pytest.mark.parametrize(("troop", "follows"), [("swiss", True), ("heavy horse", False)])
def test_when_all_move_at_once_a_mounted_charge_follows_its_man_by_45_degrees_at_most(
    troop, follows
):
    bob = figure("Bob", 18, 20, troop="light horse")
    sides = battle(
        [figure("Ann", 10, 20, troop=troop)], [bob], turn_sequence="simultaneous", size=(60, 60)
    )
    script = SideScript(sides, ["charge Bob"], ["go 24 43"]).through(1)
    assert (
        script.events("move")[0]["distance"] == pytest.approx(script.man("Ann").troop.charge)
    ) == follows
