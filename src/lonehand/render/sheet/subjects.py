"""What a sheet can be made for: a bare ruleset, a scenario, or a game as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lonehand import catalog
from lonehand.core.aide import FigureCard
from lonehand.core.options import Value
from lonehand.core.ruleset import Ruleset, Tables
from lonehand.core.state import State
from lonehand.files import scenarios
from lonehand.files.house_rules.reading import in_force
from lonehand.files.rulebooks import notes_of
from lonehand.files.text import in_file
from lonehand.game.entries import EventData
from lonehand.game.session import Game
from lonehand.game.telling import told


@dataclass
class Subject:
    """A bare ruleset does not say whether the men fight `in_squads`."""

    ruleset: Ruleset
    tables: Tables
    options: dict[str, Value]
    title: str = ""
    description: str = ""
    objectives: list[EventData] = field(default_factory=list)
    cards: list[FigureCard] = field(default_factory=list)
    in_squads: bool | None = None


def of_ruleset(
    name: str, settings: Mapping[str, object], house_rules: str | None = None
) -> Subject:
    ruleset = catalog.ruleset(name)
    notes, house = notes_of(ruleset.name), in_force(ruleset.name, house_rules)
    with in_file("--set"):
        options = notes.defaults(asked=True) | house.options | notes.settings(settings)
    return Subject(ruleset, house.tables(), options)


def of_scenario(
    scenario: str, settings: Mapping[str, object], house_rules: str | None = None
) -> Subject:
    prepared = scenarios.load(scenario, settings, asked=True, house_rules=house_rules)
    return with_men(prepared, prepared.scenario.start(0))


def of_game(game: Game) -> Subject:
    return with_men(game.prepared, game.view)


def with_men(prepared: scenarios.Prepared, state: State) -> Subject:
    briefing = state.mission.briefing(state.sides()) if state.mission else []
    return Subject(
        prepared.ruleset,
        prepared.tables,
        prepared.options,
        prepared.heading.title or prepared.name,
        prepared.heading.description.strip(),
        [told(prepared, event, state) for event in briefing],
        prepared.ruleset.aide.figure_cards(state),
        prepared.in_squads,
    )
