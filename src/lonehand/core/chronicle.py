"""What a ruleset offers the battle report. It works from a game's record, and changes nothing."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from lonehand.core.shapes import Point
from lonehand.core.state import State
from lonehand.core.wording import capital, listed

NUMERALS = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
BODIES = (
    "army band castle cavalry column company convoy crew enemy escort foot garrison guard guards "
    "horde horse host infantry levy manor militia mob patrol picket rearguard retinue rifles town "
    "vanguard village warband watch"
)
"""A side whose name ends in one of these takes "the"."""
ORDINALS = {3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh", 8: "eighth"}
LONG_ODDS = 0.17
"""A chance that a story remarks on: one in six, or less."""
ASIDES = ("ruling", "seats", "fork")
"""The kinds of event that are no part of the fight. A story leaves each where it fell."""


@dataclass
class Happening:
    """A stored event, with the `places` of the men before it, and who was `out` and by whom.

    What the umpire did to a man is `ruled`. A ruling has the `condition` that it imposed, if any.
    """

    data: Mapping[str, Any]
    places: Mapping[int, Point]
    out: Mapping[int, int | None]
    ruled: bool = False
    condition: str = ""

    @property
    def kind(self) -> str:
        return str(self.data["event"])

    def __getitem__(self, key: str) -> Any:
        return self.data[key]


@dataclass
class Chapter:
    """A turn, or with `turn` 0 the set-up. `before` and `after` are the states at its ends."""

    turn: int
    before: Any
    after: Any
    happenings: list[Happening] = field(default_factory=list)

    @property
    def ended(self) -> bool:
        return bool(self.after.turn > self.turn or self.after.over)

    def of(self, *kinds: str) -> list[Happening]:
        """Those that came of play, and not of a ruling."""
        return [each for each in self.happenings if each.kind in kinds and not each.ruled]


Passage = list[str] | Happening
"""A run of sentences that belong together, or an aside."""


class Ground(Protocol):
    """Words for places, each with a space before it. They are empty where nothing is near."""

    def at(self, place: Point | None) -> str:
        """Such as " by the wall"."""

    def is_raised(self, place: Point) -> bool: ...

    def to(self, journeys: Sequence[tuple[Point, Point]]) -> str:
        """What is true of each, from its start to its end: such as " toward the mill"."""


class Pen:
    """Takes each set of phrases in turn, so that none comes twice running."""

    def __init__(self, seed: int, ground: Ground) -> None:
        self.ground = ground
        self._seed = seed
        self._used: Counter[Sequence[str]] = Counter()

    def phrase(self, phrases: tuple[str, ...], **words: object) -> str:
        self._used[phrases] += 1
        return phrases[(self._seed + self._used[phrases]) % len(phrases)].format(**words)

    def say(self, phrases: tuple[str, ...], **words: object) -> str:
        return sentence(self.phrase(phrases, **words))


@dataclass
class Loss:
    """How a man left the table. One who left of his own will is no `casualty`."""

    figure: int
    turn: int
    how: str
    by: int | None
    casualty: bool = True
    ruled: bool = False
    fled: bool = False


@dataclass
class Stroke:
    """A blow or a shot, for a map: a "fight", a "shot" or a "hit"."""

    kind: str
    figure: int
    target: int


@dataclass(frozen=True)
class Stake:
    """What a roll may bring a side, and how much that counts for its luck, or against it."""

    label: str
    worth: int


@dataclass
class Trial:
    """One roll, as the side of `figure` saw it: each way that it could fall, and what it `got`."""

    figure: int
    ways: Mapping[tuple[Stake, ...], float]
    got: tuple[Stake, ...]


class Chronicler(Protocol):
    """`stakes` are in the order shown. `uncounted` names the rolls that luck leaves out."""

    stakes: tuple[Stake, ...]
    uncounted: str

    def fitted_to(self, state: Any) -> "Chronicler":
        """The one for such a game, if the ruleset has more than one kind."""

    def story(self, chapter: Chapter, pen: Pen) -> list[Passage]:
        """All but objectives and the result. It holds only what the events do, in their order."""

    def epilogue(self, state: Any, losses: Sequence[Loss], pen: Pen) -> str:
        """A paragraph on the whole game, so far as it has gone."""

    def losses(self, chapter: Chapter) -> list[Loss]: ...

    def strokes(self, happening: Happening) -> list[Stroke]: ...

    def is_flight(self, move: Happening) -> bool: ...

    def trials(self, chapter: Chapter) -> list[Trial]: ...


@dataclass
class Branch:
    """A man and those whom he killed. `kill` is the number of the kill that took him."""

    figure: int
    kill: int | None
    victims: list["Branch"]


def kill_tree(standing: Sequence[int], kills: Sequence[tuple[int, int]]) -> list[Branch]:
    """`kills` pairs killer and killed. The roots are those whom nobody killed, the living first.

    Men who shot each other dead have none, so the last to fall is one.
    """
    shown: set[int] = set()

    def branch(man: int, kill: int | None) -> Branch:
        own = [] if man in shown else [at for at, pair in enumerate(kills) if pair[0] == man]
        shown.add(man)
        return Branch(man, kill, [branch(kills[at][1], at) for at in own])

    killed = {victim for _, victim in kills}
    killers = sorted((killer for killer, _ in reversed(kills)), key=killed.__contains__)
    return [branch(man, None) for man in [*standing, *killers] if man not in shown]


def sentence(words: str) -> str:
    return f"{capital(words)}." if words else ""


def paragraphs(*runs: Sequence[str], most: int = 5) -> list[str]:
    """Runs of sentences. Short runs share a paragraph, and none is broken."""
    gathered: list[list[str]] = []
    for run in ([each for each in run if each] for run in runs):
        if gathered and (len(gathered[-1]) + len(run) <= most or len(run) < 2):
            gathered[-1] += run
        elif run:
            gathered.append(run)
    return [" ".join(each) for each in gathered]


def in_twos(clauses: list[str]) -> list[list[str]]:
    return [clauses[at : at + 2] for at in range(0, len(clauses), 2)]


def has_words(passages: Sequence[Passage]) -> bool:
    return any(any(each) for each in passages if isinstance(each, list))


def numeral(count: int) -> str:
    return dict(enumerate(NUMERALS.split())).get(count, str(count))


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{numeral(count)} times")


def some(names: Sequence[str], most: int = 4) -> str:
    """Such as "Abel, Brown and three others"."""
    return listed(
        names if len(names) <= most else [*names[:2], f"{numeral(len(names) - 2)} others"]
    )


def one_in(chance: float) -> str:
    odds = round(1 / chance)
    return f"{'' if abs(odds * chance - 1) < 1e-6 else 'about '}1 in {odds:,}"


def nth_victim(roll: Happening, victor: int) -> str:
    """Such as "third", for a roll that takes a man, once the count is worth a remark."""
    return ORDINALS.get(1 + list(roll.out.values()).count(victor), "")


def called(side: str) -> str:
    """A side's name in a sentence: "the French" and "the Town Guard", but "Blue" and "Hugh's Men"."""
    words = side.lower().split()
    if not words or words[0] == "the" or not all(word.isalnum() for word in words):
        return side
    plural = words[-1].endswith(("ish", "ch", "ese", "s")) and not words[1:]
    return f"the {side}" if plural or words[-1] in BODIES.split() else side


