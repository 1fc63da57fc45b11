"""Scenario files: finding them, checking them, and making them ready to play."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lonehand import catalog
from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.events import Event
from lonehand.core.mission import Mission
from lonehand.core.options import Notes, Value
from lonehand.core.ruleset import Ruleset, Scenario, Tables
from lonehand.core.state import State
from lonehand.core.terrain import Table
from lonehand.core.umpire import Zone
from lonehand.files import library
from lonehand.files.checking import check_version, checked, keys_of, with_proper_keys
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import in_force, with_those_of
from lonehand.files.objectives import Goal, build_mission
from lonehand.files.rosters.fairness import strengths
from lonehand.files.rosters.in_scenarios import has_a_roster, with_rosters_read
from lonehand.files.rosters.roster import Squad
from lonehand.files.rosters.taking_over import Rosters, side_at, taken_over
from lonehand.files.rulebooks import notes_of, read_data
from lonehand.files.terrain import Piece, Plan, TableSize, build_table
from lonehand.files.text import in_file, parse_toml, read_text

VERSION = 1


@dataclass
class Heading:
    """The keys that every ruleset's scenarios share. A real table's size need not be known."""

    ruleset: str
    table: TableSize | None = None
    version: int = VERSION
    title: str = ""
    description: str = ""
    terrain: list[Piece] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    objectives: list[Goal] = field(default_factory=list)
    turn_limit: int | None = None
    wins_at_limit: str | None = None


@dataclass
class WithMission:
    """A ruleset's scenario, with the objectives and turn limit that it need know nothing of."""

    scenario: Scenario
    mission: Mission
    sides: list[str]

    def briefing(self) -> list[Event]:
        return self.scenario.briefing() + self.mission.briefing(self.sides)

    def zones(self) -> list[Zone]:
        return self.scenario.zones()

    def start(self, seed: int) -> State:
        return self._given_mission(self.scenario.start(seed))

    def restore(self, snapshot: Any, /) -> State:
        return self._given_mission(self.scenario.restore(snapshot))

    def _given_mission(self, state: State) -> State:
        state.mission = self.mission.clone()
        return state


@dataclass(frozen=True)
class Origin:
    """What `load` was given and the file that it read, so that a variant can change one part."""

    settings: dict[str, Value] = field(default_factory=dict)
    house_rules: str | None = None
    rosters: Rosters = ()
    written: dict[str, Any] = field(default_factory=dict)
    folder: Path | None = None


@dataclass
class Prepared:
    """All that games of one scenario share. `data` and `tables` are what a save keeps of it."""

    name: str
    data: dict[str, Any]
    tables: Tables
    options: dict[str, Value]
    heading: Heading
    ruleset: Ruleset
    notes: Notes
    plan: Plan
    table: Table | None
    scenario: Scenario
    warnings: list[str] = field(default_factory=list)
    """Of its rosters, when it has just been read from a file."""
    origin: Origin = field(default_factory=Origin)

    @property
    def in_squads(self) -> bool:
        """Otherwise each man is a side."""
        return bool(self.data.get("squads"))

    @property
    def house(self) -> HouseRules:
        """The cells of `tables` that the player or the scenario has changed."""
        return HouseRules.within(self.ruleset.name, self.tables)

    def strengths(self) -> tuple[list[Squad], list[str]]:
        """Each side's heads and points, and a warning if they are unequal."""
        state = self.scenario.start(0)
        men = self.ruleset.aide.entrants(state)
        sides = [
            (side, [man.profile for man in men if (man.side or man.label) == side])
            for side in state.sides()
        ]
        return strengths(self.ruleset, self.tables, sides)


def built_in() -> dict[str, dict[str, Any]]:
    return {name: read_data("scenarios", f"{name}.toml") for name in built_in_names()}


def built_in_names() -> list[str]:
    return list(library.built_in_paths())


def locate(scenario: str) -> Path:
    """A scenario's name, or else a file."""
    path = Path(scenario)
    if not any(mark in scenario for mark in "./\\"):
        try:
            return library.path_of(scenario)
        except BadInput as error:
            if len(scenario) >= 200 or not path.is_file():
                raise BadInput(f"{error} Or name a .toml file.") from None
    return path if os.path.lexists(path) else library.own_paths().get(scenario, path)


