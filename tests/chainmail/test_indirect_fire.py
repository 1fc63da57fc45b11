"""Shooting over other men (4.12, A12, R16, R26). A longbow reaches 21", and so 14" indirectly."""

import pytest

from support.side_scripts import SideScript
from support.small_battles import area, battle, figure, line


def shots(gap=9, armor="", bow="longbow", friend_at=15, troop="heavy foot", **more):
    """Ann's, at Bob, who is so far off. Bea stands between them."""
    red = [figure("Ann", 10, 20, bow)] + ([figure("Bea", friend_at, 20)] if friend_at else [])
    sides = battle(red, [figure("Bob", 11 + gap, 20, f"sword, {armor}", troop)], **more)
    script = SideScript(sides)
    while script.arena.turn == 1 and script.label() != "Ann shot":
        script.answer()
    return script.shots() if script.label() == "Ann shot" else []


def needs(**position):
    return [(shot.kills_on, shot.indirect) for shot in shots(**position)]


@pytest.mark.parametrize(
    ("armor", "kills_on"),
    [("leather, shield", [7]), ("chain", [9]), ("plate", [12]), ("plate, shield", [])],
)
def test_an_indirect_shot_is_read_one_column_on_and_plate_and_shield_is_proof(armor, kills_on):
    assert needs(armor=armor) == [(number, True) for number in kills_on]


@pytest.mark.parametrize(("gap", "found"), [(9.3, [(6, True)]), (14, [(7, True)]), (14.1, [])])
def test_it_loses_a_third_of_its_range(gap, found):
    assert needs(gap=gap) == found


@pytest.mark.parametrize(("x", "found"), [(14, []), (14.1, [(6, True)])])
def test_it_clears_only_men_more_than_3_inches_from_the_archer(x, found):
    assert needs(friend_at=x) == found


@pytest.mark.parametrize("bow", ["light crossbow", "heavy crossbow", "arquebus"])
def test_only_a_bow_shoots_indirectly(bow):
    assert shots(bow=bow) == []
    assert shots(bow=bow, friend_at=None) != []


def test_with_nobody_in_the_way_he_shoots_directly():
    assert needs(armor="chain", friend_at=None) == [(7, False)]


def test_a_wood_stops_an_indirect_shot_but_not_a_direct_one():
    wood = [area("wood", 17, 15, 25, 25)]
    assert needs(terrain=wood) == []
    assert needs(terrain=wood, friend_at=None) == [(6, False)]


def test_it_ignores_ordinary_cover():
    column = {"kind": "column", "at": [17, 20.9], "radius": 1}
    assert needs(terrain=[column], friend_at=None, bow="light crossbow") == [(6 + 2, False)]
    assert needs(terrain=[column]) == [(6, True)]


def test_it_needs_a_target_in_sight():
    assert shots(terrain=[line("wall", (17, 10), (17, 30))]) == []


@pytest.mark.parametrize(("barding", "at_the_horse"), [("", [11]), ("barded", [])])
def test_a_horse_counts_as_barded_and_a_barded_horse_is_proof(barding, at_the_horse):
    found = shots(armor=barding, troop="light horse")
    assert [shot.kills_on for shot in found if shot.at_horse] == at_the_horse
