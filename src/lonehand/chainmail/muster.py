"""The muster (10.1): from the units left by a mass skirmish to the men in the arena."""

import itertools
import math
from collections.abc import Iterator

from lonehand.chainmail.armory import Armory
from lonehand.chainmail.forces import Forces, SingleMan, Unit, UnitMan
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import BERSERK, declines_a_weapon, read_items, read_kit
from lonehand.chainmail.measured.placing import advice, place_apart, trouble_at
from lonehand.chainmail.recruits import Lineup, Recruit
from lonehand.chainmail.rulebook import Rulebook
from lonehand.chainmail.troops import Troop
from lonehand.core import names
from lonehand.core.errors import BadInput, Place, at
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.surveyor import STRICT, Faults
from lonehand.core.terrain import Table

BASES = (0.2, 6.0)


def muster(book: Rulebook, table: Table | None, forces: Forces) -> Lineup:
    roll = MusterRoll(book, table, forces, STRICT)
    roll.call()
    roll.place_the_rest()
    return Lineup(book, table, roll.recruits, roll.notes)


class MusterRoll:
    """`entries` has the place in the file of each man's, unless he was added."""

    def __init__(self, book: Rulebook, table: Table | None, forces: Forces, faults: Faults) -> None:
        self.book = book
        self.table = table
        self.recruits: list[Recruit] = []
        self.from_units: list[Recruit] = []
        self.notes: list[str] = []
        self.placed: list[Recruit] = []
        self.entries: dict[Recruit, Place] = {}
        self._forces = forces
        self._faults = faults
        self._usual_kits: dict[Troop, list[Kit]] = {}
        written = [man.name for man in forces.men] + [
            man.name for unit in forces.units for man in unit.men
        ]
        taken = {names.plain(name) for name in written if name}
        self._spare_names = (name for name in spare_names(book) if names.plain(name) not in taken)

    def call(self) -> None:
        men, units = self._forces.men, self._forces.units
        if len(men) + len(units) > MOST_FIGURES:
            self._faults.add(f"a scenario may list {MOST_FIGURES} men and units at most.", ())
            return
        for number, man in enumerate(men):
            enlisted: list[Recruit] = []
            with self._faults.at("men", number):
                enlisted = [self.add_man(man)]
            self._place(enlisted, man.at, ("men", number))
        for number, unit in enumerate(units):
            enlisted = []
            with self._faults.at("units", number):
                enlisted = self.add_unit(unit)
            self._place(enlisted, unit.at, ("units", number))
        if self.from_units:
            self.thin()
            self.top_up()
        if len(self.recruits) < 2 and self.table is not None:
            self._faults.add("a fight needs two men at least. Add men, units or squads.", ())

    def add_man(self, man: SingleMan) -> Recruit:
        with at("troop"):
            troop = self.book.troop(man.troop)
        recruit = self._enlist(troop, man.name, man.kit)
        recruit.radius = radius_of(self.book, man.base)
        recruit.facing = None if man.facing is None else heading_of(man.facing)
        if man.comrade is not None:
            alone = {each.name: each for each in self.recruits[:-1] if each.comrade is None}
            with at("comrade"):
                comrade = names.find(man.comrade, alone, "earlier man with no comrade")
            recruit.comrade, comrade.comrade = comrade, recruit
        return recruit

    def add_unit(self, unit: Unit) -> list[Recruit]:
        """A standing unit becomes two men, and a destroyed one a single man where it fell."""
        title = unit.name or unit.troop
        if names.plain(unit.troop) in map(names.plain, self.book.leavers):
            self.notes.append(f"Excused from the fight: {title}.")
            return []
        with at("troop"):
            troop = self.book.troop(unit.troop)
        count = 2 if unit.standing else 1
        if len(unit.men) > count:
            state = (
                "a standing unit gives two men"
                if unit.standing
                else "a destroyed unit gives one man"
            )
            raise BadInput(f"{state}, but {len(unit.men)} are listed.", ("men",))
        men: list[Recruit] = []
        for number, man in enumerate(unit.men + [UnitMan()] * (count - len(unit.men))):
            with at("men", number):
                men.append(self._enlist(troop, man.name, man.kit))
        if unit.standing:
            men[0].comrade, men[1].comrade = men[1], men[0]
        self.from_units += men
        who = " and ".join(man.name for man in men)
        self.notes.append(f"From {title} ({'standing' if unit.standing else 'destroyed'}): {who}.")
        return men

    def thin(self) -> None:
        """Ours: second men go first, and then men of the most numerous type, from the end."""
        while len(self.recruits) > self.book.most_men and self.from_units:
            troops = [man.troop for man in self.recruits]
            man = max(
                reversed(self.from_units),
                key=lambda man: (man.comrade is not None, troops.count(man.troop)),
            )
            for men in (self.recruits, self.from_units, self.placed):
                if man in men:
                    men.remove(man)
            if man.comrade is not None:
                man.comrade.comrade = None
            self.notes.append(
                f"Dropped, to keep to {self.book.most_men} men: {man.name} ({man.troop.name})."
            )

    def top_up(self) -> None:
        """Ours: more men of the units' own types, taken in turn."""
        troops = itertools.cycle(dict.fromkeys(man.troop for man in self.from_units))
        while len(self.recruits) < self.book.fewest_men:
            man = self._enlist(next(troops), None, None)
            self.notes.append(
                f"Added, to make up {self.book.fewest_men} men: {man.name} ({man.troop.name})."
            )

    def place_the_rest(self) -> None:
        """It stops at the first who finds no place, since the rest would fare no better."""
        for recruit in self.recruits:
            if self.table is not None and recruit not in self.placed:
                try:
                    place_apart(self.table, recruit, self.placed, self.book.melee_range)
                except BadInput as error:
                    self._faults.add(error.cause, self.entries.get(recruit, ()))
                    return
                self.placed.append(recruit)

    def _enlist(self, troop: Troop, name: str | None, kit: str | None) -> Recruit:
        name = next(self._spare_names) if name is None else name.strip()
        with at("name"):
            names.check_new(name, [recruit.name for recruit in self.recruits])
        with at("kit"):
            kits = self._usual(troop) if kit is None else kits_for(self.book, troop, kit)
        self.recruits.append(Recruit(name, troop, kits, self.book.base / 2))
        return self.recruits[-1]

    def _usual(self, troop: Troop) -> list[Kit]:
        if troop not in self._usual_kits:
            self._usual_kits[troop] = usual_kits(self.book, troop)
        return self._usual_kits[troop]

    def _place(self, men: list[Recruit], point: tuple[float, float] | None, entry: Place) -> None:
        """The first man of an entry stands where it says."""
        self.entries |= dict.fromkeys(men, entry)
        if self.table is None or point is None or not men:
            return
        man = men[0]
        man.x, man.y = point
        if trouble := trouble_at(
            self.table, man.radius, man.x, man.y, self.placed, man.is_mounted()
        ):
            # Slow, and a survey may have hundreds to tell of.
            instead = "" if self._faults.tolerant else advice(self.table, man, self.placed)
            cause = f"{man.name} at [{man.x:g}, {man.y:g}] {trouble}.{instead}"
            self._faults.add(cause, (*entry, "at"), point)
        self.placed.append(man)


