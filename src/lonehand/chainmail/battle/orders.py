"""The question that a side's moves put to it: any of its men may go next, or several together."""

import re
from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.field import ADVANCE, CHARGE, STAND, Order, in_one_breath
from lonehand.chainmail.men import Man
from lonehand.chainmail.order_text import OrderReader
from lonehand.chainmail.orders import MoveQuestion, question_for
from lonehand.core import names
from lonehand.core.errors import BadInput, Refused

THE_REST: Final = ("rest", "therest", "all", "everybody")


class SideMoveQuestion(MoveQuestion):
    """It is put to `man`, the first of those `waiting`, but may be answered for any of them.

    In a simultaneous turn, the side's orders so far are `given`, and nobody has moved.
    """

    def __init__(self, arena: Arena, waiting: list[Man], given: list[Order]) -> None:
        super().__init__(arena, waiting[0], question_for(arena, waiting[0]).charges)
        self.waiting = waiting
        self.given = given

    def for_man(self, man: Man) -> MoveQuestion:
        question = question_for(self.arena, man)
        question.secret = self.secret
        return question

    def write(self, answer: Order) -> str:
        if answer.man is self.man and not answer.others:
            return self.written(answer)
        orders = answer.with_the_others()
        return "; ".join([f"#{order.man.id}: {self.written(order)}" for order in orders])

    def understand(self, text: str) -> Order:
        """Such as "Hugh: charge Odo; Miles, Piers: advance; rest: stand"."""
        orders: list[Order] = []
        for clause in [clause for clause in text.split(";") if clause.strip()] or [""]:
            men, words = self._whom_and_what(clause, [order.man for order in orders])
            if not men and ":" not in clause:
                raise Refused("nobody is left to give that order to.")
            for man in men:
                try:
                    orders.append(self._order_of(man, words, len(men) > 1, orders))
                except BadInput as error:
                    whose = "" if words == text else f"{man.name}: "
                    raise Refused(whose + error.cause) from None
        if not orders:
            raise Refused("nobody is left to give that order to.")
        return in_one_breath(orders)

    def _whom_and_what(self, clause: str, ordered: list[Man]) -> tuple[list[Man], str]:
        left = [man for man in self.waiting if man not in ordered]
        who, colon, words = clause.rpartition(":")
        if not colon or self._is_in_a_name(clause):
            return left[:1], clause
        if names.plain(who) in THE_REST and not self._called(who):
            return left, words
        men: list[Man] = []
        for name in [who] if self._called(who) else re.split(r",| and ", who):
            man = self._own_man(name.strip())
            if man in ordered or man in men:
                raise Refused(f"{man.name} is given two orders.")
            men.append(man)
        return men, words

    def _is_in_a_name(self, clause: str) -> bool:
        """Is the colon only part of an enemy's name?"""
        named = [man.name for man in self.arena.foes_of(self.man) if ":" in man.name]
        return any(name in clause and clause.count(":") == name.count(":") for name in named)

    def _called(self, name: str) -> list[Man]:
        name = name.strip()
        if name.startswith("#"):
            return [man for man in self.arena.men if name == f"#{man.id}"]
        return [man for man in self.arena.men if names.plain(man.name) == names.plain(name)]

    def _own_man(self, name: str) -> Man:
        by_a_word = [
            man
            for man in self.arena.all_of(self.side)
            if names.plain(name) in [names.plain(word) for word in man.name.split()]
        ]
        for man in self._called(name) or (by_a_word if len(by_a_word) == 1 else []):
            if man not in self.waiting:
                raise Refused(f"{man.name} {self.bar_to_moving(man)}.")
            return man
        return names.begun(name, {man.name: man for man in self.waiting}, "man who is yet to move")

    def bar_to_moving(self, man: Man) -> str:
        """Why he is not among those waiting, in words that follow his name."""
        if not man.alive:
            return "is no longer on the field"
        if man.side != self.side:
            return "is on another side"
        if man.stunned > 0:
            return "is stunned (8.4)"
        if man.foes > 0:
            return "is in a melee, and nobody leaves one by choice (A1)"
        if self.man.share < 1.0 and not man.has_moved:
            return f"must wait until {self.man.name} has finished his move"
        return "has had his move" if man.has_moved else "has his order"

    def _order_of(self, man: Man, words: str, of_several: bool, before: list[Order]) -> Order:
        question = self.for_man(man)
        kind = words.strip().lower()
        if kind == CHARGE and question.charges:
            return Order(man, CHARGE, question.charges[0].foe)
        if kind == ADVANCE or (kind == CHARGE and of_several):
            nearest = question.nearest
            return Order(man, STAND) if nearest is None else Order(man, ADVANCE, nearest.foe)
        if kind == CHARGE:
            raise Refused("nobody is within reach of his charge.")
        order = OrderReader(self.arena, man).read(words)
        order.vacating = [each.man for each in self.given + before if each.kind != STAND]
        return question.checked(order)
