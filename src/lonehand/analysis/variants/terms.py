"""The changes to what is played, and by whom: scenario, house-rules, rule, set and player."""

import json
import re
from dataclasses import replace
from pathlib import Path

from lonehand import catalog
from lonehand.analysis.setups import Setup
from lonehand.analysis.variants.remaking import remade, with_players_who_are_left
from lonehand.analysis.variants.wording import pair, parted, unquoted
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.recording import HUMAN
from lonehand.files import library, scenarios
from lonehand.files.house_rules.changes import OPTIONS
from lonehand.files.house_rules.reading import NONE, in_force, laid_over, with_those_of
from lonehand.files.text import parse_toml
from lonehand.game.kinds import pick_kind, players_offered
from lonehand.game.own_bots.entering import OwnBot, entered
from lonehand.game.seating import EVERY_SIDE

NOT_WORDS = re.compile(r"""["'\[{].*|true|false|[-+]?\d[\d._]*(\s*#.*)?""")
"""A TOML value that needs no quotes put round it."""


def scenario(setup: Setup, words: str, files: bool) -> Setup:
    if not words:
        raise BadInput(f"name one of: {', '.join(library.all_paths())}.")
    name = unquoted(words)
    path, old = str(scenarios.locate(name) if files else library.path_of(name)), setup.prepared
    origin = old.origin
    if scenarios.ruleset_in(Path(path)) is not old.ruleset:
        choice = NONE if is_none(origin.house_rules or "") else None
        origin = scenarios.Origin(house_rules=choice)
    new = scenarios.load(path, origin.settings, False, origin.house_rules)
    sides = new.scenario.start(0).sides()
    if rosters := [each for each in origin.rosters if not each[0] or names.key_in(sides, each[0])]:
        new = scenarios.load(path, origin.settings, False, origin.house_rules, rosters)
    if len(rosters) < len(old.origin.rosters):
        new.warnings.append(f"A roster is left out, since {new.name} has no side for it.")
    bots = catalog.bots(new.ruleset)
    players = {
        side: kind
        for side, kind in setup.players.items()
        if isinstance(kind, OwnBot) or pick_kind(old.ruleset, kind) in bots
    }
    return with_players_who_are_left(replace(setup, prepared=new, players=players))


def house_rules(setup: Setup, words: str, files: bool) -> Setup:
    """As --house-rules: the scenario's own are still laid over them."""
    choice, old = unquoted(words), setup.prepared
    if not choice:
        raise BadInput(f'name a file, or say "{NONE}".')
    if not files and not is_none(choice):
        raise BadInput(f'no file can be read from here. Say "{NONE}", or give each line as a rule.')
    origin = replace(old.origin, house_rules=choice)
    _, house = with_those_of(origin.written, in_force(old.ruleset.name, choice), origin.folder)
    new = scenarios.prepare_under(old.name, old.data, house, origin.settings, False)
    new.origin, new.warnings = origin, list(old.warnings)
    return replace(setup, prepared=new)


def is_none(choice: str) -> bool:
    return choice.strip().lower() == NONE


def rule(setup: Setup, lines: str) -> Setup:
    """They are read as one file, since a new weapon, say, may need several."""
    try:
        data = parse_toml("\n".join(map(as_toml, lines.split("\n"))), "")
    except BadInput as error:
        raise BadInput(error.cause) from None
    house = laid_over(setup.prepared.house, data)
    return remade(setup, tables=house.tables(), settings=data.get(names.key_in(data, OPTIONS)))


def as_toml(line: str) -> str:
    """A shell eats quotes, so plain words may go without."""
    pair(line, "rule dotted.key = value")
    key, value = parted(line, "=", 1)
    return (
        line if NOT_WORDS.fullmatch(value) else f"{key} = {json.dumps(value, ensure_ascii=False)}"
    )


def set_option(setup: Setup, words: str) -> Setup:
    option, value = pair(words, "set OPTION=VALUE")
    return remade(setup, settings={option: value})


def player(setup: Setup, words: str, files: bool) -> Setup:
    """Naming all sides leaves none with the bot that it had."""
    side, kind = pair(words, "player SIDE=KIND")
    ruleset = setup.prepared.ruleset
    if names.plain(kind) == HUMAN:
        bots = [each.kind for each in players_offered(ruleset, human=False)]
        raise BadInput(f"only bots play in a simulation. Choose from: {', '.join(bots)}.")
    side = names.pick(side, [*setup.sides(), EVERY_SIDE], "side")
    others = {} if side == EVERY_SIDE else names.without(setup.players, side)
    kind = pick_kind(ruleset, entered(kind) if files else kind, human=False)
    return replace(setup, players=others | {side: kind})
