"""House rules as a file: every value to start from, or only those that the player has changed."""

import copy
import itertools
import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.core.options import HOUSE_RULE
from lonehand.files.folders import delete, write_whole
from lonehand.files.house_rules.changes import OPTIONS
from lonehand.files.house_rules.comments import TOP, Comments, comments_in, own_comments
from lonehand.files.house_rules.description import Form, Keys, Slot, dug, forms_of
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.outline import Cell, Row, rows_of
from lonehand.files.house_rules.reading import VERSION, from_text, path_in_force
from lonehand.files.house_rules.rows import LIKE, NEW
from lonehand.files.house_rules.values import said
from lonehand.files.rulebooks import notes_of
from lonehand.files.text import read_text

WIDTH = 98
HOW_TO_USE = (
    "Change any value, and delete what you like: a value that is left out, or is the same as ours, "
    "changes nothing. After each come its rule and [our evidence for it].",
    "Check this file with `lonehand house-rules FILE`, and add --use to play by it from then on.",
)


@dataclass
class Line:
    """`path` is that of the cell or the row that it gives."""

    text: str
    path: Keys = ()


def as_data(house: HouseRules) -> dict[str, Any]:
    data = copy.deepcopy(house.changes)
    for form in forms_of(house.ruleset):
        for key, row in (dug(data, form.path) or {}).items():
            if key not in form.ours:
                row[NEW] = True
    return ({OPTIONS: dict(house.options)} if house.options else {}) | data


def exported(house: HouseRules) -> str:
    return written(house, whole=True, comments={})


def keep(house: HouseRules, text: str | None = None) -> None:
    """Put them in force, with the player's comments from `text`, or from the file now in force."""
    path, comments = path_in_force(house.ruleset), Comments()
    if text := read_text(path) if text is None and path.exists() else text:
        before = from_text(text, str(path), house.ruleset)
        ours = comments_in(exported(before) + exported(HouseRules(house.ruleset)))
        comments = own_comments(text, house.ruleset, {comment for _, comment in ours})
    if house.changes or house.options:
        write_whole(path, written(house, whole=False, comments=comments).encode())
    elif comments:
        set_aside(house.ruleset)
    else:
        delete(path)


def put_in_force(house: HouseRules, text: str) -> Path | None:
    """Put a whole file in force. Returns where the last one now lies; it is put back on failure."""
    aside = set_aside(house.ruleset)
    try:
        keep(house, text)
    except BadInput:
        if aside:
            aside.replace(path_in_force(house.ruleset))
        raise
    return aside


def set_aside(ruleset: str) -> Path | None:
    """Where the file that was in force now lies, if there was one."""
    path = path_in_force(ruleset)
    spares = (path.with_suffix(f".old{number or ''}.toml") for number in itertools.count())
    try:
        return path.replace(next(spare for spare in spares if not spare.exists()))
    except FileNotFoundError:
        return None
    except OSError as error:
        raise BadInput(f"cannot be set aside: {error.strerror}.", source=str(path)) from None


def written(house: HouseRules, whole: bool, comments: Comments) -> str:
    """A comment whose cell is no longer written goes to the end."""
    lines = list(options_of(house, whole))
    for form in forms_of(house.ruleset):
        rows = [row for row in rows_of(house, form) if whole or is_changed(row)]
        if rows:
            lines += [Line(""), *(legend(form) if whole else []), *table_of(form, rows, whole)]
    left, body = dict(comments), []
    for line in lines:
        body += [*(left.pop(line.path, []) if line.path else []), line.text]
    title = f"House rules for Lonehand: {catalog.TITLES[house.ruleset]}."
    top = [line.text for text in (title, *(HOW_TO_USE if whole else ())) for line in remark(text)]
    top += [*left.pop(TOP, []), f"version = {VERSION}", f'ruleset = "{house.ruleset}"']
    orphans = [comment for each in left.values() for comment in each]
    return "\n".join([*top, *body, *([""] if orphans else []), *orphans, ""])


def is_changed(row: Row) -> bool:
    return row.added or any(cell.changed for cell in row.cells)


def remark(text: str, indent: str = "") -> list[Line]:
    lines = textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent * 2)
    return [Line(f"# {line}") for line in lines]


