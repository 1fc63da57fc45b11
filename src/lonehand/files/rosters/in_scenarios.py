"""A scenario's `roster` keys."""

from pathlib import Path
from typing import Any

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.names import key_in
from lonehand.core.ruleset import Ruleset
from lonehand.core.sides import MOST_FIGURES
from lonehand.files.folders import beside
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.rosters.mustering import too_many
from lonehand.files.rosters.naming import unique
from lonehand.files.rosters.reading import read_roster, settled, text_in
from lonehand.files.rosters.roster import Roster, Squad
from lonehand.files.text import in_file

KEY = "roster"
FILES = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".pdf")
MOST_ROSTERS = 20


def with_rosters_read(
    data: dict[str, Any],
    ruleset: Ruleset,
    house: HouseRules,
    folder: Path | None,
    warnings: list[str] | None,
) -> dict[str, Any]:
    """Each roster, or file that holds one, becomes the figures that it lists."""
    warnings = [] if warnings is None else warnings
    reader = Reader(house, folder, names_in(data), warnings)
    key = key_in(data, "squads")
    if not (ruleset.aide.in_squads or data.get(key)):
        return reader.filled(data, "men", whole=True)
    if key_in(data, KEY):
        raise BadInput("between sides, each [[squads]] entry has its own.", (KEY,))
    if not isinstance(data.get(key), list):
        return data
    squads = []
    for number, squad in enumerate(data[key]):
        with at(key, number):
            squads.append(reader.filled(squad, "figures") if isinstance(squad, dict) else squad)
    return data | {key: squads}


def has_a_roster(data: dict[str, Any]) -> bool:
    """In one of its squads, once it is known to be in shape."""
    return any(key_in(squad, KEY) for squad in data.get(key_in(data, "squads"), []))


def names_a_file(roster: str) -> bool:
    return "\n" not in roster.strip() and roster.strip().lower().endswith(FILES)


def names_in(table: dict[str, Any], depth: int = 0) -> list[str]:
    """Those of the men whom the scenario lists itself."""
    found = []
    for key, value in table.items():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, str) and depth and names.plain(key) in ("name", "names"):
                found.append(item)
            elif isinstance(item, dict) and names.plain(key) in (
                "squads",
                "units",
                "figures",
                "men",
            ):
                found += names_in(item, depth + (names.plain(key) in ("figures", "men")))
    return found


class Reader:
    def __init__(
        self, house: HouseRules, folder: Path | None, taken: list[str], warnings: list[str]
    ) -> None:
        self.house = house
        self.folder = folder
        self.taken = taken
        self.warnings = warnings
        self.heads: list[int] = []

    def filled(self, table: dict[str, Any], under: str, whole: bool = False) -> dict[str, Any]:
        """Its roster's men follow any that it lists `under` that key."""
        key, under = key_in(table, KEY), key_in(table, under) or under
        if not key:
            return table
        side = "" if whole else str(table.get(key_in(table, "name"), ""))
        with at(key):
            squads = self._squads(table[key], side, whole)
        men = [man for squad in squads for man in squad.men]
        given = unique([man.name for man in men], self.taken)
        self.taken += given
        self.heads.append(len(men))
        if sum(self.heads) > MOST_FIGURES:
            raise too_many()
        listed = table.get(under, [])
        entries = [man.entry | {"name": name} for man, name in zip(men, given, strict=True)]
        rest = {each: value for each, value in table.items() if each != key}
        return rest | {under: listed + entries if isinstance(listed, list) else listed}

    def _squads(self, given: object, side: str, whole: bool) -> list[Squad]:
        if isinstance(given, list) and all(isinstance(line, str) for line in given):
            given = "\n".join(given)
        if not isinstance(given, str):
            raise BadInput("should be a list of men in quotes, or the name of a file.")
        if len(self.heads) >= MOST_ROSTERS:
            raise BadInput(f"a scenario may have {MOST_ROSTERS} rosters at most.")
        if not names_a_file(given):
            return self._chosen(given, side, whole)
        path = beside(self.folder, given.strip())
        with in_file(str(path)):
            return self._chosen(text_in(path), side, whole)

    def _chosen(self, text: str, side: str, whole: bool) -> list[Squad]:
        read = settled(read_roster(text, house=self.house, side=side))
        told = [f"{side or 'The arena'}'s roster: {warning}" for warning in read.warnings]
        self.warnings += [warning for warning in told if warning not in self.warnings]
        return read.squads if whole or len(read.squads) == 1 else [squad_called(read, side)]


def squad_called(read: Roster, side: str) -> Squad:
    fitting = [squad for squad in read.squads if names.plain(side) in names.plain(squad.name)]
    fitting = [s for s in fitting if names.plain(s.name) == names.plain(side)] or fitting
    if len(fitting) != 1:
        titles = ", ".join(f'"{squad.name}"' for squad in read.squads[:8])
        raise BadInput(f"it lists several squads: {titles}. Give this one the name of one of them.")
    return fitting[0]
