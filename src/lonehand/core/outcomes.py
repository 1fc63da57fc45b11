"""Every way that one step can go, found by running the real rules once for each."""

from typing import Any, Final, TypeVar

from lonehand.core.dice import Roll
from lonehand.core.questions import Question
from lonehand.core.referee import Referee

A = TypeVar("A")

GOING_ON: Final = -1
NOBODY: Final = -2
CHANCE: Final = -3
FREE: Final = -1


class Contest:
    """Two sides, 0 and 1, at the start of a step that may repeat: a melee before a round."""

    def clone(self) -> "Contest":
        raise NotImplementedError

    def key(self) -> tuple[int, ...]:
        """Equal for two contests with the same future."""
        raise NotImplementedError

    def play(self, referee: Referee) -> int:
        """Play one step. Returns the side that won, NOBODY or GOING_ON."""
        raise NotImplementedError

    def habit(self, question: Question[Any]) -> int:
        """Which option is always taken here, or FREE to have the best one found."""
        return FREE

    def note(self, question: Question[Any]) -> object:
        """What to remember of a question, taken before play moves on."""
        return None


class Node:
    """A roll (`side` is CHANCE), a side's choice, or, with no branches, the end of the step."""

    def __init__(self) -> None:
        self.side = CHANCE
        self.branches: list[Node] = NO_BRANCHES
        self.totals = NO_NUMBERS
        self.ways = NO_NUMBERS
        self.throws = 1
        self.chosen = 0
        self.situation = 0
        self.note: object = None
        self.result = GOING_ON
        self.then: Contest | None = None
        self.then_key: tuple[int, ...] = ()


# Most nodes are ends, and share these.
NO_BRANCHES: Final[list[Node]] = []
NO_NUMBERS: Final[list[int]] = []


class Explorer(Referee):
    """Follows `_path` through the tree, then takes the first branch of whatever it meets."""

    def __init__(self, contest: Contest) -> None:
        super().__init__(listening=False)
        self.root = Node()
        self._start = contest
        self._contest = contest
        self._node = self.root
        self._path: list[int] = []
        self._passed: list[Node] = []

    def explore(self) -> None:
        while True:
            self._contest = self._start.clone()
            self._node = self.root
            self._passed = []
            result = self._contest.play(self)
            self._node.result = result
            if result == GOING_ON:
                self._node.then = self._contest
                self._node.then_key = self._contest.key()
            while self._path and self._path[-1] + 1 == len(self._passed[-1].branches):
                self._path.pop()
                self._passed.pop()
            if not self._path:
                return
            self._path[-1] += 1

    def roll(self, roll: Roll, figure: int, thresholds: tuple[int, ...] = ()) -> int:
        node = self._node
        if not node.branches:
            node.throws = roll.throws
            node.branches, node.totals, node.ways = [], [], []
            beyond = roll.dice * roll.sides + 1
            lowest = roll.dice
            for limit in (thresholds or tuple(range(lowest + 1, beyond))) + (beyond,):
                ways = roll.ways_to_reach(lowest) - roll.ways_to_reach(limit)
                if ways > 0:
                    node.totals.append(lowest)
                    node.ways.append(ways)
                    node.branches.append(Node())
                    lowest = limit
        return node.totals[self._descend()]

    def ask(self, question: Question[A]) -> A:
        options = question.options()
        habit = self._contest.habit(question)
        if habit != FREE:
            return options[habit]
        node = self._node
        if not node.branches:
            node.side = question.side
            node.situation = question.situation()
            node.note = self._contest.note(question)
            node.branches = [Node() for _ in options]
        return options[self._descend()]

    def _descend(self) -> int:
        if len(self._passed) == len(self._path):
            self._path.append(0)
        branch = self._path[len(self._passed)]
        self._passed.append(self._node)
        self._node = self._node.branches[branch]
        return branch


def outcomes(contest: Contest) -> Node:
    """The tree of the contest's next step."""
    explorer = Explorer(contest)
    explorer.explore()
    return explorer.root
