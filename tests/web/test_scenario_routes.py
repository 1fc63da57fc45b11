"""The player's own scenarios: kept, listed, handed out and brought in."""

import base64
import shutil
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lonehand
from lonehand.files import drafts, scenarios
from lonehand.files.house_rules.reading import from_data
from lonehand.files.house_rules.writing import keep
from lonehand.files.writing import as_toml

from support.served import Served
from support.servers import page_client


@pytest.fixture
def server():
    return page_client()


def draft_of(server, name):
    return server.get(f"/scenarios/{name}/draft").json()["scenario"]


def kept(server, draft, **more):
    response = server.post("/scenarios", json={"scenario": draft, **more})
    assert response.is_success, response.text
    return response.json()


def own_cards(server):
    return {card["name"]: card for card in server.get("/scenarios").json() if card["own"]}


def brought(server, text):
    content = base64.b64encode(text.encode()).decode()
    return server.post("/scenarios/read", json={"content": content, "filename": "club.toml"})


@pytest.mark.parametrize("name", scenarios.built_in_names())
def test_a_scenario_is_written_as_it_was_read(server, name):
    file = server.post("/scenarios/file", json={"scenario": draft_of(server, name)}).json()
    assert tomllib.loads(file["text"]) == scenarios.built_in()[name]


def test_a_kept_copy_plays_the_same_game_by_its_name(server):
    name = kept(server, draft_of(server, "duel") | {"title": "Thé Duel: 2"})["name"]
    assert name == "the-duel-2"
    assert lonehand.play(name, seed=4).events()[1:] == lonehand.play("duel", seed=4).events()[1:]
    assert own_cards(server)[name]["title"] == "Thé Duel: 2"
    assert Served(name, {}, server=server).view["scene"]["figures"]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Duel", "duel-2"),
        ("Shako", "shako-2"),
        ("../../x", "x"),
        ("?", "my-table"),
        ("CON", "my-con"),
    ],
)
def test_a_title_makes_a_safe_name_that_nothing_else_has(server, home, title, name):
    assert kept(server, draft_of(server, "duel") | {"title": title})["name"] == name
    assert kept(server, draft_of(server, "duel") | {"title": title})["name"] != name
    assert (home / "scenarios" / f"{name}.toml").is_file()


def test_a_stale_page_overwrites_nothing(server):
    draft = draft_of(server, "duel")
    first = kept(server, draft)
    mine = {"name": first["name"], "stamp": first["stamp"]}
    kept(server, draft | {"title": "Newer"}, **mine)
    assert server.post("/scenarios", json={"scenario": draft, **mine}).status_code == 409
    assert draft_of(server, first["name"])["title"] == "Newer"


def test_a_built_in_scenario_cannot_be_replaced_or_removed(server):
    opened = server.get("/scenarios/duel/draft").json()
    wanted = {"scenario": opened["scenario"], "name": "duel", "stamp": opened["stamp"]}
    assert server.post("/scenarios", json=wanted).status_code == 404
    assert server.post("/scenarios/duel/removal", json={}).status_code == 404


def test_a_file_written_by_hand_or_removed_is_put_aside_whole(server, home):
    (home / "scenarios").mkdir(parents=True)
    shutil.copy(scenarios.locate("arena"), home / "scenarios" / "Club night.toml")
    opened = server.get("/scenarios/Club night/draft").json()
    again = kept(server, opened["scenario"], name="Club night", stamp=opened["stamp"])
    earlier = home / "scenarios" / "earlier"
    assert (earlier / "Club night.toml").read_text() == scenarios.locate("arena").read_text()
    assert "with its comments" in again["notices"][0]
    assert (
        kept(server, opened["scenario"], name="Club night", stamp=again["stamp"])["notices"] == []
    )
    server.post("/scenarios/Club night/removal", json={})
    assert own_cards(server) == {}
    assert len(list(earlier.iterdir())) == 2


def test_a_half_made_scenario_is_kept_and_its_card_says_what_is_wrong(server):
    draft = draft_of(server, "ford")
    draft["squads"][0]["figures"][0]["at"] = [100, 410]
    name = kept(server, draft)["name"]
    assert "impassable" in own_cards(server)[name]["trouble"]


def test_a_file_carries_the_house_rules_to_another_machine(server, home, tmp_path):
    keep(from_data("shako", {"weapons": {"jezail": {"like": "rifle", "reload": 4}}}))
    draft = draft_of(server, "patrol")
    draft["squads"][0]["figures"].append({"name": "Khan", "profile": "Q4 C2 jezail"})
    wanted = {"scenario": draft, "with_house_rules": True}
    (tmp_path / "sent.toml").write_text(server.post("/scenarios/file", json=wanted).json()["text"])
    shutil.rmtree(home)
    assert (
        scenarios.load(str(tmp_path / "sent.toml"), {}).tables["weapons"]["jezail"]["reload"] == 4
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('ruleset = "shako"\nsquads = []\ntitel = "x"', "club.toml, line 3: titel: unknown key"),
        ('ruleset = "shako"\nhouse_rules = "shako.toml"', "did not come with this one"),
        ('ruleset = "chainmail"\nroster = "men.txt"', "did not come with this one"),
        ('ruleset = "chainmail"\n#' + "x" * 2_000_000, "larger than the limit of 2 MB"),
        ('ruleset = "chainmail"\n' + '[[terrain]]\nkind = "bog"\n' * 5001, "5,000 points"),
    ],
    ids=["key", "house rules", "roster", "size", "points"],
)
def test_a_file_that_cannot_be_opened_says_why(server, text, message):
    assert message in brought(server, text).json()["message"]


words = st.text("a \"'\\\n\r\t.#é\0\x1b", max_size=8)
values = st.recursive(
    words | st.booleans() | st.integers(-999, 999) | st.floats(-1e4, 1e4),
    lambda inner: st.lists(inner, max_size=30) | st.dictionaries(words, inner, max_size=3),
    max_leaves=30,
)


@given(st.dictionaries(words, values, max_size=5))
def test_any_data_is_written_so_that_it_reads_back(data):
    assert tomllib.loads(as_toml(drafts.tidied(data), ["A remark."])) == data


def test_a_card_and_a_form_carry_the_house_rules_that_a_roster_is_read_under(server):
    guard = {"profiles": {"Old Guard": "Q2 C4 musket, 77 points"}}
    name = kept(server, draft_of(server, "ford") | {"house_rules": guard})["name"]
    for offer in (own_cards(server)[name], server.get(f"/companion/forms/{name}").json()):
        wanted = {"text": "2 Old Guard", "ruleset": "shako", "house_rules": offer["house_rules"]}
        assert server.post("/rosters/read", json=wanted).json()["squads"][0]["points"] == 154
    card = server.post(f"/scenarios/{name}/card", json={"rosters": {"French": "2 Old Guard"}})
    assert [side["points"] for side in card.json()["sides"]] == [348, 154]
