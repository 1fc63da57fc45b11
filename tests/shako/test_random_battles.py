import pytest

from support import conformance
from support.battles import figure, scenario
from support.random_battles import random_battle


@pytest.mark.parametrize("seed", range(15))
def test_random_play_on_a_random_table_keeps_the_invariants_and_ends(seed):
    conformance.random_play_keeps_the_invariants_and_ends(random_battle(seed), seed)


@pytest.mark.parametrize("seed", range(15, 40))
def test_lone_shako_plays_a_random_table_alike_with_and_without_a_record(seed):
    conformance.a_recorded_game_is_the_batch_game(random_battle(seed), seed, "lone-shako")


@pytest.mark.parametrize("kind", ["random", "rush"])
def test_names_that_look_like_orders_or_numbers_survive_the_record(kind):
    blue = [
        figure("end", 500, 540, "Q2 C2 sword, Leader"),
        {
            "names": ["12", "Al", "Al, by 50", "lone-shako"],
            "at": [500, 500],
            "profile": "Q3 C2 musket",
        },
    ]
    red = [{"names": ["Hit by 5", "done: 1", "É"], "at": [500, 200], "profile": "Q3 C2 musket"}]
    places = [
        {"kind": "hold", "name": name, "at": [100, y], "radius": 9, "turns": 99}
        for name, y in (("300 400", 100), ("to arms", 300))
    ]
    for seed in range(3):
        prepared = scenario(
            blue, red, size=(700, 700), more={"objectives": places}, stalemate_turns=12
        )
        conformance.a_recorded_game_is_the_batch_game(prepared, seed, kind)
