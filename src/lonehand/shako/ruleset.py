"""The squad game, as the rest of the program sees it."""

from collections.abc import Callable, Mapping
from typing import Any

from lonehand.core.adjutant import Adjutant
from lonehand.core.aide import Aide
from lonehand.core.chronicle import Chronicler
from lonehand.core.desk import Desk
from lonehand.core.events import Event
from lonehand.core.options import Value
from lonehand.core.quartermaster import Quartermaster
from lonehand.core.questions import Question
from lonehand.core.reckoner import Reckoner
from lonehand.core.recruiter import Recruiter
from lonehand.core.ruleset import Figure, Marker, Measure, Menu, Sheet, Tables
from lonehand.core.squad_adjutant import SquadAdjutant
from lonehand.core.state import TurnSequence
from lonehand.core.surveyor import Surveyor
from lonehand.core.terrain import Table
from lonehand.core.umpire import Umpire, Zone
from lonehand.shako import menus, narration, sheets
from lonehand.shako.battle import Battle, Script
from lonehand.shako.desk.aide import SquadAide
from lonehand.shako.desk.chronicler import SquadChronicler
from lonehand.shako.desk.desk import SquadDesk
from lonehand.shako.desk.gists import gist_of
from lonehand.shako.desk.parade import SquadParade
from lonehand.shako.desk.reckoner import SquadReckoner
from lonehand.shako.desk.recruiter import SquadRecruiter
from lonehand.shako.desk.roster_quartermaster import SquadQuartermaster
from lonehand.shako.desk.surveyor import SquadSurveyor
from lonehand.shako.desk.umpire import SquadUmpire
from lonehand.shako.desk.vetting import check_tables
from lonehand.shako.forces import Forces
from lonehand.shako.muster import Lineup, muster
from lonehand.shako.profile_text import on_his_card
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.snapshot import VERSION, Snapshot, restore, snapshot
from lonehand.shako.turn import SquadTurn

INDENTS = {"initiative": 0, "tally": 0, "activation": 2, "behaviour": 2, "objective": 2, "joins": 2}
BEFORE_A_ROLL = ("who acts", "dice", "group dice")
OF_AN_ACTIVATION = 4
OF_A_SHOCK = 6


class SquadScenario:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup

    def briefing(self) -> list[Event]:
        return self.lineup.briefing()

    def zones(self) -> list[Zone]:
        return self.lineup.zones

    def start(self, seed: int) -> Battle:
        return self.lineup.start()

    def restore(self, saved: Snapshot, /) -> Battle:
        return restore(self.lineup, saved)


class Shako:
    """`script` makes the solo opponent, which the rules know only as a Script."""

    name = "shako"
    forces_schema: type = Forces
    snapshot_schema: type = Snapshot
    snapshot_version = VERSION
    sequence: TurnSequence = SquadTurn()
    aide: Aide = SquadAide()
    desk: Desk = SquadDesk()
    umpire: Umpire = SquadUmpire()
    quartermaster: Quartermaster = SquadQuartermaster()
    reckoner: Reckoner = SquadReckoner()
    chronicler: Chronicler = SquadChronicler()
    surveyor: Surveyor = SquadSurveyor()
    recruiter: Recruiter = SquadRecruiter()
    adjutant: Adjutant = SquadAdjutant(SquadParade)

    def __init__(self, default_bot: str, script: Callable[[Rulebook], Script]) -> None:
        self.default_bot = default_bot
        self._script = script

    def measure(
        self, tables: Tables, written: dict[str, Value], options: dict[str, Value]
    ) -> Measure:
        drawn, played = (tables["scales"][each["scale"]]["long"] for each in (written, options))
        return Measure("mm", least_side=100.0, most_side=5000.0, thinnest=1.0, zoom=played / drawn)

    def prepare(
        self,
        tables: Tables,
        options: dict[str, Value],
        table: Table | None,
        forces: Forces,
        zoom: float,
    ) -> SquadScenario:
        book = Rulebook(tables, options)
        return SquadScenario(muster(book, self._script(book), table, forces, zoom))

    def snapshot(self, state: Battle) -> Snapshot:
        return snapshot(state)

    def figures(self, state: Battle) -> list[Figure]:
        figures = []
        for man, piece in zip(state.men, state.pieces(), strict=True):
            side, card = state.squads[man.side].name, on_his_card(man.profile)
            figure = Figure(man.id, man.name, side, card, man.in_play, menus.status(state, man))
            if piece.placed:
                figure.x, figure.y, figure.radius = piece.x, piece.y, piece.radius
            figures.append(figure)
        return figures

    def markers(self, state: Battle) -> list[Marker]:
        return []

    def narrate(self, event: Event, state: Battle) -> str:
        return narration.narrate(event, state)

    def indent(self, event: Mapping[str, Any]) -> int:
        if event["event"] == "morale" or str(event.get("rule")) in ("10.2", "10.3", "10.4"):
            return OF_A_SHOCK
        if event["event"] == "reason" and event["question"] in BEFORE_A_ROLL:
            return INDENTS["activation"]
        return INDENTS.get(event["event"], OF_AN_ACTIVATION)

    def gist(self, event: Mapping[str, Any]) -> str:
        return gist_of(event)

    def menu(self, question: Question[Any], state: Battle) -> Menu:
        return menus.menu(question, state)

    def sheets(self, tables: Tables) -> list[Sheet]:
        return sheets.sheets(tables)

    def check_tables(self, tables: Tables) -> None:
        check_tables(tables)
