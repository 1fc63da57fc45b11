"""Each ruleset's data: its tables, and the notes on its rules and options."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from lonehand.core.options import Notes, Option, Rule
from lonehand.core.ruleset import Tables

DATA = Path(__file__).parent.parent / "data"


def read_data(*parts: str) -> dict[str, Any]:
    return tomllib.loads(DATA.joinpath(*parts).read_text(encoding="utf-8"))


def tables_of(ruleset: str) -> Tables:
    """Its tables.toml, and each further file of tables in its folder, under that file's name."""
    tables = read_data(ruleset, "tables.toml")
    for path in sorted((DATA / ruleset).glob("*.toml")):
        if path.stem not in ("tables", "rules", "cells"):
            tables[path.stem] = read_data(ruleset, path.name)
    return tables


@cache
def notes_of(ruleset: str) -> Notes:
    data = read_data(ruleset, "rules.toml")
    rules = [
        Rule(id=number, section=section, **entry)
        for section, entries in (data["rules"] | read_data("common", "rules.toml")["rules"]).items()
        for number, entry in entries.items()
    ]
    options = [Option(name=name, **entry) for name, entry in data["options"].items()]
    return Notes(data["credit"], rules, options)


def laid_over(base: Tables, over: Tables) -> Tables:
    """`over` wins wherever both have a value."""
    merged = dict(base)
    for key, value in over.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = laid_over(base[key], value) if both else value
    return merged
