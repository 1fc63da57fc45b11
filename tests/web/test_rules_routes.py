"""The rules routes list every rule that a game can cite."""

import ast
import re
from pathlib import Path

import pytest

import lonehand
from lonehand.files.rulebooks import notes_of, tables_of

from support.servers import page_client

SERVER = page_client()
SOURCE = Path(lonehand.__file__).parent
RULE_NUMBER = re.compile(r"\d+\.\d+[a-z]?|[ALORU]\d+")
FOLDERS = {"chainmail": ["chainmail"], "shako": ["shako", "players/lone_shako"]}


def test_both_games_are_listed():
    assert [each["name"] for each in SERVER.get("/rules").json()["rulesets"]] == [*FOLDERS]


@pytest.mark.parametrize("name", FOLDERS)
def test_no_word_of_the_credit_is_lost_in_laying_it_out(name):
    book = SERVER.get(f"/rules/{name}").json()
    shown = book["credit"] + [text for each in book["tags"] for text in each.values()]
    assert sorted(" ".join(shown).split()) == sorted(notes_of(name).credit.split())
    assert {"2+ sources", "unconfirmed", "ours"} <= {each["tag"] for each in book["tags"]}


@pytest.mark.parametrize("name", FOLDERS)
def test_every_rule_number_in_the_code_or_an_option_is_a_rule_on_the_page(name):
    book = SERVER.get(f"/rules/{name}").json()
    cited = {
        node.value
        for folder in [*FOLDERS[name], "core", "game"]
        for path in (SOURCE / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if RULE_NUMBER.fullmatch(node.value)
    }
    assert len(cited) > 20
    cited |= {option["rule"] for option in book["options"]}
    cited |= {rule for rule, row in tables_of(name).get("special", {}).items() if "evidence" in row}
    assert cited - {rule["id"] for rule in book["rules"]} == set()


def test_an_unknown_game_is_not_found():
    assert SERVER.get("/rules/chess").status_code == 404
