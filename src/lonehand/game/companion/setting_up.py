"""From the figures that a player has on his table to the start of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lonehand import catalog
from lonehand.core import names
from lonehand.core.aide import Aide, Entrant
from lonehand.core.errors import at
from lonehand.core.recording import HUMAN
from lonehand.core.ruleset import Ruleset, Tables
from lonehand.files import scenarios
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import in_force
from lonehand.files.rosters.reading import read_roster, settled
from lonehand.files.rosters.roster import Roster
from lonehand.files.rulebooks import notes_of
from lonehand.files.text import in_file
from lonehand.game.entries import Ruling
from lonehand.game.session import Game


@dataclass
class SetUp:
    """`game` is a ruleset, or a scenario whose figures the `men`, if any are given, replace.

    `own` are the sides that the player runs, and `rolls` the kinds of roll that are his. A side of
    his own figures may hold a `castle`.
    """

    game: str
    men: list[Entrant] | None = None
    own: list[str] = field(default_factory=list)
    light: bool = False
    rolls: list[str] | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    seed: int | None = None
    house_rules: str | None = None
    castle: str = ""


def is_ruleset(game: str) -> bool:
    return names.plain(game) in catalog.RULESETS


def entrants_of(scenario: str, seed: int = 0, house_rules: str | None = None) -> list[Entrant]:
    prepared = scenarios.load(scenario, {}, True, house_rules)
    return prepared.ruleset.aide.entrants(prepared.scenario.start(seed))


def ruleset_for(set_up: SetUp) -> Ruleset:
    if is_ruleset(set_up.game):
        return catalog.ruleset(set_up.game)
    return scenarios.load(set_up.game, {}, True, set_up.house_rules).ruleset


def rules_for(set_up: SetUp) -> tuple[Ruleset, Tables]:
    if is_ruleset(set_up.game):
        ruleset = catalog.ruleset(set_up.game)
        return ruleset, in_force(ruleset.name, set_up.house_rules).tables()
    prepared = scenarios.load(set_up.game, {}, True, set_up.house_rules)
    return prepared.ruleset, prepared.tables


def roster_for(set_up: SetUp, text: str, side: str = "") -> Roster:
    """Read under the game's house rules, which include its scenario's. An arena has no `side`."""
    ruleset, tables = rules_for(set_up)
    return settled(read_roster(text, house=HouseRules.within(ruleset.name, tables), side=side))


def prepared_for(set_up: SetUp) -> scenarios.Prepared:
    data: dict[str, Any]
    if is_ruleset(set_up.game):
        name, ruleset = "table", catalog.ruleset(set_up.game)
        data = {"ruleset": ruleset.name, "title": catalog.TITLES[ruleset.name]}
        house = in_force(ruleset.name, set_up.house_rules)
        with in_file("--set"):
            options = house.options | notes_of(ruleset.name).settings(set_up.options)
        tables = house.tables()
    else:
        written = scenarios.load(set_up.game, set_up.options, True, set_up.house_rules)
        if set_up.men is None:
            return written
        name, ruleset, data = written.name, written.ruleset, written.data
        tables, options = written.tables, written.options
    with at("men"):
        forces = ruleset.aide.forces(tables, set_up.men or [])
    keep_castles(forces.get("squads", []), data.get("squads", []), set_up.castle)
    return scenarios.prepare(name, data | forces, tables, options, asked=True)


def keep_castles(squads: list[dict[str, Any]], written: list[dict[str, Any]], castle: str) -> None:
    """Those of the scenario, and the one that the player names."""
    held = [squad["name"] for squad in written if squad.get("castle")]
    if castle:
        with at("castle"):
            held.append(names.pick(castle, [squad["name"] for squad in squads], "side"))
    for squad in squads:
        if names.plain(squad["name"]) in map(names.plain, held):
            squad["castle"] = True


def rolls_named(aide: Aide, given: list[str] | None) -> list[str]:
    """With no list, those that are usually the player's. It may hold "all" or "none"."""
    if given is None:
        return [kind.name for kind in aide.rolls if kind.by_hand]
    known = [kind.name for kind in aide.rolls]
    picked = [names.pick(name, [*known, "all", "none"], "kind of roll") for name in given]
    return [name for name in known if name in picked or "all" in picked]


def begin(set_up: SetUp, save: Path | bool) -> Game:
    """Nothing is saved unless the game can start."""
    prepared = prepared_for(set_up)
    aide, start = prepared.ruleset.aide, prepared.scenario.start(0)
    with at("own"):
        own = [names.pick(side, start.sides(), "side") for side in set_up.own]
    with at("rolls"):
        rolls = rolls_named(aide, set_up.rolls)
    aide.hand_out(start, own, set_up.light)
    players = dict.fromkeys(own, HUMAN)
    game = Game.new(prepared, set_up.seed, players, save=save, rolls=rolls)
    game.rule(Ruling("mode", sides=own, light=set_up.light), undoable=False)
    return game
