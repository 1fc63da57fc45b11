"""Events as they are shown and saved: plain data, with their words and their evidence tag."""

import re
from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from itertools import groupby
from typing import Any

from lonehand import catalog
from lonehand.core.events import Aside, Briefing, Event, ObjectiveNews, Placed, Reason, Ruled
from lonehand.core.options import HOUSE_RULE
from lonehand.core.ruleset import Figure, in_squads
from lonehand.core.state import State
from lonehand.core.wording import comma_for, listed
from lonehand.files.house_rules.house import resting_on
from lonehand.files.scenarios import Prepared
from lonehand.game.entries import EventData, Seats

UMPIRE = "umpire"
"""Who an answer is `by`, when the player gives it for a bot."""
FOR_OBJECTIVES = "for objectives"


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
    if isinstance(event, Reason) and event.player == UMPIRE:
        event = Ruled(event.figure, event.reason, rule="U1")
    data: EventData = {"event": event.name(), "text": "", **as_json(event)}
    if isinstance(event, Reason) and event.player in catalog.STYLES:
        event = replace(event, player=catalog.TACTICIAN)  # Its style would clutter every line.
    worded = isinstance(event, (Aside, Briefing, ObjectiveNews, Placed, Ruled))
    data["text"] = data["note"] if worded else prepared.ruleset.narrate(event, state)
    if isinstance(event, Ruled):
        data["text"] = f"Umpire's ruling: {event.note}"
    if data.pop("rule"):
        data |= {"rule": event.rule, "evidence": evidence_for(prepared, event.rule, data)}
    return data


def evidence_for(prepared: Prepared, rule: str, data: EventData) -> str:
    """The tag of its rule. It also names a modifier's rule that is ours, unconfirmed or a house rule."""
    evidence = prepared.notes.evidence(rule)
    rolls = data.get("throws") or [data]
    added = {each["rule"] for r in rolls for each in r.get("modifiers") or r.get("bonuses") or []}
    if evidence == HOUSE_RULE or not added:
        return evidence
    others = [each for each in prepared.notes.rules if each.id in added and each.id != rule]
    doubts = [f"{each.id} {doubt}" for each in others if (doubt := doubt_in(each.evidence))]
    amended = [each.id for each in others if each.evidence == HOUSE_RULE]
    return resting_on(evidence, amended, doubts)


def doubt_in(evidence: str) -> str:
    doubt = re.search(r"\b(ours|unconfirmed)\b", evidence)
    return "" if doubt is None else f"in part {doubt[0]}" if doubt.start() else doubt[0]


def roll_call(figures: Sequence[Figure]) -> list[str]:
    """Each man on a line; or, where sides have several, each side with its like men together."""
    if not in_squads(figures):
        return [f"  {figure.name}, {figure.profile}" for figure in figures]
    lines, comma = [], comma_for([figure.name for figure in figures])
    for side, own in groupby(figures, key=lambda figure: figure.side):
        lines.append(f"{side}:")
        for profile, alike in groupby(own, key=lambda figure: figure.profile):
            lines.append(f"  {comma.join(figure.name for figure in alike)}: {profile}")
    return lines


def remark_on(prepared: Prepared, state: State, seats: Seats) -> str:
    """Which of the seated bots will not play for the objectives, if there are any."""
    if state.mission is None or not state.mission.objectives:
        return ""
    sides, bots = state.sides(), catalog.bots(prepared.ruleset)
    free = [side for side in sides if side not in seats.players]
    his = free if seats.to_pick and len(free) == 1 else []
    kinds = dict.fromkeys(seats.kind(side) for side in sides if side not in his)
    if prepared.table is None:  # One that searches leaves its turns there to the usual bot.
        bots |= {k: bots[prepared.ruleset.default_bot] for k, bot in bots.items() if bot.searches}
    blind = [k for k in kinds if k in bots and not bots[k].heeds_objectives(prepared.in_squads)]
    if not blind:
        return ""
    who = f"bot {blind[0]} does" if len(blind) == 1 else f"bots {listed(blind)} do"
    instead = " The tactician does." if prepared.table else ""  # It cannot play at a real table.
    return f"The {who} not play {FOR_OBJECTIVES}.{instead}"


def remark_in(events: list[EventData]) -> str:
    """That remark as a save has it. It is of the players, and no rule gives it."""
    notes = [each["text"] for each in events if each["event"] == "briefing" and "rule" not in each]
    return next((note for note in reversed(notes) if f" {FOR_OBJECTIVES}." in note), "")


def opening_events(prepared: Prepared, seed: int, state: State, remark: str) -> list[EventData]:
    heading, figures = prepared.heading, prepared.ruleset.figures(state)
    defaults = prepared.notes.defaults(asked=prepared.table is None)
    changed = [
        f"{name} = {str(value).lower()}"
        for name, value in prepared.options.items()
        if value != defaults[name]
    ]
    lines = [f"{heading.title or prepared.name} (seed {seed})", heading.description.strip()]
    lines += [f"Options: {', '.join(changed)}."] if changed else []
    house_rules = prepared.house.lines()
    lines += ["House rules:", *(f"  {line}" for line in house_rules)] if house_rules else []
    lines += roll_call(figures)
    start = {
        "event": "start",
        "text": "\n".join(filter(None, lines)),
        "scenario": prepared.name,
        "ruleset": prepared.ruleset.name,
        "seed": seed,
        "options": prepared.options,
        **({"house_rules": house_rules} if house_rules else {}),
        "table": prepared.table and {"width": prepared.plan.width, "depth": prepared.plan.depth},
        "figures": as_json(figures),
    }
    briefing = prepared.scenario.briefing()
    if remark:  # It follows the objectives, and only the turn limit follows it.
        briefing.insert(len(briefing) - bool(heading.turn_limit), Briefing(remark))
    return [start, *(told(prepared, event, state) for event in briefing)]