def with_number(side: str, number: object) -> str:
    """Such as "Manor 15", but "Side 1 (15)"."""
    return f"{side} ({number})" if side[-1:].isdigit() else f"{side} {number}"


def bills_of_sides(state: State, losses: Sequence[Loss], fate: Callable[[Loss], str]) -> str:
    """What each side has lost, and who did the most harm."""
    men, said = state.pieces(), []
    for number, side in enumerate(state.sides()):
        own = [each for each in losses if each.casualty and men[each.figure].side == number]
        fates = ["ruled out" if each.ruled else fate(each) for each in own]
        names = [man.name for man in men if man.side == number]
        said.append(butchers_bill(called(side), names, fates, state.over))
    return " ".join(filter(None, [*said, deadliest([man.name for man in men], losses)]))


def butchers_bill(side: str, men: Sequence[str], lost: Sequence[str], over: bool) -> str:
    """`lost` has the fate of each of its casualties."""
    if not lost:
        return sentence(f"{side} {'did not lose' if over else 'had not lost'} a man")
    fates = Counter(lost)
    share = f"{numeral(len(lost))} of {numeral(len(men))} men"
    if len(lost) == len(men):
        share = f"all {numeral(len(men))} men" if men[1:] else men[0]
    parts = [f"{numeral(count)} {fate}" for fate, count in fates.most_common()]
    if len(fates) == 1:
        parts = [{1: "", 2: "both "}.get(len(lost), "all ") + lost[0]]
    return sentence(f"{side} {'lost' if over else 'had lost'} {share} ({listed(parts)})")


def deadliest(names: Sequence[str], losses: Sequence[Loss]) -> str:
    felled = Counter(each.by for each in losses if each.by is not None)
    most = max(felled.values(), default=0)
    best = [names[man] for man, count in felled.items() if count == most]
    harm = f"did the most harm, accounting for {numeral(most)} men{' each' if best[1:] else ''}"
    return sentence(f"{some(best)} {harm}") if most > 1 else ""


def grouped(
    happenings: Sequence[Happening], key: Callable[[Happening], Any]
) -> dict[Any, list[Happening]]:
    groups: dict[Any, list[Happening]] = {}
    for each in happenings:
        groups.setdefault(key(each), []).append(each)
    return groups
