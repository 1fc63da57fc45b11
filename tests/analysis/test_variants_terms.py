"""The changes to the rules, the scenario and the players; and a variant's text."""

import json

import pytest

from lonehand.analysis.variants.changes import NO_CHANGE, vary
from lonehand.analysis.variants.suggestions import suggestions
from lonehand.core.errors import BadInput
from lonehand.files import library, scenarios
from lonehand.game.session import Game

from support.arenas import man
from support.variants import built_in, figures, places, squad, squads, written

ROSTER = "Lt Mine: Q3 C2 sword, Leader\n3 x Q4 C1 musket"


@pytest.fixture(scope="module")
def ford():
    return built_in("ford", house_rules="none")


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('[options]\nscale = "15mm"\n[weapons.musket]\nreload = 1\n')
    return str(path)


def test_rules_are_laid_over_those_in_force_and_a_saved_game_shows_them(mine, tmp_path):
    setup = built_in("ford", house_rules=mine, rosters=[("French", ROSTER)])
    varied = vary(setup, "rule distances.command = 2 long; add French; swap")
    game = Game.new(varied.prepared, 1, {"all": "human"}, save=tmp_path / "game.jsonl")
    opened = Game.resume(tmp_path / "game.jsonl")
    assert sorted(opened.prepared.house.lines()) == [
        "distance, command: 2 long (ours: 1 long)",
        "musket, reload: 1 (ours: 2)",
    ]
    assert opened.prepared.options["scale"] == "15mm"
    assert opened.prepared.ruleset.figures(opened.view) == figures(varied)
    assert {"Lt Mine", "Recruit 1"} < places(varied).keys()
    assert len(setup.prepared.house.lines()) == 1
    assert not game.over


def test_a_variant_can_be_rebuilt_from_plain_data():
    varied = vary(built_in("arena"), "swap; add; set places_by_lot=on")
    prepared = varied.prepared
    parts = json.loads(json.dumps([prepared.data, prepared.tables, prepared.options]))
    again = scenarios.prepare(prepared.name, *parts, asked=False)
    assert again.ruleset.figures(again.scenario.start(1)) == figures(varied)


def test_several_lines_make_one_rule_that_new_men_can_use():
    text = 'add war hammer; rule melee."war hammer".class = 4; rule melee."war hammer".like = mace'
    varied = vary(built_in("duel"), text)
    assert "war hammer" in figures(varied)[-1].profile
    assert varied.prepared.tables["melee"]["war hammer"]["class"] == 4


def test_an_option_given_as_a_rule_wins_over_one_that_was_set():
    setup = built_in("duel", settings={"rear_bonus": 3})
    assert vary(setup, "rule options.rear_bonus = 1").prepared.options["rear_bonus"] == 1


def test_a_variant_that_changes_nothing_says_so():
    duel = built_in("duel")
    assert vary(duel, "rule numbers.parry = -2").prepared.warnings == [NO_CHANGE]
    assert vary(duel, "rule numbers.parry = -3").prepared.warnings == []


def test_other_house_rules_take_their_options_with_them_but_not_those_set(mine, ford):
    setup = built_in("ford", settings={"move_adds_base": True}, house_rules=mine)
    plain = vary(setup, "house rules none").prepared
    assert (plain.house.lines(), plain.plan.width) == ([], 900)
    assert plain.options == ford.prepared.options | {"move_adds_base": True}
    housed = vary(ford, f'house-rules "{mine}"').prepared
    assert (housed.house, housed.plan.width) == (setup.prepared.house, 600)


