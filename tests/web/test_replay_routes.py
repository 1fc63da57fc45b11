import io
import json
import zipfile

import pytest

from lonehand.game.replay import check
from lonehand.game.saves import read_save

from support.served import Served
from support.servers import client


@pytest.fixture(params=[("arena", "fighter"), ("dragoon-at-the-wood", "lone-shako")], ids=str)
def ended(request):
    scenario, bot = request.param
    return Served(scenario, {"all": bot}).play_on()


def test_each_moment_shows_the_men_where_the_log_has_put_them(ended):
    moments = ended.get("/moments")["moments"]
    assert len(moments) > 2 * ended.view["turn"]
    assert moments[-1] == {"lines": len(ended.lines), "turn": ended.view["turn"], "over": True}
    for number, moment in list(enumerate(moments))[::4]:
        places = {each["id"]: (each["x"], each["y"]) for each in ended.lines[0]["figures"]}
        for line in ended.lines[: moment["lines"]]:
            if line["event"] == "move":
                places[line["figure"]] = line["x"], line["y"]
            elif line["event"] == "removed":
                del places[line["figure"]]
        figures = ended.get(f"/moments/{number}")["figures"]
        assert places == {each["id"]: (each["x"], each["y"]) for each in figures if each["in_play"]}


def test_playing_on_from_a_moment_makes_a_new_game_with_the_same_dice(ended, home):
    old, saved, story = ended.file(home), ended.file(home).read_bytes(), list(ended.lines)
    moments = ended.get("/moments")["moments"]
    assert ended.post("forks", moment=len(moments) - 1).status_code == 422
    assert ended.post("forks", moment=len(moments)).status_code == 404
    middle = len(moments) // 2
    game = ended.take(ended.post("forks", moment=middle))
    assert game.lines[:-1] == story[: moments[middle]["lines"]]
    assert (game.lines[-1]["event"], game.ask["kind"]) == ("fork", "seat")
    assert [line for line in game.say("watch").lines if line["event"] != "fork"] == story
    assert game.file(home) != old
    assert old.read_bytes() == saved
    check(read_save(game.file(home))[0])


def test_whoever_played_then_plays_on():
    game = Served().say("begin", "Munro", "2").act("seat", side="British", player="rush")
    moments = game.get("/moments")["moments"]
    rolled = game.lines.index(game.told("activation")[-1]) + 1
    number = [moment["lines"] for moment in moments].index(rolled)
    assert game.take(game.post("forks", moment=number)).play_on().ask["prompt"].startswith("Munro")


def test_a_game_that_the_rules_would_now_play_otherwise_still_replays_turn_by_turn(ended, home):
    lines = [json.loads(line) for line in ended.file(home).read_text().splitlines()]
    for entry in lines[2:]:
        entry["stretch"]["events"][0]["as"] = "it was then"
    ended.file(home).write_text("".join(json.dumps(line) + "\n" for line in lines))
    ended.server = client()
    assert len(ended.get("/moments")["moments"]) == len(lines) - 1


def test_the_report_comes_as_a_page_or_as_markdown(ended):
    page = ended.server.get(f"{ended.path}/report")
    assert ended.view["title"] in page.text
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    packed = ended.server.get(f"{ended.path}/report?form=markdown")
    names = zipfile.ZipFile(io.BytesIO(packed.content)).namelist()
    assert sum(name.endswith(".md") for name in names) == 1 < len(names)


def test_a_rule_s_new_evidence_tag_changes_no_replay(ended, home):
    moments = ended.get("/moments")
    path = ended.file(home)
    path.write_text(path.read_text().replace('"evidence":"', '"evidence":"once '))
    assert ended.get("/moments") == moments
    check(read_save(path)[0])


@pytest.mark.parametrize("at_first", [{"Aldric": "idle", "Bertram": "rush"}, {"all": "human"}])
def test_the_same_bots_play_on_if_the_player_only_watches(at_first):
    game = Served("duel", at_first)
    game.act("seat", side="Aldric", player="idle").act("seat", side="Bertram", player="rush")
    game.take(game.post("forks", moment=len(game.get("/moments")["moments"]) - 1))
    assert len(game.ask["offers"]) == 3
    assert [side["player"] for side in game.say("watch").view["sides"]] == ["idle", "rush"]
