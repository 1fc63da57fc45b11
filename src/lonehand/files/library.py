"""The scenarios that go by a name: the built-in ones, and the player's own in the data folder."""

import hashlib
import itertools
import re
import unicodedata
from pathlib import Path

from lonehand import catalog
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.files.folders import TAKEN_ON_WINDOWS, data_folder
from lonehand.files.rulebooks import DATA
from lonehand.files.text import MOST_TEXT, read_bytes

EARLIER = "earlier"
"""The folder, inside that of the player's scenarios, for those that were removed or rewritten."""


def own_folder() -> Path:
    return data_folder() / "scenarios"


def built_in_paths() -> dict[str, Path]:
    return by_name(list((DATA / "scenarios").glob("*.toml")))


def own_paths() -> dict[str, Path]:
    """One that has the name of a built-in scenario or of a ruleset goes by its file's whole name."""
    found = [
        path for path in own_folder().glob("*.toml") if path.is_file() and not path.is_symlink()
    ]
    return {
        path.name if names.plain(name) in reserved() else name: path
        for name, path in by_name(found).items()
    }


def by_name(paths: list[Path]) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in paths if names.plain(path.stem)))


def reserved() -> set[str]:
    return {names.plain(name) for name in [*built_in_paths(), *catalog.RULESETS]}


def all_paths() -> dict[str, Path]:
    return built_in_paths() | own_paths()


def path_of(name: str) -> Path:
    """No path is ever made from the name."""
    paths = all_paths()
    return paths.get(name) or names.find(name, paths, "scenario")


def own_path(name: str) -> Path:
    path = path_of(name)
    if path.parent != own_folder():
        raise BadInput(f'"{path.stem}" is built in. Save a copy of your own.')
    return path


def photo_of(name: str) -> Path:
    return own_path(name).with_suffix(".jpg")


def stamp_of(path: Path) -> str:
    """It changes whenever the file does."""
    return hashlib.sha256(read_bytes(path, MOST_TEXT)).hexdigest()[:16]


def file_stem(title: str) -> str:
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", title).lower() if not unicodedata.combining(c)
    )
    stem = "-".join(re.findall(r"[^\W_]+", letters))[:50].strip("-")
    return f"my-{stem or 'table'}" if not stem or re.fullmatch(TAKEN_ON_WINDOWS, stem) else stem


def unused_path(title: str) -> Path:
    """For a new scenario of the player's own."""
    return unused_in(own_folder(), file_stem(title), reserved())


def unused_in(folder: Path, stem: str, taken: set[str]) -> Path:
    taken = taken | {names.plain(path.stem) for path in folder.glob("*.*")}
    stems = (stem if number == 1 else f"{stem}-{number}" for number in itertools.count(1))
    return folder / f"{next(each for each in stems if names.plain(each) not in taken)}.toml"


def place_for_earlier(path: Path) -> Path:
    return unused_in(own_folder() / EARLIER, path.stem, set())


def put_away(name: str) -> Path:
    """Take a scenario and its photo off the list. Neither is destroyed."""
    path, photo = own_path(name), photo_of(name)
    away = place_for_earlier(path)
    try:
        away.parent.mkdir(exist_ok=True)
        path.replace(away)
        if photo.exists():
            photo.replace(away.with_suffix(photo.suffix))
    except OSError as error:
        raise BadInput(f"cannot be moved: {error.strerror}.", source=str(path)) from None
    return away