def test_a_scenario_keeps_its_own_house_rules_and_lends_them_to_no_other(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text(library.path_of("duel").read_text() + "[house_rules.numbers]\nparry = -3\n")
    setup = built_in(path)
    assert vary(setup, "house-rules none").prepared.tables["numbers"]["parry"] == -3
    assert vary(setup, "scenario duel").prepared.tables["numbers"]["parry"] == -2


def test_another_scenario_is_played_under_all_that_applies_to_it(mine):
    players = {"French": "lone-shako", "all": "rush"}
    setup = built_in(
        "ford", players, {"move_adds_base": True}, house_rules=mine, rosters=[("French", ROSTER)]
    )
    patrol = vary(setup, "scenario patrol", files=False)
    assert (patrol.prepared.name, patrol.players) == ("patrol", players)
    assert patrol.prepared.options == setup.prepared.options
    assert patrol.prepared.house == setup.prepared.house
    assert "Lt Mine" in places(patrol)
    duel = vary(setup, "scenario duel")
    assert (duel.players, duel.prepared.house.lines()) == ({"all": "rush"}, [])
    assert duel.prepared.warnings == ["A roster is left out, since duel has no side for it."]


def test_without_files_a_path_is_not_read(mine, ford):
    path = library.path_of("patrol")
    assert vary(ford, f"scenario {path}").prepared.name == "patrol"
    with pytest.raises(BadInput, match="unknown scenario"):
        vary(ford, f"scenario {path}", files=False)
    with pytest.raises(BadInput, match="no file can be read"):
        vary(ford, f"house-rules {mine}", files=False)


def test_a_player_takes_the_place_of_the_one_before():
    setup = built_in("duel", {"aldric": "idle", "Bertram": "random"})
    assert vary(setup, "player Aldric=Rush").players == {"Bertram": "random", "Aldric": "rush"}
    assert vary(setup, "player all=rush").players == {"all": "rush"}
    assert vary(setup, "add; remove Bertram").players == {"aldric": "idle"}
    assert setup.players == {"aldric": "idle", "Bertram": "random"}


def test_names_with_marks_in_them_can_be_quoted():
    men = [
        man(name, 2 + 5 * n, 5) for n, name in enumerate(["a;b", "c=d", "O'Hara", "D'Arcy", "e"])
    ]
    setup = written(ruleset="chainmail", table={"width": 30, "depth": 10}, men=men)
    varied = vary(setup, """remove O'Hara; remove "a;b"; remove D'Arcy; player 'c=d'=idle""")
    assert (list(places(varied)), varied.players) == (["c=d", "e"], {"c=d": "idle"})


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (" ; ", "give 1 to 20 changes"),
        ("ad French", 'unknown change "ad". The nearest is "add"'),
        ("add 2", "begin with a side, as in: add British=2"),
        ("add Frensh=2", 'The nearest is "French"'),
        ("add French=0", "should be from 1 to 500, not 0"),
        ("add French=499", "500 figures at most"),
        ("add British=2 rifelman", "Is it British rifleman?"),
        ("swap now; player all=rush", 'at "swap now": nothing should follow it'),
        ("remove Abell", 'The nearest is "Abel". Men: Lt Ward'),
        ("remove rivet", "Terrain: river 1, river 2, river 3, ford, the mill bridge"),
        ("remove 2", "begin with a side, as in: remove British=2"),
        ("remove French", "say how many"),
        ("remove French=11", "that would leave nobody"),
        ("remove French=3 chasseur", "French has 2 such figures"),
        ("set scael=15mm", 'The nearest is "scale"'),
        ("set scale", "write it as: set OPTION=VALUE"),
        ("rule weapons.musket.reload = [1", "not valid TOML"),
        ("rule weapons.musket.relaod = 1", 'The nearest is "reload"'),
        ("player French=human", "only bots play"),
        ("player French=fighter", "unknown kind of player"),
        ("remove \x1b[2J", "control characters"),
    ],
)
def test_a_mistake_names_the_variant_and_the_cause(ford, text, said):
    with pytest.raises(BadInput) as caught:
        vary(ford, text)
    assert str(caught.value).startswith('variant "')
    assert said in str(caught.value)
    assert str(caught.value).isprintable()


def test_only_what_can_be_made_and_changes_something_is_suggested():
    walls = [{"kind": "wall", "line": [[200, y], [300, y]], "width": 8} for y in (250, 350)]
    sides = [squad("A=1", {}), squad("B", {}, zone=[[0, 0], [25, 25]]), squad("C", {})]
    setup = vary(squads(*sides, terrain=walls), "player all=rush")
    offered = suggestions(setup)
    assert {'add "A=1"=2', "remove wall 2", "player B=idle", "set scale=15mm"} < set(offered)
    assert not {"swap", "add B=2", "player all=rush"} & set(offered)