def options_of(house: HouseRules, whole: bool) -> Iterator[Line]:
    options = [o for o in notes_of(house.ruleset).options if whole or o.name in house.options]
    yield from [Line(""), Line(f"[{OPTIONS}]")] if options else []
    for option in options:
        yield from remark(f"{option.text} Values: {option.values()}.") if whole else []
        value = house.options.get(option.name, option.default)
        why = cited(option.rule, option.evidence, option.default, option.name in house.options)
        yield Line(f"{option.name} = {as_toml(value)}  # {why}", (OPTIONS, option.name))


def cited(rule: str, evidence: str, ours: Any, changed: bool) -> str:
    if not changed:
        return f"{rule} [{evidence}]"
    return f"{rule} [{HOUSE_RULE}] ours: {said(ours)} [{evidence}]"


def legend(form: Form) -> list[Line]:
    lines = remark(f"{form.title.upper()}. {form.about}")
    if form.each.get("choices"):
        lines += remark(f"Choose from: {', '.join(form.each['choices'])}.")
    for slot in [] if form.keys or form.short else form.slots(""):
        if len(slot.keys) == 1:
            about = ": ".join(filter(None, [slot.means or slot.label, bounds(slot)]))
            lines += remark(f"{slot.keys[0]} = {about}", "  ")
    if form.adds:
        copy_of = f'{LIKE} = "{form.label(form.offered()[0])}"'
        start = (
            ""
            if form.short or form.rows_are_rules
            else f" It can start from another, as with {copy_of}."
        )
        lines += remark(f"To add a {form.adds}, write it as these are, under its own name.{start}")
    return lines


def bounds(slot: Slot) -> str:
    if slot.range:
        return f"{slot.range[0]:g} to {slot.range[1]:g}"
    return "true or false" if slot.kind == "switch" else ", ".join(slot.choices)


def table_of(form: Form, rows: list[Row], whole: bool) -> Iterator[Line]:
    if form.keys or form.short:
        yield Line(f"[{form.heading or dotted(form.path)}]")
        for row in rows:
            yield on_one_line(row, bare=bool(form.keys))
        return
    for number, row in enumerate(rows):
        yield from [Line("")] if number else []
        cells = [c for c in row.cells if c.changed or (whole and not c.idle)]
        why = f"  # [{HOUSE_RULE}]" if row.added else ""
        why = why or ("" if cells else f"  # {cited(row.rule, row.evidence, None, False).strip()}")
        yield Line(f"[{dotted(row.path)}]{why}", tuple(row.path))
        yield from [Line(f"{NEW} = true")] if row.added else []
        for cell in cells:
            key = dotted(cell.path[len(row.path) :])
            yield Line(f"{key} = {as_toml(cell.value)}  # {source_of(cell)}", tuple(cell.path))


def source_of(cell: Cell) -> str:
    if cell.ours is None:
        return f"{cell.rule} [{HOUSE_RULE}]".strip()
    return cited(cell.rule, cell.evidence, cell.ours, cell.changed).strip()


def on_one_line(row: Row, bare: bool) -> Line:
    key, first, path = dotted(row.path[-1:]), row.cells[0], tuple(row.path)
    if row.added:
        value = f"{{ {first.path[-1]} = {as_toml(first.value)}, {NEW} = true }}"
        return Line(f"{key} = {value}  # {source_of(first)}", path)
    if first.kind == "grid":
        return Line(f"{key} = {as_grid(first)}", path)
    now, ours = first.value, first.ours
    if len(row.cells) > 1:
        now, ours = (" ".join(str(getattr(c, k)) for c in row.cells) for k in ("value", "ours"))
    means = f" {first.means}" if bare and first.means else ""
    why = cited(row.rule, row.evidence, ours, is_changed(row))
    return Line(f"{key} = {as_toml(now)}  # {why}{means}", path)


def as_grid(cell: Cell) -> str:
    lines = [f"[  # {cell.rule} [{HOUSE_RULE if cell.changed else cell.evidence}]"]
    for head, row, ours in zip(cell.rows, cell.value, cell.ours, strict=True):
        was = f", ours: {' | '.join(ours)}" if row != ours else ""
        lines.append(f"  {as_toml(row)},  # {head}{was}")
    return "\n".join([*lines, "]"])


def dotted(keys: Keys | list[str]) -> str:
    return ".".join(key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else as_toml(key) for key in keys)


def as_toml(value: Any) -> str:
    """Numbers, truths, printable text and lists of them are written alike in JSON and TOML."""
    return json.dumps(value, ensure_ascii=False)
