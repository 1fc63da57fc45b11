"""Counts over many games. They take no more room as games are added, and add up alike in any order."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lonehand.analysis.games import Outcome, Played
from lonehand.core.objectives import NONE
from lonehand.core.scorebook import Scorebook

Facet = Literal["figure", "weapon", "armor", "place"]
GroupKey = tuple[Facet, int | str | tuple[float, float]]

MOST_CRASHES = 100
"""Those beyond are counted, and their seeds are in the CSV."""
DIGEST_BYTES = 32


class Ending(NamedTuple):
    outcome: Outcome
    winner: int
    reason: str
    turns: int


class Fault(NamedTuple):
    seed: int
    error: str
    details: str


@dataclass
class Tally:
    games: int = 0
    steps: int = 0
    digest: int = 0
    endings: Counter[Ending] = field(default_factory=Counter)
    first_seeds: dict[Ending, int] = field(default_factory=dict)
    first_moves: Counter[tuple[int, bool, bool]] = field(default_factory=Counter)
    """Of won games: how many sides contended for it, whether one of them won, and whether the mover did."""
    first_movers: Counter[int] = field(default_factory=Counter)
    routs: Counter[tuple[int, int, bool, bool]] = field(default_factory=Counter)
    """By side, turn, whether its Leader was lost by then, and whether it won."""
    first_routs: Counter[int] = field(default_factory=Counter)
    leaders_lost: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By side and turn."""
    groups: dict[GroupKey, list[int]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def enter(self, game: Played) -> None:
        self.games += 1
        self.steps += game.steps
        mark = hashlib.blake2b(f"{game.seed} {game.course()}".encode(), digest_size=DIGEST_BYTES)
        self.digest += int.from_bytes(mark.digest())
        score = game.score
        ending = Ending(game.outcome, game.winner, game.reason if score else "error", game.turns)
        self.endings[ending] += 1
        self.first_seeds.setdefault(ending, game.seed)
        if score is None:
            if len(self.faults) < MOST_CRASHES:
                self.faults.append(Fault(game.seed, game.reason, game.details))
            return
        if score.first != NONE and game.winner != NONE:
            among = score.contenders
            self.first_moves[len(among), game.winner in among, game.winner == score.first] += 1
            self.first_movers[score.first] += 1
        if game.squads:
            self._enter_losses(game)

    def _enter_losses(self, game: Played) -> None:
        for squad in game.squads:
            if squad.routed:
                won = squad.side == game.winner
                self.routs[squad.side, squad.routed, squad.routed_after_leader, won] += 1
        if first := game.first_routed():
            self.first_routs[first.routed] += 1
        self.leaders_lost.update(
            (squad.side, squad.leader_lost) for squad in game.squads if squad.leader_lost
        )

    def take_groups(self, book: Scorebook) -> None:
        self.groups |= {("figure", at): each.sums() for at, each in enumerate(book.figures)}
        self.groups |= {("weapon", name): each.sums() for name, each in book.weapons.items()}
        self.groups |= {("armor", name): each.sums() for name, each in book.armor.items()}
        self.groups |= {("place", point): each.sums() for point, each in book.places.items()}

    def add(self, later: "Tally") -> None:
        self.games += later.games
        self.steps += later.steps
        self.digest += later.digest
        self.endings.update(later.endings)
        self.first_moves.update(later.first_moves)
        self.first_movers.update(later.first_movers)
        self.routs.update(later.routs)
        self.first_routs.update(later.first_routs)
        self.leaders_lost.update(later.leaders_lost)
        for ending, seed in later.first_seeds.items():
            self.first_seeds.setdefault(ending, seed)
        for key, sums in later.groups.items():
            so_far = self.groups.get(key, [0] * len(sums))
            self.groups[key] = [one + other for one, other in zip(so_far, sums, strict=True)]
        self.faults = (self.faults + later.faults)[:MOST_CRASHES]

    def wins(self, sides: list[str]) -> dict[str, int]:
        wins = dict.fromkeys(sides, 0)
        for ending, games in self.endings.items():
            if ending.outcome == "win":
                wins[sides[ending.winner]] += games
        return wins

    def hex_digest(self) -> str:
        return (self.digest % (1 << 8 * DIGEST_BYTES)).to_bytes(DIGEST_BYTES).hex()


@dataclass
class Pairing:
    """A variant's games against those of the same seeds as written.

    A result is an outcome and the winner's name. `timed` counts the pairs in which neither crashed.
    """

    changed: int = 0
    gained: Counter[tuple[Outcome, str]] = field(default_factory=Counter)
    lost: Counter[tuple[Outcome, str]] = field(default_factory=Counter)
    timed: int = 0
    turns_before: int = 0
    turns_more: int = 0
    turns_more_squared: int = 0

    def enter(
        self, before: Played, was: tuple[Outcome, str], after: Played, now: tuple[Outcome, str]
    ) -> None:
        self.changed += was != now or before.course() != after.course()
        if was != now:
            self.lost[was] += 1
            self.gained[now] += 1
        if before.score and after.score:
            self.timed += 1
            self.turns_before += before.turns
            self.turns_more += after.turns - before.turns
            self.turns_more_squared += (after.turns - before.turns) ** 2

    def add(self, later: "Pairing") -> None:
        self.changed += later.changed
        self.gained.update(later.gained)
        self.lost.update(later.lost)
        self.timed += later.timed
        self.turns_before += later.turns_before
        self.turns_more += later.turns_more
        self.turns_more_squared += later.turns_more_squared
