"""The odds page for Chainmail: its forms, and which reckoning answers each."""

from lonehand.chainmail.arms import Missile
from lonehand.chainmail.desk.reckon_charts import against_everyone, every_weapon, protections
from lonehand.chainmail.desk.reckon_duel import PARRYING, Meeting
from lonehand.chainmail.desk.reckon_panels import duel
from lonehand.chainmail.duel import BEST
from lonehand.chainmail.field import FRONT, QUARTERS
from lonehand.chainmail.kit import is_shield, left_over
from lonehand.chainmail.kit_text import read_kit, write_kit
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.options import Notes, Value
from lonehand.core.reckoner import (
    ON,
    Calculator,
    Field,
    Part,
    Pick,
    Reading,
    Reckoning,
    Values,
    picks,
)
from lonehand.core.ruleset import Tables

UNARMED = "unarmed"
MEETING = [
    Field("from", "Attack from", "choice", FRONT, picks(QUARTERS)),
    Field("parry", "Parrying", "choice", BEST, [Pick(*each) for each in PARRYING.items()]),
    Field("charge", "He has charged", "switch"),
]


class ArenaReckoner:
    def open(self, tables: Tables, notes: Notes, options: dict[str, Value]) -> "ArenaSlate":
        return ArenaSlate(Rulebook(tables, options), notes)


class ArenaSlate:
    def __init__(self, book: Rulebook, notes: Notes) -> None:
        self.book = book
        self.notes = notes

    def calculators(self) -> list[Calculator]:
        parts, weapons = self._parts(), [weapon.name for weapon in self.book.weapons]
        attacker = Field("attacker", "Attacker", "figure", "mace, chain, shield", parts=parts)
        defender = Field("defender", "Defender", "figure", "spear, leather", parts=parts)
        worn = picks(list(protections(self.book)))
        armor = Field("armor", "Attacker's armor", "choice", "chain", worn)
        against = Field("against", "Defender's weapon", "choice", "sword", picks(weapons))
        return [
            Calculator(
                "duel", "Duel", "One man against another, to the death.",
                [attacker, defender, *MEETING],
            ),
            Calculator(
                "chart", "Duel chart", "One man against every weapon and armor.",
                [attacker, *MEETING],
            ),
            Calculator(
                "weapons", "Which weapon?", "Each weapon that he could take, against every armor.",
                [armor, against, *MEETING],
            ),
        ]  # fmt: skip

    def _parts(self) -> list[Part]:
        book = self.book
        weapons = [weapon.name for weapon in book.weapons]
        items = dict.fromkeys(book.items.values())
        missiles = [item.name for item in items if isinstance(item, Missile)]
        return [
            Part("In hand", "one", picks([*weapons, UNARMED])),
            Part("Armor", "one", picks([armor.name for armor in book.armors])),
            Part("Shield", "switch", picks(["shield"])),
            Part("Also carries", "many", picks(weapons + missiles)),
        ]

    def read(self, figure: str) -> Reading:
        kit = read_kit(self.book, figure)
        carried = left_over(kit.arms, [] if kit.weapon is None else [kit.weapon])
        picked = [
            [UNARMED if kit.weapon is None else kit.weapon.name],
            [kit.armor.name],
            [arm.name for arm in carried if is_shield(arm)],
            [arm.name for arm in carried if not is_shield(arm)],
        ]
        return Reading(write_kit(kit), picked)

    def reckon(self, calculator: str, values: Values) -> Reckoning:
        meeting = Meeting(self.book, values["from"], values["charge"] == ON, values["parry"])
        if calculator == "weapons":
            chart = every_weapon(meeting, self.notes, values["armor"], values["against"])
            return Reckoning([], chart)
        attacker = meeting.kit("attacker", values["attacker"])
        if calculator == "chart":
            return Reckoning([], against_everyone(meeting, self.notes, attacker))
        return duel(meeting, self.notes, attacker, meeting.kit("defender", values["defender"]))
