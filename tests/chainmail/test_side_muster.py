"""What a scenario may say of a side and its men, and what it may not (A14, R17, R19)."""

import pytest

from lonehand.core.errors import BadInput

from support.small_battles import CASTLE, battle, figure, side

BLUE = [figure("Bob", 50, 30)]


def mustered(*sides, **more):
    prepared = battle(*sides, **more)
    return prepared.ruleset.figures(prepared.scenario.start(1))


def refusal(*sides, **more):
    with pytest.raises(BadInput) as refused:
        battle(*sides, **more)
    return str(refused.value)


def test_a_side_deploys_within_6_inches_of_its_edge_and_faces_away_from_it():
    men = [{"profile": "heavy foot", "count": 12}]
    for man in mustered(side("Red", *men, edge="left"), side("Blue", *men, edge="bottom")):
        if man.side == "Red":
            assert (man.x + man.radius <= 6, man.facing) == (True, (1, 0))
        else:
            assert (man.y - man.radius >= 34, man.facing) == (True, (0, -1))


@pytest.mark.parametrize(
    ("entry", "described"),
    [
        ({"kit": "lance, heavy horse"}, "heavy horse: lance, no armor"),
        ({"kit": "longbow"}, "longbowman: longbow, dagger, no armor"),
        ({"kit": "sword, plate"}, "armored foot: sword, plate"),
        ({"profile": "knight, lance, plate, barded"}, "knight: lance, plate, barded horse"),
    ],
)
def test_a_man_takes_his_type_from_his_kit_and_his_horse_from_his_type(entry, described):
    prepared = battle([entry], BLUE)
    man = prepared.ruleset.figures(prepared.scenario.start(1))[0]
    assert man.profile == described


def test_a_footman_who_is_given_a_horse_moves_at_its_pace():
    prepared = battle([{"profile": "archer, short bow, light horse"}], BLUE)
    assert prepared.scenario.start(1).men[0].troop.move == 24


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({"profile": "heavy foot, lance"}, "the lance needs a horse"),
        ({"profile": "heavy foot, sword, barded"}, "barding needs a horse"),
        ({"profile": "light foot, sword, chain, berserker"}, "a berserker wears no armor"),
        ({"kit": "sword, light horse, heavy horse"}, "a man rides one horse"),
        ({"profile": "light horse, horse bow, shield"}, "leaves no hand for a shield"),
        ({"profile": "knight, lance, spear"}, "no room for the spear"),
        ({"profile": "knight, plate, leader"}, "names no weapon"),
        ({"profile": "knight, lance, beserker"}, "berserker"),
        ({"profile": "sword, chain"}, "begin with the troop type"),
        ({"profile": "hevy horse"}, "heavy horse"),
        ({"profile": "knight", "kit": "lance"}, 'give either a "profile"'),
        ({"name": "Ann"}, 'give a "troop"'),
        ({"troop": "archer", "count": 0}, "should be 1 or more"),
        ({"troop": "archer", "names": ["Ann", "Bea"], "count": 3}, 'give either "names"'),
        ({"troop": "archer", "name": "Bob"}, "Bob"),
        ({"troop": "archer", "name": "Ann; Bea"}, "semicolon"),
        ({"troop": "archer", "gap": 1}, 'needs a place given by "at"'),
        ({"troop": "archer", "at": [70, 5]}, "table"),
        ({"troop": "archer", "at": [50.5, 30]}, "Bob"),
        ({"troop": "archer", "at": [5, 21]}, "edge of the rampart"),
        ({"troop": "knight", "at": [5, 19.5]}, "rampart"),
        ({"troop": "archer", "at": [18.5, 19.5]}, "gate"),
    ],
)
def test_an_impossible_man_is_refused_with_the_reason_and_his_place_in_the_file(entry, why):
    message = refusal([entry], BLUE, terrain=CASTLE)
    assert why in message
    assert "figures" in message


def test_a_battle_needs_two_sides_with_different_names_and_somebody_in_each():
    assert "2 to 8" in refusal(BLUE)
    assert "Blue" in refusal(side("Blue", figure("Ann", 5, 5)), side("blue", *BLUE))
    assert "at least one figure" in refusal([], BLUE)


def test_a_scenario_is_a_battle_or_an_arena_but_not_both():
    men = {"men": [{"troop": "archer", "at": [5, 5]}]}
    assert "or else under [[men]]" in refusal([figure("Ann", 9, 9)], BLUE, keys=men)


def test_a_zone_must_hold_its_men():
    red = side("Red", {"troop": "archer", "count": 9}, zone=[[0, 0], [2, 2]])
    assert "the zone is too small" in refusal(red, BLUE)
