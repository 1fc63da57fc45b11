"""Tables: their separators, their header rows, and each row as the words of an entry."""

import csv
import re
from dataclasses import dataclass, field

from lonehand.core import names
from lonehand.core.phrases import COUNTS, QUOTED, WORD, Lexicon
from lonehand.core.quartermaster import KIND, Doubt, Quartermaster, Stores
from lonehand.core.wording import listed

SEPARATORS = "\t;|,"
SPACES = " "
COMMON = {
    "name": "name, figure, model, miniature, mini, unit, man, soldier, character, fighter, "
    "description, label, who, figure name, model name, unit name, nom, nome, nombre, figurine",
    "count": "qty, quantity, count, how many, amount, number of figures, number of men, "
    "no of figures, no of men, figs, figures, men, models, x, nb, qte, quantité, Anzahl, "
    "quantità, qta, cantidad, strength",
    "number": "no, nr, num, number, n",
    "each": "points each, pts each, cost each, each, unit cost, unit price, price each, pts ea, "
    "points per man, points per figure, points per model, cost per man, cost per figure, "
    "cost per model, pts per man, pts/man, pts/fig, points/man, points/figure, points/model",
    "price": "points, pts, pt, cost, price, value, points cost, points value, coût, Punkte, punti, "
    "costo, puntos, Kosten",
    "whole": "total, subtotal, total points, total pts, total cost, line total, points total, sum",
    "squad": "squad, side, force, army, team, player",
    "nation": "nation, nationality, country",
    "notes": "notes, comments, remarks, id, ref",
}
NUMERIC = ("count", "number", "each", "price", "whole")
PRICES = {"each": "{} points each", "price": "{} points", "whole": "{} points in all"}
YES = ("y", "yes", "x", "1", "true", "\u2713", "\u2714", "oui", "ja")
NO = ("n", "no", "0", "false", "none", "non", "nein")
GUARDED = re.compile(r"'+[=+\-@]")


@dataclass
class Cells:
    """A row, less its separators. `number` is a count or a list number."""

    text: str
    name: str = ""
    number: str = ""
    squad: str = ""
    nation: str = ""
    left_out: list[str] = field(default_factory=list)


def split(line: str, separator: str) -> list[str]:
    if separator == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip()[bool(GUARDED.match(cell.strip())) :] for cell in cells]


def without_a_header(line: str) -> str:
    """Cells with tabs between them, if the line is plainly a row."""
    outside = QUOTED.sub('"_"', line)
    for separator in SEPARATORS:
        mark = re.escape(separator)
        if re.search(rf'{mark}"|"{mark}(?! )|^{mark}|{mark}{mark}', outside) or (
            separator in "\t|" and separator in outside
        ):
            return "\t".join(cell for cell in split(line, separator) if cell)
    return line


class Headings:
    """The headings that one game's tables may have."""

    def __init__(self, quartermaster: Quartermaster, stores: Stores) -> None:
        self.quartermaster = quartermaster
        self.stores = stores
        common = {word: key for key, words in COMMON.items() for word in words.split(", ")}
        own = {word: key for key, words in quartermaster.columns.items() for word in words}
        self.lexicon = Lexicon(common | own)

    def key(self, heading: str) -> str:
        """Such as "Weapons and rules" or "Quality (Q)". Empty if it is not known."""
        if heading in ("#", "@"):
            return "number" if heading == "#" else "each"
        terms = self.lexicon.scan(re.sub(r"(?<=[^\W\d]{4}) ?\d$", "", heading))
        keys = [term.thing or "" for term in terms]
        return keys[0] if keys and all(keys) else ""

    def layout(self, line: str) -> "Layout | None":
        """If the line is a header row."""
        if re.search(r"\d\d|\d\+|(?<![^\W\d]{4}) \d|(?i:\b[qc]\d)", line):
            return None
        for separator in SEPARATORS:
            cells = split(line, separator) if separator in line else []
            keys = [self.key(cell) for cell in cells]
            known = [key for key in keys if key]
            enough = len(set(known)) >= 2 and 3 * len(known) > sum(map(bool, cells))
            if enough and not any(self._is_a_value(cell) for cell in cells):
                return Layout(self, separator, cells, keys)
        terms = self.lexicon.scan(line.replace("#", "no"))
        if len({term.thing for term in terms}) >= 3 and all(term.thing for term in terms):
            return Layout(self, SPACES, [t.words for t in terms], [t.thing or "" for t in terms])
        return None

    def _is_a_value(self, cell: str) -> bool:
        gist = self.stores.gist(cell)
        return cell.isdigit() or (KIND in gist.keys and gist.keys == {KIND} and not self.key(cell))


