"""A duel's exact result, with its order of blows and each man's best choices."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Final, TypeVar

from lonehand.chainmail.arms import COLUMNS
from lonehand.chainmail.bearing import bearing_of
from lonehand.chainmail.bout import AT_HORSE, AT_MAN, UNHORSE, Bout
from lonehand.chainmail.duel import BEST, Duel, begin, duellists
from lonehand.chainmail.events import Blow, RoundBegins
from lonehand.chainmail.kit import Kit, left_over, packed
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.melee import fight_round
from lonehand.chainmail.melee_questions import READY, AimQuestion, ParryQuestion, WeaponQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.dice import Roll
from lonehand.core.events import Event
from lonehand.core.odds import Solver
from lonehand.core.outcomes import CHANCE, Node
from lonehand.core.questions import Question
from lonehand.core.referee import Referee
from lonehand.core.wording import counted

A = TypeVar("A")
LATER: Final = "in a later round"
AIMS: Final = {AT_MAN: "strike the rider", AT_HORSE: "strike the horse", UNHORSE: "try to unhorse"}


@dataclass
class Decision:
    """A choice that best play can come to: its options, each with the chooser's chance."""

    who: str
    when: str
    options: list[str]
    chances: list[Fraction] = field(default_factory=list)
    chosen: int = 0


@dataclass
class DuelReport:
    """`rounds` are those up to the first that repeats, if every blow misses and nobody parries."""

    attacker: Fraction
    defender: Fraction
    neither: Fraction
    rounds: list[tuple[RoundBegins, list[Blow]]]
    decisions: list[Decision]


class AllMiss(Referee):
    """Runs the real rules with the lowest dice and no parries, to see the order of blows.

    A blow at a rider has that `aim`, or else the one of the nearest of these `decisions`.
    """

    def __init__(self, aim: str, decisions: list[Decision]) -> None:
        super().__init__(listening=True)
        self.aim = aim
        self.decisions = decisions
        self.rounds: list[tuple[RoundBegins, list[Blow]]] = []

    def roll(self, roll: Roll, figure: int, thresholds: tuple[int, ...] = ()) -> int:
        return min(thresholds) - 1

    def ask(self, question: Question[A]) -> A:
        place = self.place_of_aim(question) if isinstance(question, AimQuestion) else 0
        return question.options()[place]

    def place_of_aim(self, question: AimQuestion) -> int:
        if self.aim in question.aims:
            return question.aims.index(self.aim)
        asked = decision_of(question)
        alike = [d for d in self.decisions if d.who == asked.who and d.options == asked.options]
        alike = [each for each in alike if each.when == asked.when] or alike
        return alike[0].chosen if alike else 0

    def tell(self, event: Event) -> None:
        if isinstance(event, RoundBegins):
            self.rounds.append((event, []))
        elif isinstance(event, Blow):
            self.rounds[-1][1].append(event)


class NotedDuel(Duel):
    def clone(self) -> "NotedDuel":
        return NotedDuel(self.book, super().clone().bout, self.parry, self.may_change, self.aim)

    def note(self, question: Question[Any]) -> Decision:
        return decision_of(question)


def decision_of(question: Question[Any]) -> Decision:
    assert isinstance(question, (AimQuestion, ParryQuestion, WeaponQuestion))
    man, bout = question.man, question.bout
    when = f"{arms_of(man)} against {arms_of(bout.foe_of(man))}, {moment(bout, man)}"
    if question.book.fatigue and bout.round > 1:
        when = when.removesuffix(f", {LATER}") + weariness(bout)
    if isinstance(question, WeaponQuestion):
        verbs = [
            "keep" if stance.weapon is man.kit.weapon else "draw" for stance in question.stances
        ]
        options = [
            f"{verb} the {question.write(kit)}"
            for verb, kit in zip(verbs, question.stances, strict=True)
        ]
        return Decision(man.name, when, options)
    if isinstance(question, ParryQuestion) and question.or_lead:
        return Decision(man.name, when, ["strike first", "parry and counter"])
    when += f", with {counted(man.blows, 'blow')} left"
    if isinstance(question, AimQuestion):
        return Decision(man.name, when, [AIMS[aim] for aim in question.aims])
    when += ", against a try to unhorse him" if bout.aim == UNHORSE else ""
    return Decision(man.name, when, ["not parry", "parry"])


def arms_of(man: Man) -> str:
    if man.kit.bearing.prone:
        return "a stunned man"
    mounted = "" if man.kit.bearing.horse is None else " on horseback"
    return f"{held(man.kit)}{spares(man.kit)}{mounted}"


def weariness(bout: Bout) -> str:
    fresh = [man for man in (bout.attacker, bout.defender) if not man.kit.bearing.tired]
    return f", in round {fresh[0].wear.rounds + 1}" if fresh else ", once both are tired"


