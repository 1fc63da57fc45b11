"""A draft, read as loading reads it, but on past each fault."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, Place
from lonehand.core.objectives import Objective
from lonehand.core.options import Value
from lonehand.core.ruleset import Ruleset, Tables
from lonehand.core.sides import Piece
from lonehand.core.surveyor import Faults, Finding, Palette, Roll
from lonehand.core.terrain import Table
from lonehand.files.checking import keys_of
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import KEY, in_force, with_those_of
from lonehand.files.objectives import MOST_OBJECTIVES, build_mission, build_objective
from lonehand.files.rulebooks import notes_of
from lonehand.files.scenarios import Heading, in_shape, made_whole, prepare_under, ruleset_of
from lonehand.files.survey.salvage import MOST_FAULTS, Salvage
from lonehand.files.terrain import Plan, build_table

OUT_OF_SIGHT = 1e6
"""A man so far off the table is not drawn."""


@dataclass
class Layout:
    """All that could be made of a draft. Its places are the draft's own.

    `pieces` has the number in the draft of each of the table's features, and `impassable`
    the kinds of terrain that are.
    """

    ruleset: Ruleset
    palette: Palette
    unit: str
    table: Table
    pieces: list[int]
    impassable: list[str]
    roll: Roll = field(default_factory=Roll)
    objectives: dict[Place, Objective] = field(default_factory=dict)


class OnPaper:
    """The sides of a game that may not be able to start."""

    def __init__(self, roll: Roll) -> None:
        self._parties = roll.sides

    def sides(self) -> list[str]:
        return [party.name for party in self._parties]

    def pieces(self) -> list[Piece]:
        sides = [side for side, party in enumerate(self._parties) for _ in range(party.heads)]
        return [Piece(number, "", side, True, True) for number, side in enumerate(sides)]


def read(data: dict[str, Any], folder: Path | None) -> tuple[Layout | None, list[Finding]]:
    """With no game or no table, there is no layout."""
    in_form, in_sense = Faults(tolerant=True), Faults(tolerant=True)
    salvage, layout = Salvage(in_form), None
    with in_form.at():
        ruleset = ruleset_of(data)
        data, house = under_house_rules(data, ruleset, folder, in_form)
        heading, forces = parted(data, ruleset, salvage, in_form)
        options = options_of(heading, ruleset, in_sense)
        if heading.table is not None:
            tables = house.tables()
            layout = laid_out(ruleset, tables, options, heading, forces, in_sense, salvage)
            played = options | {e: v for e, v in house.options.items() if e not in heading.options}
            sound = all(each.level != "error" for each in in_form.found + in_sense.found)
            if sound and ruleset.measure(tables, options, played).zoom != 1.0:
                prepare_under("", data, house, {}, False)  # At the house scale, a base may not fit.
        elif not any(each.place[:1] == ("table",) for each in in_form.found):
            raise BadInput('"table" is missing.')
    for finding in in_sense.found:
        finding.place = salvage.as_written(finding.place)
    return layout, in_form.found + in_sense.found


def under_house_rules(
    data: dict[str, Any], ruleset: Ruleset, folder: Path | None, faults: Faults
) -> tuple[dict[str, Any], HouseRules]:
    """Any that cannot be read are left out."""
    house = HouseRules(ruleset.name)
    with faults.at():
        house = in_force(ruleset.name)
    with faults.at():
        _, house = with_those_of(data, house, folder)
    warnings: list[str] = []
    whole = made_whole(names.without(data, KEY), house, folder, warnings)
    faults.found += [Finding("warning", text) for text in warnings]
    return whole


def parted(
    data: dict[str, Any], ruleset: Ruleset, salvage: Salvage, faults: Faults
) -> tuple[Heading, Any]:
    with suppress(BadInput):
        return in_shape(data, ruleset)[1:]
    shared, own = keys_of(Heading), keys_of(ruleset.forces_schema)
    ours, theirs = dict[str, Any](), dict[str, Any]()
    for key, value in list(data.items())[:MOST_FAULTS]:
        with faults.at(key):
            (ours if names.pick(key, shared | own, "key") in shared else theirs)[key] = value
    return salvage.of(Heading, ours), salvage.of(ruleset.forces_schema, theirs)


def options_of(heading: Heading, ruleset: Ruleset, faults: Faults) -> dict[str, Value]:
    notes = notes_of(ruleset.name)
    options = notes.defaults()
    for key, value in list(heading.options.items())[:MOST_FAULTS]:
        with faults.at("options", key):
            options |= notes.settings({key: value})
    return options


def laid_out(
    ruleset: Ruleset,
    tables: Tables,
    options: dict[str, Value],
    heading: Heading,
    forces: Any,
    faults: Faults,
    salvage: Salvage,
) -> Layout:
    assert heading.table is not None
    plan = Plan(heading.table, ruleset.measure(tables, options, options))
    table = build_table(plan, heading.terrain, tables["terrain"], faults)
    lost = {each.place[1] for each in faults.found if each.place[:1] == ("terrain",)}
    kept = [("terrain", at) for at in range(len(heading.terrain)) if at not in lost]
    pieces = [int(salvage.as_written(place)[1]) for place in kept]
    solid = [kind for kind, row in tables["terrain"].items() if row.get("solid")]
    palette = ruleset.surveyor.palette(tables, options)
    layout = Layout(ruleset, palette, plan.unit, table, pieces, solid)
    if forces is not None:
        roll = ruleset.surveyor.roll(tables, options, table, forces, faults)
        men = [
            replace(man, place=man.place and salvage.as_written(man.place))
            for man in roll.men
            if abs(man.x) + abs(man.y) < OUT_OF_SIGHT
        ]
        sides = [replace(each, entry=salvage.as_written(each.entry)) for each in roll.sides]
        layout.roll = Roll(sides, men, roll.notes)
    goals, game = heading.objectives, OnPaper(layout.roll)
    build_mission(goals, heading.turn_limit, heading.wins_at_limit, plan, game, faults)
    for number, goal in enumerate(goals[:MOST_OBJECTIVES]):
        with suppress(BadInput):
            place = salvage.as_written(("objectives", number))
            layout.objectives[place] = build_objective(goal, plan, game)
    return layout
