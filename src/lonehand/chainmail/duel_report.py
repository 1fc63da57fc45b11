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
    """`rounds` are the first three if every blow misses and nobody parries."""

    attacker: Fraction
    defender: Fraction
    neither: Fraction
    rounds: list[tuple[RoundBegins, list[Blow]]]
    decisions: list[Decision]


class AllMiss(Referee):
    """Runs the real rules with the lowest dice and no parries, to see the order of blows."""

    def __init__(self) -> None:
        super().__init__(listening=True)
        self.rounds: list[tuple[RoundBegins, list[Blow]]] = []

    def roll(self, roll: Roll, figure: int, thresholds: tuple[int, ...] = ()) -> int:
        return min(thresholds) - 1

    def ask(self, question: Question[A]) -> A:
        return question.options()[0]

    def tell(self, event: Event) -> None:
        if isinstance(event, RoundBegins):
            self.rounds.append((event, []))
        elif isinstance(event, Blow):
            self.rounds[-1][1].append(event)


class NotedDuel(Duel):
    def clone(self) -> "NotedDuel":
        return NotedDuel(self.book, super().clone().bout, self.parry, self.may_change, self.aim)

    def note(self, question: Question[Any]) -> Decision:
        assert isinstance(question, (AimQuestion, ParryQuestion, WeaponQuestion))
        man, bout = question.man, question.bout
        foe = bout.foe_of(man)
        when = f"{held(man.kit)}{spares(man.kit)} against {held(foe.kit)}{spares(foe.kit)}, {moment(bout, man)}"
        if isinstance(question, WeaponQuestion):
            verbs = [
                "keep" if stance.weapon is man.kit.weapon else "draw" for stance in question.stances
            ]
            options = [
                f"{verb} the {question.write(kit)}"
                for verb, kit in zip(verbs, question.stances, strict=True)
            ]
            return Decision(man.name, when, options)
        if isinstance(question, AimQuestion):
            return Decision(man.name, when, [AIMS[aim] for aim in question.aims])
        if question.or_lead:
            return Decision(man.name, when, ["strike first", "parry and counter"])
        return Decision(
            man.name, f"{when}, with {counted(man.blows, 'blow')} left", ["not parry", "parry"]
        )


def moment(bout: Bout, man: Man) -> str:
    if bout.round == 1:
        return "in round 1"
    if bout.caught is None:
        return "in a later round"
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


def chances(book: Rulebook, bout: Bout, parry: str) -> tuple[Fraction, Fraction]:
    first, second = Solver(exact=True).wins(Duel(book, bout, parry, may_change=parry == BEST))
    return Fraction(first), Fraction(second)


def report(book: Rulebook, bout: Bout, parry: str, may_change: bool = True) -> DuelReport:
    duel = NotedDuel(book, bout, parry, may_change=may_change and parry == BEST)
    solver = Solver(exact=True)
    trees = solver.solve(duel)
    first, second = [Fraction(chance) for chance in solver.wins(duel)]
    decisions: list[Decision] = []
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
            if decision not in decisions:
                decisions.append(decision)
    return DuelReport(
        first, second, 1 - first - second, order_of_blows(book, duel.clone().bout, 3), decisions
    )


def decided(solver: Solver, node: Node) -> Decision:
    decision = node.note
    assert isinstance(decision, Decision)
    decision.chances = [Fraction(solver.chance_of(node.side, branch)) for branch in node.branches]
    decision.chosen = node.chosen
    return decision


def order_of_blows(book: Rulebook, bout: Bout, rounds: int) -> list[tuple[RoundBegins, list[Blow]]]:
    referee = AllMiss()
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
