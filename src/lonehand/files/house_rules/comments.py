"""A player's own comments in a house-rules file, which outlast its being written again."""

import re
import tomllib
from bisect import bisect_left, bisect_right

from lonehand.files.house_rules.changes import Reader
from lonehand.files.house_rules.description import Keys, forms_of
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.text import deepest, lines_of

Comments = dict[Keys, list[str]]
"""By the path of the cell or the row that they are about."""
TOP: Keys = ()
STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|\'\'\'.*?\'\'\'|'[^'\n]*'|(#[^\n]*)|\n''',
    re.DOTALL,
)


def comments_in(text: str) -> list[tuple[int, str]]:
    """Each with the number of its line."""
    found, line = [], 1
    for token in STRING_OR_COMMENT.finditer(text):
        found += [(line, token[1].rstrip())] if token[1] else []
        line += token[0].count("\n")
    return found


def own_comments(text: str, ruleset: str, ours: set[str]) -> Comments:
    """One on a line to itself is about what follows, and any other about what it stands beside."""
    reader, index, lines = Reader(HouseRules(ruleset)), lines_of(text), text.split("\n")
    reader.read(tomllib.loads(text))
    short = {form.path for form in forms_of(ruleset) if form.short}
    paths: dict[int, Keys] = {}
    for path, place in reader.places.items():
        paths.setdefault(deepest(index, place) or 0, path[:-1] if path[:-2] in short else path)
    numbers, first = sorted(paths), min(index.values(), default=len(lines))
    comments: Comments = {}
    for number, comment in comments_in(text):
        if comment not in ours:
            leads = re.match(r"\s*#|\[[^\]=,]*\]\s*#", lines[number - 1])
            near = bisect_left(numbers, number) if leads else bisect_right(numbers, number) - 1
            on_top = number < first or not numbers or near < 0
            path = TOP if on_top else paths[numbers[min(near, len(numbers) - 1)]]
            comments.setdefault(path, []).append(comment)
    return comments
