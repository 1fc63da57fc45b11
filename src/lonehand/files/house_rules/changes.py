"""From the data of a house-rules file to the cells that it changes."""

import copy
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from lonehand import catalog
from lonehand.core import names
from lonehand.core.errors import BadInput, Place, at
from lonehand.core.options import TRUTHS
from lonehand.files.house_rules import rows
from lonehand.files.house_rules.description import ALSO, Form, Keys, dug, forms_of, in_words, put
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.values import quoted, read_value, text
from lonehand.files.rulebooks import laid_over, notes_of, tables_of

OPTIONS = "options"
HEADING = ("version", "ruleset")


class Reader:
    """Lays a file's data over other house rules. `places` says where each key was written."""

    def __init__(self, under: HouseRules) -> None:
        self._ruleset = under.ruleset
        self._forms = forms_of(under.ruleset)
        self._ours = tables_of(under.ruleset)
        self._given = copy.deepcopy(under.changes)
        self._options = dict(under.options)
        self.places: dict[Keys, Place] = {}

    def read(self, data: dict[str, Any]) -> HouseRules:
        for form, name, given, place in self._rows_in(data, (), ()):
            with at(*place):
                self._read_row(form, name, given, place)
        house = HouseRules(self._ruleset, {}, self._options)
        for form in self._forms:
            self._keep_what_differs(form, house)
        self._check(house)
        return house

    def _rows_in(
        self, data: object, path: Keys, place: Place
    ) -> Iterator[tuple[Form, str, object, Place]]:
        if not isinstance(data, dict):
            raise BadInput(f"should be a heading with keys under it, not {quoted(data)}.", place)
        here = [f for f in self._forms if path in (f.path, (f.heading,))]
        deeper = [f.path for f in self._forms if f.path[: len(path)] == path != f.path]
        known = [each[len(path)] for each in deeper] + ([] if path else [OPTIONS, *HEADING])
        for key, value in data.items():
            with at(*place, key):
                offered = [*known, *(name for form in here for name in form.offered())]
                if not rows.is_among(key, offered) and rows.is_left_alone(
                    key, value, dug(self._ours, path)
                ):
                    continue
                is_row = here and not rows.is_among(key, known)
                proper = "" if is_row else self._heading(key, known, path)
                if proper == OPTIONS:
                    self._read_options(value, (key,))
            if is_row:
                yield here[0], key, value, (*place, key)
            elif proper not in (OPTIONS, *HEADING):
                yield from self._rows_in(value, (*path, proper), (*place, key))

    def _heading(self, key: str, known: list[str], path: Keys) -> str:
        """A key that is right but for its heading is sent there."""
        homes = {form.path[-1]: ".".join(form.path) for form in self._forms}
        for form in self._forms:
            homes = dict.fromkeys(form.offered(), form.heading or ".".join(form.path)) | homes
        homes |= dict.fromkeys(notes_of(self._ruleset).defaults(), OPTIONS)
        if not rows.is_among(key, known) and rows.is_among(key, homes):
            home = names.find(key, homes, "key")
            raise BadInput(f'"{key}" belongs under the heading [{home}].')
        return names.pick(key, known, "table" if path else "key")

    def _read_options(self, given: object, place: Place) -> None:
        notes = notes_of(self._ruleset)
        if not isinstance(given, dict):
            raise BadInput(f"should be a heading with keys under it, not {quoted(given)}.")
        for key, value in given.items():
            with at(key):
                name, self._options[name] = notes.setting(key, value)
                self._note_place((OPTIONS, name), (*place, key))
            if self._options[name] == notes.defaults()[name]:
                del self._options[name]

    def _note_place(self, path: Keys, place: Place) -> None:
        if path in self.places:
            raise BadInput(f"{', '.join(map(in_words, path[-2:]))} is given twice.")
        self.places[path] = place

    def _table(self, form: Form) -> dict[str, Any]:
        return laid_over(form.ours, dug(self._given, form.path) or {})

    def _read_row(self, form: Form, name: str, given: Any, place: Place) -> None:
        table, given = self._table(form), rows.spelt_out(form, given)
        is_new, like = False, None
        if form.adds:
            marks = {names.plain(key): value for key, value in given.items()}
            given = {k: v for k, v in given.items() if names.plain(k) not in (rows.NEW, rows.LIKE)}
            with at(rows.NEW):
                is_new = names.find(str(marks.get(rows.NEW, False)), TRUTHS, "value")
            if rows.LIKE in marks:
                with at(rows.LIKE):
                    like = names.find(
                        text(marks[rows.LIKE]), rows.spellings_in(form, table), form.adds
                    )
        key = rows.row_meant(form, table, name, is_new or like is not None)
        path, slots = (*form.path, key), form.slots(key)
        if key not in table:
            if len(table) - len(form.ours) >= form.most_added:
                raise BadInput(f"house rules may add {form.most_added} to this table at most.")
            put(self._given, path, {})
        for slot in slots if like else []:
            if slot.keys != (ALSO,) and dug(table, (str(like), *slot.keys)) is not None:
                put(self._given, path + slot.keys, slot.within(table[str(like)]))
        for slot, value, inner in rows.cells_in(slots, given, form.ours.get(key)):
            with at(*inner):
                self._note_place(path + slot.keys, place + inner)
                before = slot.within(table.get(key))
                put(self._given, path + slot.keys, read_value(slot, value, before))
        self.places.setdefault(path, place)
        if key not in form.ours:
            check_whole(form, key, dug(self._given, path), is_new or like is not None)

    def _keep_what_differs(self, form: Form, house: HouseRules) -> None:
        table = self._table(form)
        for key, row in (dug(self._given, form.path) or {}).items():
            path, ours = (*form.path, key), form.ours.get(key)
            if ours is None:
                put(house.changes, path, {})
            for slot in form.slots(key):
                value = dug(row, slot.keys)
                follows = slot.same_as and dug(ours, slot.keys) is None
                usual = table[key][slot.same_as] if follows else slot.within(ours)
                needed = ours is None and slot.goes_with and row.get(slot.goes_with)
                if value is None or (value == usual and not needed):
                    continue
                if slot.goes_with and not table[key].get(slot.goes_with):
                    cause = f'has no effect without "{slot.goes_with}".'
                    raise BadInput(cause, self.places.get(path + slot.keys, path))
                put(house.changes, path + slot.keys, value)

    def _check(self, house: HouseRules) -> None:
        if not house.changes:
            return
        tables = house.tables()
        try:
            for form in self._forms:
                with at(*form.path):
                    check_rising(form, dug(tables, form.path), dug(house.changes, form.path) or {})
                    check_names(form, dug(tables, form.path), dug(house.changes, form.path) or {})
            catalog.ruleset(self._ruleset).check_tables(tables)
        except BadInput as error:
            path = tuple(map(str, error.place))
            if place := self.places.get(path) or self.places.get(path[:-1]):
                raise BadInput(error.cause, place) from None
            raise BadInput(f"{error.cause} These house rules must change it too.", path) from None


