"""The rules routes list every rule that a game can cite, and check options."""

import ast
import re
from pathlib import Path

import pytest

import lonehand
from lonehand.files.rulebooks import notes_of, tables_of

from support.servers import client

SERVER = client()
SOURCE = Path(lonehand.__file__).parent
RULE_NUMBER = re.compile(r"\d+\.\d+[a-z]?|[ALORU]\d+")
FOLDERS = {"chainmail": ["chainmail"], "shako": ["shako", "players/lone_shako"]}


def check(options):
    return SERVER.post("/rules/chainmail/options", json={"options": options}).json()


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


def test_options_come_back_in_their_proper_form_without_the_defaults():
    given = {"Rear bonus": "3", "blow_order": "All at once", "must_charge": True}
    assert check(given) == {
        "options": {"rear_bonus": 3, "blow_order": "all_at_once"},
        "problems": {},
    }


def test_a_bad_option_does_not_cost_the_good_ones():
    bad = {"rear_bonus": 11, "gone": 1, "fatigue": True, "blow_order": None, "must_charge": {}}
    answer = check(bad | {"turning_costs": True})
    assert answer["options"] == {"turning_costs": True}
    assert list(answer["problems"]) == list(bad)
    assert (
        answer["problems"]["rear_bonus"] == 'rear_bonus is a whole number from 0 to 10, not "11".'
    )


def test_an_unknown_game_and_a_malformed_request_are_refused():
    assert SERVER.get("/rules/chess").status_code == 404
    assert SERVER.post("/rules/shako/options", json={"options": [1]}).status_code == 400
