"""What was made of each line, as the player is told it."""

import re

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.quartermaster import Doubt, Swap
from lonehand.core.wording import capital
from lonehand.files.rosters.roster import Fix, Kind, Line
from lonehand.files.rosters.rows import Row

MOST_QUESTIONS = 500
RANKING = ("note", "columns", "total", "title", "men", "question")
"""A line of several entries is shown as the last of these that it holds."""


class Account:
    def __init__(self) -> None:
        self._lines: dict[int, Line] = {}
        self._warnings: list[tuple[int, str]] = []
        self.questions = 0

    def lines(self) -> list[Line]:
        return [self._lines[number] for number in sorted(self._lines)]

    def warnings(self) -> list[str]:
        return [f"Line {number}: {text}" for number, text in sorted(set(self._warnings))]

    def warn(self, row: Row, text: str) -> None:
        self._warnings.append((row.number, text))

    def tell(self, row: Row, kind: Kind, echo: str, swaps: list[Swap] | None = None) -> None:
        """It is told on the line that the answers would change."""
        swaps = swaps or []
        holding = (n for n, text in row.lines.items() if swaps and swapped(text, swaps[0]))
        number = next(holding, row.number) if kind == "question" else row.number
        text = row.lines[number]
        fixes = [Fix(swap.label, new) for swap in swaps if (new := swapped(text, swap))]
        self._enter(Line(number, text, kind, echo, fixes))
        for other, words in row.lines.items():
            if other != number:
                part: Kind = "note" if kind == "question" else kind
                self._enter(Line(other, words, part, f"Goes with line {number}."))

    def ask(self, row: Row, doubt: Doubt, may_be_a_title: bool = False) -> None:
        self.questions += 1
        if self.questions > MOST_QUESTIONS:
            first = next(line for line in self.lines() if line.kind == "question")
            raise BadInput(
                f"over {MOST_QUESTIONS} lines cannot be read. Line {first.number}: {first.echo}"
            )
        self.tell(row, "question", capital(doubt.cause), doubt.swaps)
        for line in map(self._lines.__getitem__, row.lines):
            if line.kind == "question":
                line.fixes = [fix for fix in line.fixes if not fix.text.startswith("Note: ")]
                if may_be_a_title:
                    line.fixes.append(Fix("It is a squad's title", f"Squad: {line.text.strip()}"))
                line.fixes.append(Fix("It is only a note", f"Note: {line.text.strip()}"))

    def _enter(self, line: Line) -> None:
        other = self._lines.setdefault(line.number, line)
        if other is line:
            return
        if "question" not in (line.kind, other.kind) or line.kind == other.kind:
            other.echo, other.fixes = f"{other.echo} {line.echo}", other.fixes + line.fixes
        elif line.kind == "question":
            other.echo, other.fixes = line.echo, line.fixes
        other.kind = max(line.kind, other.kind, key=RANKING.index)


def swapped(text: str, swap: Swap) -> str:
    """Empty if the words are not in this line."""
    words = r"\s+".join(map(re.escape, swap.old.split()))
    found = re.search(rf"(?<![^\W_]){words}(?![^\W_]|\+)", text) if words else None
    if found is None:
        return ""
    new = swap.new
    if (
        re.search(r'(?:^|[,;\t])"[^"]*$', text[: found.start()])
        and text.count('"', 0, found.start()) % 2
    ):
        new = new.replace('"', '""')
    return text[: found.start()] + new + text[found.end() :]


def as_a_warning(question: Line) -> str:
    text = names.clipped(" ".join(question.text.split()), 100)
    return f'Line {question.number}, "{text}": {question.echo}'
