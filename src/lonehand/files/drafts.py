"""A scenario as the editor holds it: its file's data, well formed but perhaps not yet playable."""

from pathlib import Path
from typing import Any

from lonehand.core.errors import BadInput, at
from lonehand.files import library
from lonehand.files.folders import write_whole
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import in_force, with_those_of
from lonehand.files.house_rules.writing import as_data
from lonehand.files.rulebooks import notes_of
from lonehand.files.scenarios import VERSION, in_shape, made_whole, ruleset_of
from lonehand.files.terrain import check_points
from lonehand.files.text import MOST_TEXT, check_size, in_file, parse_toml, read_bytes, read_text
from lonehand.files.writing import as_toml

Draft = dict[str, Any]

REMARK = (
    "A scenario for Lonehand. Open it on the start page, or give it to `lonehand play`.",
    "A point is [x, y], from the table's top left corner.",
)


def read_draft(text: str, source: str, folder: Path | None) -> Draft:
    data = parse_toml(text, source)
    with in_file(source, text):
        return draft_of(data, folder)


def draft_of(data: dict[str, Any], folder: Path | None = None, with_mine: bool = False) -> Draft:
    """It names no other file. `with_mine` puts in the player's house rules, under its own."""
    ruleset = ruleset_of(data)
    mine = in_force(ruleset.name)
    _, carried = with_those_of(data, mine if with_mine else HouseRules(ruleset.name), folder)
    draft, heading, _ = in_shape(made_whole(data, mine, folder)[0], ruleset)
    check_points(heading.terrain)
    with at("options"):
        options = notes_of(ruleset.name).settings(heading.options)
    rules = {key: each for key, each in as_data(carried).items() if isinstance(each, dict) and each}
    proper = {"version": VERSION, "ruleset": ruleset.name, "options": options, "house_rules": rules}
    return {key: each for key, each in (draft | proper).items() if each not in ("", [], {})}


def tidied(value: Any) -> Any:
    """JSON as TOML can hold it: with no nulls, and whole numbers written as such."""
    if isinstance(value, dict):
        return {key: tidied(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [tidied(each) for each in value]
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    return int(value) if isinstance(value, float) and abs(value) < 1e9 and value % 1 == 0 else value


def as_file(draft: Draft) -> bytes:
    content = as_toml(draft, REMARK).encode()
    check_size(content, MOST_TEXT, "the scenario")
    return content


def keep(draft: Draft, path: Path) -> list[str]:
    """Write it among the player's scenarios, and give any notices."""
    content, notices = as_file(draft), []
    if path.exists() and is_written_by_hand(path):
        earlier = library.place_for_earlier(path)
        write_whole(earlier, read_bytes(path, MOST_TEXT))
        notices.append(f"The file as you wrote it, with its comments, is now {earlier}.")
    write_whole(path, content)
    return notices


def is_written_by_hand(path: Path) -> bool:
    try:
        text = read_text(path)
        return as_toml(parse_toml(text, path.name), REMARK) != text
    except BadInput:
        return True
