"""Showing a ruleset's rules and options, each with its evidence tag."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Annotated

import typer

from lonehand import catalog
from lonehand.cli.flags import HouseRulesFlag
from lonehand.cli.house_rules import list_house_rules, say_whose
from lonehand.cli.screen import Screen
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.options import HOUSE_RULE, Notes, Rule
from lonehand.core.ruleset import Sheet
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import in_force


def rules(
    ruleset: Annotated[str, typer.Argument(help="chainmail or shako")],
    house_rules: HouseRulesFlag = None,
) -> None:
    """List a game's rules, numbers and options, each with its evidence tag."""
    game = catalog.ruleset(ruleset)
    house = in_force(game.name, house_rules)
    say_whose(game.name, house_rules)
    show_rules(Screen(), house, game.sheets(house.tables()))


def show_rules(screen: Screen, house: HouseRules, sheets: Sequence[Sheet]) -> None:
    notes = house.notes()
    list_house_rules(screen, house)
    screen.say(notes.credit.strip(), hang=0)
    for section, its_rules in groupby(notes.rules, key=lambda rule: rule.section):
        screen.say()
        screen.say(section, "bold")
        for rule in its_rules:
            say_rule(screen, rule)
    for sheet in sheets:
        screen.say()
        show_sheet(screen, sheet)
    screen.say()
    screen.say("Options (change one with --set NAME=VALUE)", "bold")
    for option in notes.options:
        value = str(house.options.get(option.name, option.default)).lower()
        evidence = HOUSE_RULE if option.name in house.options else option.evidence
        screen.say(f"{option.name} = {value} [{option.rule}: {evidence}]", indent=2)
        screen.say(f"{option.text} Values: {option.values()}.", indent=6, hang=0)


def show_sheet(screen: Screen, sheet: Sheet) -> None:
    screen.say(sheet.title, "bold")
    widths = [max(map(len, column)) for column in zip(*sheet.rows, strict=True)]
    for row in sheet.rows:
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        screen.say(line.rstrip(), "dim" if row is sheet.rows[0] else "", indent=2, hang=4)


def show_rule(screen: Screen, notes: Notes, number: str) -> None:
    """A rule in lettered parts, such as 10.1a and 10.1b, is shown whole for its number."""
    wanted = re.compile(
        re.escape(number) + ("[a-z]?" if number[-1].isdigit() else ""), re.IGNORECASE
    )
    rules = [rule for rule in notes.rules if wanted.fullmatch(rule.id)]
    if not rules:
        raise BadInput(names.unknown(number, [rule.id for rule in notes.rules], "rule"))
    for rule in rules:
        say_rule(screen, rule)


def say_rule(screen: Screen, rule: Rule) -> None:
    unused = "" if rule.enforced else "(not enforced) "
    screen.say(f"{rule.id:<4} [{rule.evidence}] {unused}{rule.text}", indent=2, hang=5)
