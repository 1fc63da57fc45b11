"""Variants on the same seeds, and the verdict on their differences."""

import random
from dataclasses import replace

import pytest

import lonehand
from lonehand.analysis.batches import Batch
from lonehand.analysis.comparing import compared
from lonehand.analysis.results import Summary
from lonehand.analysis.tallies import Pairing

from support.simulations import rows_in


def simulate(scenario, count, *variants, **more):
    return lonehand.simulate(scenario, count, seed=3, workers=1, compare=variants, **more)


def test_a_variant_has_the_games_that_it_would_have_alone(tmp_path):
    both = simulate("duel", 60, "set rear_bonus=3; player all=rush", csv=tmp_path / "games.csv")
    alone = simulate("duel", 60, options={"rear_bonus": 3}, players={"all": "rush"})
    assert (both.digest, both.variants[0].digest) == (simulate("duel", 60).digest, alone.digest)
    rows = rows_in(tmp_path / "games.csv")
    pairs = list(zip(rows[::2], rows[1::2], strict=True))
    assert all(one["seed"] == other["seed"] for one, other in pairs)
    assert both.variants[0].ended_otherwise == sum(
        one["winner"] != other["winner"] for one, other in pairs
    )


def test_a_change_that_never_comes_up_is_said_to_make_no_difference():
    (variant,) = simulate("duel", 20, "set stalemate_turns=99").variants
    assert (variant.changed, variant.more_than_noise) == (0, False)
    assert variant.verdict.startswith("No difference")


def test_a_great_change_is_more_than_noise():
    (variant,) = simulate("patrol", 25, "player British=idle").variants
    british = next(each for each in variant.differences if each.name == "British")
    assert british.more_than_noise
    assert british.change.high < 0
    assert british.change.value == pytest.approx(british.after - british.before)
    assert variant.verdict.startswith("More than noise: wins for")
    length = next(each for each in variant.differences if each.kind == "length")
    assert length.before != length.after == pytest.approx(variant.length.mean.value)


def a_duel_s_summary(games):
    result = simulate("duel", 1)
    summary = Summary(**{key: getattr(result, key) for key in Summary.__annotations__})
    return replace(summary, games=games)


def test_luck_alone_passes_in_at_most_one_run_of_twenty_however_many_variants():
    summary = a_duel_s_summary(200)
    one, other = [("win", side) for side in summary.wins]
    luck, alarms = random.Random(3), 0
    for _ in range(200):
        games = Batch.empty(9)
        for at in range(8):
            gained = luck.getrandbits(100).bit_count()
            games.pairings[at] = Pairing(changed=200)
            games.pairings[at].gained.update({one: gained, other: 100 - gained})
            games.pairings[at].lost.update({other: gained, one: 100 - gained})
        alarms += any(each.more_than_noise for each in compared(summary, [summary] * 8, games))
    assert alarms <= 10  # With no allowance for the eight variants, about 50.


@pytest.mark.parametrize(("longer", "real"), [(8, False), (12, True)])
def test_a_turn_more_in_a_few_games_is_judged_as_so_many_tosses_of_a_coin(longer, real):
    """With two games a turn shorter, a coin does as well in 11% and 1.3% of runs."""
    games, summary = Batch.empty(2), a_duel_s_summary(30)
    games.pairings[0] = Pairing(30, timed=30, turns_more=longer - 2, turns_more_squared=longer + 2)
    assert compared(summary, [summary], games)[0].more_than_noise is real


def test_a_squad_s_swords_are_not_compared_with_an_arena_s():
    (variant,) = simulate("patrol", 1, "scenario arena-20").variants
    assert [each.kind for each in variant.differences] == ["length"]


def test_house_rules_apply_in_the_workers(tmp_path):
    path = tmp_path / "club.toml"
    path.write_text('ruleset = "shako"\n[weapons.musket]\nreload = 1\n')
    result = simulate("patrol", 3, "rule weapons.musket.reload = 1")
    housed = simulate("patrol", 3, house_rules=path)
    assert result.digest != result.variants[0].digest == housed.digest
    assert housed.house_rules == result.variants[0].house_rules != []
