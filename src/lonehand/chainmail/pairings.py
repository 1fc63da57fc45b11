"""One man's weapons in hand against another's. Many such pairings are the same fight."""

from typing import Final

from lonehand.chainmail.bout import Bout
from lonehand.chainmail.duel import begin, duellists
from lonehand.chainmail.field import FRONT, LEFT, REAR
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.melee_questions import AimQuestion, ParryQuestion
from lonehand.chainmail.solutions import (
    SITUATIONS,
    Solutions,
    fight_of,
    in_hand,
    matchup,
    outreaches,
)

UNSOLVED: Final = -1.0


class Pairing:
    """The odds of one attacker's weapons and armor against one defender's."""

    def __init__(self, solutions: Solutions, attacker: Kit, defender: Kit) -> None:
        # The openings are wanted a thousand times a game. As attributes they need no boxes.
        self._longer = outreaches(attacker, defender)
        self._front = self._either_way = self._charge = self._rear = self._left = UNSOLVED
        self._rear_charge = self._left_charge = UNSOLVED
        self._solutions = solutions
        self._attacker = in_hand(solutions.book, attacker, defender)
        self._defender = in_hand(solutions.book, defender, attacker)
        self._matchup = (
            matchup(solutions.book, attacker, defender)
            if attacker.plain and defender.plain
            else solutions.mixed_matchup(self._attacker, self._defender)
        )

    def opening(self, quarter: str, charge: bool) -> float:
        """The attacker's chance before the first round."""
        if charge and self._longer:
            return self._charging(quarter)
        if quarter == FRONT:
            return self._walking_up()
        if quarter == REAR:
            if self._rear == UNSOLVED:
                self._rear = self._open(REAR, charge=False)
            return self._rear
        if quarter == LEFT:
            if self._left == UNSOLVED:
                self._left = self._open(LEFT, charge=False)
            return self._left
        return self._walking_up()

    def _walking_up(self) -> float:
        if self._front == UNSOLVED:
            self._front = self._open(FRONT, charge=False)
        return self._front

    def _charging(self, quarter: str) -> float:
        if quarter == REAR:
            if self._rear_charge == UNSOLVED:
                self._rear_charge = self._open(REAR, charge=True)
            return self._rear_charge
        if quarter == LEFT:
            if self._left_charge == UNSOLVED:
                self._left_charge = self._open(LEFT, charge=True)
            return self._left_charge
        if self._charge == UNSOLVED:
            self._charge = self._open(FRONT, charge=True)
        return self._charge

    def either_way(self) -> float:
        """The defender's chance from the front, if he is as likely to be the attacker instead."""
        if self._either_way == UNSOLVED:
            turned = Pairing(self._solutions, self._defender, self._attacker)
            self._either_way = (turned._walking_up() + 1.0 - self._walking_up()) / 2.0
        return self._either_way

    def at_a_height(self, quarter: str, charge: bool, attacker_above: bool) -> float:
        """The attacker's chance before the first round, where one of the two stands above."""
        bout = Bout(*duellists(self._solutions.book, self._attacker, self._defender))
        bout.above = bout.attacker if attacker_above else bout.defender
        return self.before(begin(bout, quarter, charge))

    def _open(self, quarter: str, charge: bool) -> float:
        attacker, defender = duellists(self._solutions.book, self._attacker, self._defender)
        return self.before(begin(Bout(attacker, defender), quarter, charge))

    def before(self, like: Bout) -> float:
        """The attacker's chance at the start of the round that a bout has reached."""
        key = fight_of(self._matchup, self._longer, like) * SITUATIONS + like.standing()
        chance = self._solutions.rounds.get(key)
        if chance is None:
            self._solutions.solve(self._attacker, self._defender, like)
            chance = self._solutions.rounds[key]
        return chance

    def parry(self, question: ParryQuestion) -> tuple[float, float]:
        key = (
            fight_of(self._matchup, self._longer, question.bout) * SITUATIONS + question.situation()
        )
        chances = self._solutions.parries.get(key)
        if chances is None:
            self._solutions.solve(self._attacker, self._defender, question.bout)
            chances = self._solutions.parries[key]
        return chances

    def aims(self, question: AimQuestion) -> list[float]:
        key = (
            fight_of(self._matchup, self._longer, question.bout) * SITUATIONS + question.situation()
        )
        if key not in self._solutions.aims:
            self._solutions.solve(self._attacker, self._defender, question.bout)
        return self._solutions.aims[key]
