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


def without_the(name: str) -> str:
    return name[4:] if name.lower().startswith("the ") else name


def spellings(prepared: Prepared) -> list[list[str]]:
    """Each piece's, the best first, less any that would fit two pieces."""
    every = []
    for piece, number in zip(prepared.heading.terrain, numbered(prepared), strict=True):
        name = piece.name or ""
        own = (name, without_the(name), piece.kind, number)
        every.append([each for each in own if names.plain(each)])
    counts = Counter(plain for own in every for plain in set(map(names.plain, own)))
    return [[e for e in own if counts[names.plain(e)] == 1] or own[-1:] for own in every]


def labels(prepared: Prepared) -> list[str]:
    return [own[0] for own in spellings(prepared)]


def by_name(prepared: Prepared) -> dict[str, int]:
    return {each: number for number, own in enumerate(spellings(prepared)) for each in own}


def of_kind(prepared: Prepared, kind: str) -> list[str]:
    pieces = zip(prepared.heading.terrain, labels(prepared), strict=True)
    wanted = names.plain(without_the(kind))
    return [label for piece, label in pieces if names.plain(piece.kind) == wanted]


def without(prepared: Prepared, number: int) -> dict[str, Any]:
    pieces = prepared.data["terrain"]
    return prepared.data | {"terrain": pieces[:number] + pieces[number + 1 :]}
