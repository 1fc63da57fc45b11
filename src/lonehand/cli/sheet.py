"""`lonehand sheet`: the rules, tables and figure cards, to print."""

import os
from contextlib import suppress
from pathlib import Path

from lonehand import catalog
from lonehand.cli.house_rules import say_whose
from lonehand.cli.outputs import write_to_print
from lonehand.cli.screen import notice
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.files import library
from lonehand.files.text import in_file
from lonehand.game.saves import begins_as_a_save, read_save
from lonehand.game.session import Game
from lonehand.game.starting import first_checkpoint
from lonehand.render import sheet


def write_sheet(what: str, output: Path, settings: dict[str, str], house_rules: str | None) -> None:
    write_to_print("sheet", page_for(what, settings, house_rules), Path(what), output)


def page_for(what: str, settings: dict[str, str], house_rules: str | None) -> str:
    path = Path(what)
    if is_save(path):
        if house_rules is not None:
            raise BadInput("a saved game keeps those that it began with.", source="--house-rules")
        return page_for_a_save(path, settings)
    if path.stem == what and not os.path.isfile(what):  # noqa: PTH113 (Path fails on a long name)
        what = names.pick(what, [*catalog.RULESETS, *library.all_paths()], "ruleset or scenario")
    subject_of = sheet.of_ruleset if what in catalog.RULESETS else sheet.of_scenario
    subject = subject_of(what, settings, house_rules)
    say_whose(subject.ruleset.name, house_rules)
    return sheet.as_html(subject)


def is_save(path: Path) -> bool:
    """A save may have any name."""
    with suppress(OSError):
        if begins_as_a_save(path):
            return True
    return path.suffix == ".jsonl"


def page_for_a_save(path: Path, settings: dict[str, str]) -> str:
    if settings:
        raise BadInput("a saved game keeps the options that it began with.", source="--set")
    record, save = read_save(path)
    with in_file(f"{path}: the save is damaged"):
        page = sheet.as_html(sheet.of_game(Game(first_checkpoint(record.header), record, None)))
    for text in save.notices:
        notice(text)
    return page
