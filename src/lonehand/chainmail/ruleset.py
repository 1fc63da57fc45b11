"""Chainmail, as the rest of the program sees it."""

from collections.abc import Mapping
from typing import Any

from lonehand.chainmail import menus, narration
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.muster import briefing_of, muster_sides
from lonehand.chainmail.desk.adjutant import ArenaAdjutant
from lonehand.chainmail.desk.aide import ArenaAide
from lonehand.chainmail.desk.chronicler import ArenaChronicler
from lonehand.chainmail.desk.desk import ArenaDesk
from lonehand.chainmail.desk.markers import markers_of
from lonehand.chainmail.desk.reckoner import ArenaReckoner
from lonehand.chainmail.desk.recruiter import ArenaRecruiter
from lonehand.chainmail.desk.roster_quartermaster import ArenaQuartermaster
from lonehand.chainmail.desk.surveyor import ArenaSurveyor
from lonehand.chainmail.desk.umpire import ArenaUmpire
from lonehand.chainmail.desk.vetting import check_tables
from lonehand.chainmail.events import Mustered
from lonehand.chainmail.forces import Forces
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.men import NOBODY, Man
from lonehand.chainmail.missiles import must_reload
from lonehand.chainmail.muster import muster
from lonehand.chainmail.recruits import Lineup
from lonehand.chainmail.rulebook import Rulebook
from lonehand.chainmail.saved import VERSION, Snapshot
from lonehand.chainmail.sheets import sheets
from lonehand.chainmail.snapshot import restore, snapshot
from lonehand.chainmail.turn import ArenaTurn
from lonehand.core.adjutant import Adjutant
from lonehand.core.aide import Aide
from lonehand.core.chronicle import Chronicler
from lonehand.core.desk import Desk
from lonehand.core.errors import BadInput
from lonehand.core.events import Event
from lonehand.core.options import Value
from lonehand.core.quartermaster import Quartermaster
from lonehand.core.questions import Question
from lonehand.core.reckoner import Reckoner
from lonehand.core.recruiter import Recruiter
from lonehand.core.ruleset import Figure, Marker, Measure, Menu, Sheet, Tables
from lonehand.core.state import TurnSequence
from lonehand.core.surveyor import Surveyor
from lonehand.core.terrain import Table
from lonehand.core.umpire import Umpire, Zone
from lonehand.core.wording import without_places

INDENTS = {
    "muster": 0,
    "halt": 0,
    "side_moves": 1,
    "round": 4,
    "several": 4,
    "above": 4,
    "blow": 6,
    "horse_blow": 6,
    "morale": 4,
}
OF_A_MELEE = (
    "ready",
    "find",
    "takes",
    "take",
    "draw",
    "throw",
    "parry",
    "parry or lead",
    "aim",
    "target",
    "next blow",
    "horse's target",
)


class ArenaScenario:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup

    def briefing(self) -> list[Event]:
        if self.lineup.armies:
            return briefing_of(self.lineup)
        return [Mustered(note, rule="10.1") for note in self.lineup.notes]

    def zones(self) -> list[Zone]:
        """The arena has none: its muster settles where each man stands (10.1)."""
        return self.lineup.zones

    def start(self, seed: int) -> Arena:
        return self.lineup.start(seed)

    def restore(self, saved: Snapshot, /) -> Arena:
        return restore(self.lineup, saved)


class Chainmail:
    name = "chainmail"
    default_bot = "fighter"
    forces_schema: type = Forces
    snapshot_schema: type = Snapshot
    snapshot_version = VERSION
    sequence: TurnSequence = ArenaTurn()
    desk: Desk = ArenaDesk()
    aide: Aide = ArenaAide()
    umpire: Umpire = ArenaUmpire()
    quartermaster: Quartermaster = ArenaQuartermaster()
    reckoner: Reckoner = ArenaReckoner()
    chronicler: Chronicler = ArenaChronicler()
    surveyor: Surveyor = ArenaSurveyor()
    recruiter: Recruiter = ArenaRecruiter()
    adjutant: Adjutant = ArenaAdjutant()

    def measure(
        self, tables: Tables, written: dict[str, Value], options: dict[str, Value]
    ) -> Measure:
        return Measure("inches", least_side=4.0, most_side=1000.0, thinnest=0.05)

    def prepare(
        self,
        tables: Tables,
        options: dict[str, Value],
        table: Table | None,
        forces: Forces,
        zoom: float,
    ) -> ArenaScenario:
        book = Rulebook(tables, options, between_sides=bool(forces.squads))
        if table is None and not book.standing_orders:
            raise BadInput(
                'at a real table fighter_orders must be "standing": nothing is measured.'
            )
        return ArenaScenario((muster_sides if forces.squads else muster)(book, table, forces))

    def snapshot(self, state: Arena) -> Snapshot:
        return snapshot(state)

    def figures(self, state: Arena) -> list[Figure]:
        sides = state.sides()
        figures = [
            Figure(
                man.id,
                man.name,
                sides[man.side],
                f"{man.troop.name}: {write_kit(man.kit, man.troop)}",
                man.alive,
                status(state, man),
            )
            for man in state.men
        ]
        if isinstance(state.field, MeasuredField):
            for figure, spot in zip(figures, state.field.board.spots, strict=True):
                figure.x, figure.y, figure.radius = spot.x, spot.y, spot.radius
                figure.facing = (spot.dx, spot.dy)
        return figures

    def markers(self, state: Arena) -> list[Marker]:
        return markers_of(state)

    def narrate(self, event: Event, state: Arena) -> str:
        return narration.narrate(event, state)

    def indent(self, event: Mapping[str, Any]) -> int:
        name = event["event"]
        return 4 if event.get("question", name) in OF_A_MELEE else INDENTS.get(name, 2)

    def gist(self, event: Mapping[str, Any]) -> str:
        return without_places(event["text"])

    def menu(self, question: Question[Any], state: Arena) -> Menu:
        return menus.menu(question, state)

    def sheets(self, tables: Tables) -> list[Sheet]:
        return sheets(tables)

    def check_tables(self, tables: Tables) -> None:
        check_tables(tables)


def status(arena: Arena, man: Man) -> str:
    if not man.alive:
        return man.left or "fallen"
    states = [f"in melee with {foe.name}" for foe in arena.in_melee_with(man)]
    if man.stunned > 0:
        states.append("stunned")
    if man.kit.bearing.tired:
        states.append("tired")
    if must_reload(man):
        states.append("unloaded")
    if man.drawn_to != NOBODY and arena.men[man.drawn_to].is_free():
        states.append(f"drawn to {arena.men[man.drawn_to].name}")
    return ", ".join(states)
