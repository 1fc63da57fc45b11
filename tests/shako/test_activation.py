"""Quality dice, actions and turnovers (2.2, 2.3 and section 4)."""

import pytest

from support.battles import Play, figure, scenario
from support.skirmishes import LEADER, actions_left, duel, needs, refuses, skirmish, whose_turn


def rolled(profile, faces):
    return duel(profile, gap=400).say("activate Abe", len(faces.split()), faces)


@pytest.mark.parametrize(
    ("quality", "faces", "actions"),
    [(4, "3", 0), (4, "4", 1), (4, "4 5", 2), (4, "4 5 6", 3), (2, "2 2 1", 2), (5, "4 5 6", 2)],
)
def test_each_die_that_reaches_his_quality_is_an_action(quality, faces, actions):
    play = rolled(f"Q{quality} C2 musket", faces)
    assert play.last("activation")["actions"] == actions_left(play) == actions


def test_he_rolls_one_two_or_three_dice():
    play = duel(gap=400).say("activate Abe")
    assert play.offered() == ["1", "2", "3"]
    assert refuses(play, 0)
    assert refuses(play, 4)


def test_a_one_fails_whatever_the_bonuses():
    play = skirmish([figure("Abe", 1000, 1000, "Q2 C2 Elan"), figure("Lee", 900, 1000, LEADER)], [])
    assert actions_left(play.say("activate Abe", 2, "1 2")) == 1


def test_a_six_succeeds_whatever_the_penalties():
    assert actions_left(rolled("Q6 C2 Reluctant", "5 6")) == 1


@pytest.mark.parametrize(
    ("faces", "side"),
    [("1", "Blue"), ("3 4", "Blue"), ("3 3", "Red"), ("1 2 3", "Red"), ("3 4 4", "Blue")],
)
def test_two_failures_in_one_roll_pass_the_turn(faces, side):
    play = rolled("Q4 C2 musket", faces)
    if play.asked == "action":
        play.say("done")
    assert play.last("activation")["turnover"] == (side == "Red")
    assert whose_turn(play) == side


def test_failures_in_separate_rolls_do_not_add_up_to_a_turnover():
    play = duel(gap=400).say("activate Abe", 1, 1, "activate Blue reserve 1", 1, 1)
    assert (whose_turn(play), play.asked) == ("Blue", "who acts")


def test_quality_3_throwing_4_and_1_has_one_action_and_keeps_the_turn():
    play = rolled("Q3 C2 musket", "4 1")
    assert actions_left(play) == 1
    assert whose_turn(play.say("go 1000 900")) == "Blue"


def test_quality_3_throwing_2_1_and_5_takes_his_action_before_the_turn_passes():
    play = rolled("Q3 C2 musket", "2 1 5")
    assert (whose_turn(play), actions_left(play)) == ("Blue", 1)
    play.say("go 1000 900")
    assert (whose_turn(play), play.place("Abe")) == ("Red", (1000, 900))


def test_a_figure_is_activated_once_in_a_turn_and_again_in_the_next():
    play = rolled("Q4 C2 musket", "1")
    assert refuses(play, "activate Abe")
    assert "activate Abe" in play.say("end turn", "end turn").offered()


def test_an_enemy_cannot_be_activated():
    assert refuses(duel(gap=400), "activate Rex")


def test_the_turn_ends_when_every_figure_has_been_activated():
    play = Play(scenario([figure("Abe", 99, 99), figure("Ben", 300, 99)], [figure("Rex", 99, 900)]))
    assert whose_turn(play.say("activate Ben", 1, 1)) == "Blue"
    assert whose_turn(play.say("activate Abe", 1, 1)) == "Red"


def test_a_player_may_end_his_turn_early():
    assert whose_turn(duel(gap=400).say("end turn")) == "Red"


def test_elan_and_the_leader_together_make_quality_4_need_2():
    blue = [
        figure("Lee", 1000, 1000, LEADER),
        figure("Abe", 1100, 1000, "Q4 C2 Elan"),
        figure("Ben", 900, 1000),
        figure("Cal", 1000, 1400, "Q4 C2 Elan"),
        figure("Dan", 1000, 600),
    ]
    play = skirmish(blue, [])
    assert [needs(play, name) for name in ("Abe", "Ben", "Cal", "Dan")] == [2, 3, 3, 4]


@pytest.mark.parametrize(
    ("gap", "answers", "cost"),
    [
        (100, ["go 1000 900"], 1),
        (100, ["shoot Rex", 1, 6], 1),
        (100, ["aim Rex", 1, 6], 2),
        (0, ["attack Rex", 3, 2], 1),
        (0, ["power Rex", 3, 3], 2),
        (0, ["back", 1, 6], 2),
    ],
)
def test_each_action_has_its_cost(gap, answers, cost):
    assert actions_left(duel(gap=gap).activate("Abe", 3).say(*answers)) == 3 - cost


@pytest.mark.parametrize(("gap", "answer"), [(100, "aim Rex"), (0, "power Rex"), (0, "back")])
def test_one_action_will_not_pay_for_what_costs_two(gap, answer):
    assert refuses(duel(gap=gap).activate("Abe", 1), answer)
    assert not refuses(duel(gap=gap).activate("Abe", 2), answer)


def test_standing_up_costs_one_action():
    play = duel().activate("Abe", 1).say("attack Rex", 3, 4, "end turn", "end turn")
    play.activate("Abe", 2)
    assert (play.man("Abe").fallen, actions_left(play)) == (True, 2)
    play.say("stand up")
    assert (play.man("Abe").fallen, actions_left(play)) == (False, 1)


def test_a_figure_strikes_one_blow_in_an_activation():
    play = duel().activate("Abe", 3).say("attack Rex", 3, 3)
    assert actions_left(play) == 2
    assert refuses(play, "attack Rex")
    assert refuses(play, "power Rex")


def test_a_shot_uses_up_the_one_attack():
    play = duel("Q4 C2 bow", gap=50).activate("Abe", 3).say("shoot Rex", 1, 6)
    assert refuses(play, "shoot Rex")
    play.say("charge Rex")
    assert refuses(play, "attack Rex")
    assert not play.events("fight")


def test_a_blow_uses_up_the_one_attack():
    play = duel().activate("Abe", 3).say("attack Rex", 3, 2)
    assert play.man("Abe").is_free()
    assert refuses(play, "shoot Rex")


def test_actions_come_in_any_order():
    play = duel(gap=300).activate("Abe", 3).say("go 1000 950", "shoot Rex", 1, 6, "go 1000 900")
    assert [event["event"] for event in play.events("move", "shot")] == ["move", "shot", "move"]


def test_unused_actions_are_not_kept():
    play = duel(gap=400).activate("Abe", 3).say("done", "end turn", "end turn")
    assert actions_left(play.activate("Abe", 1)) == 1
