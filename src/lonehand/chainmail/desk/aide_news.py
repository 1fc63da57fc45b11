"""The news at a real table, where men who do the same plain thing share a line."""

from itertools import groupby
from typing import Any

from lonehand.chainmail.events import Goes, Stands
from lonehand.chainmail.field import ADVANCE
from lonehand.core.wording import listed


def gathered(events: list[dict[str, Any]], names: list[str]) -> list[dict[str, Any]]:
    lines = []
    for (deed, _), alike in groupby(events, lambda event: (plain_deed(event), event.get("rule"))):
        run = list(alike)
        if deed and len(run) > 1:
            men = listed([names[event["figure"]] for event in run])
            run = [run[0] | {"text": f"{men} {deed}."}]
        lines += run
    return lines


def plain_deed(event: dict[str, Any]) -> str:
    if event["event"] == Stands.event and not event.get("no_way"):
        return "stand still"
    if event["event"] == Goes.event and event["manner"] == ADVANCE and event.get("toward") is None:
        return "advance on the nearest enemy"
    return ""
