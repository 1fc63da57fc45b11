"""A real table, as far as the books know it, and what all its cards share."""

from dataclasses import dataclass, field

from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.men import Heap, Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.cards import Card, Key, Pick, figure_key, figures_in
from lonehand.core.memory import Memory
from lonehand.core.questions import TABLE
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import inches

NOBODY, DONE, BACK = "nobody", "done", "back"
BACK_KEY = Key(BACK, "Back", weight="minor")
FEW = 6
SHORT_LABEL = 12


@dataclass
class RealTable:
    """`halfway` are those whose move waits for a pass-through shot. Between steps there are none."""

    book: Rulebook
    men: list[Man]
    memory: Memory
    halfway: list[Man] = field(default_factory=list)

    def others(self, man: Man) -> list[Man]:
        return [other for other in self.men if other.alive and other.side != man.side]

    def named(self, answer: list[str]) -> list[Man]:
        return [self.men[figure] for figure in figures_in(answer)]

    def among(self, men: list[Man], answer: list[str]) -> list[Man]:
        """Those of these men whom it names, in their own order."""
        named = self.named(answer)
        return [man for man in men if man in named]

    def ask(
        self, topic: str, about: list[Man], question: TableQuestion, referee: Referee
    ) -> list[str]:
        """What he said before stands while it is fresh, and still among the answers."""
        known = self.memory.known(topic)
        if known is not None and not fits(known, question):
            self.memory.doubt(topic)
        return self.memory.ask(topic, [man.id for man in about], question, referee)

    def heap_key(self, heap: Heap) -> Key:
        beside = self.men[heap.beside]
        label = f"Dropped by {beside.name}" if beside.alive else f"By {beside.name}'s body"
        return Key(heap_value(heap), label, write_arms(heap.arms))


def fits(answer: list[str], question: TableQuestion) -> bool:
    options = question.options()
    if question.card.takes_several():
        return all([value] in options for value in answer)
    return answer in options


def man_keys(men: list[Man]) -> list[Key]:
    return [figure_key(man.id, man.name) for man in men]


def charger_keys(men: list[Man]) -> list[Key]:
    return [figure_key(man.id, man.name, inches(man.charge_move())) for man in men]


def pick_of(prompt: str, keys: list[Key], several: bool = False) -> Pick:
    """Many short labels go three to a row."""
    narrow = len(keys) > FEW and all(len(key.label) <= SHORT_LABEL for key in keys)
    return Pick(prompt, keys, several, columns=3 if narrow or len(keys) > 2 * FEW else 2)


def which_man(
    table: RealTable, name: str, order: str, men: list[Man], rule: str, referee: Referee
) -> Man | None:
    card = Card("", order, keys=[BACK_KEY], picks=[pick_of("Who", man_keys(men))], rule=rule)
    return next(iter(table.named(referee.ask(TableQuestion(name, TABLE, card)))), None)


def ticked_men(
    table: RealTable,
    name: str,
    card: Card,
    men: list[Man],
    referee: Referee,
    topic: str = "",
    intention: object = None,
) -> list[Man]:
    """With a `topic`, those whom he ticked last time start ticked."""
    if not men:
        return []
    card.picks = [pick_of("", man_keys(men), several=True)]
    question = TableQuestion(name, men[0].id, card, intention or men)
    table.memory.doubt(topic)
    answer = table.ask(topic, [], question, referee) if topic else referee.ask(question)
    return table.among(men, answer)


def heap_value(heap: Heap) -> str:
    return f"heap {heap.id + 1}"


def heap_named(heaps: list[Heap], value: str) -> Heap:
    return next(heap for heap in heaps if value == heap_value(heap))


def two_men(answer: list[str]) -> str:
    return "name two different men." if len(answer) > 1 and answer[0] == answer[1] else ""


def two_foes(table: RealTable, answer: list[str]) -> str:
    men = table.named(answer)
    friends = len(men) > 1 and men[0].side == men[1].side
    return two_men(answer) or ("those two are on the same side." if friends else "")
