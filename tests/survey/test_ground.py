import math
import random

import pytest
from shapely import LineString, Point, Polygon, box, union_all

from lonehand.files.scenarios import built_in
from lonehand.files.survey import ground
from lonehand.files.survey.floor import Floor
from lonehand.files.survey.reading import read
from lonehand.files.survey.runs import Clock
from lonehand.files.survey.survey import survey

from support.drafts import RIDER, draft, line, loaded, man, river_with_a_gap, said, squad, yard


def house(left, top, right, bottom, **more):
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return {"kind": "building", "outline": corners, **more}


def test_a_river_with_no_crossing_seals_a_zone_and_is_named():
    [text] = said(draft(line((0, 400), (900, 400), name="the Coa")))
    assert text == "The French deployment zone is sealed off by the Coa and the table's edge."


@pytest.mark.parametrize(("gap", "passes"), [(24.99, False), (25, True)])
def test_a_gap_as_wide_as_a_base_lets_it_pass_as_in_play(gap, passes):
    data = draft(*river_with_a_gap(gap))
    way = loaded(data).table.ways(12.5).shortest(412.5, 100.0, 412.5, 800.0, 0.0)
    assert (way is not None) == (said(data) == []) == passes


def test_a_gap_and_its_base_are_never_shown_as_equal():
    assert (
        "24.99 mm: too narrow for a foot base of 25 mm" in said(draft(*river_with_a_gap(24.99)))[1]
    )


def test_a_gap_that_passes_foot_stops_horse():
    river = river_with_a_gap(30)
    assert said(draft(*river)) == []
    stopped, gap = said(
        draft(*river, squads=[squad("British"), squad("French", man("Ney", 450, 60, RIDER))])
    )
    assert stopped.startswith("Ney can reach no enemy: the way is barred by the river")
    assert gap.endswith("one river and another is 30 mm: too narrow for a horse's base of 40 mm.")


def test_a_doorway_in_one_line_is_a_gap_with_its_place_and_point():
    gap, pocket = survey(draft(house(100, 200, 200, 300), yard(door=20))).findings
    assert gap.text.startswith("The gap in the yard is 20 mm")
    assert (gap.place, gap.at) == (("terrain", 1), (400, 415))
    assert (pocket.level, pocket.place) == ("note", ("terrain", 1))
    assert math.dist(pocket.at, (450, 450)) < 10


def test_two_houses_side_by_side_make_one_gap():
    houses = house(100, 300, 200, 400, name="the inn"), house(210, 300, 300, 400, name="the barn")
    [text] = said(draft(*houses))
    assert text.startswith("The gap between the inn and the barn is 10 mm")


@pytest.mark.parametrize(
    "terrain",
    [
        [house(100, 300, 200, 400), house(200, 350, 300, 450)],
        [house(0, 300, 10, 400)],
        [house(100, 300, 200, 400), {"kind": "column", "at": [115, 350], "radius": 5}],
        [line((300, 300), (400, 300), (405, 303), (408, 310), (408, 400), width=4)],
        [line((0, 450), (900, 450), kind="wall"), line((0, 480), (900, 480), kind="hedge")],
    ],
    ids=["touching", "thin", "one inside another", "a tight bend", "passable"],
)
def test_these_have_no_gap(terrain):
    assert survey(draft(*terrain)).findings == []


def test_a_gap_at_the_edge_is_a_warning_only_if_there_is_no_way_round():
    assert "and the left edge is 10 mm" in said(draft(house(10, 300, 90, 400)), "note")[0]
    assert "and the left edge is 10 mm" in said(draft(line((20, 450), (900, 450))))[1]


def test_a_man_shut_in_is_named():
    british = squad(
        "British", man("Ward", 450, 450), man("Nash", 450, 800), zone=[[0, 700], [900, 900]]
    )
    texts = said(draft(yard(door=0), squads=[british, squad("French")]))
    assert "Ward is sealed off from the others by the yard." in texts


