"""The squads of a scenario file, and profiles as people write them."""

import pytest

from lonehand.core.errors import BadInput
from lonehand.files import scenarios
from lonehand.files.rulebooks import notes_of
from lonehand.shako.profile_text import read_profile, write_profile
from lonehand.shako.rulebook import Rulebook

from support.battles import FOOT, MEDIUM, TABLES, Play, area, figure, scenario

BOOK = Rulebook(TABLES, notes_of("shako").defaults())
ROB = [figure("Rob", 1000, 100)]


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Q4 C2 musket", "Q4 C2 musket"),
        ("q4+, c2; Musket and bayonet", "Q4 C2 musket"),
        ("Q4C2", "Q4 C2"),
        (
            "Quality: 3 Combat: 3 sabre pistol poor shot 61 pts",
            "Q3 C3 sword, pistol, Poor Shot, 61 points",
        ),
        ("highlander", "Q3 C3 musket, Steadfast, 50 points"),
        ("French line infantry, Elan, Q3", "Q3 C2 musket, Elan, 26 points"),
        ("Q4 C2 (Light Infantry) rifle", "Q4 C2 rifle, Light"),
    ],
)
def test_a_profile_is_read_as_players_write_it(text, means):
    assert write_profile(read_profile(BOOK, text)) == means


@pytest.mark.parametrize("name", TABLES["profiles"]["figures"])
def test_each_ready_made_profile_reads_back_as_it_is_written(name):
    written = write_profile(read_profile(BOOK, name))
    assert written == TABLES["profiles"]["figures"][name]["is"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("C2 musket", "his quality is missing"),
        ("Q4 musket", "his combat is missing"),
        ("Q7 C2", "quality should be from 2 to 6"),
        ("Q4 Q3 C2", "given twice"),
        ("Q4 C2 muskett", 'The nearest is "musket"'),
        ("line infantry", "unknown profile"),
        ("highlander, drummer", "two ready-made profiles"),
    ],
)
def test_a_profile_that_cannot_be_read_says_why(text, message):
    with pytest.raises(BadInput, match=message):
        read_profile(BOOK, text)


def shown(prepared):
    return prepared.ruleset.figures(prepared.scenario.start(0))


def test_several_alike_are_numbered_and_stand_in_a_rank_that_touches():
    men = shown(scenario([figure("Private", 500, 900, count=3)], ROB))[:3]
    assert [(man.name, man.x, man.y) for man in men] == [
        ("Private 1", 500 - FOOT, 900),
        ("Private 2", 500, 900),
        ("Private 3", 500 + FOOT, 900),
    ]


def test_figures_with_no_place_deploy_within_one_medium_of_their_own_edge():
    blue, red = [{"profile": "highlander", "count": 30}], [{"profile": "light dragoon", "count": 4}]
    men = shown(scenario(blue, red, [area("building", 250, 500, 350, 600)], size=(600, 600)))
    assert all(600 - man.y + man.radius <= MEDIUM for man in men[:30])
    assert all(man.y + man.radius <= MEDIUM for man in men[30:])
    assert len({(man.x, man.y) for man in men}) == 34


def test_a_rule_that_is_not_enforced_stays_on_the_card_and_is_announced():
    ann = figure("Ann", 500, 900, special=["Sea Legs", "unreliable", "Steadfst"])
    play = Play(scenario([ann], ROB))
    assert "not enforced: Sea Legs, Unreliable, Steadfst" in play.events("start")[0]["text"]
    notes = [event["text"] for event in play.events("briefing") if event["rule"] == "11"]
    assert len(notes) == 3 and 'Was "Steadfast" meant?' in notes[2]


def test_a_squad_with_no_leader_gets_a_warning_and_plays():
    play = Play(scenario([figure("Ann", 500, 900, "Q3 C2 sword, Leader")], ROB))
    assert [e["text"][:3] for e in play.events("briefing") if e["rule"] == "2.5"] == ["Red"]
    assert play.asked == "who acts"


@pytest.mark.parametrize(
    ("blue", "message"),
    [
        ([], "squads 1, figures: a squad needs at least one"),
        (
            [figure("Rob", 500, 500)],
            'squads 2, figures 1, name: there is already a man called "Rob"',
        ),
        ([figure("Ann", 5, 500)], "squads 1, figures 1, at: Ann's base, at [5, 500], would be off"),
        ([figure("Ann", 1010, 100)], "would be on that of Ann"),
        ([figure("Ann", 150, 150)], "in impassable ground (building)"),
        ([figure("Ann", 500, 500, quality=1)], "quality: quality should be from 2 to 6"),
        ([figure("Ann", 500, 500, weapons=["cannon"])], 'weapons: unknown weapon "cannon"'),
        ([figure("Ann", 500, 500, names=["Bea"])], 'either "names"'),
        ([figure("Ann", 500, 500, count=501)], "count: should be 1 or more, with 500"),
        ([{"name": "Ann", "profile": "drummer", "gap": 5}], "gap: should be 0 to 5000"),
        ([figure("Ann; Bea", 500, 500)], "cannot hold a semicolon"),
        ([figure("Ann\x1b[2J", 500, 500)], "cannot be a name"),
    ],
)
def test_a_mistake_is_named_with_its_place(blue, message):
    with pytest.raises(BadInput) as error:
        scenario(blue, ROB, [area("building", 100, 100, 200, 200)])
    assert message in str(error.value)


def test_each_side_of_the_patrol_is_about_400_points_of_infantry():
    men = scenarios.load("patrol", {}).scenario.start(0).men
    for side in (0, 1):
        assert 390 <= sum(man.profile.points for man in men if man.side == side) <= 410
    assert not any(man.profile.mounted for man in men)


@pytest.mark.parametrize("scale", TABLES["scales"])
@pytest.mark.parametrize("name", ["patrol", "ford", "dispatches", "outpost", "dragoon-at-the-wood"])
def test_a_built_in_table_takes_the_book_s_size_at_each_scale(name, scale):
    table = scenarios.load(name, {"scale": scale}).table
    assert (table.width, table.depth) == pytest.approx([TABLES["scales"][scale]["table"]] * 2)
