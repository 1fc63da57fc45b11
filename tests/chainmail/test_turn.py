import copy

import pytest

from lonehand.core.errors import Refused
from lonehand.game.session import Game

from support.arenas import TABLES, Script, bots_play, column, man, of, scenario, wall

KILLS = {"blow": ["6 6"] * 9}
FAR = man("Zed", 58, 38, troop="armored foot")


def test_a_man_who_can_charge_must():
    question = Script(scenario(man("Ann", 10, 10), man("Bob", 20, 10))).to("Ann move")
    for order in ("stand", "advance Bob", "go 11 10"):
        with pytest.raises(Refused, match="he can charge, so he must"):
            question.read(order)


def test_a_man_who_cannot_charge_must_come_nearer_to_somebody():
    question = Script(scenario(man("Ann", 10, 10), man("Bob", 50, 10))).to("Ann move")
    assert question.read("go 10.5 10").kind == "go"
    for order in ("stand", "go 9 10", "go 10 10", "go 10 12"):
        with pytest.raises(Refused, match="nearer to some enemy"):
            question.read(order)


def test_in_turn_one_both_move_at_once_meet_between_and_dice_for_attacker():
    answers = {"Ann move": ["charge Bob"], "Bob move": ["charge Ann"]}
    dice = {"attacker": ["3", "3", "2", "5"], **KILLS}
    script = Script(scenario(man("Ann", 10, 10), man("Bob", 26, 10)), answers, dice).through(1)
    assert [move["x"] for move in script.events("move")] == pytest.approx([16, 20])
    melee = script.events("melee")[0]
    assert (melee["attacker"], melee["dice"]) == (1, [[3, 3], [5, 2]])


def test_in_turn_one_a_pursuer_heads_for_where_his_target_now_is():
    answers = {"Ann move": ["advance Bob"], "Bob move": ["go 30 19"]}
    script = Script(
        scenario(man("Ann", 10, 10), man("Bob", 30, 10), must_charge=False), answers
    ).through(1)
    assert 11 < script.events("move")[0]["y"] < 14


def test_orders_of_turn_one_stay_secret_until_all_have_chosen():
    game = Game.new(scenario(man("Ann", 10, 10), man("Bob", 50, 10)), 1, {"Bob": "human"})
    game.run()
    assert of(game.events(), "reason") == []
    game.answer("advance Ann")
    game.run()
    assert of(game.events(), "reason")[0]["figure"] == 0


def test_from_turn_two_the_highest_die_moves_first_and_ties_roll_again():
    men = man("Ann", 5, 5), man("Bob", 55, 5), man("Cal", 30, 38)
    script = Script(scenario(*men), dice={"first move": ["2", "5", "2", "1", "6"]}).through(2)
    assert script.events("first_move")[0]["order"] == [1, 2, 0]
    assert [move["figure"] for move in script.events("move")][3:6] == [1, 2, 0]


def charge_in_turn_two(*others, bob_first="stand", blows=("6 6",), terrain=()):
    """Bob moves first, and then Ann charges him."""
    prepared = scenario(
        man("Ann", 10, 10),
        man("Bob", 18, 10, facing=270),
        *others,
        terrain=terrain,
        must_charge=False,
    )
    answers = {"Ann move": ["stand", "charge Bob"], "Bob move": ["stand", bob_first]}
    return Script(prepared, answers, {"first move": ["5", "6"], "blow": list(blows)})


def test_the_man_who_closed_is_the_attacker_unless_both_did():
    assert charge_in_turn_two().through(2).events("melee")[0]["dice"] == []
    assert (
        charge_in_turn_two(bob_first="advance Ann by 1").through(2).events("melee")[0]["dice"] == []
    )
    answers = {"Ann move": ["stand", "charge Bob"], "Bob move": ["stand", "advance Ann"]}
    prepared = scenario(man("Ann", 10, 10), man("Bob", 30, 10), must_charge=False)
    script = Script(prepared, answers, {"first move": ["5", "6"], **KILLS}).through(2)
    assert script.events("melee")[0]["dice"] == [[6, 5]]


def test_a_man_who_has_been_reached_loses_his_move():
    prepared = scenario(man("Ann", 10, 10), man("Bob", 18, 10), must_charge=False)
    script = Script(prepared, {"Ann move": ["stand", "charge Bob"]}, KILLS).through(2)
    assert script.asked.count("Bob move") == 1


