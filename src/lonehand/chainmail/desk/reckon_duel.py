"""A duel as the odds command and the odds page both set it up and word it."""

from collections.abc import Sequence
from fractions import Fraction

from lonehand.chainmail.bout import Bout
from lonehand.chainmail.duel import ALWAYS, BEST, NEVER, Duel
from lonehand.chainmail.duel_report import Decision, DuelReport, at_the_start, chances, report
from lonehand.chainmail.events import Blow, RoundBegins
from lonehand.chainmail.field import QUARTERS
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import read_kit
from lonehand.chainmail.narration_of_melee import FROM, WHY_FIRST
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core import names
from lonehand.core.errors import at
from lonehand.core.outcomes import outcomes

MEN = ("attacker", "defender")
PARRYING = {
    BEST: "both parry when it pays",
    NEVER: "nobody parries",
    ALWAYS: "whoever may parry does",
}
SPARES_AND_SHOTS = "Each starts with the first melee weapon named. Shots and throws are left out."


class Meeting:
    """Everything about a duel but the two kits."""

    def __init__(self, book: Rulebook, quarter: str, charge: bool, parry: str) -> None:
        self.book = book
        self.charge = charge
        with at("from"):
            self.quarter = names.pick(quarter, QUARTERS, "side")
        with at("parry"):
            self.parry = names.pick(parry, PARRYING, "way to parry")

    def kit(self, whose: str, text: str) -> Kit:
        with at(whose):
            return read_kit(self.book, text)

    def in_words(self) -> str:
        charging = ", at the charge" if self.charge else ""
        quarter = FROM[self.quarter].replace("his", "the")
        return f"He attacks {quarter}{charging}; {PARRYING[self.parry]}."

    def bout(self, attacker: Kit, defender: Kit) -> Bout:
        return at_the_start(self.book, attacker, defender, self.quarter, self.charge)

    def chances(self, attacker: Kit, defender: Kit) -> tuple[Fraction, Fraction]:
        return chances(self.book, self.bout(attacker, defender), self.parry)

    def report(self, attacker: Kit, defender: Kit, may_change: bool = True) -> DuelReport:
        return report(self.book, self.bout(attacker, defender), self.parry, may_change)

    def branches_past(self, most: int, attacker: Kit, defender: Kit) -> bool:
        """Has best play more forks than this to weigh? Each spare weapon multiplies them."""
        duel = Duel(self.book, self.bout(attacker, defender), BEST, may_change=True)
        seen, nodes = {duel.key()}, [outcomes(duel)]
        for _ in range(most):
            if not nodes:
                break
            node = nodes.pop()
            nodes += node.branches
            if node.then is not None and node.then_key not in seen:
                seen.add(node.then_key)
                nodes.append(outcomes(node.then))
        return bool(nodes)


def carry_more(kits: Sequence[Kit]) -> bool:
    return any(len(kit.weapons) > 1 or kit.missile for kit in kits)


def who(blow: Blow) -> str:
    return MEN[blow.figure]


def needs(blow: Blow) -> int:
    """On the dice alone."""
    return blow.needs - sum(each.value for each in blow.modifiers)


def round_name(duel: DuelReport, begins: RoundBegins) -> str:
    return f"Round {begins.round}" + (" on" if begins is duel.rounds[-1][0] else "")


def why_first(begins: RoundBegins) -> str:
    return f"First: {WHY_FIRST[begins.why].format(other=f'the {MEN[begins.other]}')}."


def best_and_others(decision: Decision) -> tuple[str, str]:
    options = [
        f"{option} {float(chance):.1%}"
        for option, chance in zip(decision.options, decision.chances, strict=True)
    ]
    return options.pop(decision.chosen), ", ".join(options)
