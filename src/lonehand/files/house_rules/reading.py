"""Finding the house rules that a game is played under."""

import copy
import os
from collections.abc import ValuesView
from functools import lru_cache
from pathlib import Path
from typing import Any

from lonehand import catalog
from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.files.checking import check_version
from lonehand.files.folders import beside, data_folder
from lonehand.files.house_rules.changes import Reader
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.text import in_file, parse_toml, read_text

VERSION = 1
NONE = "none"
KEY = "house_rules"
MOST_VALUES = 5000
DEEPEST = 8
LONGEST_KEY = 100


def path_in_force(ruleset: str) -> Path:
    return data_folder() / "house-rules" / f"{ruleset}.toml"


def in_force(ruleset: str, choice: str | None = None) -> HouseRules:
    """Those in the data folder, unless the `choice` is a file or "none"."""
    if choice is not None:
        if choice.strip().lower() == NONE:
            return HouseRules(ruleset)
        return from_text(read_text(Path(choice)), choice, ruleset)
    path = path_in_force(ruleset)
    if not os.path.exists(path):  # noqa: PTH110 (Path fails where the folder cannot be read)
        return HouseRules(ruleset)
    try:
        return from_text(read_text(path), str(path), ruleset)
    except BadInput as error:
        way_on = (
            "These are your house rules in force. Mend the file, play with --house-rules none, "
            f"or set it aside with: lonehand house-rules {ruleset} --clear"
        )
        raise BadInput(f"{error.cause} {way_on}", error.place, error.source) from None


def from_text(text: str, source: str, ruleset: str | None = None) -> HouseRules:
    """With a `ruleset`, the file must be for that game, and need not say so."""
    return copy.deepcopy(remembered(text, source, ruleset))


@lru_cache(maxsize=4)
def remembered(text: str, source: str, ruleset: str | None) -> HouseRules:
    """The server reads the file in force at almost every request."""
    data = parse_toml(text, source)
    with in_file(source, text):
        return from_data(ruleset or ruleset_named(data), data)


def from_data(ruleset: str, data: object) -> HouseRules:
    return laid_over(HouseRules(ruleset), data)


def laid_over(under: HouseRules, data: object) -> HouseRules:
    """A value that `data` gives wins, even if it is ours."""
    if not isinstance(data, dict):
        raise BadInput("should be the name of a file in quotes, or a table of house rules.")
    check_size(data)
    named = ruleset_named(data, under.ruleset)
    if named != under.ruleset:
        raise BadInput(f"these house rules are for {named}, not {under.ruleset}.", ("ruleset",))
    return Reader(under).read(data)


def check_size(data: object) -> None:
    level, count = [data], 0
    for _ in range(DEEPEST):
        keys = [key for each in level if isinstance(each, dict) for key in each]
        if long := [key for key in keys if len(key) > LONGEST_KEY]:
            raise BadInput(f'the key "{names.clipped(long[0])}" is too long.')
        inner = [each.values() if isinstance(each, dict) else each for each in level]
        level = [item for each in inner if isinstance(each, list | ValuesView) for item in each]
        count += len(level)
    if level or count > MOST_VALUES:
        raise BadInput(f"house rules may have {MOST_VALUES} values, {DEEPEST} keys deep at most.")


def ruleset_named(data: dict[str, Any], usual: str | None = None) -> str:
    keys = {names.plain(key): value for key, value in data.items()}
    check_version(keys.get("version", VERSION), VERSION, "house-rules file")
    named = keys.get("ruleset", usual)
    if not isinstance(named, str):
        example = f'ruleset = "{next(iter(catalog.TITLES))}"'
        raise BadInput(f"house rules need a line at the top such as: {example}")
    with at("ruleset"):
        return names.pick(named, catalog.RULESETS, "ruleset")


def with_those_of(
    scenario: dict[str, Any], house: HouseRules, folder: Path | None
) -> tuple[dict[str, Any], HouseRules]:
    """The scenario less its `house_rules`, and those laid over the player's."""
    keys = [key for key in scenario if names.plain(key) == names.plain(KEY)]
    if not keys:
        return scenario, house
    key, given = keys[-1], scenario[keys[-1]]
    rest = {each: value for each, value in scenario.items() if each != key}
    with at(key):
        if len(keys) > 1:
            raise BadInput(f'"{KEY}" is given twice.')
        if not isinstance(given, str):
            return rest, laid_over(house, given)
        path = beside(folder, given)
    text = read_text(path)
    with in_file(str(path), text):
        return rest, laid_over(house, parse_toml(text, str(path)))
