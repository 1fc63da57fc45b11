"""Chainmail's battles between sides: their figures, their variants and their remedies."""

from collections import Counter

import pytest

import lonehand
from lonehand.analysis.balance.remedies import fielded, remedies
from lonehand.analysis.balance.rewriting import rewritten, written_out
from lonehand.analysis.variants.changes import vary
from lonehand.core.errors import BadInput

from support.simulations import rows_in
from support.variants import built_in, figures, places

FIELD = """ruleset = "chainmail"
table = { width = 20, depth = 20 }

[[squads]]
name = "Red"
roster = "Sir Hugh, knight, dagger, leader\\n2 heavy horse, dagger"

[[squads]]
name = "Blue"
figures = [{ troop = "peasant", count = 4 }, { profile = "heavy foot, mace, chain", count = 2 }]
"""
CASTLE = """ruleset = "chainmail"
table = { width = 30, depth = 30 }
terrain = [{ kind = "rampart", name = "the wall", outline = [[0, 8], [30, 8], [30, 11], [0, 11]] }]
turn_limit = 5
wins_at_limit = "Garrison"

[[squads]]
name = "Stormers"
figures = [
  { name = "Sir Hugh", profile = "knight, lance, plate, leader", at = [15, 27] },
  { names = ["Odo", "Piers"], troop = "heavy foot", at = [8, 27], gap = 1 },
]

[[squads]]
name = "Garrison"
castle = true
zone = [[0, 0], [30, 11]]
figures = [
  { name = "Sir Guy", profile = "armored foot, mace, plate, leader", at = [15, 10] },
  { names = ["Hob", "Wat"], profile = "archer, short bow", at = [8, 10], gap = 1, facing = 135 },
  { name = "Col", profile = "peasant, flail", at = [20, 4] },
]
"""


def written(folder, text):
    (folder / "battle.toml").write_text(text)
    return built_in(folder / "battle.toml", house_rules="none")


@pytest.fixture(scope="module")
def castle(tmp_path_factory):
    return written(tmp_path_factory.mktemp("castle"), CASTLE)


def man(setup, name):
    return next(each for each in figures(setup) if each.name == name)


def test_the_figures_are_those_of_the_battles_as_played(tmp_path):
    setup, count, csv = written(tmp_path, FIELD), 12, tmp_path / "games.csv"
    result = lonehand.simulate(str(tmp_path / "battle.toml"), count, seed=5, workers=1, csv=csv)
    sides = [each.side for each in figures(setup)]
    lost, kills, fought, first_won, trampled = Counter(), Counter(), Counter(), 0, 0
    for row in rows_in(csv):
        events = setup.game(int(row["seed"])).events()
        gone = [event for event in events if event["event"] == "removed"]
        first = next(event for event in events if event["event"] == "side_moves")
        losses = Counter(sides[event["figure"]] == row["winner"] for event in gone)
        assert row["winner"] == events[-1]["winner"]
        assert row["first_move"] == setup.sides()[first["side"]]
        assert (int(row["winner_losses"]), int(row["other_losses"])) == (losses[1], losses[0])
        first_won += row["first_move"] == row["winner"]
        lost.update(event["figure"] for event in gone)
        kills.update(event["by"] for event in gone)
        blows = [event for event in events if event["event"] in ("blow", "horse_blow", "shot")]
        fought.update({event["figure"] for event in blows})
        trampled += sum(e["event"] == "horse_blow" and e["result"] == "kill" for e in blows)
    assert trampled
    assert kills[None], "some men fled"
    assert result.first_move.wins.value == pytest.approx(first_won / count)
    for number, figure in enumerate(result.figures):
        assert figure.side == sides[number]
        assert figure.survived.value == pytest.approx(1 - lost[number] / count)
        assert figure.kills.value == pytest.approx(kills[number] / count)
        assert figure.never_fought.value == pytest.approx(1 - fought[number] / count)
    mace = next(each for each in result.weapons if each.name == "mace")
    assert mace.kills.value == pytest.approx((kills[7] + kills[8]) / (2 * count))


def test_a_new_man_stands_beside_his_like_and_faces_as_he_does(castle):
    varied = vary(castle, "add Garrison=1")
    new, wat = man(varied, "Recruit 1"), man(castle, "Wat")
    assert (new.profile, new.facing, new.y) == (wat.profile, wat.facing, wat.y)
    assert figures(varied)[:-1] == figures(castle)


def test_a_new_rider_is_not_put_on_the_wall(castle):
    new = man(vary(castle, "add Garrison=1 mounted sergeant"), "Recruit 1")
    assert new.profile.startswith("medium horse")
    assert new.y < 8
    with pytest.raises(BadInput, match=r"Hob's base.*the wall"):
        vary(castle, "replace Hob = knight")


@pytest.mark.parametrize(
    ("change", "gone"),
    [
        ("remove Garrison=3", {"Hob", "Wat", "Col"}),
        ("remove Garrison=1 peasants", {"Col"}),
        ("remove Stormers=2 heavy foot", {"Odo", "Piers"}),
    ],
)
def test_men_are_removed_by_number_or_troop_type_and_the_leader_last(castle, change, gone):
    assert places(castle).keys() - places(vary(castle, change)).keys() == gone


def test_a_swap_exchanges_the_castle_and_the_facings_and_keeps_riders_off_the_wall(castle):
    swapped = vary(castle, "swap")
    assert [side.castle for side in swapped.prepared.scenario.start(0).armies] == [True, False]
    assert swapped.prepared.data["wins_at_limit"] == "Stormers"
    assert places(swapped)["Sir Guy"] == places(castle)["Sir Hugh"]
    assert man(swapped, "Sir Hugh").y < 8
    assert places(swapped)["Odo"] == places(castle)["Hob"]
    assert man(swapped, "Odo").facing == man(castle, "Hob").facing
    assert man(swapped, "Hob").facing == man(castle, "Odo").facing


def test_remedies_need_no_points_and_spare_the_leaders(castle):
    found = remedies(castle, {"Stormers": 20, "Garrison": 80})
    single = {each.variant(): each for each in found if each.men == 1}
    assert {"add Stormers=1 heavy foot", "remove Wat", "remove Col"} <= single.keys()
    assert all(fielded(castle, each) for each in single.values())
    assert not any("Sir" in each.variant() or each.points is not None for each in found)


@pytest.mark.parametrize(
    ("text", "change"), [(FIELD, "add Red=1; remove Blue=1"), (CASTLE, "replace Wat = peasant")]
)
def test_the_rewritten_file_gives_the_variant_s_men(tmp_path, text, change):
    setup = written(tmp_path, "# Mine.\n" + text)
    variant = vary(setup, change).prepared
    new = rewritten("# Mine.\n" + text, setup.prepared, variant, ["So."])
    assert "# Mine.\nruleset" in new
    assert written_out(written(tmp_path, new).prepared) == written_out(variant)
