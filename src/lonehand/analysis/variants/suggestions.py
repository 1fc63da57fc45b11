"""Ready-made variants, for a page to offer."""

from itertools import chain, zip_longest

from lonehand.analysis.setups import Setup
from lonehand.analysis.variants import terrain
from lonehand.analysis.variants.changes import NO_CHANGE, vary
from lonehand.analysis.variants.wording import quoted
from lonehand.core.errors import BadInput
from lonehand.core.options import Option, Value
from lonehand.files.scenarios import Prepared

MOST_SIDES = 2
MOST_PIECES = 2
MOST_SETTINGS = 6


def suggestions(setup: Setup) -> list[str]:
    """Each has been tried, and changes something."""
    prepared = setup.prepared
    sides = [quoted(side) for side in setup.sides()[:MOST_SIDES]]
    in_squads = prepared.in_squads
    texts = [
        "swap",
        *([f"add {side}=2" for side in sides] if in_squads else ["add 2"]),
        *(f"remove {quoted(label)}" for label in obstacles_first(prepared)[:MOST_PIECES]),
        "player all=rush",
        *(f"player {side}=idle" for side in sides[: None if in_squads else 1]),
        *(["house-rules none"] if prepared.house.changes else []),
        *settings(prepared)[:MOST_SETTINGS],
    ]
    return [text for text in texts if makes_a_change(setup, text)]


def obstacles_first(prepared: Prepared) -> list[str]:
    """Walls, as what a designer most often doubts; and then in the scenario's order."""
    pieces = zip(prepared.heading.terrain, terrain.labels(prepared), strict=True)
    return [label for _, label in sorted(pieces, key=lambda each: each[0].kind != "wall")]


def settings(prepared: Prepared) -> list[str]:
    """One other value of each option, before a second of any."""
    by_option = [
        [f"set {option.name}={value}" for value in others(option, prepared.options[option.name])]
        for option in prepared.notes.options
    ]
    return [text for text in chain(*zip_longest(*by_option)) if text]


def others(option: Option, value: Value) -> list[str]:
    if isinstance(value, bool):
        return [str(not value).lower()]
    return [each for each in option.choices if each != value]


def makes_a_change(setup: Setup, text: str) -> bool:
    try:
        return NO_CHANGE not in vary(setup, text, files=False).prepared.warnings
    except BadInput:
        return False
