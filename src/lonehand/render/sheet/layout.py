"""The rules and tables that a ruleset's rules.toml names for the sheet, in its order."""

import re
from dataclasses import dataclass

from lonehand.core.options import HOUSE_RULE, Notes, Option, Rule, Value
from lonehand.core.ruleset import Sheet
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.rulebooks import notes_of, read_data
from lonehand.render.sheet.subjects import Subject

TAG = re.compile(r" ?\[(.*)\]$")
RULE_NAMED = re.compile(r"\(([\w.]+)\)$")
STEP = re.compile(r" \(\d\) ")
LETTERS_IN_A_COLUMN = 60


@dataclass
class Setting:
    option: Option
    value: Value
    changed: bool


@dataclass
class Paragraph:
    """A rule's text is its `lead`, any numbered `steps`, and the `rest`."""

    rule: Rule
    lead: str
    steps: list[str]
    rest: str
    settings: list[Setting]


@dataclass
class Chart:
    """With no `evidence` of its own, each of its rows has a tag."""

    title: str
    evidence: str
    rows: list[list[str]]

    @property
    def wide(self) -> bool:
        letters = sum(max(map(len, column)) for column in zip(*self.rows, strict=False))
        return bool(self.evidence) and letters > LETTERS_IN_A_COLUMN


Part = dict[str, list[Paragraph | Chart]]
"""By heading."""


class Layout:
    def __init__(self, subject: Subject) -> None:
        house = HouseRules.within(subject.ruleset.name, subject.tables)
        self.notes, self._our_notes = house.notes(), notes_of(house.ruleset)
        self.house_rules = house.lines()
        usual = self.notes.defaults(asked=True)
        self.settings = [
            Setting(option, value, value != usual[option.name])
            for option in self.notes.options
            for value in [subject.options[option.name]]
        ]
        self._sheets = subject.ruleset.sheets(subject.tables)
        plan = read_data(subject.ruleset.name, "rules.toml")
        self._left_out = left_out(plan.get("sheet_only", {}), subject.in_squads)
        self.parts = {
            title: self._part(part)
            for title, part in plan["sheet"].items()
            if title not in self._left_out
        }
        self.with_blank_cards = self._part(plan.get("sheet_with_blank_cards", {}))
        named = dict.fromkeys(each["rule"] for each in subject.objectives)
        self.objectives = [each for name in named for each in self._named(name)]

    def _part(self, headings: dict[str, list[str]]) -> Part:
        return {
            heading: [each for name in entries for each in self._named(name)]
            for heading, entries in headings.items()
            if heading not in self._left_out
        }

    def _named(self, name: str) -> list[Paragraph | Chart]:
        if name in self._left_out:
            return []
        for rule in self.notes.rules:
            if rule.id == name:
                changed = [s for s in self.settings if s.changed and s.option.rule == name]
                return [Paragraph(rule, *in_steps(rule.text), changed)]
        sheets = [sheet for sheet in self._sheets if sheet.title.startswith(name)]
        return [chart(sheet, self._our_notes) for sheet in sheets]


def left_out(only: dict[str, list[str]], in_squads: bool | None) -> list[str]:
    if in_squads is None:
        return []
    return only.get("each_for_himself" if in_squads else "in_squads", [])


def in_steps(text: str) -> tuple[str, list[str], str]:
    """A sentence of the form "so: (1) this; (2) that." becomes a list."""
    lead, *steps = STEP.split(text)
    if not steps:
        return text, [], ""
    last, _, rest = steps.pop().partition(". ")
    return lead, [step.rstrip(";.") for step in [*steps, last]], rest


def chart(sheet: Sheet, notes: Notes) -> Chart:
    """A title ends with its own tag, or else may end with the rule whose tag it shares."""
    if tag := TAG.search(sheet.title):
        return Chart(sheet.title[: tag.start()], tag[1], sheet.rows)
    rule = RULE_NAMED.search(sheet.title)
    but = f", or {HOUSE_RULE} where marked" * any(f"[{HOUSE_RULE}]" in row for row in sheet.rows)
    return Chart(sheet.title, notes.evidence(rule[1]) + but if rule else "", sheet.rows)
