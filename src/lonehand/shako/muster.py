"""From a scenario's squads to the figures on the table (2, 3.3)."""

import difflib
import itertools
from dataclasses import dataclass

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.events import Briefing, Event
from lonehand.core.memory import Memory
from lonehand.core.objectives import NONE
from lonehand.core.places import EDGES
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.terrain import Table
from lonehand.core.wording import counted, listed
from lonehand.shako.asked.field import AskedField
from lonehand.shako.asked.table import RealTable
from lonehand.shako.battle import Battle, Script
from lonehand.shako.field import Field
from lonehand.shako.forces import Figures, Forces, SquadList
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
USUAL_EDGES = ("bottom", "top", "left", "right")


@dataclass
class Lineup:
    """What every game of a scenario starts from. With no `land`, it is played at a real table."""

    book: Rulebook
    script: Script
    sides: list[str]
    edges: list[str]
    men: list[Soldier]
    places: list[tuple[float, float]]
    first: int
    land: tuple[Landscape, Nooks] | None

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
        for rule in dict.fromkeys(rule for man in self.men for rule in man.profile.unenforced):
            who = listed([man.name for man in self.men if rule in man.profile.unenforced])
            known = rule in self.book.special
            like = [] if known else difflib.get_close_matches(rule, list(self.book.special), n=1)
            hint = "".join(f' Was "{each}" meant?' for each in like)
            notes.append(Briefing(f'"{rule}" ({who}) is not enforced.{hint}', rule="11"))
        return [*notes, self.script.briefing]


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
    if not 2 <= len(forces.squads) <= MOST_SQUADS:
        raise BadInput(f"a game needs 2 to {MOST_SQUADS} of them.", ("squads",))
    roll = MusterRoll(book, None if table is None else Deployment(book, table, zoom), forces)
    for side, squad in enumerate(forces.squads):
        with at("squads", side):
            roll.add_squad(squad)
    with at("first"):
        first = (
            NONE
            if forces.first is None
            else roll.sides.index(names.pick(forces.first, roll.sides, "squad"))
        )
    if table is None:
        return Lineup(book, script, roll.sides, roll.edges, roll.men, [], first, None)
    land = Landscape(book, table)
    return Lineup(
        book, script, roll.sides, roll.edges, roll.men, roll.places(), first, (land, Nooks(land))
    )


class MusterRoll:
    def __init__(self, book: Rulebook, deployment: Deployment | None, forces: Forces) -> None:
        self.book = book
        self.sides: list[str] = []
        self.men: list[Soldier] = []
        self.edges: list[str] = []
        self._deployment = deployment
        self._written = {
            names.plain(name)
            for squad in forces.squads
            for entry in squad.figures
            for name in [*entry.names, entry.name or ""]
        }
        asked_for = [names.plain(squad.edge or "") for squad in forces.squads]
        self._spare_edges = itertools.cycle([e for e in USUAL_EDGES if e not in asked_for] or EDGES)

    def add_squad(self, squad: SquadList) -> None:
        with at("name"):
            names.check_new(squad.name, [*self.sides, "all"], "side")
        with at("edge"):
            given = squad.edge
            self.edges.append(
                next(self._spare_edges) if given is None else names.pick(given, EDGES, "edge")
            )
        self.sides.append(squad.name.strip())
        if not squad.figures:
            raise BadInput("a squad needs at least one figure.", ("figures",))
        for number, entry in enumerate(squad.figures):
            with at("figures", number):
                self._add_figures(entry)

    def _add_figures(self, entry: Figures) -> None:
        profile, men = profile_of(self.book, entry), []
        for name in self._names(entry):
            with at("names" if entry.names else "name"):
                check_name(name, self.men)
            men.append(Soldier(len(self.men), name.strip(), len(self.sides) - 1, profile))
            self.men.append(men[-1])
        if entry.gap is not None and (entry.at is None or entry.gap < 0):
            raise BadInput('should be 0 or more, and needs a place given by "at".', ("gap",))
        if self._deployment is not None and entry.at is not None:
            with at("at"):
                self._deployment.in_a_rank(men, *entry.at, entry.gap or 0.0, self.edges[-1])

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

    def places(self) -> list[tuple[float, float]]:
        deployment = self._deployment
        assert deployment is not None
        for man in self.men:
            if man.id not in deployment.spots:
                with at("squads", man.side):
                    deployment.by_their_edge(man, self.edges[man.side])
        return [(deployment.spots[man.id].x, deployment.spots[man.id].y) for man in self.men]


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