def radius_of(book: Rulebook, base: float | None) -> float:
    if base is not None and not BASES[0] <= base <= BASES[1]:
        cause = f"a base is {BASES[0]:g} to {BASES[1]:g} inches across, not {base:g}."
        raise BadInput(cause, ("base",))
    return (book.base if base is None else base) / 2


def heading_of(degrees: float) -> tuple[float, float]:
    """Rounded, since the last digit of a sine differs between platforms."""
    angle = math.radians(degrees)
    return round(math.sin(angle), 12), round(-math.cos(angle), 12)


def spare_names(armory: Armory) -> Iterator[str]:
    return (
        name if lap == 1 else f"{name} {lap}"
        for lap in itertools.count(1)
        for name in armory.spare_names
    )


def kits_for(armory: Armory, troop: Troop, text: str) -> list[Kit]:
    """Words such as "leader" alone are added to his usual kit."""
    wanted = read_items(armory, text)
    if wanted.arms or wanted.armor or declines_a_weapon(text) or not (wanted.words or wanted.horse):
        return [read_kit(armory, text, troop)]
    armors = [armory.armors[0].name] if BERSERK in wanted.words else troop.armor
    return usual_kits(armory, troop, [f"{armor}, {text}" for armor in armors])


def usual_kits(armory: Armory, troop: Troop, armors: list[str] | None = None) -> list[Kit]:
    """A18. A man with a two-handed weapon has no shield."""
    kits = []
    for arms, armor in itertools.product(troop.arms, armors or troop.armor):
        two_handed = any(arm.two_handed for arm in read_kit(armory, arms, troop).arms)
        if not (two_handed and "shield" in armor):
            kits.append(read_kit(armory, f"{arms}, {armor}", troop))
    return kits
