"""Dice that depend on what they are rolled for, and not on what was rolled before.

A die is a hash of the seed, the turn, the figure, the purpose and how often that figure has rolled
for that purpose this turn. So undoing, or acting in another order, never rolls it again.

The hash works on two 32-bit lanes with multipliers below 2**31. No product reaches 2**63, so
compiled integers (which wrap) and interpreted ones (which grow) always agree.
"""

import secrets
from typing import Final

from mypy_extensions import i64

MAX_SEED: Final = 2**64 - 1
LANE: Final = 0xFFFFFFFF
PURPOSES: Final = 32
FEW_FIGURES: Final = 20

# Streams. Each has a key of its own, so that none tells anything about another.
GAME: Final = 1
BOTS: Final = 2
SET_UP: Final = 3


def seed_or_any(seed: int | None) -> int:
    """One that is picked is short enough to type again."""
    return secrets.randbelow(1_000_000) if seed is None else seed


def mix(lane: i64) -> i64:
    lane &= LANE
    lane = ((lane ^ (lane >> 16)) * 0x21F0AAAD) & LANE
    lane = ((lane ^ (lane >> 15)) * 0x735A2D97) & LANE
    return lane ^ (lane >> 15)


class Stream:
    """A 64-bit key that turns four counters into a number."""

    def __init__(self, seed: int, stream: int) -> None:
        low: i64 = seed & LANE
        high: i64 = seed >> 32
        for _ in range(2):
            low ^= mix(high + 0x3C6EF372 + stream)
            high ^= mix(low + 0x510E527F + stream)
        self.low: i64 = low
        self.high: i64 = high

    def below(self, limit: i64, first: i64, second: i64, third: i64, fourth: i64) -> i64:
        """A number from 0 up to, but not including, `limit`."""
        low = mix(self.low + first)
        high = mix(self.high + low + second)
        low ^= mix(high + third)
        high ^= mix(low + fourth)
        return (mix(low + high) * limit) >> 32


class Roll:
    """A purpose that dice are rolled for, such as a blow.

    `number` keys its dice: it is unique in its ruleset and never changes, or seeds would.
    """

    def __init__(self, number: int, name: str, dice: int, sides: int) -> None:
        assert 0 <= number < PURPOSES
        self.number = number
        self.name = name
        self.dice = dice
        self.sides = sides
        self._resized: dict[int, Roll] = {}
        self.throws = sides
        ways = [0] + [1] * sides
        for _ in range(dice - 1):
            self.throws *= sides
            ways = [sum(ways[max(0, total - sides) : total]) for total in range(len(ways) + sides)]
        self._at_least = [sum(ways[total:]) for total in range(len(ways) + 1)]

    def of(self, dice: int) -> "Roll":
        """The same roll with another number of dice."""
        if dice not in self._resized:
            self._resized[dice] = Roll(self.number, self.name, dice, self.sides)
        return self._resized[dice]

    def ways_to_reach(self, total: int) -> int:
        """How many of the `throws` equally likely throws show `total` or more."""
        return self._at_least[min(max(total, 0), len(self._at_least) - 1)]

    def chance_to_reach(self, total: int) -> float:
        return self.ways_to_reach(total) / self.throws


class Dice:
    """A game's dice. They may start part of the way through a turn, from its `tally`."""

    def __init__(self, seed: int, turn: int = 0, tally: dict[int, int] | None = None) -> None:
        self._stream = Stream(seed, GAME)
        self.turn = turn
        self._earlier = dict(tally) if tally else None
        self._since: list[list[int] | None] = [None] * PURPOSES

    @property
    def tally(self) -> dict[int, int]:
        """How many dice have been thrown this turn, for each figure and purpose."""
        tally = dict(self._earlier or {})
        for purpose, counts in enumerate(self._since):
            for figure, count in enumerate(counts or []):
                if count:
                    slot = figure * PURPOSES + purpose
                    tally[slot] = tally.get(slot, 0) + count
        return tally

    def start_step(self, turn: int) -> None:
        if turn != self.turn:
            self.turn = turn
            self._earlier = None
            self._since = [None] * PURPOSES

    def throw(self, roll: Roll, figure: int, faces: list[int] | None = None) -> int:
        """The total of the next such roll. Its faces are added to `faces`."""
        thrown: i64 = self._count(roll, figure)
        total: i64 = 0
        dice: i64 = roll.dice
        for die in range(dice):
            face = 1 + self._stream.below(roll.sides, self.turn, figure, roll.number, thrown + die)
            total += face
            if faces is not None:
                faces.append(face)
        return total

    def _count(self, roll: Roll, figure: int) -> int:
        """Add these dice to the tally. Returns how many such came before them."""
        counts = self._since[roll.number]
        if counts is None:
            counts = self._since[roll.number] = [0] * FEW_FIGURES
        while figure >= len(counts):
            counts += [0] * len(counts)
        thrown = counts[figure]
        counts[figure] = thrown + roll.dice
        if self._earlier is not None:
            thrown += self._earlier.get(figure * PURPOSES + roll.number, 0)
        return thrown


class Luck:
    """Randomness that is not a die: a bot's whims, or the kit that a muster hands out."""

    def __init__(self, seed: int, stream: int) -> None:
        self._stream = Stream(seed, stream)
        self._step = 0
        self._question = 0
        self._drawn = 0

    def seek(self, step: int, question: int) -> None:
        """Tie what follows to one question, so that it is the same after a reload."""
        self._step = step
        self._question = question
        self._drawn = 0

    def rewind(self) -> None:
        """Back to the first draw for this question."""
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        return int(self._stream.below(limit, self._step, self._question, self._drawn, 0))