def check_whole(form: Form, key: str, row: dict[str, Any], is_new: bool) -> None:
    missing = [
        ".".join(slot.keys)
        for slot in form.slots(key)
        if dug(row, slot.keys) is None
        and (row.get(slot.goes_with) or (slot.default is None and not slot.same_as))
    ]
    if missing:
        unknown = "" if is_new else f"{names.unknown(key, form.offered(), form.adds)} "
        copy_of = f'{rows.LIKE} = "{form.label(form.offered()[0])}"'
        raise BadInput(
            f"{unknown}A new {form.adds} also needs: {', '.join(missing)}. "
            f"Or start from another, as with {copy_of}."
        )


def check_rising(form: Form, table: dict[str, Any], changed: dict[str, Any]) -> None:
    """The list names rows of one value each, or else the cells of every row."""
    of_rows = bool(form.keys or form.short)
    for low, high in (pair for each in form.rising for pair in pairwise(each)):
        for row in [()] if of_rows else [(key,) for key in changed]:
            less, more = (dug(table, (*row, key, *form.short)) for key in (low, high))
            if less > more:
                raise BadInput(
                    f"{in_words(low)} ({less}) cannot be more than {in_words(high)} ({more}).",
                    (*row, low if dug(changed, (*row, low)) is not None else high),
                )


def check_names(form: Form, table: dict[str, Any], changed: dict[str, Any]) -> None:
    owners: dict[str, str] = {}
    for key in sorted(table, key=lambda key: key in changed) if form.adds else []:
        with at(key):
            for name in form.names(key, table[key].get(ALSO, [])):
                rows.check_name(name)
                if (owner := owners.setdefault(names.plain(name), key)) != key:
                    raise BadInput(
                        f'"{name}" is already a name of {form.label(owner)}. Take it out of '
                        f'that one\'s "{ALSO}", or choose another.'
                    )
