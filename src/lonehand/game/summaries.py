"""A line on each saved game, read from the two ends of its file if that will do."""

import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from lonehand.core.errors import BadInput
from lonehand.core.names import plain
from lonehand.game.entries import Stretch
from lonehand.game.saves import parsed, read_entry, read_header, read_save

LONGEST_LINE = 4_000_000
TAIL = 400_000


@dataclass
class Summary:
    """`result` is empty until the game has ended. `trouble` says why it cannot be read."""

    id: str
    saved: str
    title: str
    turn: int = 0
    result: str = ""
    trouble: str = ""
    real_table: bool = False


def summary_of(path: Path) -> Summary:
    saved = datetime.fromtimestamp(path.stat().st_mtime).astimezone().isoformat(timespec="seconds")
    try:
        with path.open("rb") as file:
            header = read_header(file.readline(LONGEST_LINE))
        last = last_stretch(path)
    except (BadInput, OSError) as error:
        return Summary(path.stem, saved, path.name, trouble=str(error))
    titles = [str(value) for key, value in header.scenario.items() if plain(key) == "title"]
    summary = Summary(path.stem, saved, "".join(titles) or header.name, real_table=header.asked)
    summary.title += " (played on)" * header.forked
    if last is not None:
        summary.turn = last.tally_turn
        summary.result = "".join(each["text"] for each in last.events if each["event"] == "end")
    return summary


def last_stretch(path: Path) -> Stretch | None:
    with path.open("rb") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - TAIL, 0))
        lines = file.read().splitlines()[1:]
    for line in reversed(lines):
        data = parsed(line)
        if not isinstance(data, dict) or data.get("undo"):
            break
        if data.get("stretch"):
            return read_entry(data).stretch
    return next(reversed(read_save(path)[0].stretches), None)
