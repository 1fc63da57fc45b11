"""The duel odds that bots and menus read: solved when first wanted, then kept.

They are the odds of a fight to the death with the weapons in hand, both men parrying at their
best. A spare in the other hand counts; weapons that would have to be drawn do not, but for
the one behind a lance. Nobody is reckoned to tire in the fight.
"""

from typing import Final

from lonehand.chainmail.arms import WEAPON_NUMBERS
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.duel import quarter_of
from lonehand.chainmail.field import FRONT, REAR
from lonehand.chainmail.kit import UNNUMBERED, Kit, number_of
from lonehand.chainmail.melee_questions import DRAW, AimQuestion, ParryQuestion, WeaponQuestion
from lonehand.chainmail.pairings import Pairing
from lonehand.chainmail.rulebook import Rulebook
from lonehand.chainmail.solutions import Solutions, matchup, outreaches

FIRST_WIDTH: Final = 40


class Odds:
    """One for each rulebook. The defender's chance is taken as 1 less the attacker's."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._solutions = Solutions(book)
        self._pairings: dict[int, Pairing] = {}
        # The same again, in a row and a column for each `guard`, numbered as they are met.
        self._width = FIRST_WIDTH
        self._table: list[Pairing | None] = [None] * (FIRST_WIDTH * FIRST_WIDTH)
        weapons = len(book.weapons) + len(book.mounted_weapons)
        self._numbers = [UNNUMBERED] * ((weapons + 1) * 8 * WEAPON_NUMBERS)
        self._other_numbers: dict[tuple[int, int, int], int] = {}
        self._met = 0

    def pairing(self, attacker: Kit, defender: Kit) -> Pairing:
        row, column = self._number(attacker), self._number(defender)
        place = row * self._width + column
        found = self._table[place]
        if found is None:
            found = self._table[place] = self._pair(attacker, defender)
        return found

    def _pair(self, attacker: Kit, defender: Kit) -> Pairing:
        if not (attacker.plain and defender.plain):
            return Pairing(self._solutions, attacker, defender)
        key = matchup(self._book, attacker, defender) * 2 + int(outreaches(attacker, defender))
        found = self._pairings.get(key)
        if found is None:
            found = self._pairings[key] = Pairing(self._solutions, attacker, defender)
        return found

    def _number(self, kit: Kit) -> int:
        if kit.number == UNNUMBERED and kit.plain:
            if self._numbers[kit.guard] == UNNUMBERED:
                self._numbers[kit.guard] = self._meet()
            kit.number = self._numbers[kit.guard]
        elif kit.number == UNNUMBERED:
            key = (kit.guard, kit.bearing.number, number_of(kit.reserve()))
            if key not in self._other_numbers:
                self._other_numbers[key] = self._meet()
            kit.number = self._other_numbers[key]
        return kit.number

    def _meet(self) -> int:
        if self._met == self._width:
            self._width *= 2
            self._table = [None] * (self._width * self._width)
        self._met += 1
        return self._met - 1

    def attack(self, attacker: Kit, defender: Kit, quarter: str, charge: bool) -> float:
        """The attacker's chance if the defender readies his best weapon, and then he his (10.6)."""
        if keeps_what_he_holds(defender, quarter) or defender.has_no_choice():
            return min(1.0, self.answer(attacker, defender, quarter, charge))
        worst = 1.0
        for stance in defender.stances():
            worst = min(worst, self.answer(attacker, stance, quarter, charge, enough=worst))
        return worst

    def answer(
        self, attacker: Kit, stance: Kit, quarter: str, charge: bool, enough: float = 2.0
    ) -> float:
        """The attacker's chance with his best weapon, or with the first that gives `enough`.

        The defender has committed to his stance.
        """
        if attacker.has_no_choice():
            return max(0.0, self.pairing(attacker, stance).opening(quarter, charge))
        best = 0.0
        for own in attacker.stances():
            best = max(best, self.pairing(own, stance).opening(quarter, charge))
            if best >= enough:
                break
        return best

    def either_way(self, own: Kit, foe: Kit) -> float:
        """A man's chance with the weapons in hand, if either of the two may be the attacker."""
        return self.pairing(foe, own).either_way()

    def parry(self, question: ParryQuestion) -> tuple[float, float]:
        """The asked man's chance of winning without the parry, and with it."""
        bout = question.bout
        return self.pairing(bout.attacker.kit, bout.defender.kit).parry(question)

    def aims(self, question: AimQuestion) -> list[float]:
        """The same, for each of his aims."""
        bout = question.bout
        return self.pairing(bout.attacker.kit, bout.defender.kit).aims(question)

    def with_stance(self, question: WeaponQuestion, stance: Kit) -> float:
        """The asked man's chance of winning if he takes this stance."""
        bout, man = question.bout, question.man
        attacking = man is bout.attacker
        foe = bout.foe_of(man).kit
        if question.name == DRAW:
            after = bout.between(bout.attacker, bout.defender)
            if stance.weapon is not man.kit.weapon:
                after.catch(man)
            return self.in_bout(
                after, stance if attacking else foe, foe if attacking else stance, attacking
            )
        if bout.above is not None and not (bout.attacker.bow_in_hand or bout.defender.bow_in_hand):
            return self.in_bout(
                bout, stance if attacking else foe, foe if attacking else stance, attacking
            )
        if attacking and bout.defender.bow_in_hand:
            return self.pairing(stance, drawn(foe)).opening(REAR, charge=False)
        if bout.attacker.bow_in_hand:
            caught = bout.caught is not None
            return self.pairing(stance, drawn(foe)).opening(FRONT if caught else REAR, charge=False)
        quarter = quarter_of(bout)
        if attacking:
            return self.pairing(stance, foe).opening(quarter, bout.charge)
        return 1.0 - self.answer(foe, stance, quarter, bout.charge)

    def in_bout(self, bout: Bout, attacker: Kit, defender: Kit, for_attacker: bool) -> float:
        chance = self.pairing(drawn(attacker), drawn(defender)).before(bout)
        return chance if for_attacker else 1.0 - chance


def keeps_what_he_holds(kit: Kit, quarter: str) -> bool:
    """10.6: a man reached from the rear cannot ready another weapon."""
    return quarter == REAR or not kit.fit


def defences(kit: Kit, quarter: str) -> list[Kit]:
    return [kit] if keeps_what_he_holds(kit, quarter) else kit.stances()


def drawn(kit: Kit) -> Kit:
    """A man with an empty hand is reckoned to draw the first weapon that he carries."""
    return kit.stances()[0] if kit.weapon is None and kit.armed else kit


def odds_for(book: Rulebook) -> Odds:
    """The cache lives with its rulebook, so that house rules never read each other's odds."""
    odds = book.odds
    if not isinstance(odds, Odds):
        odds = book.odds = Odds(book)
    return odds
