"""`lonehand scenarios`."""

import json
from pathlib import Path
from typing import Any

from lonehand.cli.flags import Json
from lonehand.cli.screen import Screen, notice
from lonehand.core.errors import BadInput
from lonehand.core.names import key_in
from lonehand.files import library
from lonehand.files.scenarios import ruleset_of
from lonehand.files.text import in_file, parse_toml, read_text


def scenarios(as_json: Json = False) -> None:
    """List the built-in scenarios, and then your own."""
    found, own, screen = [], library.own_paths(), Screen()
    for name, path in library.all_paths().items():
        try:
            found.append({"name": name, **heading_of(path), "own": name in own})
        except BadInput as error:
            notice(str(error))
    if as_json:
        print(json.dumps(found))
    for each in [] if as_json else found:
        mark = " (yours)" if each["own"] else ""
        screen.say(f"{each['name']:<21} {each['ruleset']:<12}{each['title']}{mark}")


def heading_of(path: Path) -> dict[str, Any]:
    text = read_text(path)
    data = parse_toml(text, str(path))
    with in_file(str(path), text):
        title = " ".join(str(data.get(key_in(data, "title"), "")).split())
        return {"ruleset": ruleset_of(data).name, "title": title}
