"""Users' TOML files, however their editor saved them, and the line that an error is on."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, Place

MOST_TEXT = 2_000_000
MOST_BINARY = 20_000_000
"""For a picture or a workbook."""
PART = r"""[\w-]++|"[^"]*+"|'[^']*+'"""
DOTTED = rf"\s*+((?:{PART})(?:\s*+\.\s*+(?:{PART})){{0,8}})\s*+"
HEADER = re.compile(rf"\s*+(\[\[?){DOTTED}\]\]?\s*+(?:#|$)")
KEY = re.compile(rf"{DOTTED}=")
ENDLESS = {
    "a key has too many dots in it.": rf"(?m)(?:^|[\[{{,])[ \t]*+(?:(?:{PART})[ \t]*+\.[ \t]*+){{30}}",
    "a word or number is too long.": r"\b\w{1000}",
}
"""tomllib's time and memory grow with the square of a key's parts, and Python prints no huge number."""


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}.", source=str(path)) from None
    check_size(content, most, str(path))
    return content


def check_size(content: bytes, most: int, source: str) -> None:
    if len(content) > most:
        raise BadInput(f"is larger than the limit of {most // 1_000_000} MB.", source=source)


def read_text(path: Path) -> str:
    return as_text(read_bytes(path, MOST_TEXT), str(path))


def as_text(content: bytes, source: str) -> str:
    check_size(content, MOST_TEXT, source)
    unicode = json.detect_encoding(content)  # Which of the UTFs, with a BOM or without.
    for encoding in (unicode, "cp1252") if unicode.startswith("utf-8") else (unicode,):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r\n?", "\n", text).replace("\u00a0", " ")  # As pasted from a web page.
    raise BadInput("is not a text file. Save it as UTF-8.", source=source)


def parse_toml(text: str, source: str) -> dict[str, Any]:
    for cause, pattern in ENDLESS.items():
        if found := re.search(pattern, text):
            raise BadInput(cause, source=f"{source}, line {len(text[: found.end()].splitlines())}")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause, _, where = str(error).partition(" (at ")
        number = re.match(r"line (\d+)", where)
        line = text.split("\n")[int(number[1]) - 1] if number else ""
        advice = (
            ' Use straight quotes (").' if re.search("[\u201c\u201d\u2018\u2019]", line) else ""
        )
        shown = f" in: {names.clipped(line.strip())}" if line.strip() else ""
        place = f"{source}, {where.rstrip(')')}" if where else source
        raise BadInput(f"not valid TOML: {cause.lower()}{shown}.{advice}", source=place) from None


@contextmanager
def in_file(source: str, text: str = "") -> Iterator[None]:
    """Name the file, and the line if it can be found, in any bad input met in this block."""
    try:
        yield
    except BadInput as error:
        line = line_of(text, error.place)
        raise BadInput(
            error.cause, error.place, error.source or source + (f", line {line}" if line else "")
        ) from None


def line_of(text: str, place: Place) -> int | None:
    """The line of the deepest part of a place that has a header or a key of its own."""
    return deepest(lines_of(text), place) if place else None


def deepest(lines: dict[Place, int], place: Place) -> int | None:
    wanted = tuple(names.plain(part) if isinstance(part, str) else part for part in place)
    starts = (wanted[:depth] for depth in range(len(wanted), 0, -1))
    return next((lines[start] for start in starts if start in lines), None)


def lines_of(text: str) -> dict[Place, int]:
    """The first line on which each place is named, by a header or a key."""
    lines: dict[Place, int] = {}
    counts: dict[Place, int] = {}
    section: Place = ()
    for number, line in enumerate(text.split("\n"), start=1):
        here: Place = ()
        if header := HEADER.match(line):
            *parents, last = parts_of(header[2])
            section = ()
            for parent in parents:
                section += (parent,)
                section += (counts[section],) if section in counts else ()
            section += (last,)
            if header[1] == "[[":
                counts[section] = counts.get(section, -1) + 1
                section += (counts[section],)
            here = section
        elif key := KEY.match(line):
            here = (*section, *parts_of(key[1]))
        for depth in range(len(here)):
            lines.setdefault(here[: depth + 1], number)
    return lines


def parts_of(key: str) -> list[str]:
    return [names.plain(part) for part in re.findall(PART, key)]
