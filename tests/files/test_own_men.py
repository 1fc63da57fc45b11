"""A ready scenario, played with the player's own rosters."""

import pytest

from lonehand import BadInput
from lonehand.files import scenarios

GUARDS = "Captain Hay Q3 C2 sword, pistol, Leader @ 60\n3 Guardsmen Q3 C2 musket @ 40 each"
CHASSEURS = "1 French chasseur officer\n2 French chasseurs"
ARENA = "Wat, light foot: two daggers\nSir Guy, armored foot: flail, plate, shield"


def fielded(name, *rosters):
    prepared = scenarios.load(name, {}, rosters=rosters)
    return {squad.name: len(squad.men) for squad in prepared.strengths()[0]}, prepared.warnings


def test_a_roster_takes_one_side_and_an_unequal_match_is_warned_of():
    heads, warnings = fielded("ford", ("french", GUARDS))
    assert heads == {"British": 10, "French": 4}
    assert any("unequal" in text and "French has 180" in text for text in warnings)


def test_one_that_names_no_side_takes_the_first_that_is_left():
    assert fielded("ford", ("", GUARDS))[0]["British"] == 4
    assert fielded("ford", ("", GUARDS), ("British", CHASSEURS))[0] == {"British": 3, "French": 4}


def test_the_same_list_on_both_sides_is_fair_and_no_two_men_share_a_name():
    prepared = scenarios.load("patrol", {}, rosters=[("", GUARDS), ("", GUARDS)])
    men = prepared.ruleset.figures(prepared.scenario.start(0))
    assert len({man.name for man in men}) == 8
    assert not [text for text in prepared.warnings if "unequal" in text]


def test_in_the_arena_it_takes_the_place_of_everyone():
    assert fielded("arena", ("", ARENA))[0] == {"Wat": 1, "Sir Guy": 1}


@pytest.mark.parametrize(
    ("name", "rosters", "words"),
    [
        ("ford", [("Frnch", GUARDS)], 'The nearest is "French"'),
        ("ford", [("French", GUARDS), ("french", GUARDS)], "has two rosters"),
        ("ford", [("", GUARDS)] * 3, "3 rosters, for 2 sides"),
        ("ford", [("French", ARENA)], "--roster: French: this looks like a list for Chainmail"),
        ("ford", [("French", GUARDS + "\n2 wombats")], "French: the roster's line 3"),
        ("arena", [("Wat", ARENA)], "name none"),
    ],
)
def test_a_roster_that_cannot_be_fielded_is_explained(name, rosters, words):
    with pytest.raises(BadInput, match=words):
        scenarios.load(name, {}, rosters=rosters)


def test_a_squads_listed_men_count_beside_its_roster(tmp_path):
    (path := tmp_path / "mixed.toml").write_text(f'''
        ruleset = "shako"
        table = {{ width = 900, depth = 900 }}
        [[squads]]
        name = "Red"
        roster = "3 Guardsmen Q3 C2 musket @ 40 each"
        figures = [{{ name = "Ross", profile = "Q3 C2 sword, Leader, 60 points" }}]
        [[squads]]
        name = "Blue"
        roster = """{GUARDS}"""
    ''')
    assert not [text for text in scenarios.load(str(path), {}).warnings if "unequal" in text]
