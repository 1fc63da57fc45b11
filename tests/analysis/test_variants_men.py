"""The changes to who fights, and where."""

import copy
import math

import pytest

from lonehand.analysis.variants.changes import vary
from lonehand.core.errors import BadInput
from lonehand.game.session import Game

from support.arenas import man
from support.variants import OFFICER, built_in, figures, places, squad, squads, written


@pytest.fixture(scope="module")
def ford():
    return built_in("ford", house_rules="none")


@pytest.fixture(scope="module")
def arena():
    return built_in("arena", house_rules="none")


def gone(setup, text):
    before, after = places(setup), places(vary(setup, text))
    assert after.items() <= before.items()
    return sorted(before.keys() - after.keys())


def test_new_men_are_the_commonest_kind_and_fall_in_beside_them_in_the_zone(ford):
    data = copy.deepcopy(ford.prepared.data)
    varied = vary(ford, "add French=2")
    *old, first, second = figures(varied)
    assert old == figures(ford)
    assert ford.prepared.data == data
    fabre = next(each for each in old if each.name == "Fabre")
    for new, name in ((first, "Recruit 1"), (second, "Recruit 2")):
        assert (new.name, new.side, new.profile) == (name, "French", fabre.profile)
        assert math.dist((new.x, new.y), (fabre.x, fabre.y)) <= 50
    assert varied.prepared.scenario.zones()[1].rule == "3.3"


def test_a_profile_is_read_as_in_a_roster_and_the_squad_s_rules_warn(ford):
    varied = vary(ford, "add british=line officer")
    assert figures(varied)[10].profile == figures(ford)[0].profile
    warnings = " ".join(varied.prepared.warnings)
    assert "British has 2 Leaders" in warnings
    assert "British has 408 points, and a standard squad has 400" in warnings
    warnings = " ".join(vary(ford, "add french=line officer").prepared.warnings)
    assert "unequal: French has 462 points, and British has 348" in warnings
    assert "French has 402 points, and a standard" not in warnings  # As true as written.
    assert ford.prepared.warnings == []


def test_new_men_join_a_squad_that_stands_far_from_its_edge():
    new = figures(vary(built_in("outpost"), "add French"))[-1]
    assert (new.x, new.y) == (575, 265)


def test_a_full_zone_takes_no_more():
    full = squads(squad("A", {"count": 2}, zone=[[0, 0], [50, 25]]), squad("B", {}))
    with pytest.raises(BadInput, match="A: the zone is too small: there is no room in it for Rec"):
        vary(full, "add A")


def test_new_men_in_the_arena_leave_everybody_his_number_name_kit_and_place(arena):
    varied = vary(arena, "add 2 heavy foot: flail, chain")
    for seed in range(30):
        assert figures(varied, seed)[:-2] == figures(arena, seed)
    assert [each.profile for each in figures(varied)[-2:]] == ["heavy foot: flail, chain"] * 2
    assert figures(vary(arena, "add"))[-1].profile.startswith("armored foot")


def test_the_arena_is_not_topped_up_again(arena):
    assert gone(arena, "remove Bertram; remove 3") == ["Bertram", "Leofric", "Miles", "Norbert"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("remove brown", ["Brown"]),
        ("remove Ward", ["Lt Ward"]),
        ("remove French=2", ["Dumas", "Fabre"]),
        ("remove French=1 chasseur", ["Morel"]),
    ],
)
def test_a_man_leaves_a_gap_in_his_rank(ford, text, names):
    assert gone(ford, text) == names


def test_the_leader_is_the_last_to_be_spared(ford):
    left = [each.name for each in figures(vary(ford, "remove British=8")) if each.side == "British"]
    assert left == ["Lt Ward", "Sgt Nash"]


def test_numbered_men_keep_their_numbers():
    setup = squads(squad("A", {"count": 2}, {"count": 1}), squad("B", {}))
    assert list(places(vary(setup, "remove A 1"))) == ["A 2", "A 3", "B 1"]


@pytest.mark.parametrize(
    ("name", "number"), [("the old wall", 9), ("old wall", 9), ("wall", 9), ("river 2", 1)]
)
def test_terrain_goes_by_its_name_or_its_kind(ford, name, number):
    pieces = list(ford.prepared.heading.terrain)
    del pieces[number]
    assert vary(ford, f"remove {name}").prepared.heading.terrain == pieces


