"""The duel odds that bots and menus read: solved when first wanted, then kept.

They are the odds of a fight to the death with the weapons in hand, both men parrying at their
best. A spare in the other hand counts; weapons that would have to be drawn do not.
"""

from typing import Final

from lonehand.chainmail.arms import WEAPON_NUMBERS, Arm, Weapon
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.duel import BEST, Duel, begin, duellists, quarter_of
from lonehand.chainmail.field import FRONT, LEFT, REAR
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.melee_questions import DRAW, ParryQuestion, WeaponQuestion
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.odds import Solver
from lonehand.core.outcomes import CHANCE

UNSOLVED: Final = -1.0
UNMET: Final = -1


class Pairing:
    """All that is known of one attacker's weapon and armor against one defender's."""

    def __init__(self, book: Rulebook, attacker: Kit, defender: Kit) -> None:
        # The openings are wanted a thousand times a game. As attributes they need no boxes.
        self._front = self._left = self._rear = self._charge = UNSOLVED
        self._long = attacker.weapon is not None and attacker.weapon.long
        self._book = book
        self._attacker = attacker
        self._defender = defender
        self._solver = Solver(exact=False)
        self._flank_charges: dict[str, float] = {}
        self._rounds: dict[int, float] = {}
        self._parries: dict[int, tuple[float, float]] = {}

    def opening(self, quarter: str, charge: bool) -> float:
        """The attacker's chance before the first round."""
        if charge and self._long:
            if quarter != FRONT:
                return self._flank_charge(quarter)
            if self._charge == UNSOLVED:
                self._charge = self._open(FRONT, charge=True)
            return self._charge
        if quarter == FRONT:
            return self.walking_up()
        if quarter == REAR:
            if self._rear == UNSOLVED:
                self._rear = self._open(REAR, charge=False)
            return self._rear
        if quarter == LEFT:
            if self._left == UNSOLVED:
                self._left = self._open(LEFT, charge=False)
            return self._left
        return self.walking_up()

    def walking_up(self) -> float:
        """The same from the front, with no charge."""
        if self._front == UNSOLVED:
            self._front = self._open(FRONT, charge=False)
        return self._front

    def _flank_charge(self, quarter: str) -> float:
        if quarter not in self._flank_charges:
            self._flank_charges[quarter] = self._open(quarter, charge=True)
        return self._flank_charges[quarter]

    def _open(self, quarter: str, charge: bool) -> float:
        attacker, defender = duellists(self._book, self._attacker, self._defender)
        return self.before(begin(Bout(attacker, defender), quarter, charge))

    def before(self, like: Bout) -> float:
        """The attacker's chance at the start of the round that a bout has reached."""
        standing = like.standing()
        chance = self._rounds.get(standing)
        if chance is None:
            chance = self._rounds[standing] = self._solve(like)
        return chance

    def _solve(self, like: Bout) -> float:
        attacker, defender = duellists(self._book, self._attacker, self._defender)
        duel = Duel(self._book, like.between(attacker, defender), BEST, may_change=False)
        duel.bout.round = min(like.round, 2)
        kits = duel.key()[2:]
        for key, tree in self._solver.solve(duel).items():
            nodes = [tree] if key[2:] == kits else []
            while nodes:
                node = nodes.pop()
                nodes += node.branches
                if node.side != CHANCE:
                    no, yes = [
                        float(self._solver.chance_of(node.side, way)) for way in node.branches
                    ]
                    self._parries[node.situation] = (no, yes)
        return float(self._solver.wins(duel)[0])

    def parry(self, question: ParryQuestion) -> tuple[float, float]:
        situation = question.situation()
        chances = self._parries.get(situation)
        if chances is None:
            self._solve(question.bout)
            chances = self._parries[situation]
        return chances


class Odds:
    """One for each rulebook. The defender's chance is taken as 1 less the attacker's."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._pairings: dict[tuple[int, ...], Pairing] = {}
        # The same again, in a row and a column for each `guard`, numbered as they are met.
        self._table: list[list[Pairing | None]] = []
        self._numbers = [UNMET] * ((len(book.weapons) + 1) * WEAPON_NUMBERS * 8)

    def pairing(self, attacker: Kit, defender: Kit) -> Pairing:
        return self._at(self._number(attacker), self._number(defender), attacker, defender)

    def _at(self, row: int, column: int, attacker: Kit, defender: Kit) -> Pairing:
        found = self._table[row][column]
        if found is None:
            found = self._table[row][column] = self._pair(attacker, defender)
        return found

    def _number(self, kit: Kit) -> int:
        number = self._numbers[kit.guard]
        return self._meet(kit) if number == UNMET else number

    def _meet(self, kit: Kit) -> int:
        number = self._numbers[kit.guard] = len(self._table)
        self._table.append([None] * number)
        for row in self._table:
            row.append(None)
        return number

    def _pair(self, attacker: Kit, defender: Kit) -> Pairing:
        """A round reads only differences of class and numbers to kill, so many pairings are one."""
        key = (
            int(attacker.weapon is not None and attacker.weapon.long),
            *against(attacker.weapon, defender),
            *against(self._spare(attacker, defender), defender),
            *against(defender.weapon, attacker),
            *against(self._spare(defender, attacker), attacker),
        )
        found = self._pairings.get(key)
        if found is None:
            found = Pairing(
                self._book, self._in_hand(attacker, defender), self._in_hand(defender, attacker)
            )
            self._pairings[key] = found
        return found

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
        best, column = 0.0, self._number(stance)
        for own in attacker.stances():
            pairing = self._at(self._number(own), column, own, stance)
            best = max(best, pairing.opening(quarter, charge))
            if best >= enough:
                break
        return best

    def either_way(self, own: Kit, foe: Kit) -> float:
        """A man's chance with the weapons in hand, if either of the two may be the attacker."""
        one, other = self._number(own), self._number(foe)
        attacking, defending = self._at(one, other, own, foe), self._at(other, one, foe, own)
        return (attacking.walking_up() + 1.0 - defending.walking_up()) / 2.0

    def parry(self, question: ParryQuestion) -> tuple[float, float]:
        """The asked man's chance of winning without the parry, and with it."""
        bout = question.bout
        return self.pairing(bout.attacker.kit, bout.defender.kit).parry(question)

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

    def _spare(self, kit: Kit, foe: Kit) -> Weapon | None:
        """A spare matters only behind a weapon that can break."""
        if kit.weapon is None or foe.weapon is None:
            return None
        gap = foe.weapon.weapon_class - kit.weapon.weapon_class
        return kit.spare if gap >= self._book.two_blows_gap else None

    def _in_hand(self, kit: Kit, foe: Kit) -> Kit:
        held: list[Arm | None] = [kit.weapon, self._spare(kit, foe), kit.shield]
        return Kit(kit.armor, [arm for arm in held if arm is not None], kit.weapon)


def against(weapon: Weapon | None, foe: Kit) -> tuple[int, int]:
    """How much heavier it is than his, and what it needs to kill him."""
    if weapon is None:
        return 0, -1
    heavier_by = 0 if foe.weapon is None else weapon.weapon_class - foe.weapon.weapon_class
    return heavier_by, weapon.kills[foe.column]


def keeps_what_he_holds(kit: Kit, quarter: str) -> bool:
    """10.6: a man reached from the rear cannot ready another weapon."""
    return quarter == REAR or not kit.armed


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
