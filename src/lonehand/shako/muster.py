"""From a scenario's squads to the figures on the table (2, 3.3)."""

import difflib
from dataclasses import dataclass

from lonehand.core import names
from lonehand.core.deployment import Deployment, Drill, Footprint
from lonehand.core.errors import at
from lonehand.core.events import Briefing, Event
from lonehand.core.grounds import Grounds
from lonehand.core.memory import Memory
from lonehand.core.objectives import NONE
from lonehand.core.squads import SquadRoll
from lonehand.core.surveyor import STRICT, Faults
from lonehand.core.terrain import Table
from lonehand.core.umpire import Zone
from lonehand.core.wording import counted, listed
from lonehand.shako.asked.field import AskedField
from lonehand.shako.asked.table import RealTable
from lonehand.shako.battle import Battle, Script
from lonehand.shako.field import Field
from lonehand.shako.forces import Figures, Forces
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.field import MeasuredField
from lonehand.shako.measured.landscape import Landscape, Spot
from lonehand.shako.measured.nooks import Nooks
from lonehand.shako.profile_text import Card, read_card
from lonehand.shako.profiles import Profile
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier


@dataclass
class Lineup:
    """What every game of a scenario starts from. With no `land`, it is played at a real table."""

    book: Rulebook
    script: Script
    sides: list[str]
    men: list[Soldier]
    places: list[tuple[float, float]]
    first: int
    land: tuple[Landscape, Nooks] | None
    zones: list[Zone]

    def start(self) -> Battle:
        men = [man.clone() for man in self.men]
        battle = Battle(self.book, self.script, self.sides, men, self.field(men, self.places))
        battle.side = self.first
        return battle

    def field(self, men: list[Soldier], places: list[tuple[float, float]]) -> Field:
        if self.land is None:
            return AskedField(RealTable(self.book, men, Memory()))
        spots = [Spot(man, x, y) for man, (x, y) in zip(men, places, strict=True)]
        board = Board(*self.land, spots)
        for spot in spots:
            spot.man.touch(board.touched_enemies(spot) if spot.man.in_play else [])
        return MeasuredField(board)

    def briefing(self) -> list[Event]:
        notes: list[Event] = []
        for side, name in enumerate(self.sides):
            profiles = [man.profile for man in self.men if man.side == side]
            notes.append(Briefing(f"{name}: {strength(profiles)}.", rule="2.4"))
            if not any(profile.leader for profile in profiles):
                notes.append(
                    Briefing(
                        f"{name}: no officer, though the book asks for one as Leader.", rule="2.5"
                    )
                )
        for man in self.men:
            firearms = [weapon.name for weapon in man.profile.weapons if weapon.bands]
            if len(firearms) > 1 and man.profile.firearm is not None:
                note = f"{man.name} will fire only his {man.profile.firearm.name}."
                notes.append(Briefing(note, rule="R11"))
        notes += [Briefing(note, rule="11") for note, _ in unenforced(self.book, self.men)]
        return [*notes, self.script.briefing]


def unenforced(book: Rulebook, men: list[Soldier]) -> list[tuple[str, Soldier]]:
    """A note on each such special rule, and the first man who has it."""
    having: dict[str, list[Soldier]] = {}
    for man in men:
        for rule in dict.fromkeys(man.profile.unenforced):
            having.setdefault(rule, []).append(man)
    notes = []
    for rule, those in having.items():
        who = listed([man.name for man in those])
        like = [] if rule in book.special else difflib.get_close_matches(rule, book.special, n=1)
        hint = "".join(f' Was "{each}" meant?' for each in like)
        notes.append((f'"{rule}" ({who}) is not enforced.{hint}', those[0]))
    return notes


def strength(profiles: list[Profile]) -> str:
    points = [profile.points for profile in profiles if profile.points is not None]
    priced = f", {sum(points)} points" if points else ""
    unpriced = len(profiles) - len(points)
    return (
        counted(len(profiles), "figure")
        + priced
        + (f" without the {unpriced} that have none" if points and unpriced else "")
    )


def muster(
    book: Rulebook, script: Script, table: Table | None, forces: Forces, zoom: float
) -> Lineup:
    grounds = None if table is None else Grounds(Deployment(drill_of(book), table, zoom))
    roll = MusterRoll(book, grounds, forces, STRICT)
    roll.call()
    if table is None or grounds is None:
        return Lineup(book, script, roll.sides, roll.men, [], roll.first, None, [])
    spots, land = grounds.deployment.spots, Landscape(book, table)
    places = [(spots[man.id].x, spots[man.id].y) for man in roll.men]
    return Lineup(
        book, script, roll.sides, roll.men, places, roll.first, (land, Nooks(land)), grounds.zones()
    )


def drill_of(book: Rulebook) -> Drill:
    return Drill("mm", book.deployment.mm, book.deployment.words, 0.0, "3.3", "R13")


class MusterRoll(SquadRoll[Figures]):
    def __init__(
        self, book: Rulebook, grounds: Grounds | None, forces: Forces, faults: Faults
    ) -> None:
        super().__init__(forces.squads, grounds, faults)
        self.book = book
        self.men: list[Soldier] = []
        self.first = NONE
        self._first = forces.first

    def call(self) -> None:
        super().call()
        if self._first is not None:
            with self.faults.at("first"):
                self.first = self.sides.index(names.pick(self._first, self.sides, "squad"))

    def enlist(self, entry: Figures, men: list[Footprint]) -> None:
        profile = profile_of(self.book, entry)
        for man in men:
            man.radius = profile.radius
            self.men.append(Soldier(man.id, man.name, man.side, profile))


def profile_of(book: Rulebook, entry: Figures) -> Profile:
    """A special rule that we do not know stays on his card, and the briefing says so."""
    with at("profile"):
        card = Card() if entry.profile is None else read_card(book, entry.profile)
    for key in ("quality", "combat", "points"):
        if getattr(entry, key) is not None:
            with at(key):
                card.set(key, getattr(entry, key))
    if entry.weapons is not None:
        with at("weapons"):
            card.weapons = [names.find(name, book.weapons, "weapon") for name in entry.weapons]
    known = {names.plain(name): proper for name, proper in book.special.items()}
    for name in entry.special:
        with at("special"):
            names.check_new(name, taken=[])
        card.special.append(known.get(names.plain(name), name.strip()))
    return card.profile(book)
