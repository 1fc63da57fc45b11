"""Save files: JSON Lines, only ever appended to, so that a kill can tear at most the last line."""

import json
import math
import re
import time
from itertools import count
from pathlib import Path
from typing import Any

from lonehand.core.errors import BadInput
from lonehand.files.checking import check_version, checked
from lonehand.files.folders import data_folder
from lonehand.files.text import in_file, read_bytes
from lonehand.game.entries import FORMAT, VERSION, Entry, Header
from lonehand.game.memos import check_memo
from lonehand.game.record import Record

MOST_BYTES = 500_000_000


def saves_folder() -> Path:
    return data_folder() / "saves"


def latest_save() -> Path:
    """The newest game in the data folder that has not ended."""
    for path in newest_saves():
        last_line = read_bytes(path, MOST_BYTES).rstrip().rpartition(b"\n")[2]
        if b'{"event":"end",' not in last_line:
            return path
    raise BadInput("holds no unfinished game. Name the file to resume.", source=str(saves_folder()))


def newest_saves() -> list[Path]:
    saves = [path for path in saves_folder().glob("*.jsonl") if path.is_file()]
    return sorted(saves, key=lambda path: path.stat().st_mtime, reverse=True)


def stem_of(name: str) -> str:
    """A scenario's name, as a file's may begin."""
    return re.sub(r"[^\w-]", "_", name)[:60]


def new_save(name: str) -> Path:
    """An empty file in the data folder."""
    saves_folder().mkdir(parents=True, exist_ok=True)
    return unused(saves_folder(), f"{stem_of(name)}-{time.strftime('%Y%m%d-%H%M%S')}", ".jsonl")


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """Claim a name that no file has, even if another game starts in the same second."""
    for number in count(1):
        path = folder / (stem + (f"-{number}" if number > 1 else "") + suffix)
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    return path


class SaveFile:
    """`size` is how much of the file is whole lines; anything after it is cut off before writing."""

    def __init__(self, path: Path, size: int = 0, found: int = 0) -> None:
        self.path = path
        self.notices: list[str] = []
        self._size = size
        self._found = found

    @classmethod
    def create(cls, header: Header, path: Path | None) -> "SaveFile":
        """An earlier save of the same name is moved aside; any other file is left alone."""
        try:
            path = path or new_save(header.name)
            save = cls(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_file() and path.stat().st_size > 0:
                if not begins_as_a_save(path):
                    raise BadInput(
                        "exists, and is not a saved game. Choose another name.", source=str(path)
                    )
                aside = path.replace(unused(path.parent, f"{path.stem}-earlier", path.suffix))
                save.notices.append(f"The game that was in {path} is now in {aside}.")
        except OSError as error:
            raise unwritable(path or saves_folder(), error) from None
        save.append(header)
        return save

    def is_as_left(self) -> bool:
        """Has no other program written to it?"""
        return self.path.is_file() and self.path.stat().st_size == self._found

    def append(self, entry: Header | Entry) -> None:
        line = json.dumps(entry, default=vars, separators=(",", ":")).encode() + b"\n"
        try:
            with self.path.open("ab") as file:
                if self.path.is_file() and file.tell() != self._found:
                    raise BadInput(
                        "was changed by another program. Resume it to go on.", source=str(self.path)
                    )
                if self._size < self._found:
                    file.truncate(self._size)
                elif self._size > self._found:
                    file.write(b"\n")
                file.write(line)
        except OSError as error:
            raise unwritable(self.path, error) from None
        self._size = self._found = self._size + len(line)


def begins_as_a_save(path: Path) -> bool:
    with path.open("rb") as file:
        return FORMAT.encode() in file.read(100)


def unwritable(path: Path, error: OSError) -> BadInput:
    return BadInput(
        f"cannot be written: {error.strerror}. Name another place with --save.", source=str(path)
    )


def read_save(path: Path) -> tuple[Record, SaveFile]:
    return parse_save(read_bytes(path, MOST_BYTES), path)


def parse_save(content: bytes, path: Path) -> tuple[Record, SaveFile]:
    lines = content.split(b"\n")
    with in_file(f"{path}, line 1"):
        record = Record(read_header(lines[0]))
    save = SaveFile(path, len(content) + bool(lines[-1]), len(content))
    for number, line in enumerate(lines[1:], start=2):
        data = parsed(line)
        if data is None and number == len(lines) and line:
            save = SaveFile(path, len(content) - len(line), len(content))
            save.notices.append(
                f"{path}, line {number}: the last line was cut short, and is dropped."
            )
        elif line.strip():
            with in_file(f"{path}, line {number}: the save is damaged"):
                record.add(read_entry(data))
    return record, save


def parsed(line: bytes) -> Any:
    try:
        return json.loads(line, parse_float=finite, parse_constant=finite)
    except (ValueError, RecursionError):
        return None


def finite(number: str) -> float:
    if not math.isfinite(value := float(number)):
        raise ValueError(number)
    return value


def read_header(line: bytes) -> Header:
    data = parsed(line)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadInput("this is not a Lonehand save, or its first line is damaged.")
    check_version(data.get("version"), VERSION, "save")
    return checked(Header, data)


def read_entry(data: Any) -> Entry:
    if data is None:
        raise BadInput("the line is not valid JSON. The lines before it still make a save.")
    entry = checked(Entry, data)
    if entry.memo is not None:
        check_memo(entry.memo)
    for part in (entry.stretch, entry.pause):
        for event in part.events if part else []:
            if not all(isinstance(event.get(key), str) for key in ("event", "text")):
                raise BadInput("an event lacks its name or its text.")
    return entry
