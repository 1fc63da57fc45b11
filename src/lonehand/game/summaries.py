"""A line on each saved game, read from the two ends of its file."""

import os
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from lonehand.core.errors import BadInput
from lonehand.core.names import plain
from lonehand.game.saves import END, parsed, read_header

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


def summary_of(path: Path) -> Summary:
    saved = datetime.fromtimestamp(path.stat().st_mtime).astimezone().isoformat(timespec="seconds")
    try:
        with path.open("rb") as file:
            header = read_header(file.readline(LONGEST_LINE))
            file.seek(max(file.seek(0, os.SEEK_END) - TAIL, 0))
            tail = file.read()
    except (BadInput, OSError) as error:
        return Summary(path.stem, saved, path.name, trouble=str(error))
    titles = [str(value) for key, value in header.scenario.items() if plain(key) == "title"]
    turns = re.findall(rb'"tally_turn":(\d{1,9})', tail)
    summary = Summary(
        path.stem, saved, "".join(titles) or header.name, int(turns[-1]) if turns else 0
    )
    last_line = tail.rstrip().rpartition(b"\n")[2]
    if ended := re.search(re.escape(END) + rb'"text":("(?:[^"\\]|\\.)*")', last_line):
        summary.result = str(parsed(ended[1]))
    return summary
