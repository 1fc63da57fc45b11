"""The odds page for the squad game: its forms, and which reckoning answers each."""

from lonehand.core import names
from lonehand.core.errors import at
from lonehand.core.options import Notes, Value
from lonehand.core.reckoner import (
    ON,
    Calculator,
    Field,
    Part,
    Pick,
    Reading,
    Reckoning,
    Remark,
    Values,
    picks,
)
from lonehand.core.ruleset import Tables
from lonehand.shako.desk.reckon_attack import BANDS, Pair
from lonehand.shako.desk.reckon_panels import an_activation, an_attack
from lonehand.shako.field import Footing
from lonehand.shako.profile_text import (
    LIMITS,
    read_profile,
    without_their_nations,
    write_profile,
)
from lonehand.shako.rulebook import Rulebook

NONE = "none"
FALLEN = Field("fallen", "Defender is down", "switch")
HAND_TO_HAND = [
    Field("powerful", "Powerful attack", "switch"),
    FALLEN,
    Field("obstacle", "Defended obstacle", "switch"),
    Field("ambush", "Ambush", "switch"),
    Field("broken", "Broken ground", "switch"),
    Field(
        "higher", "Higher ground", "choice", "neither", picks(["neither", "attacker", "defender"])
    ),
]


class SquadReckoner:
    def open(self, tables: Tables, notes: Notes, options: dict[str, Value]) -> "SquadSlate":
        return SquadSlate(Rulebook(tables, options), notes)


class SquadSlate:
    def __init__(self, book: Rulebook, notes: Notes) -> None:
        self.book = book
        self.notes = notes
        self.ready = book.tables["profiles"]["figures"]

    def calculators(self) -> list[Calculator]:
        attacker = self._figure("attacker", "Attacker", "French line infantry")
        defender = self._figure("defender", "Defender", "British rifleman")
        bands = picks([band for band in BANDS if band.isdigit()])
        shot = [
            Field("shoot", "Range band", "choice", "1", bands),
            Field("cover", "Cover", "choice", NONE, picks([NONE, *self.book.covers])),
            Field("aimed", "Aimed shot", "switch"),
            FALLEN,
        ]
        led = Field("led", "He has his Leader's bonus", "switch")
        return [
            Calculator(
                "melee", "Hand-to-hand", "One attack, which either man can lose.",
                [attacker, defender, *HAND_TO_HAND],
            ),
            Calculator(
                "shot", "Shot", "One shot, from which only the defender can suffer.",
                [attacker, defender, *shot],
            ),
            Calculator(
                "activation", "Activation", "How many dice to risk.",
                [self._figure("attacker", "Figure", attacker.default), led],
            ),
        ]  # fmt: skip

    def _figure(self, name: str, label: str, default: str) -> Field:
        tables = self.book.tables
        special = [
            Pick(rule, rule if row.get("enforced", True) else f"{rule} (not enforced)")
            for rule, row in sorted(tables["special"].items())
        ]
        parts = [
            Part("Quality", "one", numbered("Q", *LIMITS["quality"])),
            Part("Combat", "one", numbered("C", *LIMITS["combat"])),
            Part("Weapons", "many", picks(list(tables["weapons"]))),
            Part("Special rules", "many", special),
        ]
        return Field(name, label, "figure", default, picks(list(self.ready)), parts)

    def read(self, figure: str) -> Reading:
        profile = read_profile(self.book, figure)
        weapons = [weapon.name for weapon in profile.weapons]
        picked = [[f"Q{profile.quality}"], [f"C{profile.combat}"], weapons, profile.special]
        remarks = self._source_of(figure)
        if profile.unenforced:
            remarks.append(Remark(f"Not enforced: {', '.join(profile.unenforced)}."))
        return Reading(write_profile(profile), picked, remarks)

    def _source_of(self, figure: str) -> list[Remark]:
        """The ready-made profiles are not the book's lists, so each shows its evidence."""
        known = {name: name for name in self.ready}
        known |= without_their_nations(known)
        named = [name for name in known if names.plain(name) in names.plain(figure)]
        if not named:
            return []
        row = self.ready[known[max(named, key=len)]]
        return [Remark(f"Ready-made: {row['is']}.", evidence=row["evidence"])]

    def reckon(self, calculator: str, values: Values) -> Reckoning:
        if calculator == "activation":
            with at("attacker"):
                profile = read_profile(self.book, values["attacker"])
            return an_activation(self.book, self.notes, profile, values["led"] == ON)
        pair = Pair(self.book, values["attacker"], values["defender"], values["fallen"] == ON)
        if calculator == "shot":
            cover = None if values["cover"] == NONE else values["cover"]
            return an_attack(pair.fire(values["shoot"], values["aimed"] == ON, cover), self.notes)
        return an_attack(pair.blow(values["powerful"] == ON, footing_of(values)), self.notes)


def numbered(letter: str, least: int, most: int) -> list[Pick]:
    return picks([f"{letter}{number}" for number in range(least, most + 1)])


def footing_of(values: Values) -> Footing:
    footing = Footing()
    footing.attacker_higher = values["higher"] == "attacker"
    footing.defender_higher = values["higher"] == "defender"
    footing.obstacle = values["obstacle"] == ON
    footing.ambush = values["ambush"] == ON
    footing.broken = values["broken"] == ON
    return footing
