import random

import pytest

from lonehand.game.replay import check
from lonehand.game.saves import read_save

from support.served import Served
from support.servers import client


def conditions(game, figure):
    return [each["name"] for each in game.preview("selection", figures=[figure])["conditions"]]


def test_a_move_is_recorded_as_the_umpire_s_and_costs_no_action():
    game = Served().say("begin", "Munro", "2")
    prompt = game.ask["prompt"]
    game.act("umpire-move", places=[{"figure": game.man("Munro")["id"], "x": 600, "y": 600}])
    (ruling,) = game.told("ruling")
    assert ruling["text"] == "Umpire's ruling: Munro is moved."
    assert (ruling["rule"], ruling["evidence"]) == ("U1", "ours")
    assert (game.place("Munro"), game.ask["prompt"]) == ((600, 600), prompt)


def test_a_ruling_keeps_the_answers_of_the_step_in_hand():
    game = Served().say("begin", "Munro")
    game.act("umpire-state", figure=game.man("Abel")["id"], condition="fallen")
    assert "fallen" in game.man("Abel")["marks"]
    assert game.ask["prompt"].startswith("Munro")
    assert "cannot be ruled" in game.refusal("umpire-state", figure=2, condition="fallen")


def test_a_man_comes_back_beside_whoever_has_taken_his_place():
    game = Served().say("begin")
    x, y = game.place("Munro")
    munro = game.man("Munro")["id"]
    game.act("umpire-state", figure=munro, condition="removed")
    game.act("umpire-move", places=[{"figure": 0, "x": x - 5, "y": y}])
    (back,) = conditions(game, munro)
    game.act("umpire-state", figure=munro, condition=back)
    assert game.man("Munro")["in_play"]
    assert game.place("Munro") == (x + 20, y)


def test_a_ruling_between_two_steps_of_the_bots_can_be_undone():
    game = Served("arena", {"all": "fighter"}).act("advance")
    before, lines = game.view["scene"], list(game.lines)
    game.act("umpire-move", places=[{"figure": 1, "x": 1, "y": 1}])
    assert [line["event"] for line in game.lines[len(lines) :]] == ["ruling", "move"]
    assert (game.act("undo").view["scene"], game.lines) == (before, lines)


def test_the_umpire_gives_one_order_for_a_bot(home):
    game = Served().say("begin").act("umpire-order", side="French").say("end")
    assert (game.ask["as_umpire"], game.ask["prompt"]) == (True, "French: who acts next?")
    game.say("Fabre", "1")
    game.server = client()
    while game.get()["ask"]["as_umpire"]:
        game.say("done")
    assert game.ask["prompt"].startswith("British")
    assert [line["text"] for line in game.told("ruling")] == [
        "Umpire's ruling: You give the order for French."
    ]
    record, _ = read_save(game.file(home))
    given = [each for part in record.stretches for each in part.answers if each.by == "umpire"]
    assert [each.answer for each in given[:2]] == ["activate Fabre", "1"]
    check(record)
    assert "already" in game.refusal("umpire-order", side="British")


@pytest.mark.parametrize(("scenario", "side"), [("arena", "Drogo"), ("dispatches", "British")])
@pytest.mark.parametrize("seed", range(2))
def test_whatever_the_player_does_the_save_holds_the_same_game(scenario, side, seed, home):
    game, luck = Served(scenario, {side: "human"}, seed), random.Random(seed)
    for _ in range(70):
        if game.view["over"]:
            break
        do_something(game, luck)
    game.server = client()
    again = game.get()
    assert again["log"]["lines"] == game.lines
    assert (again["scene"], again["ask"]) == (game.view["scene"], game.view["ask"])
    assert game.told("ruling")
    check(read_save(game.file(home))[0])


def do_something(game, luck):
    man = luck.choice(game.view["scene"]["figures"])
    side = luck.choice([each for each in game.view["sides"] if each["in_play"]])
    deed = luck.randrange(16)
    if deed == 0 and game.view["can_undo"]:
        game.act("undo")
    elif deed == 1 and (possible := conditions(game, man["id"])):
        game.act("umpire-state", figure=man["id"], condition=luck.choice(possible))
    elif deed == 2 and man["in_play"]:
        near = luck.choice(game.view["scene"]["figures"])
        preview = game.preview("umpire-move", figures=[man["id"]], x=near["x"], y=near["y"])
        ((x, y),) = preview["ghosts"][0]["way"]
        if not preview["refusal"]:
            game.act("umpire-move", places=[{"figure": man["id"], "x": x, "y": y}])
    elif deed == 3 and side["player"] != "human":
        game.act("umpire-order", side=side["name"])
    elif deed == 4:
        game.act("seat", side=side["name"], player=luck.choice(["human", "human", "rush"]))
    elif deed == 5:
        game.act("dice", dice=luck.choice(["auto", "typed", "mine"]))
    elif game.ask is None:
        game.act("advance")
    else:
        game.act("answer", answer=luck.choice(game.ask["offers"])["answer"])


def test_a_ruling_never_gives_away_a_bot_s_secret_order():
    game = Served("duel", {"Bertram": "human"}).play_on()
    game.act("umpire-move", places=[{"figure": 0, "x": 9, "y": 7}])
    (notice,) = game.view["notices"]
    assert "starts again" in notice
    assert "advance" not in notice


def test_an_order_can_be_taken_over_while_it_is_still_secret():
    game = Served("duel", {"Bertram": "human"}).play_on().act("umpire-order", side="Aldric")
    assert (game.ask["as_umpire"], game.ask["acting"]) == (True, [0])


def test_a_player_ruled_out_in_mid_step_is_asked_the_same_after_a_reload():
    game = Served("arena", {"Bertram": "human"}, 1, dice="typed").play_on()
    while "first move" not in game.ask["prompt"]:
        game.say("roll") if game.ask["kind"] == "roll" else game.act("hand-over").play_on()
    game.say("1").act("umpire-state", figure=1, condition="dead")
    game.server = client()
    assert game.ask["kind"] == game.get()["ask"]["kind"] == "seat"


def test_skipping_to_the_result_ends_a_game_that_began_with_humans_on_all_sides():
    game = Served("arena", {"all": "human"})
    for side in game.view["sides"][1:]:
        game.act("seat", side=side["name"], player="fighter")
    assert game.act("umpire-state", figure=0, condition="dead").say("watch").view["over"]
