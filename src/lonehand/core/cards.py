"""A question as it is put to a player at a real table: one large order, and the keys that answer it.

An answer is one or more values with semicolons between them. A figure's value is "#" and his id,
so that no label can be mistaken for another answer.
"""

from dataclasses import dataclass, field
from typing import Literal

from lonehand.core.recording import ROLL_FOR_ME, RollQuestion
from lonehand.core.wording import capital

BETWEEN = "; "
CANT = "can't"


@dataclass
class Key:
    """One tap. `heading` gathers like keys. With a `still` key, the card's figures have not moved."""

    answer: str
    label: str
    detail: str = ""
    weight: Literal["main", "plain", "minor"] = "plain"
    heading: str = ""
    still: bool = False


@dataclass
class Pick:
    """One part of an answer: one of the `keys`, which read best in so many `columns`.

    If it takes `several`, it is the whole answer, and starts with those that are `ticked`. `none`
    is then the answer that ticks nothing, and `most` how many may be ticked, if there is a limit.
    One that is `against` the pick before it need not show that man, nor any under his heading.
    """

    prompt: str
    keys: list[Key]
    several: bool = False
    ticked: list[str] = field(default_factory=list)
    none: str = "nobody"
    columns: int = 2
    most: int = 0
    against: bool = False


@dataclass
class Card:
    """It is answered by one of the `keys`, or by one value from each of the `picks` in turn.

    `who` is the figure or group that it is about, and `order` the few words that are shown large.
    `details` are always in view; `why` and the text of the `rule` are a tap away. `moves` are the
    figures that the player shifts to carry it out, and `spots` those who are lost but whose places
    it needs. A roll has so many `dice` of so many `sides`.
    """

    who: str
    order: str
    details: list[str] = field(default_factory=list)
    keys: list[Key] = field(default_factory=list)
    picks: list[Pick] = field(default_factory=list)
    moves: list[int] = field(default_factory=list)
    why: list[str] = field(default_factory=list)
    rule: str = ""
    dice: int = 0
    sides: int = 0
    handing_over: str = ""
    spots: list[int] = field(default_factory=list)

    def takes_several(self) -> bool:
        return any(pick.several for pick in self.picks)

    def suggest(self, last: list[str]) -> None:
        """Offer an earlier answer again, as far as it is still one."""
        if self.takes_several():
            self.picks[0].ticked = [key.answer for key in self.picks[0].keys if key.answer in last]
            return
        for key in self.keys:
            if key.answer == BETWEEN.join(last) and not key.detail:
                key.detail = "as last time"
                return
        chosen = [
            key
            for pick, value in zip(self.picks, last, strict=False)
            for key in pick.keys
            if key.answer == value
        ]
        if last and len(chosen) == len(last) == len(self.picks):
            words = ", ".join(key.label for key in chosen)
            self.keys.insert(0, Key(BETWEEN.join(last), words, "as last time", "main"))


def figure_key(figure: int, label: str, detail: str = "") -> Key:
    return Key(f"#{figure}", label, detail)


def figures_in(answer: list[str]) -> list[int]:
    return [int(value[1:]) for value in answer if value.startswith("#")]


def roll_card(question: RollQuestion, who: str) -> Card:
    """Each die is one tap."""
    roll = question.roll
    dice = f"a d{roll.sides}" if roll.dice == 1 else f"{roll.dice}d{roll.sides}"
    card = Card(who, f"Roll {dice}: {roll.name}", dice=roll.dice, sides=roll.sides)
    card.details = [f"{capital(question.needs)}."] if question.needs else []
    card.keys = [Key(ROLL_FOR_ME, "Roll for me", weight="minor")]
    return card
