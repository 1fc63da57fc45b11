"""What the measured field keeps or skips for speed, against working it out in full."""

import random

import pytest

from lonehand import catalog
from lonehand.core.referee import BatchReferee
from lonehand.shako.desk.umpire import BACK_IN_PLAY, REMOVED
from lonehand.shako.field import UNASKED
from lonehand.shako.measured.journeys import journey
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.soldiers import Activation

from support.battles import FOOT, figure, scenario
from support.random_battles import random_battle


@pytest.mark.parametrize("seed", range(6))
def test_the_board_knows_each_mans_enemies_and_the_closest_after_every_step(seed):
    prepared = random_battle(seed)
    battle = prepared.scenario.start(seed)
    referee = BatchReferee(seed, [catalog.bots(prepared.ruleset)["lone-shako"]] * 3)
    board = battle.field.board
    while not battle.over:
        for man in [man for man in battle.men if man.in_play]:
            enemies, spot = man.enemies_among(battle.men), board.spot(man)
            assert [each.man for each in board.enemies(man)] == battle.enemies_of(man) == enemies
            assert board.gap_to_the_enemy(spot) == min(board.gap(man, foe) for foe in enemies)
        prepared.ruleset.sequence.step(battle, referee)


def test_a_man_whom_the_umpire_removes_and_brings_back_is_the_closest_enemy_again():
    red = [figure("Near", 500, 400), figure("Far", 500, 200), figure("Farther", 500, 100)]
    prepared = scenario([figure("Al", 500, 500)], red)
    battle = prepared.scenario.start(1)
    board, gaps = battle.field.board, []
    for condition in (REMOVED, BACK_IN_PLAY):
        prepared.ruleset.umpire.impose(battle, 1, condition.name, UNASKED)
        gaps.append(board.gap_to_the_enemy(board.spots[0]))
    assert gaps == [300 - FOOT, 100 - FOOT]


def test_a_journey_is_given_up_only_if_it_would_not_have_arrived():
    chance, seen = random.Random(1), set()
    for seed in range(6):
        battle = random_battle(seed).scenario.start(seed)
        board = battle.field.board
        for _ in range(40):
            act = Activation(battle.book, chance.choice(battle.men), chance.randint(1, 3))
            x, y = chance.uniform(0, board.table.width), chance.uniform(0, board.table.depth)
            strides, arrives = journey(board, act, x, y, part_way=True)
            assert journey(board, act, x, y, part_way=False)[1] == arrives
            seen.add((arrives, len(strides)))
    assert {(True, 1), (True, 2), (True, 3), (False, 3)} <= seen


def test_terrain_that_is_ruled_out_has_no_stretch_on_the_line():
    chance, seen = random.Random(2), set()
    for seed in range(6):
        battle = random_battle(seed).scenario.start(seed)
        land = battle.field.board.land
        for _ in range(100):
            a, b = (
                Spot(battle.men[0], 5.0 * chance.randrange(120), 5.0 * chance.randrange(120))
                for _ in range(2)
            )
            for patch in land.broken + land.solid + land.hills:
                seen.add((patch.may_lie_between(a, b), bool(patch.crossings(a, b))))
    assert seen == {(False, False), (True, False), (True, True)}
