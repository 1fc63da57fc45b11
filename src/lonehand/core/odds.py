"""The odds of a contest that may go on for ever, with both sides playing their best.

Steps repeat, so the contest is an absorbing chain. With the choices fixed it is solved by
eliminating its positions one by one. The choices are then improved, one side at a time, until
neither side gains by a change. A side wants its own win, and takes the first of equal options.
"""

from fractions import Fraction
from typing import Final

from lonehand.core.outcomes import CHANCE, NOBODY, Contest, Node, outcomes

Chance = Fraction | float
Wins = tuple[Chance, Chance]
Key = tuple[int, ...]

ROUNDING: Final = 1e-12
MOST_IMPROVEMENTS: Final = 1000


class Row:
    """Where one position leads: to a win, to no win, or to positions not yet solved."""

    def __init__(self, zero: Chance) -> None:
        self.first = zero
        self.second = zero
        self.neither = zero
        self.onward: dict[Key, Chance] = {}


class Solver:
    """Keeps what it has solved, so later openings of the same contest cost little.

    `exact` works in Fractions. Bots ask for floats, which are several times quicker.
    """

    def __init__(self, exact: bool) -> None:
        self._exact = exact
        self._zero: Chance = Fraction(0) if exact else 0.0
        self._one: Chance = Fraction(1) if exact else 1.0
        self._margin: Chance = Fraction(0) if exact else ROUNDING
        self._wins: dict[Key, Wins] = {}

    def wins(self, contest: Contest) -> Wins:
        """Each side's chance. What is left is the chance that nobody ever wins."""
        key = contest.key()
        if key not in self._wins:
            self.solve(contest)
        return self._wins[key]

    def solve(self, contest: Contest) -> dict[Key, Node]:
        """Solve whatever can follow and is new. Returns those steps, their best choices marked."""
        trees = self._unsolved(contest)
        for _ in range(MOST_IMPROVEMENTS):
            self._evaluate(trees)
            if not self._improve(trees, 0) and not self._improve(trees, 1):
                return trees
        raise ArithmeticError("best play does not settle")

    def worth(self, node: Node) -> Wins:
        """Each side's chance from a point inside a solved step."""
        if not node.branches:
            if node.then is not None:
                return self._wins[node.then_key]
            return (
                self._one if node.result == 0 else self._zero,
                self._one if node.result == 1 else self._zero,
            )
        if node.side != CHANCE:
            return self.worth(node.branches[node.chosen])
        first = second = self._zero
        for index, branch in enumerate(node.branches):
            share = self._share(node, index)
            wins = self.worth(branch)
            first += share * wins[0]
            second += share * wins[1]
        return first, second

    def _share(self, node: Node, branch: int) -> Chance:
        if self._exact:
            return Fraction(node.ways[branch], node.throws)
        return node.ways[branch] / node.throws

    def _unsolved(self, contest: Contest) -> dict[Key, Node]:
        trees: dict[Key, Node] = {}
        ends = [(contest.key(), contest)]
        while ends:
            key, position = ends.pop()
            if key not in trees and key not in self._wins:
                trees[key] = outcomes(position)
                nodes = [trees[key]]
                while nodes:
                    node = nodes.pop()
                    nodes += node.branches
                    if node.then is not None:
                        ends.append((node.then_key, node.then))
        return trees

    def _evaluate(self, trees: dict[Key, Node]) -> None:
        rows: dict[Key, Row] = {}
        for key, tree in trees.items():
            rows[key] = Row(self._zero)
            self._spread(tree, self._one, rows[key], trees)
        for key in reversed(list(rows)):
            row = rows[key]
            self._drop_repeat(key, row)
            for other in rows.values():
                if key in other.onward:
                    self._add(other, row, other.onward.pop(key))
        for key, row in rows.items():
            self._wins[key] = (row.first, row.second)

    def _spread(self, node: Node, chance: Chance, row: Row, trees: dict[Key, Node]) -> None:
        if node.side != CHANCE:
            self._spread(node.branches[node.chosen], chance, row, trees)
        elif node.branches:
            for index, branch in enumerate(node.branches):
                self._spread(branch, chance * self._share(node, index), row, trees)
        elif node.then_key in trees:
            row.onward[node.then_key] = row.onward.get(node.then_key, self._zero) + chance
        elif node.result == NOBODY:
            row.neither += chance
        else:
            first, second = self.worth(node)
            row.first += chance * first
            row.second += chance * second
            row.neither += chance * (self._one - first - second)

    def _drop_repeat(self, key: Key, row: Row) -> None:
        """A position that comes round again is worth what its ways out are worth."""
        if key not in row.onward:
            return
        del row.onward[key]
        way_out = row.first + row.second + row.neither
        for chance in row.onward.values():
            way_out += chance
        if not way_out:
            row.neither = self._one
            return
        row.first /= way_out
        row.second /= way_out
        row.neither /= way_out
        row.onward = {then: chance / way_out for then, chance in row.onward.items()}

    def _add(self, row: Row, other: Row, chance: Chance) -> None:
        row.first += chance * other.first
        row.second += chance * other.second
        row.neither += chance * other.neither
        for then, onward in other.onward.items():
            row.onward[then] = row.onward.get(then, self._zero) + chance * onward

    def _improve(self, trees: dict[Key, Node], side: int) -> bool:
        changed = False
        for tree in trees.values():
            changed = self._improve_below(tree, side) or changed
        return changed

    def _improve_below(self, node: Node, side: int) -> bool:
        changed = False
        for branch in node.branches:
            changed = self._improve_below(branch, side) or changed
        if node.side == side:
            chances = [self.chance_of(side, branch) for branch in node.branches]
            best = 0
            for option, chance in enumerate(chances):
                if chance > chances[best] + self._margin:
                    best = option
            changed = changed or best != node.chosen
            node.chosen = best
        return changed

    def chance_of(self, side: int, node: Node) -> Chance:
        first, second = self.worth(node)
        return second if side else first
