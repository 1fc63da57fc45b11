"""The intervals against published values, and against how often they hold the truth."""

import random
from dataclasses import astuple

import pytest

from lonehand.analysis.intervals import Mean, Sums, chance_if_no_change, paired_change, share
from lonehand.analysis.phrases import bands, points_of, share_of
from lonehand.analysis.results import Estimate


@pytest.mark.parametrize(
    ("count", "of", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (29, 29, 0.883, 1)],
)
def test_a_share_has_wilson_s_interval(count, of, low, high):
    assert astuple(share(count, of)) == pytest.approx((count / of, low, high), abs=1e-4)


def sums_of(games):
    """Each game is its men, and how many of them count."""
    return Sums(
        len(games),
        sum(men for men, _ in games),
        sum(men * men for men, _ in games),
        sum(some for _, some in games),
        sum(some * some for _, some in games),
        sum(some * men for men, some in games),
    )


def test_ten_men_who_always_share_a_fate_tell_no_more_than_one():
    together = sums_of([(10, 10)] * 30 + [(10, 0)] * 70).share()
    assert astuple(together) == pytest.approx(astuple(share(30, 100)), abs=1e-3)


def test_a_group_s_interval_holds_the_truth_in_19_runs_of_20():
    luck, held = random.Random(1), 0
    for _ in range(400):
        games = []
        for _ in range(60):
            men, chance = luck.randint(1, 8), luck.choice([0.1, 0.7])
            games.append((men, sum(luck.random() < chance for _ in range(men))))
        found = sums_of(games).share()
        held += found.low <= 0.4 <= found.high
    assert 0.92 <= held / 400 <= 0.98


@pytest.mark.parametrize("chance", [0.01, 0.05, 0.5])
def test_the_interval_of_kills_holds_the_truth_however_rare_they_are(chance):
    luck, held = random.Random(4), 0
    for _ in range(400):
        kills = luck.choices([0, 1, 2], [1 - chance, 0.75 * chance, 0.25 * chance], k=100)
        found = sums_of([(1, each) for each in kills]).per_man()
        held += found.low <= 1.25 * chance <= found.high
    assert 0.92 <= held / 400 <= 0.99


def test_a_paired_change_holds_the_truth_in_19_runs_of_20():
    luck, held = random.Random(2), 0
    for _ in range(600):
        changes = luck.choices([1, -1, 0], [0.15, 0.05, 0.8], k=100)
        found = paired_change(changes.count(1), changes.count(-1), 100)
        held += found.low <= 0.1 <= found.high
    assert 0.92 <= held / 600 <= 0.98


def test_mcnemar_s_chance():
    assert chance_if_no_change(15 - 5, 15 + 5) == pytest.approx(
        0.0442, abs=1e-4
    )  # Chi squared is 4.05.
    assert chance_if_no_change(1, 1) == chance_if_no_change(0, 14) == 1
    assert chance_if_no_change(0, 0) is None


def test_a_few_games_prove_no_difference_of_means():
    assert Mean.of(10, 20, 5).chance_if_zero() == 1
    assert Mean.of(100, 200, 50).chance_if_zero() == 0


def test_estimates_in_words():
    assert share_of(share(54, 100)) == "54% (44 to 63)"
    assert share_of(share(5400, 10_000)) == "54.0% (53.0 to 55.0)"
    assert share_of(share(1, 100_000)).startswith("0.001% ")
    assert points_of(Estimate(-0.0001, -0.02, 0.02)) == "+0.0 points (-2.0 to +2.0)"


def test_bands_of_length_hold_every_game_once():
    games = [0, 0, 50, 100, 30, 19, *[0] * 40, 1]
    assert bands(games, most=2) == [("2-3", 150), ("4-46", 50)]
    assert bands([0, 7], most=10) == [("1", 7)]
