"""From a scenario's squads to the figures on the table (2, 3.3)."""

import difflib
import itertools
from dataclasses import dataclass

from lonehand.core import names
from lonehand.core.errors import BadInput, Place, at
from lonehand.core.events import Briefing, Event
from lonehand.core.memory import Memory
from lonehand.core.objectives import NONE
from lonehand.core.places import EDGES
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.surveyor import STRICT, Faults
from lonehand.core.terrain import Table
from lonehand.core.umpire import Zone
from lonehand.core.wording import counted, listed
from lonehand.shako.asked.field import AskedField
from lonehand.shako.asked.table import RealTable
from lonehand.shako.battle import Battle, Script
from lonehand.shako.field import Field
from lonehand.shako.forces import Figures, Forces, SquadList
from lonehand.shako.grounds import Grounds
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.deploy import Deployment
from lonehand.shako.measured.field import MeasuredField
from lonehand.shako.measured.landscape import Landscape, Spot
from lonehand.shako.measured.nooks import Nooks
from lonehand.shako.naming import check_name
from lonehand.shako.profile_text import Card, read_card
from lonehand.shako.profiles import Profile
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier

MOST_SQUADS = 8
WIDEST_GAP = 5000
USUAL_EDGES = ("bottom", "top", "left", "right")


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
    grounds = None if table is None else Grounds(Deployment(book, table, zoom))
    roll = MusterRoll(book, grounds, forces, STRICT)
    roll.call()
    if table is None or grounds is None:
        return Lineup(book, script, roll.sides, roll.men, [], roll.first, None, [])
    spots, land = grounds.deployment.spots, Landscape(book, table)
    places = [(spots[man.id].x, spots[man.id].y) for man in roll.men]
    return Lineup(
        book, script, roll.sides, roll.men, places, roll.first, (land, Nooks(land)), grounds.zones()
    )


class MusterRoll:
    """`entries` has the place in the file of each man's."""

    def __init__(
        self, book: Rulebook, grounds: Grounds | None, forces: Forces, faults: Faults
    ) -> None:
        self.book = book
        self.sides: list[str] = []
        self.men: list[Soldier] = []
        self.entries: list[Place] = []
        self.first = NONE
        self._grounds = grounds
        self._forces = forces
        self._faults = faults
        self._written = {
            names.plain(name)
            for squad in forces.squads
            for entry in squad.figures
            for name in [*entry.names, entry.name or ""]
        }
        asked_for = [names.plain(squad.edge or "") for squad in forces.squads]
        self._spare_edges = itertools.cycle([e for e in USUAL_EDGES if e not in asked_for] or EDGES)

    def call(self) -> None:
        squads, first = self._forces.squads, self._forces.first
        if not 2 <= len(squads) <= MOST_SQUADS:
            self._faults.add(f"a game needs 2 to {MOST_SQUADS} of them.", ("squads",))
        for side, squad in enumerate(squads[:MOST_SQUADS]):
            self._add_squad(squad, ("squads", side))
        if first is not None:
            with self._faults.at("first"):
                self.first = self.sides.index(names.pick(first, self.sides, "squad"))
        if self._grounds is not None:
            self._grounds.place_the_rest(self.men, self._faults)

    def _add_squad(self, squad: SquadList, place: Place) -> None:
        with self._faults.at(*place, "name"):
            names.check_new_side(squad.name, self.sides)
        self.sides.append(squad.name.strip())
        edge = next(self._spare_edges) if squad.edge is None else USUAL_EDGES[0]
        if squad.edge is not None:
            with self._faults.at(*place, "edge"):
                edge = names.pick(squad.edge, EDGES, "edge")
        if self._grounds is not None:
            self._grounds.add(edge, squad.zone, self._faults)
        if not squad.figures:
            self._faults.add("a squad needs at least one figure.", (*place, "figures"))
        for number, entry in enumerate(squad.figures):
            men: list[Soldier] = []
            with self._faults.at(*place, "figures", number):
                men = self._enlist(entry)
            self.men += men
            self.entries += [(*place, "figures", number)] * len(men)
            if men and self._grounds is not None and entry.at is not None:
                rank = self._grounds.deployment.in_a_rank(men, *entry.at, entry.gap or 0.0, edge)
                for cause, point in rank:
                    self._faults.add(cause, (*self.entries[-1], "at"), point)

    def _enlist(self, entry: Figures) -> list[Soldier]:
        profile, side = profile_of(self.book, entry), len(self.sides) - 1
        men: list[Soldier] = []
        for name in self._names(entry):
            with at("names" if entry.names else "name"):
                check_name(name, self.men + men)
            men.append(Soldier(len(self.men) + len(men), name.strip(), side, profile))
        if entry.gap is not None and (entry.at is None or not 0 <= entry.gap <= WIDEST_GAP):
            raise BadInput(
                f'should be 0 to {WIDEST_GAP}, and needs a place given by "at".', ("gap",)
            )
        return men

    def _names(self, entry: Figures) -> list[str]:
        """Several under one `name`, or under none, are numbered."""
        count = entry.count if entry.count is not None else len(entry.names) or 1
        if entry.names and (entry.name is not None or count != len(entry.names)):
            raise BadInput('give either "names", or a "name" and a "count".')
        if not 1 <= count <= MOST_FIGURES - len(self.men):
            raise BadInput(
                f"should be 1 or more, with {MOST_FIGURES} figures at most in all.", ("count",)
            )
        if entry.names or (entry.name is not None and count == 1):
            return entry.names or [str(entry.name)]
        taken = self._written | {names.plain(man.name) for man in self.men}
        numbered = (f"{entry.name or self.sides[-1]} {number}" for number in itertools.count(1))
        return list(itertools.islice((n for n in numbered if names.plain(n) not in taken), count))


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
