"""A card at the prompt: its keys have numbers, and its picks come one at a time."""

import re

from lonehand.cli.prompt import numbered
from lonehand.cli.screen import Screen
from lonehand.core.cards import BETWEEN, CANT, Card, Key, Pick
from lonehand.core.recording import ROLL_FOR_ME
from lonehand.core.table_questions import key_for

NUMBERS = re.compile(r"\d+(?:[ ,]+\d+)*")


def list_keys(screen: Screen, keys: list[Key], first: int = 1, ticked: Pick | None = None) -> None:
    heading = ""
    for number, key in enumerate(keys, start=first):
        if key.heading and key.heading != heading:
            screen.say(f"{key.heading}:", indent=2)
        heading = key.heading
        box = "" if ticked is None else "[x] " if key.answer in ticked.ticked else "[ ] "
        detail = f" ({key.detail})" if key.detail else ""
        screen.say(f"{number:>2}. {box}{key.label}{detail}", indent=1, hang=4)


class Answering:
    """One card, and the values picked for it so far."""

    def __init__(self, card: Card, screen: Screen) -> None:
        self.card = card
        self.screen = screen
        self.picked: list[str] = []

    @property
    def pick(self) -> Pick | None:
        return self.card.picks[len(self.picked)] if self.card.picks else None

    @property
    def keys(self) -> list[Key]:
        """The card's own are offered only until something has been picked."""
        return [] if self.picked else self.card.keys

    def show(self) -> None:
        card, say, pick = self.card, self.screen.say, self.pick
        if not self.picked:
            say()
            say(": ".join(filter(None, [card.who, card.order])), "bold cyan")
            for detail in card.details:
                say(detail, indent=2, hang=0)
        if card.dice:
            say(f"Type {card.dice}d{card.sides}, die by die, or Enter to have it rolled.", indent=2)
            return
        list_keys(self.screen, self.keys)
        if pick is not None:
            if pick.prompt:
                say(pick.prompt, "cyan", indent=2)
            list_keys(self.screen, pick.keys, len(self.keys) + 1, pick if pick.several else None)
        if pick is not None and pick.several:
            enter = "those ticked" if pick.ticked else pick.none
            say(f'Type their numbers, "all" or "none". Enter is {enter}.', "dim", indent=2)

    def take(self, typed: str) -> str | None:
        """The whole answer, or None if another pick is to come."""
        pick = self.pick
        if self.card.dice:
            return typed or ROLL_FOR_ME
        if pick is not None and pick.several:
            return self._ticks(typed, pick)
        if ";" in typed:
            return typed
        if typed.lower() == "c" and any(key.answer == CANT for key in self.keys):
            return CANT
        keys = self.keys + (pick.keys if pick else [])
        key = numbered(typed, keys) if not typed or typed.isdecimal() else key_for(typed, keys)
        if any(key is each for each in self.keys):
            return key.answer
        self.picked.append(key.answer)
        return BETWEEN.join(self.picked) if len(self.picked) == len(self.card.picks) else None

    def _ticks(self, typed: str, pick: Pick) -> str:
        words = {"": pick.ticked, "all": [key.answer for key in pick.keys], "none": []}
        if typed.lower() in words:
            return BETWEEN.join(words[typed.lower()]) or pick.none
        if not NUMBERS.fullmatch(typed):
            return typed
        keys = [numbered(each, self.keys + pick.keys) for each in re.split("[ ,]+", typed)]
        return BETWEEN.join(key.answer for key in keys)
