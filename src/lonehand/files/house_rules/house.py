"""One set of house rules."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from lonehand.core.changes import CHANGES
from lonehand.core.options import HOUSE_RULE, Notes, Rule, Value
from lonehand.core.ruleset import Tables
from lonehand.files.house_rules.description import ALSO, Form, dug, forms_of, in_words, rests_on
from lonehand.files.house_rules.outline import changes_in
from lonehand.files.house_rules.values import said
from lonehand.files.rulebooks import laid_over, notes_of, tables_of

MOST_BESIDE_A_RULE = 4
RESTS = f"; {HOUSE_RULE} in "


@dataclass
class HouseRules:
    """`changes` has the shape of the tables, and holds only the cells that differ from ours."""

    ruleset: str
    changes: Tables = field(default_factory=dict)
    options: dict[str, Value] = field(default_factory=dict)

    @classmethod
    def within(cls, ruleset: str, tables: Tables) -> "HouseRules":
        """Those that were laid on these tables, less any options."""
        return cls(ruleset, tables.get(CHANGES, {}))

    def tables(self) -> Tables:
        """They hold the changes too, so that whoever has the tables can tell what is ours."""
        ours = tables_of(self.ruleset)
        if not self.changes:
            return ours
        tables = laid_over(ours, copy.deepcopy(self.changes)) | {CHANGES: self.changes}
        for form in forms_of(self.ruleset):
            for key in [] if form.keys else dug(self.changes, form.path) or []:
                finish(form, key, dug(tables, form.path), dug(self.changes, form.path)[key])
        return tables

    def lines(self) -> list[str]:
        """Each change in a player's words."""
        ours = notes_of(self.ruleset).defaults()
        return [change.words for change in changes_in(self)] + [
            f"{in_words(name)}: {said(value)} (ours: {said(ours[name])})"
            for name, value in self.options.items()
        ]

    def notes(self) -> Notes:
        """The ruleset's notes, in which each rule that these amend is tagged so, and says how."""
        notes, amended = notes_of(self.ruleset), dict[str, list[str]]()
        if not self.changes:
            return notes
        for change in changes_in(self):
            for rule in change.rules:
                amended.setdefault(rule, []).append(change.words)
        known = {rule.id for rule in notes.rules}
        added = [
            Rule(name, "House rules", HOUSE_RULE, f"{'. '.join(words)}.")
            for name, words in amended.items()
            if name and name not in known
        ]
        rules = [marked(rule, amended, rests_on(self.ruleset)) for rule in notes.rules]
        credit = f"{notes.credit.rstrip()}\n  {HOUSE_RULE}   your own, or the scenario's\n"
        return replace(notes, credit=credit, rules=rules + added)


def finish(form: Form, key: str, table: Tables, changed: Tables) -> None:
    """Leave a row as if we had written it so: with no idle cell, and its own tag."""
    row = table[key] = (form.blank if key not in form.ours else {}) | table[key]
    for slot in form.slots(key):
        name = slot.keys[0]
        if slot.goes_with and row.get(slot.goes_with):
            row[name] = slot.within(row)
        elif slot.goes_with or (slot.default is not None and slot.within(row) == slot.default):
            row.pop(name, None)
        elif name in changed:
            row |= slot.sets
    if key not in form.ours or set(changed) != {ALSO}:
        row["evidence"] = HOUSE_RULE


def marked(rule: Rule, amended: dict[str, list[str]], rests: dict[str, list[str]]) -> Rule:
    if words := amended.get(rule.id):
        more = len(words) - MOST_BESIDE_A_RULE
        shown = words[:MOST_BESIDE_A_RULE] + ([f"And {more} more"] if more > 0 else [])
        text = f"{rule.text} [{rule.evidence}] House rule: {'. '.join(shown)}."
        enforced = rule.enforced or any(each.startswith(f"{rule.id},") for each in words)
        return replace(rule, evidence=HOUSE_RULE, text=text, enforced=enforced)
    others = [each for each in rests.get(rule.id, []) if each in amended]
    return replace(rule, evidence=resting_on(rule.evidence, others))


def resting_on(evidence: str, amended: list[str], doubts: Sequence[str] = ()) -> str:
    """The tag of a rule that is ours, but takes numbers from these that are not, or are in doubt."""
    own, _, named = evidence.partition(RESTS)
    own = "; ".join([own, *doubts])
    rules = dict.fromkeys([*filter(None, named.split(", ")), *amended])
    return f"{own}{RESTS}{', '.join(rules)}" if rules else own
