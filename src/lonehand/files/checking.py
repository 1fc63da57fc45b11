"""Checking data from a file against a plain dataclass, with errors that a player can act on."""

import dataclasses
import types
import typing
from functools import cache
from typing import Any, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.sides import MOST_FIGURES
from lonehand.files.terrain import MOST_POINTS

T = TypeVar("T")

MOST_ENTRIES = 2 * MOST_POINTS
"""A list that is so far over any limit is refused unread."""
EXPECTED = {
    "float": "a number",
    "finite": "an ordinary number",
    "int": "a whole number",
    "bool": "true or false",
    "string": "text in quotes",
    "list": "a list",
    "tuple": "two numbers, such as [12, 7.5]",
    "too": "two numbers, such as [12, 7.5]",
    "dict": "a table of keys and values",
    "dataclass": "a table of keys and values",
}


def checked(schema: type[T], data: object) -> T:
    try:
        return typing.cast(T, adapter(typing.cast(type, schema)).validate_python([data])[0])
    except ValidationError as error:
        raise explained(error.errors()[0]) from None


def as_written(schema: type, value: object) -> dict[str, Any]:
    """The data that `checked` would make this value of, less what may be left out."""
    [data] = adapter(schema).dump_python([value], mode="json", exclude_defaults=True)
    return dict(data)


@cache
def adapter(schema: type) -> TypeAdapter[Any]:
    # Inside a list, a dataclass that knows nothing of Pydantic takes the adapter's settings.
    return TypeAdapter(
        typing.cast(Any, types.GenericAlias(list, schema)),
        config=ConfigDict(allow_inf_nan=False, extra="forbid"),
    )


def explained(error: ErrorDetails) -> BadInput:
    place = error["loc"][1:]
    if error["type"] == "missing" and place and isinstance(place[-1], str):
        return BadInput(f'"{place[-1]}" is missing.', place[:-1])
    given = names.clipped(repr(error["input"]))
    if error["type"] == "missing":
        return BadInput(f"should be {EXPECTED['tuple']}, not {given}.", place[:-1])
    if error["type"] == "list_type" and isinstance(error["input"], dict) and place:
        return BadInput(
            f"should be a list. Give each entry the heading [[{place[-1]}]], with double brackets.",
            place,
        )
    expected = EXPECTED.get(error["type"].split("_")[0])
    return BadInput(
        f"should be {expected}, not {given}." if expected else f"{error['msg'].lower()}.", place
    )


@cache
def keys_of(schema: type) -> dict[str, Any]:
    return typing.get_type_hints(schema)


def with_proper_keys(data: object, kinds: dict[str, Any]) -> Any:
    """Spell every key as the schema does. A key that it lacks is an error that offers the nearest."""
    if not isinstance(data, dict):
        return data
    proper: dict[str, Any] = {}
    for key, value in data.items():
        with at(key):
            name = names.pick(key, kinds, "key")
            if name in proper:
                raise BadInput(f'"{name}" is given twice.')
            proper[name] = nested(value, kinds[name])
    return proper


def nested(value: object, kind: Any) -> object:
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return with_proper_keys(value, keys_of(kind))
    if typing.get_origin(kind) is list and isinstance(value, list):
        if len(value) > MOST_ENTRIES:
            limits = f"{MOST_FIGURES} figures and {MOST_POINTS:,} terrain points"
            raise BadInput(f"has {len(value):,} entries. A file may have {limits} at most.")
        items = []
        for number, item in enumerate(value):
            with at(number):
                items.append(nested(item, typing.get_args(kind)[0]))
        return items
    if "float" in str(kind) or int in (kind, *typing.get_args(kind)):
        refuse_truths(value)
    return value


def refuse_truths(value: object) -> None:
    """Pydantic would take true for 1."""
    if isinstance(value, bool):
        raise BadInput(f"should be a number, not {str(value).lower()}.")
    for number, item in enumerate(value if isinstance(value, list) else []):
        with at(number):
            refuse_truths(item)


def check_version(given: object, newest: int, what: str) -> None:
    if isinstance(given, str) and given.isdecimal() and len(given) < 9:
        given = int(given)
    if not isinstance(given, int) or isinstance(given, bool) or given < 1:
        raise BadInput(
            f"should be a whole number such as {newest}, not {names.clipped(repr(given))}.",
            ("version",),
        )
    if given > newest:
        raise BadInput(
            f"this {what} is in format {given}, from a newer Lonehand; this one reads up to {newest}. "
            "Upgrade Lonehand to open it.",
            ("version",),
        )
