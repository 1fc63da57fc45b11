"""What the player has said of a real table, for as long as it holds.

A fact goes stale when a figure that it is about moves. A stale fact is offered again, and never
used unasked.
"""

from lonehand.core.cards import figures_in
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion


class Fact:
    """It never changes. One that is `about` nobody in particular is about everybody."""

    def __init__(self, answer: list[str], about: list[int], fresh: bool) -> None:
        self.answer = answer
        self.about = about
        self.fresh = fresh


class Memory:
    def __init__(self) -> None:
        self.facts: dict[str, Fact] = {}

    def clone(self) -> "Memory":
        twin = Memory()
        twin.facts = dict(self.facts)
        return twin

    def known(self, topic: str) -> list[str] | None:
        fact = self.facts.get(topic)
        return fact.answer if fact is not None and fact.fresh else None

    def learn(self, topic: str, about: list[int], answer: list[str]) -> None:
        self.facts[topic] = Fact(answer, about, fresh=True)

    def stir(self, figures: list[int]) -> None:
        """These have moved, or may have."""
        for topic, fact in list(self.facts.items()):
            if fact.fresh and (not fact.about or any(each in figures for each in fact.about)):
                self.doubt(topic)

    def doubt(self, topic: str) -> None:
        fact = self.facts.get(topic)
        if fact is not None:
            self.facts[topic] = Fact(fact.answer, fact.about, fresh=False)

    def ask(
        self, topic: str, about: list[int], question: TableQuestion, referee: Referee
    ) -> list[str]:
        """The answer that still holds, or else the player's."""
        fact = self.facts.get(topic)
        if fact is not None and fact.fresh:
            return fact.answer
        if fact is not None:
            question.card.suggest(fact.answer)
        answer = referee.ask(question)
        self.learn(topic, about, answer)
        return answer

    def which(
        self, topic: str, about: list[int], question: TableQuestion, referee: Referee
    ) -> list[int]:
        """Those of whom something is true, out of the figures that the card has to tick.

        Each is a fact of his own, so the player is asked only about those in doubt.
        """
        pick = question.card.picks[0]
        values = [key.answer for key in pick.keys]
        pick.keys = [key for key in pick.keys if self.known(f"{topic} {key.answer}") is None]
        if pick.keys:
            question.card.suggest(self._last_said(topic, values))
            ticked = referee.ask(question)
            for key in pick.keys:
                answer = [key.answer] if key.answer in ticked else []
                self.learn(f"{topic} {key.answer}", [*about, *figures_in([key.answer])], answer)
        return figures_in(self._last_said(topic, values))

    def _last_said(self, topic: str, values: list[str]) -> list[str]:
        facts = [self.facts.get(f"{topic} {value}") for value in values]
        return [value for fact in facts if fact is not None for value in fact.answer]
