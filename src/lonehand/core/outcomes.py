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
    """A roll (`side` is CHANCE), a side's choice, or, with no branches, the end of the step.

    A roll's branch comes about in `ways` of the roll's `throws`, the lowest of which shows `total`.
    """

    def __init__(self) -> None:
        self.side = CHANCE
        self.branches: list[Node] = NO_BRANCHES
        self.throws = 1
        self.total = 0
        self.ways = 1
        self.exploring = 0
        self.chosen = 0
        self.situation = 0
        self.note: object = None
        self.result = GOING_ON
        self.then: Contest | None = None
        self.then_key: tuple[int, ...] = ()
        # What the solver last found it to be worth, and when.
        self.weighed = -1
        self.first: Any = None
        self.second: Any = None


# Most nodes are ends, and share this.
NO_BRANCHES: Final[list[Node]] = []


class Explorer(Referee):
    """Takes at each node the branch that it is `exploring`, which at a new node is the first."""

    def __init__(self, contest: Contest) -> None:
        super().__init__(listening=False)
        self.root = Node()
        self._start = contest
        self._contest = contest
        self._node = self.root
        self._last_fork: Node | None = None

    def explore(self) -> None:
        while True:
            self._play()
            if self._last_fork is None:
                return
            self._last_fork.exploring += 1

    def _play(self) -> None:
        self._contest = self._start.clone()
        self._node = self.root
        self._last_fork = None
        result = self._contest.play(self)
        self._node.result = result
        if result == GOING_ON:
            self._node.then = self._contest
            self._node.then_key = self._contest.key()

    def roll(self, roll: Roll, figure: int, thresholds: tuple[int, ...] = ()) -> int:
        node = self._node
        if not node.branches:
            node.throws = roll.throws
            node.branches = ways_to_go(roll, thresholds)
        self._descend()
        return self._node.total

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
        node = self._node
        if node.exploring + 1 < len(node.branches):
            self._last_fork = node
        self._node = node.branches[node.exploring]
        return node.exploring


def ways_to_go(roll: Roll, thresholds: tuple[int, ...]) -> list[Node]:
    branches: list[Node] = []
    lowest, left = roll.dice, roll.throws
    for limit in thresholds or tuple(range(lowest + 1, roll.dice * roll.sides + 1)):
        beyond = roll.ways_to_reach(limit)
        if beyond < left:
            branches.append(branch_of(lowest, left - beyond))
            lowest, left = limit, beyond
    if left > 0:
        branches.append(branch_of(lowest, left))
    return branches


def branch_of(total: int, ways: int) -> Node:
    branch = Node()
    branch.total, branch.ways = total, ways
    return branch


def outcomes(contest: Contest) -> Node:
    """The tree of the contest's next step."""
    explorer = Explorer(contest)
    explorer.explore()
    return explorer.root
