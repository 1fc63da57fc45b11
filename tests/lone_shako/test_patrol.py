"""A small sample of what benchmarks/patrol.py measures, to catch a change that spoils the fight."""

import statistics

import lonehand
from lonehand import catalog
from lonehand.files import scenarios
from lonehand.game.played import play_unrecorded
from lonehand.players.lone_shako.tables import BEHAVIOURS

PATROL = scenarios.load("patrol", {})
BOTS = catalog.bots(PATROL.ruleset)


def test_against_itself_it_comes_to_a_decision_in_an_evening():
    ends = [play_unrecorded(PATROL, seed, [BOTS["lone-shako"]] * 2) for seed in range(20)]
    assert sum(end.reason in ("rout", "destruction") and end.turn <= 80 for end in ends) >= 18
    assert statistics.median(end.turn for end in ends) <= 40


def test_it_plays_every_behaviour():
    events = [event for seed in range(3) for event in lonehand.play("patrol", seed=seed).events()]
    assert {each for event in events for each in event.get("played", [])} == set(BEHAVIOURS)


def test_it_beats_random_play_as_either_side():
    won = 0
    for seed in range(10):
        players = [BOTS["lone-shako" if side == seed % 2 else "random"] for side in (0, 1)]
        won += play_unrecorded(PATROL, seed, players).winner == seed % 2
    assert won >= 8
