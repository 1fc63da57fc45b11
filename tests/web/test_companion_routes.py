import base64

import pytest

from lonehand import catalog
from lonehand.files import scenarios

from support.real_tables import SKIRMISH, TWO_MUSKETS, RealTable, first_answer
from support.served import Served
from support.servers import client

DUEL = {"game": "duel", "own": ["Aldric"], "seed": 1}
PHOTO = base64.b64encode(b"\xff\xd8\xff" + bytes(200_000)).decode()


def is_roll(card):
    return card["dice"] > 0


@pytest.mark.parametrize("scenario", scenarios.built_in_names())
def test_a_scenario_begins_with_the_men_of_its_form_under_new_labels(scenario):
    form = client().get(f"/companion/forms/{scenario}?seed=5").json()
    men = [man | {"label": f"{at}, <b>hat"} for at, man in enumerate(form["men"])]
    own = [men[0]["side"] or men[0]["label"]]
    table = RealTable({"game": scenario, "men": men, "own": own, "seed": 5})
    assert [man["name"] for man in table.get("/roster")["men"]] == [man["label"] for man in men]
    assert table.man(men[0]["label"])["own"]
    assert table.view["rolls"] == form["rolls"]


@pytest.mark.parametrize("ruleset", catalog.RULESETS)
def test_the_first_of_each_pick_makes_a_man(ruleset):
    choices = client().get(f"/companion/forms/{ruleset}").json()["choices"]
    profile = ", ".join(pick["keys"][0]["answer"] for pick in choices["picks"])
    men = [
        {"label": label, "profile": profile, "side": label * choices["in_squads"]} for label in "AB"
    ]
    assert RealTable({"game": ruleset, "men": men, "own": ["A"]}).view["sides"] == ["A", "B"]


def test_a_request_never_names_a_file(tmp_path, monkeypatch):
    mine = tmp_path / "mine.toml"
    mine.write_text(scenarios.locate("duel").read_text())
    monkeypatch.chdir(tmp_path)
    assert client().get("/companion/forms/mine.toml").status_code == 404
    assert client().post("/companion/games", json={"game": str(mine)}).status_code == 404


@pytest.mark.parametrize(
    ("wrong", "start", "place"),
    [
        ({"men": [TWO_MUSKETS[0], TWO_MUSKETS[1] | {"profile": "Q4 laser"}]}, "men 2", ["men", 1]),
        ({"own": ["Green"]}, "own: ", ["own"]),
        ({"rolls": ["loaded"]}, "rolls: ", ["rolls"]),
        ({"options": {"no_such": 1}}, "options: ", []),
        ({"seed": -1}, "seed: ", []),
    ],
)
def test_a_bad_set_up_names_its_place_and_leaves_no_save(wrong, start, place, home):
    response = client().post("/companion/games", json=SKIRMISH | wrong)
    error = response.json()
    assert (response.status_code, error["place"][:2]) == (400, place)
    assert error["message"].startswith(start) and error["message"].endswith(error["cause"])
    assert not home.exists()


def test_a_set_up_that_is_to_count_once_makes_one_save(home):
    server, once = client(), SKIRMISH | {"once": True}
    ids = [RealTable(each, server).id for each in (once, once, once | {"seed": 3})]
    assert ids[0] == ids[1] != ids[2] and len(list((home / "saves").iterdir())) == 2


def test_a_request_sent_twice_counts_once():
    table = RealTable()
    answer = first_answer(table.view["card"])
    done = table.post(do="answer", answer=answer).json()
    assert table.post(do="answer", answer=answer).status_code == 409
    assert table.post("memos", note="Late").status_code == 409
    assert table.get() == done


@pytest.mark.parametrize(
    "action",
    [
        {"do": "answer", "answer": "9 9"},
        {"do": "hand-over"},
        {"do": "correct", "figure": 99, "condition": "loaded"},
        {"do": "correct", "figure": 0, "condition": "knighted"},
        {"do": "join", "man": TWO_MUSKETS[0]},
        {"do": "rolls", "rolls": ["loaded"]},
        {"do": "end", "winner": "Green"},
        {"do": "end"},
        {"do": "advance"},
    ],
)
def test_what_is_refused_changes_nothing(action):
    table = RealTable().play_until(is_roll)
    assert table.post(**action).status_code in (400, 422)
    assert table.get() == table.view


@pytest.mark.parametrize("set_up", [SKIRMISH, DUEL], ids=["shako", "chainmail"])
def test_a_new_server_is_at_the_same_question(set_up):
    table = RealTable(set_up).play_until(is_roll)
    assert client().get(table.path).json() == table.view


def test_a_stop_in_a_label_does_not_cut_a_line_s_upshot():
    men = [TWO_MUSKETS[0] | {"label": "Sgt. Abel"}, TWO_MUSKETS[1]]
    table = RealTable(SKIRMISH | {"men": men}).play_until(lambda card: "Recoil" in card["order"])
    assert table.view["news"][-1]["upshot"] == "Sgt. Abel recoils."


def test_undo_says_what_to_put_back():
    table = RealTable()
    card = table.view["card"]
    table.act("answer", answer=first_answer(card)).act("undo")
    assert table.view["card"] == card
    assert "Blanc" in table.view["put_back"][0]


def test_the_roster_corrects_and_adds_men():
    table = RealTable()
    before = table.man("Abel")
    table.act("join", man=TWO_MUSKETS[0] | {"label": "Brown"})
    table.act("correct", figure=before["id"], condition=before["corrections"][0]["name"])
    assert table.man("Abel")["status"] != before["status"]
    assert table.man("Brown")["own"]


def test_the_mode_and_the_rolls_can_change_in_play():
    table = RealTable().play_until(is_roll).act("rolls", rolls=[]).act("mode", light=True)
    assert (table.view["rolls"], table.view["light"]) == ([], True)
    assert not is_roll(table.view["card"])


def test_a_finished_game_has_a_result_and_takes_only_undo_and_notes():
    table = RealTable(DUEL).play_until(lambda card: card is None or "out of" in card["order"])
    table.play_until(lambda card: card is None)
    assert table.view["result"] == table.get("/log")["lines"][-1]["text"]
    assert table.post(do="mode", light=True).status_code == 422
    table.take(table.post("memos", note="Tea went cold", photo=PHOTO))
    assert "Tea went cold" in table.server.get(f"/games/{table.id}/report").text
    assert table.act("undo").view["card"] is not None


@pytest.mark.parametrize(("winner", "said"), [("Blue", "Blue"), (None, "draw")])
def test_a_game_that_is_ended_early_goes_on_after_an_undo(winner, said):
    table = RealTable().play_until(is_roll)
    card = table.view["card"]
    assert said in table.act("end", winner=winner).view["result"]
    assert table.act("undo").view["card"] == card


def test_each_kind_of_game_is_refused_by_the_others_routes():
    table = RealTable()
    for route in ("", "/table", "/picture", "/moments", "/moments/0"):
        response = table.server.get(f"/games/{table.id}{route}")
        assert response.status_code == 400 and "real table" in response.json()["message"]
    on_screen = Served(server=table.server).view["id"]
    response = table.server.get(f"/companion/games/{on_screen}")
    assert response.status_code == 400 and "on the screen" in response.json()["message"]


def test_a_save_from_another_table_opens_in_the_companion(home):
    table = RealTable().play_until(is_roll)
    content = (home / "saves" / f"{table.id}.jsonl").read_bytes()
    as_json = {"Content-Type": "application/json"}
    copy = table.server.post("/saves", content=content, headers=as_json).json()
    assert copy["real_table"] and copy["id"] != table.id
    assert copy["card"] == table.view["card"]