def test_a_charger_who_wins_in_round_one_runs_out_his_charge():
    run = charge_in_turn_two(FAR).through(2).events("move")[-1]
    assert (run["manner"], run["x"], run["y"]) == ("run-on", pytest.approx(22), 10)


def test_a_charger_who_needs_a_second_round_does_not_run_on():
    script = charge_in_turn_two(FAR, blows=["1 1", "1 1", "6 6"]).through(2)
    assert [move["manner"] for move in script.events("move")] == ["charge"]


def test_a_run_on_stops_at_an_obstacle():
    run = charge_in_turn_two(FAR, terrain=[column(22, 10, 1)]).through(2).events("move")[-1]
    assert (run["x"], run["stopped_by"]) == (pytest.approx(20.5), "obstacle")


def test_a_man_who_runs_on_into_another_fights_him_in_the_same_turn():
    script = charge_in_turn_two(man("Cal", 24, 10), blows=["6 6", "6 6"]).through(2)
    assert script.game.over
    assert script.arena.turn == 2
    assert [
        (each["attacker"], each["defender"], each["charge"]) for each in script.events("melee")
    ] == [(0, 1, True), (0, 2, True)]


def test_after_a_charge_the_next_turn_is_at_the_normal_rate():
    script = charge_in_turn_two(man("Cal", 36, 10))
    assert script.to("Ann move", turn=3).charges == []
    assert [way.foe.name for way in script.to("Ann move", turn=4).charges] == ["Cal"]


def test_several_take_a_man_on_one_after_another_nearest_first():
    men = man("Ann", 20, 10), man("Bob", 23.5, 10), man("Cal", 17.5, 10)
    script = Script(scenario(*men), dice=KILLS).through(1)
    assert [each["defender"] for each in script.events("melee")] == [2, 1]


def ending(prepared, kind="fighter"):
    end = bots_play(prepared, kind).events()[-1]
    assert end["winner"] is None
    return end["reason"]


def test_men_in_sealed_rooms_end_in_a_named_stalemate():
    terrain = [wall((20, 0), (20, 40))]
    sealed = scenario(man("Ann", 10, 10), man("Bob", 22, 10), terrain=terrain)
    assert ending(sealed) == "stalemate: no man has a way to another"
    with_bows = scenario(man("Ann", 10, 10, "longbow"), man("Bob", 22, 10), terrain=terrain)
    assert ending(with_bows) == "stalemate: no blow or shot that could kill in 30 turns"


def test_men_who_cannot_kill_each_other_end_in_a_named_stalemate():
    assert (
        ending(scenario(man("Ann", 10, 10, "unarmed"), man("Bob", 12, 10, "unarmed")))
        == "stalemate: nobody has a weapon"
    )
    tables = copy.deepcopy(TABLES)
    tables["melee"]["dagger"]["kills"]["plate"] = 13
    men = (
        man("Ann", 10, 10, "dagger, plate", facing=90),
        man("Bob", 12, 10, "dagger, plate", facing=270),
    )
    assert ending(scenario(*men, tables=tables, stalemate_turns=3)).startswith("stalemate")


def test_men_who_will_not_fight_end_in_a_named_stalemate():
    prepared = scenario(
        man("Ann", 10, 10), man("Bob", 50, 10), must_charge=False, stalemate_turns=4
    )
    assert ending(prepared, "idle") == "stalemate: no blow or shot that could kill in 4 turns"


def test_the_halt_tells_the_champions_story_and_who_killed_whom():
    men = (
        man("Ann", 20, 10, "morning star"),
        man("Bob", 23, 10, "flail, shield", facing=0),
        man("Cal", 25, 10, facing=270),
    )
    dice = {"blow": ["6 6"] * 2, "attacker": ["6", "1", "1", "6"]}
    script = Script(scenario(*men), {"Bob take": ["flail, sword, shield"]}, dice)
    halt = script.through(1).events("halt")[0]
    assert halt["kills"] == [[1, 2], [1, 0]]
    assert halt["text"].splitlines()[1:] == [
        "Bob, heavy foot, stands alone after turn 1.",
        "  Turn 1: he beat Cal (heavy foot) with a flail.",
        "  Turn 1: he took a sword.",
        "  Turn 1: he beat Ann (heavy foot) with a flail.",
        'For a roster: troop = "heavy foot", kit = "flail, sword, no armor, shield"',
        "Who killed whom:",
        "  Bob",
        "  |- Cal (flail, turn 1)",
        "  `- Ann (flail, turn 1)",
    ]