def load(
    scenario: str,
    settings: Mapping[str, object],
    asked: bool = False,
    house_rules: str | None = None,
    rosters: Rosters = (),
) -> Prepared:
    """`settings` override the scenario's options. An `asked` game is played on a real table.

    For `house_rules`, see `in_force`; for `rosters`, `taken_over`.
    """
    path = locate(scenario)
    text = read_text(path)
    data = parse_toml(text, str(path))
    with in_file(str(path), text):
        ruleset = ruleset_of(data)
    with in_file("--set"):
        options = notes_of(ruleset.name).settings(settings)
    house = in_force(ruleset.name, house_rules)
    warnings: list[str] = []
    with in_file(str(path), text):
        whole, house = made_whole(data, house, path.parent, warnings)
        prepared = prepare_under(path.stem, whole, house, options, asked)
    if rosters:
        try:
            whole = taken_over(prepared.data, rosters)
            whole = with_rosters_read(whole, ruleset, house, None, warnings)
            prepared = prepare_under(path.stem, whole, house, options, asked)
        except BadInput as error:  # Its place is in no file that the player has seen.
            raise BadInput(error.cause, side_at(error.place, whole), "--roster") from None
    if rosters or has_a_roster(data):
        warnings += prepared.strengths()[1]
    prepared.warnings = warnings
    prepared.origin = Origin(options, house_rules, rosters, data, path.parent)
    return prepared


def ruleset_in(path: Path) -> Ruleset:
    text = read_text(path)
    with in_file(str(path), text):
        return ruleset_of(parse_toml(text, str(path)))


def made_whole(
    data: dict[str, Any], house: HouseRules, folder: Path | None, warnings: list[str] | None = None
) -> tuple[dict[str, Any], HouseRules]:
    """With its rosters read, and its own house rules taken out and laid over the player's.

    The result names no other file, so a save can hold it. The rosters add to `warnings`.
    """
    data, house = with_those_of(data, house, folder)
    return with_rosters_read(data, ruleset_of(data), house, folder, warnings), house


def prepare_under(
    name: str, data: dict[str, Any], house: HouseRules, settings: Mapping[str, object], asked: bool
) -> Prepared:
    """A house option is set like --set, unless the scenario has set it: a house scale so zooms it."""
    ruleset = ruleset_of(data)
    own = set(map(names.plain, in_shape(data, ruleset)[1].options)) if house.options else set()
    usual = {key: value for key, value in house.options.items() if names.plain(key) not in own}
    settings = usual | notes_of(ruleset.name).settings(settings)
    return prepare(name, data, house.tables(), settings, asked)


def ruleset_of(data: dict[str, Any]) -> Ruleset:
    keys = {names.plain(key): value for key, value in data.items()}
    check_version(keys.get("version", VERSION), VERSION, "scenario")
    if not isinstance(keys.get("ruleset"), str):
        raise BadInput(
            f'a scenario needs a line such as: ruleset = "{next(iter(catalog.RULESETS))}"'
        )
    with at("ruleset"):
        return catalog.ruleset(keys["ruleset"])


def in_shape(data: dict[str, Any], ruleset: Ruleset) -> tuple[dict[str, Any], Heading, object]:
    """The data with its keys properly spelt, and then as its heading and its forces."""
    shared, own = keys_of(Heading), keys_of(ruleset.forces_schema)
    data = with_proper_keys(data, shared | own)
    heading = checked(Heading, {key: value for key, value in data.items() if key in shared})
    forces: object = checked(
        ruleset.forces_schema, {key: value for key, value in data.items() if key in own}
    )
    return data, heading, forces


def prepare(
    name: str, data: dict[str, Any], tables: Tables, settings: Mapping[str, object], asked: bool
) -> Prepared:
    ruleset = ruleset_of(data)
    data, heading, forces = in_shape(data, ruleset)
    notes = HouseRules.within(ruleset.name, tables).notes()
    written = notes.defaults(asked)
    for key, value in heading.options.items():
        with at("options", key):
            written |= notes.settings({key: value})
    options = written | notes.settings(settings)
    measure = ruleset.measure(tables, written, options)
    if heading.table is None and not asked:
        raise BadInput('"table" is missing.')
    plan = Plan(heading.table or TableSize(measure.least_side, measure.least_side), measure)
    table = None if asked else build_table(plan, heading.terrain, tables["terrain"])
    scenario = ruleset.prepare(tables, options, table, forces, measure.zoom)
    state = scenario.start(0)
    mission = build_mission(
        heading.objectives, heading.turn_limit, heading.wins_at_limit, plan, state
    )
    if mission is not None:
        scenario = WithMission(scenario, mission, state.sides())
    prepared = Prepared(name, data, tables, options, heading, ruleset, notes, plan, table, scenario)
    prepared.origin = Origin({key: each for key, each in options.items() if each != written[key]})
    return prepared
