from pathlib import Path
from xml.etree import ElementTree

import pytest

from lonehand.files import scenarios
from lonehand.game.session import Game

from support.served import Served
from support.servers import client

KEPT = sorted((Path(__file__).parent.parent / "data" / "saves").glob("*.jsonl"))
AS_JSON = {"Content-Type": "application/json"}


def test_every_scenario_has_a_card_and_a_picture():
    server = client()
    cards = server.get("/scenarios").json()
    assert sorted(card["name"] for card in cards) == scenarios.built_in_names()
    for card in cards:
        picture = server.get(f"/scenarios/{card['name']}/picture")
        assert ElementTree.fromstring(picture.text).tag.endswith("svg")
    patrol = next(card for card in cards if card["name"] == "patrol")
    assert [(each["side"], each["men"]) for each in patrol["sides"]] == [
        ("British", 10),
        ("French", 11),
    ]


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ({"seed": -1}, "seed: a seed is a whole number"),
        ({"seed": "7"}, "seed: "),
        ({"players": {"Prussians": "human"}}, "players: "),
        ({"options": {"no_such": 1}}, "options: "),
        ({"dice": "loaded"}, "dice: "),
        ({"player": {}}, "player: "),
    ],
)
def test_a_bad_new_game_names_its_key_and_leaves_no_save(wanted, message, home):
    response = client().post("/games", json={"scenario": "patrol", **wanted})
    assert response.status_code == 400
    assert response.json()["message"].startswith(message)
    assert not home.exists()


def test_options_reach_the_game():
    assert Served("duel", {}, options={"rear_bonus": 2}).view["options"]["rear_bonus"] == 2


def test_saved_games_are_listed_with_how_far_they_are(home):
    ended = Served("duel", {"all": "fighter"}).play_on()
    going = Served().say("begin")
    (home / "saves" / "broken.jsonl").write_text("not a save")
    listed = {each["id"]: each for each in going.server.get("/games").json()}
    assert listed[ended.view["id"]]["result"] == ended.lines[-1]["text"]
    summary = listed[going.view["id"]]
    assert (summary["title"], summary["turn"], summary["result"]) == (going.view["title"], 2, "")
    assert "not a Lonehand save" in listed["broken"]["trouble"]
    assert going.server.get("/games/broken").status_code == 400


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.name)
def test_a_save_from_elsewhere_opens_whole(path):
    server = client()
    view = server.post("/saves", content=path.read_bytes(), headers=AS_JSON).json()
    log = view.get("log") or server.get(f"/companion/games/{view['id']}/log").json()
    assert [line["text"] for line in log["lines"]] == [
        event["text"] for event in Game.resume(path).events()
    ]
    assert view.get("card") or server.get(f"/games/{view['id']}/moments").json()["moments"]


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b"{}", b'{"format":"lonehand-save"}'])
def test_a_file_that_is_no_save_is_refused_and_not_kept(content, home):
    response = client().post("/saves", content=content, headers=AS_JSON)
    assert response.status_code == 400
    assert response.json()["message"].startswith("the file, line 1")
    assert not home.exists()


@pytest.mark.parametrize("number", [b"NaN", b"1e999"])
def test_a_save_with_an_impossible_number_is_refused_and_not_kept(number, home):
    content = (
        KEPT[0].read_bytes().replace(b'"event":"move",', b'"event":"move","n":%b,' % number, 1)
    )
    assert client().post("/saves", content=content, headers=AS_JSON).status_code == 400
    assert not home.exists()


def test_the_list_tells_of_a_game_as_it_would_open(home):
    def listed(game):
        return next(
            each for each in game.server.get("/games").json() if each["id"] == game.view["id"]
        )

    assert listed(Served().say("begin", "end turn").act("undo"))["turn"] == 2
    torn = Served("duel", {"all": "fighter"}).play_on()
    torn.file(home).write_bytes(torn.file(home).read_bytes()[:-20])
    assert listed(torn)["result"] == ""
