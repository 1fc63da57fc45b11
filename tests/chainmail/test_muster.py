import math

import pytest

from lonehand.chainmail.kit_text import write_kit
from lonehand.files import scenarios

from support.arenas import scenario


def units(standing, destroyed, troop="heavy foot"):
    return [
        {"troop": troop, "standing": n < standing, "at": [3 + n % 8 * 7, 4 + n // 8 * 10]}
        for n in range(standing + destroyed)
    ]


def notes(prepared, word):
    return [event.note for event in prepared.scenario.briefing() if event.note.startswith(word)]


def test_a_standing_unit_gives_two_men_and_a_destroyed_one_a_man_where_it_fell():
    listed = units(4, 5)
    spots = scenario(units=listed).scenario.start(1).field.board.spots
    assert len(spots) == 13
    assert [[spot.x, spot.y] for spot in spots[0:8:2] + spots[8:]] == [
        unit["at"] for unit in listed
    ]


def test_commanders_and_peasants_leave():
    leavers = [
        {"troop": troop, "standing": True, "at": [30, 30]} for troop in ("Peasants", "commander")
    ]
    prepared = scenario(units=units(6, 0) + leavers)
    assert len(prepared.scenario.start(1).men) == 12
    assert len(notes(prepared, "Excused")) == 2


@pytest.mark.parametrize(
    ("standing", "destroyed", "men", "added", "dropped"),
    [(1, 1, 12, 9, 0), (6, 0, 12, 0, 0), (10, 0, 20, 0, 0), (11, 1, 20, 0, 3), (0, 24, 20, 0, 4)],
)
def test_the_field_is_topped_up_or_thinned_and_the_muster_says_whom(
    standing, destroyed, men, added, dropped
):
    prepared = scenario(units=units(standing, destroyed))
    names = prepared.scenario.start(1).sides()
    assert (len(names), len(notes(prepared, "Added")), len(notes(prepared, "Dropped"))) == (
        men,
        added,
        dropped,
    )
    assert all(any(name in note for name in names) for note in notes(prepared, "Added"))
    assert not any(name in note for name in names for note in notes(prepared, "Dropped"))


@pytest.mark.parametrize("name", ["arena", "arena-20"])
def test_men_of_one_unit_differ_and_stand_too_far_apart_to_meet_first(name):
    prepared = scenarios.load(name, {})
    recruits = prepared.scenario.lineup.recruits
    pairs = [(n, recruits.index(each.comrade)) for n, each in enumerate(recruits) if each.comrade]
    assert len(pairs) >= 10
    for seed in range(20):
        arena = prepared.scenario.start(seed)
        places = [(spot.x, spot.y) for spot in arena.field.board.spots]
        for one, other in pairs:
            assert write_kit(arena.men[one].kit) != write_kit(arena.men[other].kit)
            assert math.dist(places[one], places[other]) > arena.men[one].troop.charge + 4
            nearer = [
                place
                for place in places
                if math.dist(places[one], place) < math.dist(places[one], places[other])
            ]
            assert len(nearer) > 2


def test_kit_varies_with_the_seed_but_names_and_places_do_not():
    prepared = scenarios.load("arena-20", {})
    one, other = (prepared.ruleset.figures(prepared.scenario.start(seed)) for seed in (1, 2))
    assert len(one) == 20
    assert [(f.name, f.x, f.y) for f in one] == [(f.name, f.x, f.y) for f in other]
    assert [f.profile for f in one] != [f.profile for f in other]


def test_the_authors_field_has_his_two_light_footmen_and_his_terrain():
    prepared = scenarios.load("arena", {})
    profiles = [figure.profile for figure in prepared.ruleset.figures(prepared.scenario.start(9))]
    assert profiles[:2] == ["light foot: sword, leather", "light foot: two daggers, no armor"]
    kinds = [feature.ground.name for feature in prepared.table.features]
    assert kinds.count("column") >= 3
    assert {"bog", "stream"} <= set(kinds)
