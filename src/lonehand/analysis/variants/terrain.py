"""What a variant calls each piece of terrain, and a table without one."""

from collections import Counter
from typing import Any

from lonehand.core import names
from lonehand.files.scenarios import Prepared


def numbered(prepared: Prepared) -> list[str]:
    """Such as "wall 2": the second wall that the scenario lists, named or not."""
    seen: Counter[str] = Counter()
    found = []
    for piece in prepared.heading.terrain:
        seen[names.plain(piece.kind)] += 1
        found.append(f"{piece.kind} {seen[names.plain(piece.kind)]}")
    return found


def spellings(prepared: Prepared) -> list[list[str]]:
    """Each piece's, the best first, less any that would fit two pieces."""
    every = []
    for piece, number in zip(prepared.heading.terrain, numbered(prepared), strict=True):
        name = piece.name or ""
        short = name[4:] if name.lower().startswith("the ") else ""
        every.append([each for each in (name, short, piece.kind, number) if names.plain(each)])
    counts = Counter(plain for own in every for plain in set(map(names.plain, own)))
    return [[e for e in own if counts[names.plain(e)] == 1] or own[-1:] for own in every]


def labels(prepared: Prepared) -> list[str]:
    return [own[0] for own in spellings(prepared)]


def by_name(prepared: Prepared) -> dict[str, int]:
    return {each: number for number, own in enumerate(spellings(prepared)) for each in own}


def without(prepared: Prepared, number: int) -> dict[str, Any]:
    pieces = prepared.data["terrain"]
    return prepared.data | {"terrain": pieces[:number] + pieces[number + 1 :]}
