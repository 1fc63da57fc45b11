"""The duels that have been solved for the bots, each under all that a round of it reads."""

from typing import Final

from lonehand.chainmail.arms import Arm, Weapon
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.duel import BEST, Duel, duellists, kit_key
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.melee_questions import DRAWING
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.odds import Solver
from lonehand.core.outcomes import CHANCE, Node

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
