"""The duel odds that bots and menus read: solved when first wanted, then kept.

They are the odds of a fight to the death with the weapons in hand, both men parrying at their
best. A spare in the other hand counts; weapons that would have to be drawn do not.
"""

from typing import Final

from lonehand.chainmail.arms import Arm, Weapon
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.duel import BEST, Duel, begin, duellists, quarter_of
from lonehand.chainmail.field import FRONT, LEFT, REAR
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.melee_questions import DRAW, ParryQuestion, WeaponQuestion
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.odds import Solver
from lonehand.core.outcomes import CHANCE

UNSOLVED: Final = -1.0


class Pairing:
    """All that is known of one attacker's weapon and armor against one defender's."""

    def __init__(self, book: Rulebook, attacker: Kit, defender: Kit) -> None:
        self._book = book
        self._attacker = attacker
        self._defender = defender
        self._solver = Solver(exact=False)
        self._openings = [UNSOLVED] * 6
        self._rounds: dict[int, float] = {}
        self._parries: dict[int, tuple[float, float]] = {}

    def opening(self, quarter: str, charge: bool) -> float:
        """The attacker's chance before the first round."""
        weapon = self._attacker.weapon
        charge = charge and weapon is not None and weapon.long
        index = (4 if quarter == REAR else 2 if quarter == LEFT else 0) + int(charge)
        if self._openings[index] == UNSOLVED:
            attacker, defender = duellists(self._book, self._attacker, self._defender)
            self._openings[index] = self.before(begin(Bout(attacker, defender), quarter, charge))
        return self._openings[index]

    def before(self, like: Bout) -> float:
        """The attacker's chance at the start of the round that a bout has reached."""
        standing = like.standing()
        if standing not in self._rounds:
            self._rounds[standing] = self._solve(like)
        return self._rounds[standing]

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
        if situation not in self._parries:
            self._solve(question.bout)
        return self._parries[situation]


class Odds:
    """One for each rulebook. The defender's chance is taken as 1 less the attacker's."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._pairings: dict[int, Pairing] = {}

    def pairing(self, attacker: Kit, defender: Kit) -> Pairing:
        key = self._hands(attacker, defender) * 1048576 + self._hands(defender, attacker)
        found = self._pairings.get(key)
        if found is None:
            found = Pairing(
                self._book, self._in_hand(attacker, defender), self._in_hand(defender, attacker)
            )
            self._pairings[key] = found
        return found

    def attack(self, attacker: Kit, defender: Kit, quarter: str, charge: bool) -> float:
        """The attacker's chance if the defender readies his best weapon, and then he his (10.6)."""
        worst = 1.0
        for stance in defences(defender, quarter):
            worst = min(worst, self.answer(attacker, stance, quarter, charge))
        return worst

    def answer(self, attacker: Kit, stance: Kit, quarter: str, charge: bool) -> float:
        """The attacker's chance with his best weapon, once the defender has committed."""
        best = 0.0
        for own in attacker.stances():
            best = max(best, self.pairing(own, stance).opening(quarter, charge))
        return best

    def either_way(self, own: Kit, foe: Kit) -> float:
        """A man's chance with the weapons in hand, if either of the two may be the attacker."""
        attacking = self.pairing(own, foe).opening(FRONT, charge=False)
        return (attacking + 1.0 - self.pairing(foe, own).opening(FRONT, charge=False)) / 2.0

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

    def _hands(self, kit: Kit, foe: Kit) -> int:
        """Armor matters only by the number that it makes a weapon need, so many pairings are one."""
        return against(kit.weapon, foe) * 1024 + against(self._spare(kit, foe), foe)

    def _in_hand(self, kit: Kit, foe: Kit) -> Kit:
        held: list[Arm | None] = [kit.weapon, self._spare(kit, foe), kit.shield]
        return Kit(kit.armor, [arm for arm in held if arm is not None], kit.weapon)


def against(weapon: Weapon | None, foe: Kit) -> int:
    return 0 if weapon is None else weapon.number * 16 + min(weapon.kills[foe.column], 15)


def defences(kit: Kit, quarter: str) -> list[Kit]:
    """10.6: a man reached from the rear keeps what he holds."""
    return [kit] if quarter == REAR or not kit.armed else kit.stances()


def drawn(kit: Kit) -> Kit:
    """A man with an empty hand is reckoned to draw the first weapon that he carries."""
    return kit.stances()[0] if kit.weapon is None and kit.armed else kit


def odds_for(book: Rulebook) -> Odds:
    """The cache lives with its rulebook, so that house rules never read each other's odds."""
    odds = book.odds
    if not isinstance(odds, Odds):
        odds = book.odds = Odds(book)
    return odds
