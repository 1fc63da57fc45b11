"""A duel as the odds command and the odds page both set it up and word it."""

from collections.abc import Sequence
from fractions import Fraction

from lonehand.chainmail.arms import HIGHEST_ROLL
from lonehand.chainmail.bout import AT_HORSE, AT_MAN, UNHORSE, Bout
from lonehand.chainmail.desk.reckon_kits import read_duellist
from lonehand.chainmail.duel import ALWAYS, BEST, NEVER, Duel
from lonehand.chainmail.duel_report import Decision, DuelReport, at_the_start, chances, report
from lonehand.chainmail.events import AimedBlow, Blow, HorseBlow, RoundBegins
from lonehand.chainmail.field import QUARTERS
from lonehand.chainmail.kit import Kit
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
LEVEL = "neither"
AIMING = {
    BEST: "wherever pays best",
    AT_MAN: "at the rider",
    AT_HORSE: "at the horse",
    UNHORSE: "to unhorse",
}
NO_CHOICE = "Neither man has a choice that matters."
SPARES_AND_SHOTS = "Each starts with the first melee weapon named. Shots and throws are left out."


class Meeting:
    """Everything about a duel but the two kits. Unless they `may_change`, weapons are kept."""

    def __init__(
        self, book: Rulebook, quarter: str, charge: bool, parry: str, above: str, aim: str
    ) -> None:
        self.book = book
        self.may_change = True
        self.charge = charge
        with at("from"):
            self.quarter = names.pick(quarter, QUARTERS, "side")
        with at("parry"):
            self.parry = names.pick(parry, PARRYING, "way to parry")
        with at("above"):
            self.above = names.pick(above, (LEVEL, *MEN), "man")
        with at("aim"):
            self.aim = names.pick(aim, AIMING, "aim")

    def kit(self, whose: str, text: str) -> Kit:
        with at(whose):
            return read_duellist(self.book, text)

    def in_words(self, kits: Sequence[Kit]) -> str:
        charging = ", at the charge" if self.charge else ""
        quarter = FROM[self.quarter].replace("his", "the")
        said = f"He attacks {quarter}{charging}; {PARRYING[self.parry]}."
        if self.above != LEVEL:
            said += f" The {self.above} stands above."
        if any(kit.bearing.horse for kit in kits):
            said += f" Against a rider, blows are aimed {AIMING[self.aim]}"
            said += "." if self.aim == BEST else " where they can be."
        return said

    def bout(self, attacker: Kit, defender: Kit) -> Bout:
        bout = at_the_start(self.book, attacker, defender, self.quarter, self.charge)
        bout.above = dict(zip(MEN, (bout.attacker, bout.defender), strict=True)).get(self.above)
        return bout

    def chances(self, attacker: Kit, defender: Kit) -> tuple[Fraction, Fraction]:
        return chances(self.book, self.bout(attacker, defender), self.parry, self.aim)

    def report(self, attacker: Kit, defender: Kit) -> DuelReport:
        return report(
            self.book, self.bout(attacker, defender), self.parry, self.aim, self.may_change
        )

    def branches_past(self, most: int, attacker: Kit, defender: Kit) -> bool:
        """Has best play more forks than this to weigh? Each spare weapon multiplies them."""
        duel = Duel(self.book, self.bout(attacker, defender), BEST, may_change=True, aim=self.aim)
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


def on_the_dice(least: int) -> str:
    return "any roll" if least <= 2 else f"{least}+" if least <= HIGHEST_ROLL else "cannot kill"


def blow_name(blow: Blow) -> str:
    """Such as "defender's dagger, at the horse"."""
    if isinstance(blow, HorseBlow):
        return f"{who(blow)}'s horse"
    aim = f", {AIMING[blow.aim]}" if isinstance(blow, AimedBlow) else ""
    return f"{who(blow)}'s {blow.weapon}{aim}"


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
