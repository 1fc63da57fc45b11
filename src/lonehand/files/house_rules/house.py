"""One set of house rules."""

from dataclasses import dataclass, field

from lonehand.core.options import Value
from lonehand.core.ruleset import Tables
from lonehand.files.rulebooks import laid_over, tables_of


@dataclass
class HouseRules:
    """`changes` has the shape of the tables, and holds only the cells that differ from ours."""

    ruleset: str
    changes: Tables = field(default_factory=dict)
    options: dict[str, Value] = field(default_factory=dict)

    def tables(self) -> Tables:
        return laid_over(tables_of(self.ruleset), self.changes)
