"""A ruleset's notes on its rules, and the options that switch its rulings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lonehand.core import names
from lonehand.core.errors import BadInput

Value = bool | int | str

HOUSE_RULE = "house rule"
"""The evidence tag of whatever a player or a scenario has changed."""
TRUTHS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
TAG_AND_MEANING = re.compile(r"^ +(\S.*?) {2,}(\S.*)$", re.MULTILINE)
"""An indented line of a ruleset's credit."""


@dataclass
class Rule:
    """`evidence` says how far the rule can be trusted to be the book's."""

    id: str
    section: str
    evidence: str
    text: str
    enforced: bool = True


@dataclass
class Option:
    """`at_a_real_table` is the default there, if it differs."""

    name: str
    rule: str
    evidence: str
    default: Value
    text: str
    choices: Sequence[str] = ()
    least: int = 0
    most: int = 0
    at_a_real_table: Value | None = None

    def read(self, given: object) -> Value:
        """The value that `given` means, as typed after --set or as written in a file."""
        text = str(given).strip()
        if isinstance(self.default, bool):
            return names.find(text, TRUTHS, f"value for {self.name}:")
        if isinstance(self.default, str):
            return names.pick(text, self.choices, f"value for {self.name}:")
        try:
            number = int(text)
        except ValueError:
            number = self.least - 1
        if not self.least <= number <= self.most:
            raise BadInput(
                f"{self.name} is a whole number from {self.least} to {self.most}, "
                f'not "{names.clipped(text)}".'
            )
        return number

    def values(self) -> str:
        if isinstance(self.default, bool):
            return "true, false"
        return ", ".join(self.choices) or f"{self.least} to {self.most}"


@dataclass
class Notes:
    credit: str
    rules: list[Rule]
    options: list[Option]

    def paragraphs(self) -> list[str]:
        """The credit, less its list of tags."""
        return [line for line in TAG_AND_MEANING.sub("", self.credit).split("\n") if line]

    def tags(self) -> dict[str, str]:
        return dict(TAG_AND_MEANING.findall(self.credit))

    def defaults(self, asked: bool = False) -> dict[str, Value]:
        return {
            option.name: (option.at_a_real_table if asked else None) or option.default
            for option in self.options
        }

    def setting(self, name: str, given: object) -> tuple[str, Value]:
        option = names.find(name, {option.name: option for option in self.options}, "option")
        return option.name, option.read(given)

    def settings(self, given: Mapping[str, object]) -> dict[str, Value]:
        return dict(self.setting(name, value) for name, value in given.items())

    def evidence(self, rule: str) -> str:
        return next(each.evidence for each in self.rules if each.id == rule)
