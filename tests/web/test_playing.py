import pytest

import lonehand
from lonehand.game.replay import check
from lonehand.game.saves import SaveFile, read_save
from lonehand.game.session import Game

from support.served import Served
from support.servers import client


@pytest.mark.parametrize(("scenario", "bot"), [("arena", "fighter"), ("outpost", "lone-shako")])
def test_step_by_step_it_is_the_same_game_as_in_the_terminal(scenario, bot, home):
    game, steps = Served(scenario, {"all": bot}), 0
    while not game.view["over"]:
        steps += 1
        assert game.act("advance").view["log"]["lines"]
    events = lonehand.play(scenario, seed=3).events()
    assert [line["text"] for line in game.lines] == [event["text"] for event in events]
    assert steps > 2 * game.view["turn"]
    check(read_save(game.file(home))[0])
    assert game.refusal("advance") == "the game is over."


def test_a_stale_request_is_refused_so_a_double_click_counts_once():
    game = Served()
    first, second = (game.post("actions", do="answer", answer="begin") for _ in range(2))
    assert (first.status_code, second.status_code, second.json()["error"]) == (200, 409, "stale")
    assert game.post("previews", of="selection", figures=[0]).status_code == 409
    assert game.get()["state"] == first.json()["state"]


def test_an_undo_does_not_make_an_old_state_current_again():
    game = Served().say("begin")
    old = game.view["state"]
    game.say("Munro").act("undo")
    assert game.post("actions", state=old, do="answer", answer="Munro").status_code == 409


def test_a_refused_move_says_why_and_changes_nothing(home):
    game = Served().say("begin", "Munro", "2")
    saved = game.file(home).read_bytes()
    assert "Joly" in game.refusal("answer", answer="charge Joly")
    assert game.refusal("advance") == "the game waits for your answer."
    assert game.file(home).read_bytes() == saved


def test_a_drop_takes_him_where_the_ghost_was():
    game = Served().say("begin", "Munro", "2")
    preview = game.preview("drag", figure=game.man("Munro")["id"], x=600.0, y=300.0)
    assert preview["snapped"] == "full distance"
    game.say(preview["offers"][0]["answer"])
    assert game.place("Munro") == pytest.approx(preview["ghosts"][0]["way"][-1])


def test_undo_past_a_roll_gives_the_same_dice_and_is_counted():
    game = Served().say("begin", "Abel").act("undo")
    assert (game.view["undos"], game.view["undos_past_a_roll"]) == (1, 0)
    rolled = game.say("Munro", "3").told("activation")[-1]
    game.act("undo").act("undo")
    assert (game.view["undos"], game.view["undos_past_a_roll"]) == (3, 1)
    assert game.lines == game.get()["log"]["lines"]
    game.say("Abel", "1")
    if not game.ask["picks"]:
        game.say("done")
    assert game.say("Munro", "3").told("activation")[-1] == rolled


def test_dice_can_be_typed_from_mid_game_on_and_then_left_to_the_seed_again(home):
    game = Served().say("begin").act("dice", dice="mine").say("Munro", "2")
    assert (game.ask["kind"], game.ask["dice"], game.ask["faces"]) == ("roll", 2, 6)
    assert "from 1 to 6" in game.refusal("answer", answer="7 1")
    assert game.say("6 1").told("activation")[-1]["dice"] == [6, 1]
    game.say("done", "Abel", "3").act("dice", dice="auto")
    assert len(game.told("activation")[-1]["dice"]) == 3
    assert Game.resume(game.file(home)).record.dice == "auto"


def test_a_side_passes_between_human_and_bot_in_mid_activation(home):
    game = Served().say("begin", "Munro", "2")
    game.act("seat", side="French", player="human").act("seat", side="British", player="rush")
    assert game.play_on().ask["prompt"].startswith("French")
    assert [line["text"] for line in game.told("seats")] == [
        "You now play French.",
        "The bot rush now plays British.",
    ]
    assert "kind of player" in game.refusal("seat", side="French", player="fighter")
    check(read_save(game.file(home))[0])


def test_a_champion_is_picked_by_a_click_and_another_when_he_falls():
    game = Served("arena", {})
    assert (game.ask["kind"], game.ask["picks"]) == ("seat", True)
    offer = game.ask["offers"][0]
    assert offer["target"] == game.man("Aldric")["id"]
    game.say(offer["answer"])
    while game.ask["kind"] != "seat":
        game.act("hand-over").play_on()
    assert not game.man("Aldric")["in_play"]
    assert game.say("watch").view["over"]


def test_a_game_that_the_terminal_has_played_on_is_read_again(home):
    game = Served().say("begin")
    other = Game.resume(game.file(home))
    other.run()
    other.answer("Munro")
    other.run()
    assert game.post("actions", do="answer", answer="Abel").status_code == 409
    assert game.get()["ask"]["prompt"].startswith("Munro")


def test_an_action_that_cannot_be_saved_is_not_kept(monkeypatch):
    game = Served().say("begin")

    def full(*_):
        raise lonehand.BadInput("cannot be written: No space left on device.")

    with monkeypatch.context() as patch:
        patch.setattr(SaveFile, "append", full)
        game.view = game.get()
        assert "No space" in game.refusal("answer", answer="Munro")


@pytest.mark.parametrize(
    "wish",
    [
        {"of": "drag", "figure": 99, "x": 1, "y": 1},
        {"of": "drag", "figure": -1, "x": 1, "y": 1},
        {"of": "drag", "figure": 0, "x": 1e308, "y": 1},
        {"of": "selection", "figures": []},
        {"of": "selection", "figures": [0, 99]},
        {"of": "nothing"},
    ],
)
def test_a_preview_of_nonsense_is_an_error_with_a_message(wish):
    response = Served().say("begin").post("previews", **wish)
    assert response.status_code in (400, 422)
    assert response.json()["message"]


def test_a_turn_that_was_handed_over_stays_so_after_a_restart():
    game = Served().say("begin").act("hand-over")
    game.server = client()
    assert game.play_on().view["turn"] == 4


def test_an_undo_into_a_damaged_position_is_refused_and_the_save_still_opens(home):
    game = Served().say("begin", "end turn")
    *earlier, last = game.file(home).read_text().splitlines(keepends=True)
    damaged = "".join(earlier).replace('"snapshot":{"version":1', '"snapshot":{"version":99')
    game.file(home).write_text(damaged + last)
    assert "damaged" in game.refusal("undo")


def test_half_a_character_is_quoted_back_without_a_fault():
    game = Served()
    body = f'{{"state": {game.view["state"]}, "do": "seat", "side": "\\ud83d", "player": "rush"}}'
    headers = {"Content-Type": "application/json"}
    assert (
        game.server.post(f"{game.path}/actions", content=body, headers=headers).status_code == 400
    )
