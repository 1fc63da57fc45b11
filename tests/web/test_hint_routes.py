"""The route that gives a hint."""

import threading

import pytest
from anyio.from_thread import start_blocking_portal

from lonehand import catalog
from lonehand.game.hints import advice, hint_for
from lonehand.game.session import Game
from lonehand.web import adviser

from support.served import Served


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(catalog, "TACTICIAN", "tactician-quick")


def test_a_hint_is_the_terminal_s_and_changes_nothing(home):
    game = Served("duel", {"all": "human"}).play_on()
    before = game.get(), game.file(home).read_bytes()
    hint = game.post("hints").json()
    assert (game.get(), game.file(home).read_bytes()) == before
    same = Game.resume(game.file(home))
    same.find_question()
    expected = hint_for(same)
    assert (hint["offer"]["answer"], hint["reason"]) == (expected.answer, expected.reason)
    game.say(hint["offer"]["answer"])


def test_a_hint_for_deploying_is_refused():
    response = Served("ford", {"all": "human"}).play_on().post("hints")
    assert (response.status_code, "deploying" in response.json()["message"]) == (422, True)


def test_the_game_goes_on_while_it_thinks_and_the_late_hint_is_stale(monkeypatch):
    game = Served("duel", {"all": "human"}).play_on()
    thinking, answered, replies = threading.Event(), threading.Event(), []

    def slowly(*position):
        thinking.set()
        assert answered.wait(20)
        return advice(*position)

    monkeypatch.setattr(adviser, "advice", slowly)
    with start_blocking_portal() as portal:
        game.server.portal = portal  # One event loop for both requests, as in the real server.
        asking = threading.Thread(target=lambda: replies.append(game.post("hints")))
        asking.start()
        assert thinking.wait(20)
        game.say(game.ask["offers"][0]["answer"])
        answered.set()
        asking.join()
    assert replies[0].status_code == 409
