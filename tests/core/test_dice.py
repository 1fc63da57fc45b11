from collections import Counter

import icepool
import pytest

from lonehand.core.dice import BOTS, GAME, MAX_SEED, Dice, Luck, Roll, Stream

D6 = Roll(0, "one", 1, 6)
OTHER = Roll(1, "other", 1, 6)
TWO_D6 = Roll(2, "two", 2, 6)
# The chi-square value that chance passes once in 10,000 trials, with 35 degrees of freedom.
UNLIKELY = 74.9


def chi_square(pairs):
    counts = Counter(pairs)
    expected = len(pairs) / 36
    return sum((counts[a, b] - expected) ** 2 / expected for a in range(6) for b in range(6))


@pytest.mark.parametrize("counter", range(4))
def test_neighbouring_counters_give_independent_fair_dice(counter):
    stream = Stream(7, GAME)

    def die(value):
        return stream.below(6, *[value if place == counter else 1 for place in range(4)])

    assert chi_square([(die(2 * n), die(2 * n + 1)) for n in range(18000)]) < UNLIKELY


@pytest.mark.parametrize("apart", [1, 2**32, 2**63])
def test_neighbouring_seeds_give_independent_fair_dice(apart):
    def die(seed):
        return Stream(seed, GAME).below(6, 1, 0, 0, 0)

    assert chi_square([(die(2 * n), die(2 * n + apart)) for n in range(9000)]) < UNLIKELY


def test_a_bots_luck_says_nothing_about_the_dice():
    pairs = [(Stream(n, GAME).below(6, 0, 0, 1, 0), Luck(n, BOTS).below(6)) for n in range(9000)]
    assert chi_square(pairs) < UNLIKELY


def test_a_die_does_not_depend_on_what_else_was_rolled():
    plain, busy = Dice(5, turn=1), Dice(5, turn=1)
    first = [plain.throw(D6, 3) for _ in range(20)]
    second = []
    for _ in range(20):
        busy.throw(D6, 4)
        busy.throw(OTHER, 3)
        second.append(busy.throw(D6, 3))
    assert first == second
    assert len(set(first)) > 3


def test_a_seed_gives_the_same_dice_everywhere():
    throws = [[dice.throw(D6, 0) for _ in range(8)] for dice in (Dice(0), Dice(MAX_SEED))]
    assert throws == [[4, 3, 3, 5, 4, 5, 3, 5], [4, 2, 3, 6, 2, 3, 6, 1]]


def test_the_ways_to_reach_a_total_match_icepool():
    for total in range(-1, 16):
        assert TWO_D6.ways_to_reach(total) == (2 @ icepool.d6).quantity(">=", total)


def test_dice_that_go_on_from_a_tally_throw_what_the_first_would_have():
    first = Dice(9, turn=2)
    for figure in (0, 3, 3, 450):
        first.throw(D6, figure)
    second = Dice(9, 2, first.tally)
    assert [second.throw(D6, 3) for _ in range(9)] == [first.throw(D6, 3) for _ in range(9)]
    assert second.tally == first.tally
    assert sorted(first.tally.values()) == [1, 1, 11]
    second.start_step(3)
    assert second.tally == {}
