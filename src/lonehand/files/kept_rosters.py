"""The rosters that the player keeps by name, as text files in his data folder."""

import re
from pathlib import Path
from urllib.parse import unquote

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.files.folders import TAKEN_ON_WINDOWS, beside, data_folder, write_whole
from lonehand.files.text import MOST_TEXT, check_size, read_text

VERSION = 1
HEADING = re.compile(r"Note: Lonehand roster, version (\d{1,9})(?:, for (\w+))?[ \t]*\n")
UNFIT = re.compile(rf'[\\/:*?"<>|%]|^\.|^(?=({TAKEN_ON_WINDOWS}) *(\.|$)).', re.IGNORECASE)
"""What some system will not have in a file's name. It is written there as in a URL."""


def folder() -> Path:
    return data_folder() / "rosters"


def files() -> dict[str, Path]:
    return {unquote(path.stem): path for path in folder().glob("*.txt") if path.is_file()}


def kept_names() -> list[str]:
    return sorted(files(), key=names.plain)


def kept_as(name: str) -> str | None:
    """Some disks do not tell capitals from small letters."""
    return next((each for each in kept_names() if each.casefold() == name.casefold()), None)


def keep(name: str, ruleset: str, text: str) -> None:
    names.check_new(name, taken=[])
    content = f"Note: Lonehand roster, version {VERSION}, for {ruleset}\n{text}".encode()
    check_size(content, MOST_TEXT, name)
    stem = UNFIT.sub(lambda unfit: f"%{ord(unfit[0]):02X}", name)
    write_whole(files()[taken] if (taken := kept_as(name)) else folder() / f"{stem}.txt", content)


def opened(name: str) -> tuple[str | None, str]:
    """Its ruleset, unless the file was put there by hand, and its text."""
    text = read_text(beside(folder(), files()[name].name))
    heading = HEADING.match(text)
    if heading is None:
        return None, text
    if int(heading[1]) > VERSION:
        raise BadInput("was kept by a newer Lonehand. Update to open it.", source=f"{name}.txt")
    return heading[2], text[heading.end() :]
