"""Ramparts, ladders and earthworks (2.3, 6.1, 6.2, A2, R26). The wall runs from y 18 to y 22."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import area, battle, figure, line

WALL = area("rampart", 0, 18, 60, 22)
BANK = area("earthwork", 0, 18, 60, 22)
LADDER = line("ladder", (10, 21.5), (10, 24))
FAR_OFF = figure("Bob", 58, 2)


def on_top(x=10, kit="sword"):
    return figure("Bob", x, 20.5, kit, facing=180)


def assault(red, blue, terrain=(WALL, LADDER), orders=(), blues=(), **more):
    return SideScript(battle(red, blue, terrain=terrain), orders, blues, **more)


def leaders(script, rounds=2):
    return script.names(script.until("round", rounds), "leader")


def shots(script, who="Ann"):
    while script.arena.turn == 1 and script.label() != f"{who} shot":
        script.answer()
    found = script.shots() if script.label() == f"{who} shot" else []
    return [(shot.target.name, shot.cover) for shot in found]


def test_a_rampart_is_climbed_only_by_a_ladder():
    ann = [figure("Ann", 12, 24)]
    assert "no way there" in assault(ann, [FAR_OFF], [WALL]).at("Red move").refusal("toward 12 20")
    script = assault(ann, [FAR_OFF], orders=["toward 12 20"] * 2).through(2)
    assert script.place("Ann") == (12, 20)
    assert "ladder" in script.events("move")[0]["through"]


def test_a_base_cannot_stand_across_its_edge():
    script = assault([figure("Ann", 30, 24)], [FAR_OFF]).at("Red move")
    assert "on the edge of the rampart" in script.refusal("go 30 22.2")


def test_a_ladder_halves_the_move():
    """Its round foot is at 24.5: five inches take her there, and four carry her two."""
    script = assault([figure("Ann", 10, 29.5)], [FAR_OFF], orders=["toward 10 19"])
    assert script.through(1).place("Ann") == (10, 22.5)


def test_along_the_top_he_makes_half_a_move():
    script = assault([figure("Ann", 10, 20)], [FAR_OFF], orders=["toward 40 20"])
    assert script.through(1).place("Ann") == (14.5, 20)


def test_no_horse_climbs_a_ladder_but_its_rider_may_on_foot():
    script = assault([figure("Ann", 10, 25, troop="light horse")], [on_top(50)]).at("Red move")
    assert "rampart" in script.refusal("toward 10 20")
    assert "climbs no ladder" in script.refusal("advance Bob")
    assert "ladder" in script.order("dismount").order("toward 10 20").events("move")[0]["through"]


@pytest.mark.parametrize("top", [WALL, BANK])
def test_a_man_above_cannot_be_charged(top):
    script = assault([figure("Ann", 10, 30)], [on_top()], [top, LADDER]).at("Red move")
    assert "stands above" in script.refusal("charge Bob")


@pytest.mark.parametrize(("x", "melees"), [(10, 1), (12, 0)])
def test_men_fight_across_its_edge_only_over_a_ladder(x, melees):
    script = assault([figure("Ann", x, 23.5)], [on_top(x)], dice={"blow": ["6 6"]})
    assert len(script.through(1).melees()) == melees


@pytest.mark.parametrize("top", [WALL, BANK])
def test_the_defender_above_leads_every_round_even_against_a_lighter_weapon(top):
    script = assault([figure("Ann", 10, 30, "dagger")], [on_top()], [top, LADDER], ["advance Bob"])
    assert leaders(script) == ["Bob", "Bob"]


def test_an_attacker_above_yields_round_1_to_a_longer_weapon_and_leads_after_it():
    red, blue = [figure("Ann", 10, 19, "battle axe")], [figure("Bob", 10, 24, "flail", facing=0)]
    assert leaders(assault(red, blue, [BANK], ["advance Bob"])) == ["Bob", "Ann"]
    red, blue = [figure("Ann", 10, 19, "sword")], [figure("Bob", 10, 24, "dagger", facing=0)]
    assert leaders(assault(red, blue, [BANK], ["advance Bob"])) == ["Ann", "Ann"]


def test_an_attacker_from_the_left_leads_round_1_even_from_below():
    bob = figure("Bob", 10, 20.5, facing=270)
    script = assault([figure("Ann", 10, 30)], [bob], [BANK], ["advance Bob"])
    assert leaders(script) == ["Ann", "Bob"]


def test_two_men_on_the_top_are_level():
    script = assault(
        [figure("Ann", 16, 20.5)], [{**on_top(), "facing": 90}], orders=["advance Bob"]
    )
    assert leaders(script) == ["Ann", "Ann"]


def test_a_horse_does_not_strike_at_a_man_above():
    script = assault(
        [figure("Ann", 10, 30, troop="heavy horse")], [on_top()], [BANK], ["advance Bob"]
    )
    script.until("round", 4)
    assert script.events("horse_blow") == []


def test_an_earthwork_can_be_walked_up_anywhere_even_by_a_horse():
    ann = figure("Ann", 30, 24, troop="heavy horse")
    assert assault([ann], [FAR_OFF], [BANK], ["toward 30 1"]).through(1).place("Ann") == (30, 16)


@pytest.mark.parametrize(("top", "cover"), [(WALL, -2), (BANK, -1)])
def test_from_below_he_is_shot_at_minus_2_on_a_rampart_and_minus_1_on_an_earthwork(top, cover):
    red, blue = [figure("Ann", 10, 30, "crossbow")], [on_top(kit="crossbow")]
    assert shots(assault(red, blue, [top])) == [("Bob", cover)]
    assert shots(assault(red, blue, [top]), "Bob") == [("Ann", 0)]


def test_a_rampart_hides_a_man_behind_it_even_from_an_indirect_shot_or_along_a_ladder():
    assert shots(assault([figure("Ann", 10, 26, "longbow")], [figure("Bob", 10, 15)])) == []


def test_a_man_above_sees_over_the_men_below():
    red, blue = [figure("Ann", 30, 20.5, "crossbow")], [figure("Bob", 30, 26), figure("Cy", 30, 28)]
    assert shots(assault(red, blue)) == [("Bob", 0), ("Cy", 0)]


def test_nobody_presses_on_past_a_friend_to_the_top():
    stormers = [figure(name, 10, 24.6 + at) for at, name in enumerate(["Ann", "Bea", "Cy", "Dot"])]
    script = assault(stormers, [figure("Bob", 10, 19.6, facing=180)], orders=["all: advance Bob"])
    assert len(script.until("melee", 2)) == 2
    assert all(script.arena.field.spot(man).y > 22 for man in script.arena.men_of(0))


def test_a_lone_man_faces_the_man_whom_he_attacks_as_the_others_come_on():
    red = [figure("Ann", 10, 24), figure("Bea", 13, 28)]
    blue = [figure("Bob", 15, 20, facing=90), figure("Cy", 58, 2)]
    script = SideScript(battle(blue, red), ["Bob: go 11 20.2"], ["Bea: charge Bob"])
    assert [melee["quarter"] for melee in script.until("melee", 2)][1] == "front"
