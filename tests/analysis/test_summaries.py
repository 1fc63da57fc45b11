"""What a simulation reports, against the narrated games of the same seeds."""

from collections import Counter
from dataclasses import replace

import pytest

import lonehand
from lonehand.analysis import games
from lonehand.analysis.intervals import Sums
from lonehand.analysis.setups import Setup
from lonehand.analysis.summing import Cast, first_move_of, measure_of, summary_of
from lonehand.analysis.tallies import Ending, Tally
from lonehand.core.scorebook import Scorebook
from lonehand.core.scorer import Card
from lonehand.core.sides import Outfit
from lonehand.files.scenarios import locate

from support.random_battles import random_battle
from support.simulations import rows_in, setups


def simulate(scenario, count, **more):
    return lonehand.simulate(scenario, count, seed=5, workers=1, **more)


def named(events, name):
    return [event for event in events if event["event"] == name]


def fighters_in(events):
    fights, shots = named(events, "fight"), named(events, "shot")
    men = {event["figure"] for event in named(events, "blow") + fights + shots}
    men |= {event["target"] for event in fights}
    return men | {man for event in shots for man in event.get("shooters", [])}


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
        fought.update(fighters_in(events))
    assert +Counter(result.wins) == wins
    for number, figure in enumerate(result.figures):
        assert figure.men == count
        assert figure.survived.value == pytest.approx(1 - lost[number] / count)
        assert figure.kills.value == pytest.approx(kills[number] / count)
        assert figure.never_fought.value == pytest.approx(1 - fought[number] / count)


def test_who_acts_fights_and_falls_in_two_squads_or_three_is_as_narrated():
    for seed in [*range(24), 30, 70]:  # In these two a Leader only orders, and a man marches off.
        setup = Setup("", random_battle(seed), {"all": "random"} if seed % 3 == 0 else {})
        table, events = games.Table(setup), setup.game(seed).events()
        score, fell, turn = table.play(seed).score, {}, 1
        for event in events:
            turn = event["turn"] if event["event"] == "turn" else turn
            if event["event"] == "removed" and event["rule"] != "O4":
                fell[event["figure"]] = turn
        deeds = named(events, "reload") + named(events, "stands") + named(events, "order")
        deeds += [e for e in named(events, "move") if e["manner"] not in ("recoils", "flees")]
        acted, fought = {event["figure"] for event in deeds}, fighters_in(events)
        assert table.sides[score.first] == named(events, "turn")[0]["side"]
        assert [(each.acted, each.fought, each.fell) for each in score.cards] == [
            (man in acted, man in fought, fell.get(man, 0)) for man in range(table.figures)
        ]


def test_a_man_who_is_shot_halfway_through_his_move_has_acted():
    (setup,), shot_on_the_way = setups("arena"), 0
    for seed in range(3):
        events, cards = setup.game(seed).events(), games.Table(setup).play(seed).score.cards
        moved = {event["figure"] for event in named(events, "move")}
        shot_on_the_way += sum(
            event["kills"] for event in named(events, "shot") if event["rule"] == "4.8"
        )
        assert moved == {number for number, card in enumerate(cards) if card.acted}
    assert shot_on_the_way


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


def card(side, fell=0, leader=False):
    made = Card(side, Outfit([], "no armor", leader), 0.0, 0.0)
    made.fell = fell
    return made


def test_a_squad_s_early_losses_are_told_apart_and_added_up():
    (setup,) = setups("dragoon-at-the-wood")
    real, tally = games.Table(setup).play(1), Tally()
    for winner, losses in [
        (0, [card(0, 1, leader=True), card(0, 2)]),
        (0, [card(0, 1), card(0, 2), card(0, 5, leader=True)]),
        (1, [card(0, 3), card(0, 5), card(0, 6, leader=True)]),
        (1, [card(0, 2, leader=True), card(0, 6)]),
        (1, []),
    ]:
        batch, squad = Tally(), games.fortunes(0, 4, losses)
        batch.enter(replace(real, winner=winner, turns=10, squads=[squad]))
        tally.add(batch)
    cast = Cast(setup)
    cast.squads = [0]
    early = summary_of(cast, tally, []).early_routs
    (side,) = early.sides
    shares = [side.routed, side.leader_lost, side.routed_after_leader, side.still_won]
    assert (early.turn, [each.value for each in shares]) == (5, [3 / 5, 3 / 5, 1 / 5, 2 / 3])


def test_a_game_is_one_observation_of_all_its_men_in_one_armor():
    book = Scorebook(3)
    book.enter([card(0), card(0), card(1, fell=1)], 0)
    book.enter([card(0, fell=1), card(0, fell=1), card(1)], 1)
    assert measure_of(book.armor["no armor"].sums(), "survived") == Sums(
        games=2, men=6, men_squared=18, total=3, squared=5, by_men=9
    )


def test_the_arena_s_first_move_is_weighed_against_those_who_diced_for_it():
    first, (setup,) = simulate("arena-20", 3).first_move, setups("arena-20")
    wins, even = 0, 0
    for seed in range(5, 3_000_000, 1_000_000):
        game = setup.game(seed)
        order, winner = named(game.events(), "first_move")[0]["order"], game.view.winner
        wins, even = wins + (order[0] == winner), even + (winner in order) / len(order)
        assert games.Table(setup).play(seed).score.first == order[0]
    assert first.games == 3
    assert (first.wins.value, first.even) == pytest.approx((wins / 3, even / 3))


@pytest.mark.parametrize("sides", [(0, 1), (1, 0)])
def test_of_two_squads_routed_in_one_turn_the_first_is_the_one_whose_man_fell_first(sides):
    fallen = [card(side, fell=3) for side in sides]
    squads = [games.fortunes(side, 2, fallen) for side in (0, 1)]
    assert games.Played(1, "draw", "", squads=squads).first_routed().side == sides[0]


def test_a_first_move_that_is_always_one_side_s_is_not_weighed(tmp_path):
    path = tmp_path / "fixed.toml"
    path.write_text('first = "French"\n' + locate("patrol").read_text())
    first = simulate(path, 3).first_move
    assert (first.always, first.advantage) == ("French", None)


@pytest.mark.parametrize(("first", "always"), [(90, None), (100, "Raiders")])
def test_the_strength_of_a_side_that_mostly_moves_first_is_not_the_moves(first, always):
    tally = Tally()
    for mover, count in ((0, first), (1, 100 - first)):
        for winner, tenths in ((0, 8), (1, 2)):
            if won := count * tenths // 10:
                tally.endings[Ending("win", winner, "", 1)] += won
                tally.first_moves[2, True, winner == mover] += won
                tally.first_movers[mover] += won
    found = first_move_of(Cast(*setups("raid")), tally)
    assert found.always == always
    assert always or found.advantage.value == pytest.approx(0)


def test_a_name_stays_text_in_a_spreadsheet(tmp_path):
    path = tmp_path / "odd.toml"
    path.write_text(locate("patrol").read_text().replace('"British"', '"=1+1"'))
    simulate(path, 1, players={"French": "idle"}, csv=tmp_path / "games.csv")
    assert rows_in(tmp_path / "games.csv")[0]["winner"] == "'=1+1"
