"""Events as they are shown and saved: plain data, with their words and their evidence tag."""

from dataclasses import fields, is_dataclass
from typing import Any

from lonehand.core.events import Event
from lonehand.core.state import State
from lonehand.files.scenarios import Prepared
from lonehand.game.record import EventData


def as_json(value: Any) -> Any:
    """The value as it would come back from a JSON file."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (list, tuple)):
        return [as_json(item) for item in value]
    if is_dataclass(value):
        return {field.name: as_json(getattr(value, field.name)) for field in fields(value)}
    return value


def told(prepared: Prepared, event: Event, state: State) -> EventData:
    data: EventData = {
        "event": event.event,
        "text": prepared.ruleset.narrate(event, state),
        **as_json(event),
    }
    if data.pop("rule"):
        data |= {"rule": event.rule, "evidence": prepared.notes.evidence(event.rule)}
    return data


def opening_events(prepared: Prepared, seed: int, state: State) -> list[EventData]:
    heading, figures = prepared.heading, prepared.ruleset.figures(state)
    defaults = prepared.notes.defaults()
    changed = [
        f"{name} = {str(value).lower()}"
        for name, value in prepared.options.items()
        if value != defaults[name]
    ]
    lines = [f"{heading.title or prepared.name} (seed {seed})", heading.description.strip()]
    lines += [f"Options: {', '.join(changed)}."] if changed else []
    lines += [f"  {figure.name}, {figure.profile}" for figure in figures]
    start = {
        "event": "start",
        "text": "\n".join(filter(None, lines)),
        "scenario": prepared.name,
        "ruleset": prepared.ruleset.name,
        "seed": seed,
        "options": prepared.options,
        "table": as_json(heading.table),
        "figures": as_json(figures),
    }
    return [start, *(told(prepared, event, state) for event in prepared.scenario.briefing())]
