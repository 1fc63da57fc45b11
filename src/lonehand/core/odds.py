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
        self._changes = 0  # What a node is worth holds until this moves on.

    def wins(self, contest: Contest) -> Wins:
        """Each side's chance. What is left is the chance that nobody ever wins."""
        key = contest.key()
        if key not in self._wins:
            self.solve(contest)
        return self._wins[key]

    def solved(self, key: Key) -> Wins:
        return self._wins[key]

    def solve(self, contest: Contest) -> dict[Key, Node]:
        """Solve whatever can follow and is new. Returns those steps, their best choices marked."""
        trees: dict[Key, Node] = {}
        choices: list[Node] = []
        ends = [(contest.key(), contest)]
        while ends:
            key, position = ends.pop()
            if key not in self._wins and key not in trees:
                tree = trees[key] = outcomes(position)
                gather(tree, choices, ends)
        for _ in range(MOST_IMPROVEMENTS):
            self._evaluate(trees)
            if not self._improve(choices, 0) and not self._improve(choices, 1):
                return trees
        raise ArithmeticError("best play does not settle")

    def chance_of(self, side: int, node: Node) -> Chance:
        """A side's chance from a point inside a solved step."""
        self._weigh(node)
        chance: Chance = node.second if side else node.first
        return chance

    def _weigh(self, node: Node) -> None:
        if node.weighed == self._changes:
            return
        node.weighed = self._changes
        if node.side != CHANCE:
            chosen = node.branches[node.chosen]
            self._weigh(chosen)
            node.first, node.second = chosen.first, chosen.second
        elif node.branches:
            first = second = self._zero
            for branch in node.branches:
                self._weigh(branch)
                share = self._share(node, branch)
                first += share * branch.first
                second += share * branch.second
            node.first, node.second = first, second
        elif node.then is not None:
            node.first, node.second = self._wins[node.then_key]
        else:
            node.first = self._one if node.result == 0 else self._zero
            node.second = self._one if node.result == 1 else self._zero

    def _share(self, roll: Node, branch: Node) -> Chance:
        if self._exact:
            return Fraction(branch.ways, roll.throws)
        return branch.ways / roll.throws

    def _evaluate(self, trees: dict[Key, Node]) -> None:
        rows: dict[Key, Row] = {}
        for key, tree in trees.items():
            row = rows[key] = Row(self._zero)
            self._spread(tree, self._one, row, trees)
        for key in reversed(list(rows)):
            row = rows[key]
            self._drop_repeat(key, row)
            for other in rows.values():
                if other.onward and key in other.onward:
                    self._add(other, row, other.onward.pop(key))
        for key, row in rows.items():
            self._wins[key] = (row.first, row.second)
        self._changes += 1

    def _spread(self, node: Node, chance: Chance, row: Row, trees: dict[Key, Node]) -> None:
        if node.side != CHANCE:
            self._spread(node.branches[node.chosen], chance, row, trees)
        elif node.branches:
            for branch in node.branches:
                self._spread(branch, chance * self._share(node, branch), row, trees)
        elif node.result == 0:
            row.first += chance
        elif node.result == 1:
            row.second += chance
        elif node.result == NOBODY:
            row.neither += chance
        elif node.then_key in trees:
            row.onward[node.then_key] = row.onward.get(node.then_key, self._zero) + chance
        else:
            first, second = self._wins[node.then_key]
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

    def _improve(self, choices: list[Node], side: int) -> bool:
        before = self._changes
        for node in choices:
            if node.side == side:
                best = self._best(node)
                if best != node.chosen:
                    node.chosen = best
                    self._changes += 1
        return self._changes != before

    def _best(self, choice: Node) -> int:
        best, most = 0, self.chance_of(choice.side, choice.branches[0])
        for option in range(1, len(choice.branches)):
            chance = self.chance_of(choice.side, choice.branches[option])
            if chance > most + self._margin:
                best, most = option, chance
        return best


def gather(node: Node, choices: list[Node], ends: list[tuple[Key, Contest]]) -> None:
    """A step's choices, each after those that follow from it, and where the step leads."""
    for branch in reversed(node.branches):
        gather(branch, choices, ends)
    if node.side != CHANCE:
        choices.append(node)
    elif node.then is not None:
        ends.append((node.then_key, node.then))
