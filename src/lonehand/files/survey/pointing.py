"""A fault as the editor shows it: with the name of its entry, and a point on the table."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, Place, spell
from lonehand.core.shapes import Point
from lonehand.core.surveyor import Finding
from lonehand.core.wording import capital
from lonehand.files.checking import checked
from lonehand.files.objectives import Site
from lonehand.files.survey.reading import Layout


def told(finding: Finding, draft: dict[str, Any], layout: Layout | None) -> Finding:
    """Loading's words follow a place. Those that come with a point name a man already."""
    entries, text = entries_along(draft, finding.place), finding.text
    if finding.level == "error" and (finding.at is None or text[:1].islower()):
        text = f"{subject(finding.place, entries)}: {text}" if finding.place else text
    points = [finding.at, *(point_in(entry) for entry in reversed(entries.values()))]
    point = next(filter(None, points), None)
    on_the_table = layout.table.nearest_on(*point, 0.0) if layout and point else None
    return replace(finding, text=capital(text), at=on_the_table)


def entries_along(draft: dict[str, Any], place: Place) -> dict[int, dict[str, Any]]:
    """Each entry of a list that a place is in, by how much of the place leads to it."""
    found: dict[int, dict[str, Any]] = {}
    here: object = draft
    for depth, part in enumerate(place, start=1):
        if isinstance(here, dict):
            here = here.get(part)
        elif isinstance(here, list) and isinstance(part, int) and part < len(here):
            here = here[part]
            found |= {depth: here} if isinstance(here, dict) else {}
    return found


def subject(place: Place, entries: dict[int, dict[str, Any]]) -> str:
    """Such as "the mill, outline" or "terrain 3 (wall), width"."""
    for depth, entry in reversed(entries.items()):
        name, kind, rest = entry.get("name"), entry.get("kind"), place[depth:]
        if isinstance(name, str) and name.strip():
            return spell((names.clipped(name), *(() if rest == ("figures",) else rest)))
        if isinstance(kind, str):
            return spell((f"{spell(place[:depth])} ({names.clipped(kind)})", *rest))
    return spell(place)


def point_in(entry: dict[str, Any]) -> Point | None:
    lists = [entry.get(key) for key in ("line", "outline", "zone")]
    for point in [entry.get("at"), *(each[0] for each in lists if isinstance(each, list) and each)]:
        with suppress(BadInput):
            return checked(Site, {"name": "", "at": point}).at
    return None