def test_an_objective_is_out_of_reach_only_if_no_base_can_touch_it():
    def hold(radius):
        goal = {"kind": "hold", "name": "the well", "at": [450, 450], "radius": radius, "turns": 1}
        return {"objectives": [goal]}

    assert said(draft(yard(0), **hold(50))) == [
        "The well is sealed off from everybody by the yard."
    ]
    assert said(draft(yard(0), **hold(60))) == []
    assert "is out of reach" in said(draft(house(400, 400, 500, 500), **hold(20)))[0]


def test_an_exit_is_checked_for_the_side_that_must_take_it():
    def exit_by(side):
        goal = {"kind": "exit", "edge": "top", "side": side}
        return " ".join(said(draft(line((0, 400), (900, 400)), objectives=[goal])))

    assert "The top edge is sealed off from British by the river" in exit_by("British")
    assert "sealed off from French" not in exit_by("French")


def test_an_arena_is_checked_in_inches():
    men = [{"troop": "light foot", "name": n, "at": [x, 5]} for n, x in (("Wat", 3), ("Hob", 20))]
    wall = line((8, 0), (8, 22.8), kind="wall", width=1)
    data = {
        "ruleset": "chainmail",
        "table": {"width": 24, "depth": 24},
        "terrain": [wall],
        "men": men,
    }
    sealed, gap = said(data)
    assert sealed.startswith("Wat is sealed off from the others by the wall and the table's edge")
    assert gap.endswith('bottom edge is 0.7": too narrow for a base of 1".')


@pytest.mark.parametrize(("name", "data"), built_in().items(), ids=list(built_in()))
def test_a_built_in_scenario_raises_no_false_alarm(name, data):
    alarms = [each.text for each in survey(data).findings if each.level != "note"]
    if name == "dragoon-at-the-wood":  # The article's sides are unequal, and have no Leaders.
        alarms = [text for text in alarms if "no Leader" not in text and "unequal" not in text]
    assert alarms == []


def test_a_check_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr(ground, "SECONDS", -1.0)
    assert said(draft(yard(20))) == [ground.LEFT_OUT]


def clutter(dice):
    def point():
        return [dice.randrange(0, 901, 10), dice.randrange(0, 901, 10)]

    pieces = [line(point(), point(), point(), width=dice.randrange(3, 40)) for _ in range(3)]
    pieces += [{"kind": "column", "at": point(), "radius": dice.randrange(9, 70)} for _ in range(6)]
    return [*pieces, {"kind": "building", "outline": [point(), point(), point()]}]


def grown(piece, by):
    if "outline" in piece:
        return Polygon(piece["outline"]).buffer(by, 32)
    if "line" in piece:
        return LineString(piece["line"]).buffer(piece["width"] / 2 + by, 32)
    return Point(piece["at"]).buffer(piece["radius"] + by, 32)


@pytest.mark.parametrize("seed", range(10))
def test_the_regions_are_those_that_shapely_finds(seed):
    """No gap is exactly as wide as this base, which shapely would take for closed."""
    dice = random.Random(seed)
    terrain, points = (
        clutter(dice),
        [(dice.uniform(0, 900), dice.uniform(0, 900)) for _ in range(150)],
    )
    table = read(draft(*terrain, squads=[]), None)[0].table
    floor = Floor(table, 25.2, [y for _, y in points], Clock(60))
    free = box(12.6, 12.6, 887.4, 887.4) - union_all([grown(each, 12.6) for each in terrain])
    parts = list(getattr(free, "geoms", [free]))
    pairs = set()
    for x, y in points:
        run, part = (
            floor.rows.run_at(x, y),
            [at for at, e in enumerate(parts) if e.covers(Point(x, y))],
        )
        assert (run is None) == (not part)
        pairs |= {(floor.region_of(run), *part)} if part else set()
    assert len(pairs) == len({ours for ours, _ in pairs}) == len({theirs for _, theirs in pairs})
