"""What a simulation reports, against the narrated games of the same seeds."""

from collections import Counter

import pytest

import lonehand
from lonehand.analysis import games
from lonehand.core.scorer import Card
from lonehand.core.sides import Outfit
from lonehand.files.scenarios import locate

from support.simulations import rows_in, setups


def simulate(scenario, count, **more):
    return lonehand.simulate(scenario, count, seed=5, workers=1, **more)


def named(events, name):
    return [event for event in events if event["event"] == name]


@pytest.mark.parametrize(("scenario", "count"), [("arena", 8), ("ford", 4)])
def test_the_figures_are_those_of_the_games_as_played(scenario, count, tmp_path):
    result = simulate(scenario, count, csv=tmp_path / "games.csv")
    (setup,) = setups(scenario)
    wins, lost, kills, fought = Counter(), Counter(), Counter(), Counter()
    for row in rows_in(tmp_path / "games.csv"):
        game = setup.game(int(row["seed"]))
        events, end = game.events(), game.events()[-1]
        assert (row["winner"], row["reason"]) == (end["winner"] or "", end["reason"])
        assert int(row["turns"]) == game.view.turn
        wins[end["winner"]] += 1
        for event in named(events, "removed"):
            lost[event["figure"]] += 1
            kills[event["by"]] += 1
        fighters = {event["figure"] for event in named(events, "blow") + named(events, "shot")}
        fighters |= {man for event in named(events, "shot") for man in event.get("shooters", [])}
        fought.update(fighters)
    assert +Counter(result.wins) == wins
    for number, figure in enumerate(result.figures):
        assert figure.men == count
        assert figure.survived.value == pytest.approx(1 - lost[number] / count)
        assert figure.kills.value == pytest.approx(kills[number] / count)
        if scenario == "arena":
            assert figure.never_fought.value == pytest.approx(1 - fought[number] / count)


def test_each_man_is_in_one_armor_and_one_place():
    result = simulate("arena", 12, options={"places_by_lot": True})
    for groups in (result.armor, result.places):
        assert sum(group.men for group in groups) == 12 * len(result.figures)
        assert sum(group.won.value * group.men for group in groups) == pytest.approx(
            sum(result.wins.values())
        )
    assert {place.men for place in result.places} == {12}
    assert all(figure.at is None for figure in result.figures)


def test_a_place_is_given_as_the_scenario_writes_it_at_any_scale():
    usual, small = (simulate("ford", 1, options={"scale": scale}) for scale in ("28mm", "15mm"))
    assert usual.figures[0].at == small.figures[0].at == (400, 828)


def test_when_nobody_moves_every_game_is_capped_and_nobody_acts():
    result = simulate("patrol", 3, players={"all": "idle"})
    assert (result.capped, result.draws, sum(result.wins.values())) == (3, 0, 0)
    assert result.examples.stalled.reason.startswith("stalemate")
    assert {figure.never_acted.value for figure in result.figures} == {1}
    assert result.findings[0] == "No game was won."


def test_a_level_game_at_the_turn_limit_is_a_draw():
    result = simulate("ford", 2, players={"all": "idle"}, options={"stalemate_turns": 100})
    assert (result.draws, result.capped) == (2, 0)


def test_a_game_that_goes_on_and_on_is_capped(monkeypatch):
    monkeypatch.setattr(games, "MOST_STEPS", 5)
    result = simulate("patrol", 2)
    assert (result.capped, result.steps) == (2, 10)


def test_routs_first_moves_and_examples_agree_with_the_rows(tmp_path):
    result = simulate("patrol", 30, csv=tmp_path / "games.csv")
    rows = rows_in(tmp_path / "games.csv")
    turns = sorted(int(row["turns"]) for row in rows)
    length, early = result.length, result.early_routs
    assert (length.short, length.median, length.long) == (turns[2], turns[14], turns[26])
    assert (result.examples.shortest.turns, result.examples.longest.turns) == (turns[0], turns[-1])
    assert result.examples.typical.winner == max(result.wins, key=result.wins.get)
    routs = [row for row in rows if row["rout_turn"] and int(row["rout_turn"]) <= turns[14] // 2]
    assert routs
    assert early.any_routed.value == len(routs) / 30
    first = sum(row["first_move"] == row["winner"] for row in rows)
    assert result.first_move.advantage.value == pytest.approx(first / 30 - 0.5)


def test_a_rout_is_the_rules_own_half_strength(tmp_path):
    simulate("patrol", 3, csv=tmp_path / "games.csv")
    for row in rows_in(tmp_path / "games.csv"):
        turn, lost = 0, Counter()
        game = setups("patrol")[0].game(int(row["seed"]))
        sides = [figure.side for figure in game.prepared.ruleset.figures(game.view)]
        for event in game.events():
            turn = event["turn"] if event["event"] == "turn" else turn
            if event["event"] == "removed":
                side = sides[event["figure"]]
                lost[side] += 1
                if 2 * lost[side] >= sides.count(side):
                    break
        assert (row["first_routed"], int(row["rout_turn"])) == (side, turn)


@pytest.mark.parametrize("sides", [(0, 1), (1, 0)])
def test_of_two_squads_routed_in_one_turn_the_first_is_the_one_whose_man_fell_first(sides):
    fallen = [Card(side, Outfit([], "no armor", False), 0.0, 0.0) for side in sides]
    for card in fallen:
        card.fell = 3
    squads = [games.fortunes(side, 2, fallen) for side in (0, 1)]
    assert games.Played(1, "draw", "", squads=squads).first_routed().side == sides[0]


def test_a_first_move_that_is_always_one_side_s_is_not_weighed(tmp_path):
    path = tmp_path / "fixed.toml"
    path.write_text('first = "French"\n' + locate("patrol").read_text())
    first = simulate(path, 3).first_move
    assert (first.always, first.advantage) == ("French", None)


def test_a_name_stays_text_in_a_spreadsheet(tmp_path):
    path = tmp_path / "odd.toml"
    path.write_text(locate("patrol").read_text().replace('"British"', '"=1+1"'))
    simulate(path, 1, players={"French": "idle"}, csv=tmp_path / "games.csv")
    assert rows_in(tmp_path / "games.csv")[0]["winner"] == "'=1+1"
