"""The well-formed part of a draft. Whatever is not is told of, and left out."""

import dataclasses
import typing
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, Place, at
from lonehand.core.surveyor import Faults
from lonehand.files.checking import checked, keys_of, with_proper_keys

MOST_FAULTS = 200
MOST_ENTRIES = 6000
"""Beyond so many of either, it is no scenario, and the rest is not read."""


class Salvage:
    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._read = 0
        self._kept: dict[Place, list[int]] = {}
        """Of each list, by its place in the draft, the entries that are left."""

    def of(self, schema: type, data: dict[str, Any], place: Place = ()) -> Any:
        """An instance of the schema, less any bad key or entry. None if it cannot do without."""
        kinds, sound = keys_of(schema), {}
        for key, value in data.items():
            if len(self._faults.found) < MOST_FAULTS:
                with self._faults.at(*place), at(key):
                    name = names.pick(key, kinds, "key")
                    if name in sound:
                        raise BadInput(f'"{name}" is given twice.')
                    sound[name] = value
        lists = {
            key: self._entries(entry, value, (*place, key))
            for key, value in sound.items()
            if isinstance(value, list) and (entry := entry_of(kinds[key]))
        }
        found = self._less_bad_keys(schema, sound | {key: [] for key in lists}, place)
        return None if found is None else dataclasses.replace(found, **lists)

    def as_written(self, place: Place) -> Place:
        """A place in what is left, as it is in the draft."""
        written: Place = ()
        for part in place:
            kept = self._kept.get(written)
            written += (kept[part] if kept and isinstance(part, int) else part,)
        return written

    def _less_bad_keys(self, schema: type, data: dict[str, Any], place: Place) -> Any:
        """An entry with no list of its own is all or nothing."""
        told: set[str | int] = set()
        while True:
            try:
                return checked(schema, with_proper_keys(data, keys_of(schema)))
            except BadInput as error:
                key = error.place[0] if error.place else None
                if key is not None or not told:
                    self._faults.add(error.cause, place + error.place)
                if key not in data or not any(map(entry_of, keys_of(schema).values())):
                    return None
                told.add(key)
                data = {each: value for each, value in data.items() if each != key}

    def _entries(self, schema: type, entries: list[Any], place: Place) -> list[Any]:
        found: dict[int, Any] = {}
        for number, entry in enumerate(entries):
            self._read += 1
            if self._read == MOST_ENTRIES:
                self._faults.add("has too many entries, and the rest are not read.", place)
            if self._read >= MOST_ENTRIES or len(self._faults.found) >= MOST_FAULTS:
                break
            if isinstance(entry, dict):
                found[number] = self.of(schema, entry, (*place, number))
            else:
                with self._faults.at(*place, number):
                    checked(schema, entry)
        self._kept[place] = [number for number, each in found.items() if each is not None]
        return [found[number] for number in self._kept[place]]


def entry_of(kind: Any) -> type | None:
    """The schema of a list's entries, if they have keys."""
    entry = typing.get_args(kind)[0] if typing.get_origin(kind) is list else None
    return entry if isinstance(entry, type) and dataclasses.is_dataclass(entry) else None
