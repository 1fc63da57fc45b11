"""Making a variant of a set-up from its text."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from lonehand.analysis.setups import Setup
from lonehand.analysis.variants import forces, terms
from lonehand.analysis.variants.objections import with_objections
from lonehand.analysis.variants.wording import Change, changes_in
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.files.scenarios import Prepared

STAGES = {
    "scenario": 0, "house-rules": 1, "rule": 2, "set": 3,
    "add": 4, "remove": 4, "replace": 4, "swap": 4, "player": 5,
}  # fmt: skip
"""The rules are settled before men are placed by them, and the men before they are given bots."""
NO_CHANGE = "This variant changes nothing: the scenario is already played so."


def vary(setup: Setup, text: str, files: bool = True) -> Setup:
    """`setup` is left as it was. Without `files`, no change may name a path."""
    label = "; ".join(line.strip() for line in text.splitlines() if line.strip())
    source = f'variant "{names.printable(names.clipped(label))}"'
    makers: dict[str, Callable[[Setup, str], Setup]] = {
        "scenario": partial(terms.scenario, files=files),
        "house-rules": partial(terms.house_rules, files=files),
        "rule": terms.rule,
        "set": terms.set_option,
        "add": forces.add,
        "remove": forces.remove,
        "replace": forces.replace_man,
        "swap": forces.swap,
        "player": partial(terms.player, files=files),
    }
    try:
        changes = in_order(changes_in(label, list(STAGES)))
    except BadInput as error:
        raise BadInput(error.cause, source=source) from None
    varied, written = setup, setup.prepared
    for change in changes:
        try:
            varied = makers[change.verb](varied, change.words)
        except BadInput as error:
            which = f', at "{names.clipped(str(change))}"' if len(changes) > 1 else ""
            raise BadInput(str(error), source=source + which) from None
        written = varied.prepared if change.verb == "scenario" else written
    prepared = described(with_objections(varied.prepared, written), written, label)
    if essentials(varied) == essentials(setup):
        prepared = replace(prepared, warnings=[*prepared.warnings, NO_CHANGE])
    return Setup(label, prepared, dict(varied.players))


def essentials(setup: Setup) -> tuple[object, ...]:
    return setup.prepared.data, setup.prepared.tables, setup.prepared.options, setup.players


def in_order(changes: list[Change]) -> list[Change]:
    """All the lines of house rules become one change."""
    lines = [change.words for change in changes if change.verb == "rule"]
    rest = [change for change in changes if change.verb != "rule"]
    rules = [Change("rule", "\n".join(lines))] if lines else []
    return sorted(rest + rules, key=lambda change: STAGES[change.verb])


def described(prepared: Prepared, written: Prepared, label: str) -> Prepared:
    """The scenario's own words may no longer be true, so whoever opens a game is told why."""
    if prepared.data == written.data:
        return prepared
    description = f"{prepared.heading.description} Variant: {' '.join(label.split())}.".strip()
    return replace(
        prepared,
        data=prepared.data | {"description": description},
        heading=replace(prepared.heading, description=description),
    )
