"""The odds page for Chainmail: its forms, and which reckoning answers each."""

from lonehand.chainmail.arms import Missile
from lonehand.chainmail.desk.reckon_charts import against_everyone, every_weapon, protections
from lonehand.chainmail.desk.reckon_duel import AIMING, LEVEL, MEN, PARRYING, Meeting
from lonehand.chainmail.desk.reckon_kits import STATES, read_duellist, states_of, write_duellist
from lonehand.chainmail.desk.reckon_panels import duel
from lonehand.chainmail.duel import BEST
from lonehand.chainmail.field import FRONT, QUARTERS
from lonehand.chainmail.kit import is_shield, left_over
from lonehand.chainmail.kit_text import BERSERK, LEADS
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

UNARMED, ON_FOOT = "unarmed", "on foot"
MEETING = [
    Field("from", "Attack from", "choice", FRONT, picks(QUARTERS)),
    Field("parry", "Parrying", "choice", BEST, [Pick(*each) for each in PARRYING.items()]),
    Field("above", "Who stands above", "choice", LEVEL, picks([LEVEL, *MEN])),
    Field("aim", "Aim, against a rider", "choice", BEST, [Pick(*each) for each in AIMING.items()]),
    Field("charge", "He has charged", "switch"),
]


class ArenaReckoner:
    def open(self, tables: Tables, notes: Notes, options: dict[str, Value]) -> "ArenaSlate":
        return ArenaSlate(Rulebook(tables, options), notes)


class ArenaSlate:
    def __init__(self, book: Rulebook, notes: Notes) -> None:
        self.book = book
        self.notes = notes
        self._horses = {horse.described(): horse for horse in book.horses}

    def calculators(self) -> list[Calculator]:
        parts, weapons = self._parts(), [weapon.name for weapon in self.book.weapons]
        attacker = Field("attacker", "Attacker", "figure", "mace, chain, shield", parts=parts)
        defender = Field("defender", "Defender", "figure", "spear, leather", parts=parts)
        worn = picks(list(protections(self.book)))
        armor = Field("armor", "Attacker's armor", "choice", "chain", worn)
        horse = Field("horse", "His horse", "choice", ON_FOOT, picks([ON_FOOT, *self._horses]))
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
                [armor, horse, against, *MEETING],
            ),
        ]  # fmt: skip

    def _parts(self) -> list[Part]:
        book = self.book
        weapons = [weapon.name for weapon in book.weapons + book.mounted_weapons]
        items = dict.fromkeys(book.items.values())
        missiles = [item.name for item in items if isinstance(item, Missile)]
        return [
            Part("In hand", "one", picks([*weapons, UNARMED])),
            Part("Armor", "one", picks([armor.name for armor in book.armors])),
            Part("Shield", "switch", picks(["shield"])),
            Part("Also carries", "many", picks(weapons + missiles)),
            Part("Horse", "one", [Pick("", ON_FOOT), *picks(list(self._horses))]),
            Part("He is", "many", picks([LEADS, BERSERK, *STATES])),
        ]

    def read(self, figure: str) -> Reading:
        kit = read_duellist(self.book, figure)
        bearing = kit.bearing
        carried = left_over(kit.arms, [] if kit.weapon is None else [kit.weapon])
        picked = [
            [UNARMED if kit.weapon is None else kit.weapon.name],
            [kit.armor.name],
            [arm.name for arm in carried if is_shield(arm)],
            [arm.name for arm in carried if not is_shield(arm)],
            ["" if bearing.horse is None else bearing.horse.described()],
            [LEADS] * bearing.leader + [BERSERK] * bearing.berserker + states_of(kit),
        ]
        return Reading(write_duellist(kit), picked)

    def reckon(self, calculator: str, values: Values) -> Reckoning:
        charge, above, aim = values["charge"] == ON, values["above"], values["aim"]
        meeting = Meeting(self.book, values["from"], charge, values["parry"], above, aim)
        if calculator == "weapons":
            horse = self._horses.get(values["horse"])
            chart = every_weapon(meeting, self.notes, values["armor"], horse, values["against"])
            return Reckoning([], chart)
        attacker = meeting.kit("attacker", values["attacker"])
        if calculator == "chart":
            return Reckoning([], against_everyone(meeting, self.notes, attacker))
        return duel(meeting, self.notes, attacker, meeting.kit("defender", values["defender"]))
