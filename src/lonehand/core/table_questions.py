"""What an asked field puts to the player at a real table."""

from itertools import product

from lonehand.core import names
from lonehand.core.cards import BETWEEN, Card, Key
from lonehand.core.errors import Refused
from lonehand.core.questions import TABLE, Question


class TableQuestion(Question[list[str]]):
    """`intention` is what the card's words stand for, so that a program can take the player's place."""

    def __init__(self, name: str, figure: int, card: Card, intention: object = None) -> None:
        super().__init__(name, figure, TABLE)
        self.card = card
        self.intention = intention

    def options(self) -> list[list[str]]:
        card = self.card
        found = [key.answer.split(BETWEEN) for key in card.keys]
        found += [[]] if card.takes_several() else []
        picked = product(*[[key.answer for key in pick.keys] for pick in card.picks])
        return found + [list(values) for values in picked if values and list(values) not in found]

    def write(self, answer: list[str]) -> str:
        return BETWEEN.join(answer) if answer else self.card.picks[0].none

    def understand(self, text: str) -> list[str]:
        return values_in(text, self.card)


def values_in(text: str, card: Card) -> list[str]:
    """A key is given by its answer or by its label."""
    parts = [part.strip() for part in text.split(";")]
    for key in card.keys:
        if BETWEEN.join(parts) == key.answer:
            return parts
    if card.takes_several():
        pick = card.picks[0]
        if not any(key.answer == text for key in pick.keys) and names.plain(text) in (
            names.plain(pick.none),
            "",
        ):
            return []
        if not is_label(text, card.keys):
            ticked = list(dict.fromkeys([key_for(part, pick.keys).answer for part in parts]))
            if 0 < pick.most < len(ticked):
                raise Refused(f"name {pick.most} at most.")
            return ticked
    if len(card.picks) < 2 or len(parts) == 1:
        only = card.picks[0].keys if len(card.picks) == 1 else []
        return key_for(text.strip(), card.keys + only).answer.split(BETWEEN)
    if len(parts) != len(card.picks):
        raise Refused(f"give {len(card.picks)} answers, with semicolons between them.")
    return [key_for(part, card.picks[at].keys).answer for at, part in enumerate(parts)]


def is_label(text: str, keys: list[Key]) -> bool:
    return any(names.plain(key.label) == names.plain(text) for key in keys)


def key_for(text: str, keys: list[Key]) -> Key:
    for key in keys:
        if key.answer == text:
            return key
    if not keys or (text.startswith("#") and text[1:].isdigit()):
        raise Refused(f'"{names.clipped(text)}" is not one of the answers.')
    return names.begun(text, {key.label: key for key in keys}, "answer")