class Layout:
    def __init__(
        self, known: Headings, separator: str, headings: list[str], keys: list[str]
    ) -> None:
        self.quartermaster, self.stores = known.quartermaster, known.stores
        self.separator = separator
        self.headings = headings
        if "whole" in keys and "each" not in keys:
            keys = ["each" if key == "price" else key for key in keys]
        if "name" not in keys and KIND not in keys:
            spare = [n for n, h in enumerate(headings) if not keys[n] and not self._is_gear(h)]
            spare.sort(key=lambda n: not headings[n])
            keys = ["name" if [n] == spare[:1] else key for n, key in enumerate(keys)]
        if keys.count("name") > 1 and KIND not in keys:
            named = [n for n, key in enumerate(keys) if key == "name"]
            keys[max(named, key=lambda n: ("name" not in headings[n].lower(), n))] = KIND
        self.keys = keys

    def _is_gear(self, words: str) -> bool:
        return self.stores.gist(words).all_known

    def unread(self) -> list[str]:
        pairs = zip(self.headings, self.keys, strict=True)
        return [
            heading for heading, key in pairs if heading and not key and not self._is_gear(heading)
        ]

    def echo(self) -> str:
        return "Columns: " + listed([heading for heading in self.headings if heading]) + "."

    def read(self, line: str) -> Cells | None:
        """None for a line that is no row of this table. Raises Doubt."""
        if self.separator == SPACES:
            return self._by_its_numbers(line)
        cells = split(line, self.separator)
        if sum(map(bool, cells)) < 2:
            return None
        found: dict[str, list[str]] = {}
        gear, left_out = [], []
        for place, cell in enumerate(cells):
            key, heading = (
                (self.keys[place], self.headings[place]) if place < len(self.keys) else ("", "")
            )
            if not WORD.search(cell) and cell not in YES:
                continue
            if key and key != "notes":
                found.setdefault(key, []).append(cell)
            elif self._is_gear(heading) and cell.lower() in YES + NO:
                gear += [heading] * (cell.lower() in YES)
            elif self._is_gear(cell) or place >= len(self.keys):
                gear.append(cell)
            elif self._is_gear(heading):
                gear.append(f"{cell} {heading}")
            else:
                left_out.append(cell)
        row = self._worded({key: ", ".join(each) for key, each in found.items()}, gear)
        row.left_out = left_out
        return row

    def _by_its_numbers(self, line: str) -> Cells | None:
        """Where only spaces part the cells, the numbers alone can be told apart."""
        number = r"(?<!\S)\d+\+?(?!\S)"
        keys = [key for key in self.keys if key in (*NUMERIC, *self.quartermaster.numeric)]
        numbers = re.findall(number, line)
        words = [part.strip() for part in re.split(rf"{number}|  ", line) if part.strip()]
        if len(numbers) != len(keys) or not words:
            return None
        return self._worded(dict(zip(keys, numbers, strict=True)) | {"name": words[0]}, words[1:])

    def _worded(self, cells: dict[str, str], gear: list[str]) -> Cells:
        parts = [self.quartermaster.worded(cells), *gear]
        if "count" in cells:
            parts.insert(0, f"{whole(cells['count'], 'count')} x")
        for key, form in PRICES.items():
            cell = cells.get(key, "")
            if re.search(r"(?i)@|each|in all", cell):
                parts.append(cell)
            elif cell and not (key == "whole" and cell.startswith("=")):
                parts.append(form.format(whole(cell, "price")))
        number = "" if "count" in self.keys else cells.get("number", "")
        text = ", ".join(filter(None, parts))
        return Cells(
            text, cells.get("name", ""), number, cells.get("squad", ""), cells.get("nation", "")
        )


def whole(cell: str, what: str) -> str:
    number = re.fullmatch(
        r"(?i)[x\u00d7]? ?(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,]00?)? ?(?:[x\u00d7]|p|pts?\.?|points?)?",
        cell,
    )
    if number:
        return re.sub(r"\D", "", number[1])
    if what == "count" and names.plain(cell) in COUNTS:
        return str(COUNTS[names.plain(cell)])
    advice = " Save the workbook in a spreadsheet, to work it out." * cell.startswith("=")
    raise Doubt(f'the {what} should be a whole number, not "{names.clipped(cell)}".{advice}')