def test_nobody_moves_onto_the_ground_that_terrain_leaves(arena):
    assert gone(arena, "remove bog") == []


def test_a_swap_gives_each_rank_and_kind_the_place_of_its_opposite_number(ford):
    before, swapped = places(ford), vary(ford, "swap")
    after = places(swapped)
    for one, other in [("Lt Ward", "Lt Vidal"), ("Sgt Nash", "Sgt Noiret"), ("Abel", "Aubert")]:
        assert (after[one], after[other]) == (before[other], before[one])
    for old, new in zip(figures(ford), figures(swapped), strict=True):
        assert (old.name, old.side, old.profile) == (new.name, new.side, new.profile)
        assert (old.y < 450) != (new.y < 450)
    assert [zone.rule for zone in swapped.prepared.scenario.zones()] == ["3.3", "3.3"]


def test_squads_that_deploy_by_themselves_exchange_edges_and_zones():
    setup = squads(squad("A", {"count": 3}, zone=[[0, 200], [90, 400]]), squad("B", {"count": 3}))
    before, after = places(setup), places(vary(setup, "swap"))
    assert (after["A 2"], after["B 2"]) == (before["B 2"], before["A 2"])


def test_the_mission_and_the_first_move_change_hands():
    outpost = vary(built_in("outpost"), "swap").prepared
    assert (outpost.data["first"], outpost.heading.wins_at_limit) == ("British", "French")
    assert outpost.heading.objectives[0].side == "British"
    assert outpost.heading.description.endswith("Variant: swap.")
    search = vary(built_in("dispatches"), "swap").prepared.heading.objectives[0]
    assert search.edges == {"French": "bottom", "British": "top"}


def test_a_game_that_the_ground_decides_is_won_by_the_other_side_after_a_swap():
    setup = squads(
        squad("A", {"at": [100, 100], "profile": OFFICER}),
        squad("B", {"at": [500, 500]}, {"at": [525, 500]}),
        objectives=[{"kind": "hold", "name": "it", "at": [100, 100], "radius": 30, "turns": 2}],
    )
    for each, winner in ((setup, "A"), (vary(setup, "swap"), "B")):
        game = Game.new(each.prepared, 1, {"all": "idle"})
        game.run()
        assert game.events()[-1]["winner"] == winner


def test_in_the_arena_the_first_changes_places_with_the_last(arena):
    before, after = figures(arena), figures(vary(arena, "swap"))
    assert [(e.name, e.profile) for e in after] == [(e.name, e.profile) for e in before]
    assert [(e.x, e.y, e.facing) for e in after] == [(e.x, e.y, e.facing) for e in before[::-1]]


def test_a_swap_that_cannot_be_made_says_why():
    three = squads(*(squad(name, {}) for name in "ABC"))
    leaving = [{"kind": "exit", "side": "A", "edge": "top", "figures": 2}]
    too_few = squads(squad("A", {"count": 2}), squad("B", {}), objectives=leaving)
    men = [man("Giant", 10, 10, base=4), man("Dwarf", 1, 1)]
    too_big = written(ruleset="chainmail", table={"width": 20, "depth": 20}, men=men)
    for setup, why in (
        (three, "only two squads can change ends, and there are 3"),
        (too_few, "objectives 1, figures: should be from 1 to 1, not 2"),
        (too_big, r"Giant at \[1, 1\] is not wholly on the table"),
    ):
        with pytest.raises(BadInput, match=f"cannot be swapped: {why}"):
            vary(setup, "swap")


def test_men_are_placed_at_the_scale_that_is_played_whatever_the_order(ford):
    small = places(vary(ford, "set scale=15mm"))
    added = places(vary(ford, "add French; set scale=15mm"))
    assert small.items() < added.items()
    assert math.dist(added["Recruit 1"], added["Fabre"]) == pytest.approx(15)


def test_a_kind_of_terrain_may_have_its_article_and_one_of_several_must_be_named(ford):
    left = vary(ford, "remove the ford").prepared.heading.terrain
    assert [piece.kind for piece in ford.prepared.heading.terrain if piece not in left] == ["ford"]
    with pytest.raises(BadInput, match="say which: river 1, river 2 and river 3"):
        vary(ford, "remove the river")
