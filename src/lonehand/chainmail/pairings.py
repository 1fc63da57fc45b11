"""One man's weapons in hand against another's. Many such pairings are the same fight."""

from typing import Final

from lonehand.chainmail.arms import Arm, Weapon
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.duel import BEST, Duel, begin, duellists, kit_key
from lonehand.chainmail.field import FRONT, LEFT, REAR
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.melee_questions import DRAWING, AimQuestion, ParryQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.odds import Solver
from lonehand.core.outcomes import CHANCE, Node

UNSOLVED: Final = -1.0
# Each is above all the numbers of its kind, so that several can be packed into one.
GRADES: Final = 9
MATCHES: Final = GRADES * 16
SITUATIONS: Final = 11579
"""More than there are of one sign, and a prime: a dict tells whole numbers apart by their last bits."""


def matchup(book: Rulebook, attacker: Kit, defender: Kit) -> int:
    """All that a round reads of two kits, but for whether a charger `outreaches` his foe."""
    number = against(book, spare_of(book, attacker, defender), defender)
    number = number * MATCHES + against(book, spare_of(book, defender, attacker), attacker)
    number = number * MATCHES + against(book, attacker.weapon, defender)
    return number * MATCHES + against(book, defender.weapon, attacker)


def against(book: Rulebook, weapon: Weapon | None, foe: Kit) -> int:
    """What it needs to kill him, and how its class compares with that of his weapon."""
    if weapon is None:
        return 0
    heavier_by = 0 if foe.weapon is None else weapon.weapon_class - foe.weapon.weapon_class
    return weapon.kills[foe.column] * GRADES + grade(book, heavier_by)


def grade(book: Rulebook, heavier_by: int) -> int:
    """The rules ask only which of the book's gaps a difference in class reaches."""
    gap = abs(heavier_by)
    reached = int(gap >= book.first_blow_gap) + int(gap >= max(1, -book.no_parry_gap))
    reached += int(gap >= book.two_blows_gap) + int(gap >= book.three_blows_gap)
    return GRADES // 2 + (reached if heavier_by > 0 else -reached)


def spare_of(book: Rulebook, kit: Kit, foe: Kit) -> Weapon | None:
    """A spare matters only behind a weapon that can break."""
    if kit.weapon is None or foe.weapon is None:
        return None
    gap = foe.weapon.weapon_class - kit.weapon.weapon_class
    return kit.spare if gap >= book.two_blows_gap else None


def in_hand(book: Rulebook, kit: Kit, foe: Kit) -> Kit:
    """With horses about, also the weapon that he would draw if he lost his lance."""
    held: list[Arm | None] = [kit.weapon, spare_of(book, kit, foe), kit.shield]
    if not (kit.plain and foe.plain):
        reserve = None if kit.weapon is None else kit.reserve()
        held = [kit.weapon, reserve, None if kit.spare is reserve else kit.spare, kit.shield]
    return Kit(kit.bearing, [arm for arm in held if arm is not None], kit.weapon)


def tireless(book: Rulebook, attacker: Kit, defender: Kit) -> tuple[Man, Man]:
    one, other = duellists(book, attacker, defender)
    one.endurance = other.endurance = 0
    return one, other


def outreaches(attacker: Kit, defender: Kit) -> bool:
    """Only then does a charge make a difference."""
    weapon, other = attacker.weapon, defender.weapon
    return weapon is not None and other is not None and weapon.outreaches(other)


def fight_of(matched: int, longer: bool, bout: Bout) -> int:
    """A matchup, and whether the length of the attacker's weapon still counts."""
    return matched * 2 + int(longer and bout.charge and bout.round < 2)


class HeldDuel(Duel):
    """A duel between men who carry nothing but what is in their hands."""

    def clone(self) -> "HeldDuel":
        bout = self.bout.between(self.bout.attacker.clone(), self.bout.defender.clone())
        return HeldDuel(self.book, bout, self.parry, self.may_change)

    def key(self) -> tuple[int, ...]:
        attacker, defender = self.bout.attacker.kit, self.bout.defender.kit
        matched = matchup(self.book, attacker, defender)
        return fight_of(matched, outreaches(attacker, defender), self.bout), self.bout.standing()


class MixedDuel(Duel):
    """The same, where either man is more than his armor and weapons. No two such are alike."""

    def __init__(self, solutions: "Solutions", bout: Bout) -> None:
        super().__init__(solutions.book, bout, BEST, False)
        self._solutions = solutions

    def clone(self) -> "MixedDuel":
        bout = self.bout.between(self.bout.attacker.clone(), self.bout.defender.clone())
        return MixedDuel(self._solutions, bout)

    def key(self) -> tuple[int, ...]:
        attacker, defender = self.bout.attacker.kit, self.bout.defender.kit
        matched = self._solutions.mixed_matchup(attacker, defender)
        return fight_of(matched, outreaches(attacker, defender), self.bout), self.bout.standing()


class Solutions:
    """What has been solved, for all pairings: when a weapon breaks, one turns into another."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.rounds: dict[int, float] = {}
        self.parries: dict[int, tuple[float, float]] = {}
        self.aims: dict[int, list[float]] = {}
        self._mixed: dict[tuple[int, int], int] = {}
        self._solver = Solver(exact=False)

    def mixed_matchup(self, attacker: Kit, defender: Kit) -> int:
        """Below every plain `matchup`."""
        return self._mixed.setdefault((kit_key(attacker), kit_key(defender)), -1 - len(self._mixed))

    def solve(self, attacker: Kit, defender: Kit, like: Bout) -> None:
        bout = like.between(*tireless(self.book, attacker, defender))
        bout.round = min(like.round, 2)
        duel: Duel = HeldDuel(self.book, bout, BEST, False)
        if not (attacker.plain and defender.plain):
            duel = MixedDuel(self, bout)
        for key, tree in self._solver.solve(duel).items():
            fight = key[0] * SITUATIONS
            self.rounds[fight + key[1]] = float(self._solver.solved(key)[0])
            self._note_choices(fight, tree)

    def _note_choices(self, fight: int, node: Node) -> None:
        if node.side != CHANCE and node.situation < DRAWING:
            chances = [self._solver.chance_of(node.side, branch) for branch in node.branches]
            self.aims[fight + node.situation] = [float(chance) for chance in chances]
        elif node.side != CHANCE and node.situation > DRAWING:
            no = self._solver.chance_of(node.side, node.branches[0])
            yes = self._solver.chance_of(node.side, node.branches[1])
            self.parries[fight + node.situation] = (float(no), float(yes))
        for branch in reversed(node.branches):
            self._note_choices(fight, branch)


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
