"""The check of a Chainmail battle. The table is 40 inches square, and a base is an inch."""

from itertools import pairwise
from random import Random

import pytest

from lonehand import catalog
from lonehand.files.survey.floor import Floor
from lonehand.files.survey.random_table import random_table
from lonehand.files.survey.runs import Clock
from lonehand.files.survey.survey import survey

from support.drafts import line, loaded, man, said, squad

FOOT = "heavy foot, sword"
WALL = line((0, 15), (40, 15), kind="rampart", width=3)
LADDER = line((10, 16), (10, 19), kind="ladder", width=1)
STAIRS = line((30, 11), (30, 14), kind="stairs", width=1)


def battle(*terrain, stormer=FOOT, defender=(20, 3), **garrison):
    squads = [
        squad("Stormers", man("Drogo", 20, 37, stormer)),
        squad("Garrison", man("Wat", *defender, FOOT), **garrison),
    ]
    table = {"width": 40, "depth": 40}
    return {"ruleset": "chainmail", "table": table, "terrain": list(terrain), "squads": squads}


def gateway(half):
    left, right = (20 - half, 15), (20 + half, 15)
    walls = [line(*ends, kind="wall", width=0.2) for ends in (((0, 15), left), (right, (40, 15)))]
    return *walls, line(left, right, kind="gate", width=0.5)


def test_a_rampart_seals_unless_there_is_a_way_up_and_a_way_down():
    (sealed,) = said(battle(WALL, LADDER))
    assert "Garrison deployment zone is sealed off by the rampart" in sealed
    assert survey(battle(WALL, LADDER, STAIRS)).findings == []


def test_a_man_on_a_rampart_needs_a_ladder_to_be_reached():
    tower = {"kind": "tower", "name": "the keep", "at": [10, 14], "radius": 3}
    (sealed,) = said(battle(tower, defender=(10, 14)))
    assert "is sealed off by the keep. A ladder or stairs" in sealed
    assert said(battle(tower, LADDER, defender=(10, 14))) == []


def test_a_rider_passes_a_gate_but_no_ladder():
    (barred,) = said(battle(WALL, LADDER, STAIRS, stormer="knight"))
    assert barred.startswith("Drogo can reach no enemy") and barred.endswith("No horse can climb.")
    assert survey(battle(*gateway(2), stormer="knight")).findings == []


def test_a_gateway_must_be_wide_enough_and_a_gate_needs_one():
    assert any('0.6": too narrow' in text for text in said(battle(*gateway(0.4))))
    found = survey(battle(gateway(2)[2], WALL))
    assert found.findings[0].place == ("terrain", 0) and not found.playable
    assert ("terrain", 1) in [each.place for each in found.findings]


@pytest.mark.parametrize("ends", [((10, 17), (10, 20)), ((5, 15), (8, 15))])
def test_a_ladder_beside_a_rampart_or_on_top_of_it_is_told_of(ends):
    (text,) = said(battle(WALL, LADDER, STAIRS, line(*ends, kind="ladder", width=0.5)))
    assert text.startswith("The ladder cannot be climbed")


@pytest.mark.parametrize(("deep", "narrow"), [(0.9, True), (1.05, False)])
def test_a_rampart_must_have_room_for_a_base(deep, narrow):
    outline = [[5, 20], [15, 20], [15, 20 + deep], [5, 20 + deep]]
    for piece in (
        line((5, 20), (15, 24), kind="rampart", width=deep),
        {"kind": "rampart", "outline": outline},
    ):
        assert any("no room to stand on" in text for text in said(battle(piece))) == narrow


def test_men_outside_their_zone_and_a_lance_on_foot():
    assert said(battle(zone=[[0, 0], [10, 6]])) == [
        "Wat starts outside the Garrison deployment zone."
    ]
    found = survey(battle(stormer="heavy foot, lance"))
    assert "needs a horse" in found.findings[0].text
    assert [each.name for each in found.layout.roll.men] == ["Wat"]


def test_only_in_a_free_for_all_does_the_fighter_ignore_an_objective():
    data = battle() | {
        "objectives": [{"kind": "hold", "name": "the well", "at": [9, 20], "radius": 2, "turns": 2}]
    }
    assert said(data, "note") == said(data, "error") == []
    del data["squads"]
    data["men"] = [{"troop": "archer", "at": [x, 5]} for x in (5, 30)]
    assert "only fights" in said(data, "note")[0]


def test_a_random_table_for_a_battle_can_be_played():
    for seed in range(4):
        terrain = random_table(catalog.ruleset("chainmail"), 40, 40, seed, "close", battle())
        data = battle(*terrain, stormer="knight")
        assert terrain and said(data) == said(data, "error") == []


@pytest.mark.parametrize("mounted", [False, True])
def test_two_places_are_in_one_region_just_when_the_rules_find_a_way(mounted):
    random, answers = Random(1), []

    def point():
        return random.uniform(0, 40), random.uniform(8, 32)

    for _ in range(8):
        wall = line((0, 20), point(), (40, 20), kind="rampart", width=random.uniform(0.6, 6))
        table = loaded(battle(wall, line(point(), point(), kind="ladder", width=1))).table
        points = [point() for _ in range(8)]
        points = [
            e for e in points if table.holds(*e, 0.5) and not table.obstacle_at(*e, 0.5, mounted)
        ]
        floor = Floor(table, 1.0, [y for _, y in points], Clock(9), mounted)
        for a, b in pairwise(points):
            one, other = (floor.region_of(floor.rows.run_at(*each)) for each in (a, b))
            answers.append(one == other)
            assert answers[-1] == table.ways(0.5, mounted).has_way(*a, *b, 0.0)
    assert set(answers) == {True, False}