def moment(bout: Bout, man: Man) -> str:
    if bout.round == 1:
        return "in round 1"
    if bout.caught is None:
        return LATER
    caught = "he" if bout.caught is man else "the other"
    if bout.helpless(bout.caught):
        return f"as {caught} draws"
    return f"in the round after {caught} drew or was attacked from the rear"


def spares(kit: Kit) -> str:
    others = left_over([*kit.weapons], [] if kit.weapon is None else [kit.weapon])
    return f" (spare: {write_arms(others)})" if others else ""


def held(kit: Kit) -> str:
    return "an empty hand" if kit.weapon is None else kit.weapon.name


def at_the_start(book: Rulebook, attacker: Kit, defender: Kit, quarter: str, charge: bool) -> Bout:
    """Each holds the first weapon named. One who must drop shield or spear drops the spear (10.5)."""
    kits = [kit.stances()[0] if kit.armed else kit for kit in (attacker, defender)]
    one, other = duellists(book, kits[0], kits[1])
    return begin(Bout(one, other), quarter, charge)


def chances(
    book: Rulebook, bout: Bout, parry: str, aim: str = BEST, may_change: bool = True
) -> tuple[Fraction, Fraction]:
    duel = Duel(book, bout, parry, may_change and parry == BEST, aim)
    first, second = Solver(exact=True).wins(duel)
    return Fraction(first), Fraction(second)


def report(
    book: Rulebook, bout: Bout, parry: str, aim: str = BEST, may_change: bool = True
) -> DuelReport:
    """Unless both men are plain, choices that make no difference are too many to list."""
    duel = NotedDuel(book, bout, parry, may_change and parry == BEST, aim)
    solver = Solver(exact=True)
    trees = solver.solve(duel)
    first, second = [Fraction(chance) for chance in solver.wins(duel)]
    decisions: list[Decision] = []
    plain = bout.attacker.kit.plain and bout.defender.kit.plain
    seen = {duel.key()}
    nodes = [trees[duel.key()]]
    while nodes:
        node = nodes.pop(0)
        if node.then is not None and node.then_key not in seen:
            seen.add(node.then_key)
            nodes.append(trees[node.then_key])
        elif node.side == CHANCE:
            nodes = node.branches + nodes
        else:
            nodes.insert(0, node.branches[node.chosen])
            decision = decided(solver, node)
            matters = len(set(decision.chances)) > 1
            if decision not in decisions and (matters or plain):
                decisions.append(decision)
    count = 4 if book.fatigue else 3  # 3.1: three rounds tire a man.
    rounds = blows_of(book, duel.clone().bout, count, AllMiss(aim, decisions))
    return DuelReport(first, second, 1 - first - second, rounds, decisions)


def decided(solver: Solver, node: Node) -> Decision:
    decision = node.note
    assert isinstance(decision, Decision)
    decision.chances = [Fraction(solver.chance_of(node.side, branch)) for branch in node.branches]
    decision.chosen = node.chosen
    return decision


def order_of_blows(book: Rulebook, bout: Bout, rounds: int) -> list[tuple[RoundBegins, list[Blow]]]:
    return blows_of(book, bout, rounds, AllMiss(AT_MAN, []))


def blows_of(
    book: Rulebook, bout: Bout, rounds: int, referee: AllMiss
) -> list[tuple[RoundBegins, list[Blow]]]:
    for _ in range(rounds if bout.attacker.can_fight(bout.defender) else 0):
        fight_round(book, bout, referee)
    return referee.rounds


def opening_of(question: WeaponQuestion, stance: Kit) -> str:
    """Who would strike first if he readied this stance, and how many blows each would have."""
    assert question.name == READY
    man = question.man.clone()
    man.kit = stance
    foe = question.bout.foe_of(question.man).clone()
    bout = (
        question.bout.between(man, foe)
        if question.man is question.bout.attacker
        else question.bout.between(foe, man)
    )
    first = order_of_blows(question.book, bout, 1)[0][0]
    leads = first.leader == man.id
    own, other = first.blows if leads else (first.blows[1], first.blows[0])
    return f"strikes {'first' if leads else 'second'}, {counted(own, 'blow')} to {other}"


def every_opponent(book: Rulebook) -> dict[str, list[Kit | None]]:
    """For each weapon, a man for each armor column. None where it leaves no hand for the shield."""
    shield = book.arm("shield")
    chart: dict[str, list[Kit | None]] = {}
    for weapon in book.weapons:
        kits = [packed(bearing_of(armor), [weapon]) for armor in book.armors]
        kits += [packed(bearing_of(armor), [weapon, shield]) for armor in book.armors]
        by_column = {kit.column: kit for kit in kits}
        chart[weapon.name] = [by_column.get(column) for column in range(len(COLUMNS))]
    return chart
