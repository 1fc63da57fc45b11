"""A figure's profile (2.1), and what its weapons and special rules (11) come to."""

from typing import Final

from lonehand.core.events import Modifier
from lonehand.core.sides import Outfit
from lonehand.shako.rulebook import Rulebook, Weapon, total_of

EASIEST: Final = 2
HARDEST: Final = 6


class Needs:
    """The `score` that a figure needs on each Quality die, with these bonuses (2.2, 2.3)."""

    def __init__(self, quality: int, bonuses: list[Modifier]) -> None:
        self.bonuses = bonuses
        self.score = min(max(quality - total_of(bonuses), EASIEST), HARDEST)


class Profile:
    """It never changes. `special` holds every rule on his card, the `unenforced` ones too."""

    def __init__(
        self,
        book: Rulebook,
        quality: int,
        combat: int,
        weapons: list[Weapon],
        special: list[str],
        points: int | None,
    ) -> None:
        self.quality = quality
        self.combat = combat
        self.weapons = weapons
        self.special = special
        self.points = points
        rows = book.tables["special"]
        self.unknown = [name for name in special if name not in rows]
        self.unenforced = [
            name for name in special if name not in rows or not rows[name].get("enforced", True)
        ]

        self.cuirass = "Cuirass" in special
        self.fear = "Fear" in special
        self.fearless = "Fearless" in special
        self.flag_bearer = "Flag Bearer" in special
        self.individualistic = "Individualistic" in special
        self.leader = "Leader" in special
        self.light = "Light" in special
        self.marksman = "Marksman" in special
        self.mounted = "Mounted" in special
        self.musician = "Musician" in special
        self.nco = "NCO" in special
        self.scout = "Scout" in special
        self.slow = "Slow" in special

        carried = sorted({weapon.name for weapon in weapons})
        self.outfit = Outfit(carried, "cuirass" if self.cuirass else "no armor", self.leader)

        own = Modifier(combat, "Combat", "6.1")
        self.activation = modifiers_to(book, special, "activation")
        self._alone = Needs(quality, self.activation)
        self._led = Needs(quality, [*self.activation, book.leader])
        self.morale = modifiers_to(book, special, "morale")
        self.hand_to_hand = [own, *modifiers_to(book, special, "hand_to_hand")]
        self.shooting = [own, *modifiers_to(book, special, "shooting")]
        self.under_fire = [own]

        self.radius = (book.horse_base if self.mounted else book.foot_base) / 2.0
        self.move = book.mounted_move if self.mounted else book.foot_move
        if "Short Move" in special:
            self.move = book.short_move
        self.broken_move = self.move if self.light else book.next_shorter(self.move)

        self.weapon_rank = 0  # 6.9
        self.firearm: Weapon | None = None  # R11
        for weapon in weapons:
            rank = weapon.rank if self.mounted else weapon.rank_on_foot
            self.weapon_rank = max(self.weapon_rank, rank)
            if weapon.range > (0.0 if self.firearm is None else self.firearm.range):
                self.firearm = weapon

    def to_activate(self, is_led: bool) -> Needs:
        return self._led if is_led else self._alone


def modifiers_to(book: Rulebook, special: list[str], roll: str) -> list[Modifier]:
    rows = book.tables["special"]
    return [
        Modifier(int(rows[name][roll]), name, name)
        for name in special
        if name in rows and roll in rows[name]
    ]
