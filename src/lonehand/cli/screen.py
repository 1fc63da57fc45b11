"""Writing to the terminal. Whatever is shown is plain text: never markup, never an escape code."""

import json
import os
import sys
import textwrap
from functools import cached_property
from typing import TYPE_CHECKING, TextIO

from lonehand.core.names import printable
from lonehand.core.ruleset import Ruleset
from lonehand.game.entries import EventData

if TYPE_CHECKING:
    from rich.console import Console

STYLES = {
    "turn": "bold",
    "reason": "dim",
    "removed": "red",
    "melee": "bold",
    "halt": "bold",
    "objective": "yellow",
    "shock": "yellow",
    "end": "bold green",
}
LEAST_COLUMN = 8
AT_THE_MARGIN = ("start", "briefing", "turn", "end")
BLANK_BEFORE = ("turn", "melee", "halt", "tally")
UNTAGGED = ("turn", "halt", "tally", "removed")
SHORT_TAGS = {
    "2+ sources; in part 1 source": "1-2+ sources",
    "2+ sources; the table 1 source": "1-2+ sources",
    "scenario; in part ours": "scenario, ours",
}


class Screen:
    """With `as_json`, standard output gets the events alone and all else goes to standard error.

    A `brief` narration leaves out the bots' reasons and the rules' tags.
    """

    def __init__(
        self, as_json: bool = False, brief: bool = False, ruleset: Ruleset | None = None
    ) -> None:
        self._ruleset = ruleset
        self.brief = brief
        self.as_json = as_json
        self.stream: TextIO = sys.stderr if as_json else sys.stdout
        self._is_terminal = self.stream.isatty() or bool(os.environ.get("FORCE_COLOR"))

    @cached_property
    def _console(self) -> "Console":
        from rich.console import Console

        return Console(file=self.stream, highlight=False, soft_wrap=True)

    def say(
        self, text: str = "", style: str = "", indent: int = 0, hang: int = 2, tag: str = ""
    ) -> None:
        """Lines are wrapped for a terminal, and left whole for a pipe or a file."""
        lines = [" " * indent + line for line in printable(text + tag).split("\n")]
        if not self._is_terminal:
            print("\n".join(line.rstrip() for line in lines), file=self.stream)
            return
        from rich.text import Text  # Loaded only for a terminal, since it slows the start.

        width = max(self._console.width, 40)
        wrapped = [
            part
            for line in lines
            for part in textwrap.wrap(
                line, width, subsequent_indent=" " * (indent + hang), break_on_hyphens=False
            )
            or [""]
        ]
        shown = Text("\n".join(wrapped), style)
        if tag:
            shown.stylize("not bold dim default", shown.plain.rfind("["))
        self._console.print(shown)

    def columns(self, rows: list[list[str]]) -> None:
        """The first row is the heading, and a row of one cell heads those below it.

        Where the terminal is too narrow, a long first cell has a line to itself.
        """
        from rich.cells import cell_len

        cells = [[printable(cell).replace("\n", " ") for cell in row] for row in rows]
        whole = [[cell_len(cell) for cell in row] for row in cells if len(row) > 1]
        widths = [max(column) for column in zip(*whole, strict=True)]
        if self._is_terminal:
            room = max(self._console.width - sum(width + 2 for width in widths[1:]), LEAST_COLUMN)
            widths[0] = max((row[0] for row in whole if row[0] <= room), default=0)
        for row in cells:
            if len(row) == 1:
                self.say(row[0], "dim")
                continue
            above = [row[0]] if cell_len(row[0]) > widths[0] else []
            line = "  ".join(
                cell + " " * (width - cell_len(cell))
                for cell, width in zip(["" if above else row[0], *row[1:]], widths, strict=True)
            )
            text = "\n".join([*above, line.rstrip()])
            if self._is_terminal:
                self._console.out(text, style="bold" if row is cells[0] else None)
            else:
                print(text, file=self.stream)

    def event(self, event: EventData) -> None:
        if self.as_json:
            print(json.dumps(event))
            return
        name = event["event"]
        if self.brief and name == "reason":
            return
        if name in BLANK_BEFORE:
            self.say()
        indent = 0 if name in AT_THE_MARGIN or not self._ruleset else self._ruleset.indent(event)
        tag = ""
        if "rule" in event and not self.brief and name not in UNTAGGED:
            evidence = str(event.get("evidence"))
            for long, short in SHORT_TAGS.items():
                evidence = evidence.replace(long, short)
            tag = f" [{event['rule']}: {evidence}]"
        text = without_notes(event) if self.brief else event["text"]
        if text:
            self.say(text, STYLES.get(name, ""), indent, tag=tag)


def without_notes(event: EventData) -> str:
    """An event's `notes` are a script's reasons, and end its text."""
    notes, text = event.get("notes"), str(event["text"])
    if not isinstance(notes, list) or not notes:
        return text
    return "" if text.startswith("...") else text.partition(str(notes[0]))[0].rstrip()


def notice(text: str) -> None:
    print(printable(text), file=sys.stderr)
