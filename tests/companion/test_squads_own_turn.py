"""The player's own turn at a real table, in the full mode and in the light one."""

import pytest

from lonehand.core.errors import Refused
from lonehand.render.report import as_html

from support.kitchen import Kitchen
from support.solo import LEADER, MUSKET

BLUE = {"Lt": LEADER, "Ann": MUSKET, "3, bandaged head": MUSKET}
RED = {"Capt": LEADER, "Rob": MUSKET, "Sam": MUSKET, "Tom": MUSKET}


def test_a_result_that_he_rolled_himself_needs_no_question_of_the_zone():
    play = Kitchen(BLUE).say("activate Ann")
    assert (play.card.order, play.card.details) == ("Activate on 4+", ["Or 3+ in the zone of Lt."])
    assert play.say("2 successes").card.order == "2 actions left"


def test_dice_rolled_through_the_app_have_the_leader_s_bonus():
    play = Kitchen(BLUE).say("activate Ann", "2 dice", "Ann", "3 3")
    assert play.card.order == "2 actions left"


def test_after_a_turnover_he_spends_his_action_and_the_turn_passes():
    play = Kitchen(BLUE).say("activate Ann", "1 success and a turnover")
    assert play.last("activation")["text"] == "Ann has 1 action, and a turnover."
    assert play.say("done").battle.side == 1


def test_his_shot_may_be_at_any_target_and_leaves_him_empty():
    play = Kitchen(BLUE, RED).say("activate 3, bandaged head", "1 success", "shoot")
    play.say("Tom; 2 Long, heavy", 1, 6)
    assert play.last("shot")["target"] == play.man("Tom").id and play.man("3, bandaged head").owed


def test_he_moves_into_a_fight_and_takes_a_free_hack_to_leave_it():
    play = Kitchen().say("activate Ann", "3 successes", "move", "Rob")
    assert play.man("Ann").foes == [play.man("Rob")]
    assert "Ambush" not in play.say("move").picks()
    assert not play.say("Level ground", 1, 6, "nobody").man("Ann").foes


def test_a_group_is_ticked_and_then_rolls_as_one():
    play = Kitchen(BLUE).say("activate Lt", "1 success", "order volley fire")
    with pytest.raises(Refused, match="2 to 6 men"):
        play.say("Ann")
    play.say("Ann; 3, bandaged head", "1 success", "shoot", "Ann; 1 Long, open", 1, 6)
    assert play.last("shot")["shooters"] == [1, 2]


def test_an_order_to_nobody_costs_no_action():
    play = Kitchen(BLUE).say("activate Lt", "1 success", "order regroup")
    assert play.card.picks[0].most == 6
    assert play.say("Back: give no order").card.order == "1 action left"


def test_a_card_parts_labels_that_hold_commas_with_semicolons():
    leaders = {"1, sash": LEADER, "2, hat": LEADER, "3, sword": LEADER}
    play = Kitchen({"Ann": MUSKET, **leaders}).say("activate Ann")
    assert play.card.details == ["Or 3+ in the zone of 1, sash; 2, hat or 3, sword."]


def test_the_light_mode_lists_the_enemy_first():
    assert Kitchen(light=True).labels() == ["Enemy turn", "Rob", "Ann"]


def test_in_the_light_mode_a_reported_loss_makes_the_enemy_test():
    play = Kitchen(BLUE, RED, light=True).say("Capt", "Out of action")
    assert (play.asked, play.asked_of) == ("roll morale", "Rob")


def test_a_loss_reported_just_after_a_man_ran_is_not_put_down_to_his_flight():
    play = Kitchen(BLUE, RED, light=True).say("Capt", "Out of action", "6 6 6", "6 6 6", "1 6 6")
    play.say("done", "Tom", "Out of action", "6 6 6", "6 6 6")
    assert "turned to run" not in as_html(play.game.record) and not play.man("Tom").in_play


def test_in_the_light_mode_he_is_told_when_his_own_morale_is_due():
    play = Kitchen(BLUE, RED, light=True).say("Ann", "Joined or left a fight", "Rob")
    play.say("Lt", "Out of action")
    assert play.card.details[0] == "Your Leader is lost: all test."
    assert play.picks() == ["Ann", "3, bandaged head", "Left a fight"]
    assert play.say("Left a fight; 3, bandaged head").card.order == "Who ran out of a fight?"
    play.say("Ann")
    assert not play.man("Rob").foes and play.man("3, bandaged head").fate == "fled"
    assert "half strength" in play.card.details[0] and not play.events("morale")


def test_before_the_enemy_s_turn_he_says_who_is_still_down():
    play = Kitchen(BLUE, light=True).say("Ann", "Knocked down", "Lt", "Knocked down", "Enemy turn")
    assert play.card.picks[0].ticked == ["#0", "#1"]
    play.say("Ann")
    assert (play.man("Lt").fallen, play.man("Ann").fallen, play.battle.side) == (False, True, 1)


def test_the_light_mode_does_not_claim_to_know_his_guns():
    play = Kitchen(light=True)
    assert [man.status for man in play.game.prepared.ruleset.figures(play.battle)] == ["", "loaded"]
    assert "Empty his weapon" not in play.corrections("Ann")


def test_changing_to_the_light_mode_ends_the_activation_in_hand():
    play = Kitchen(BLUE).say("activate Ann", "2 successes")
    play.companion.change_mode(light=True)
    assert play.asked == "news"


@pytest.mark.parametrize(
    ("light", "answers"),
    [
        (False, ["activate Ann", "1 success", "move", "Rob"]),
        (False, ["activate Ann", "3 successes", "move", "Rob", "move", "Level ground", 1, 6, "nobody"]),
        (True, ["Ann", "Joined or left a fight", "Rob"]),
    ],
)  # fmt: skip
def test_undoing_his_move_into_or_out_of_a_fight_puts_the_man_back(light, answers):
    play = Kitchen(BLUE, light=light).say(*answers)
    play.companion.undo()
    assert play.game.record.put_back == ["Put Ann back where he stood."]
