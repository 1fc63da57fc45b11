"""Spending a squad's points at random, yet as nearly to the last point as they can be spent.

A set of sums is an integer, whose bit n is set if n points can be spent exactly.
"""

from lonehand.core.dice import Luck
from lonehand.core.recruiter import shuffled

Prices = dict[str, int]
VACANT = ""


def spend(
    points: int, leaders: Prices, posts: list[Prices], troops: Prices, luck: Luck
) -> list[str]:
    """One of the leaders, at most one man for each post, and any number of the troops."""
    choices = [leaders, *(post | {VACANT: 0} for post in posts)]
    within = (2 << points) - 1
    sums = [sums_of_any_number(troops, within)]
    for prices in reversed(choices):
        sums.insert(0, with_one_of(prices, sums[0]) & within)
    left, men = sums[0].bit_length() - 1, []
    for prices, rest in zip(choices, sums[1:], strict=True):
        men.append(first_that_fits(shuffled(list(prices), luck), prices, left, rest))
        left -= prices[men[-1]]
    while left:
        left_before = left
        favourites = shuffled(list(troops), luck)
        while left * 3 > left_before:  # Men come in batches, so that a squad is not one of each.
            men.append(first_that_fits(favourites, troops, left, sums[-1]))
            left -= troops[men[-1]]
    return [man for man in men if man != VACANT]


def sums_of_any_number(prices: Prices, within: int) -> int:
    sums = 1
    for price in prices.values():
        while price < within.bit_length():
            sums = (sums | sums << price) & within
            price *= 2
    return sums


def with_one_of(prices: Prices, sums: int) -> int:
    more = 0
    for price in prices.values():
        more |= sums << price
    return more


def first_that_fits(men: list[str], prices: Prices, left: int, rest: int) -> str:
    """He leaves a sum that the rest can spend exactly."""
    return next(man for man in men if prices[man] <= left and rest >> (left - prices[man]) & 1)
