import random

import pytest

from lonehand.files.rulebooks import notes_of
from lonehand.game.replay import check
from lonehand.game.session import Game

from support.arenas import answer_at_random
from support.conformance import random_options
from support.invariants import check_figures
from support.random_arenas import random_arena


@pytest.mark.parametrize("seed", range(40))
def test_any_table_plays_to_its_end_with_every_menu_shown_and_then_replays(seed):
    chance = random.Random(seed)
    prepared = random_arena(chance, **random_options(notes_of("chainmail"), chance))
    sides = prepared.scenario.start(seed).sides()
    game = Game.new(prepared, seed, dict.fromkeys(sides[::2], "human"))
    game.run()
    while not game.over:
        answer_at_random(game, chance)
        check_figures(prepared, game.view)
    check(game.record)
