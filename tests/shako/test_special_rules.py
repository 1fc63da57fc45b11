"""Section 11. Leaders, NCOs, musicians and flags are in test_command.py."""

import pytest

from support.battles import LONG, MEDIUM, SHORT, area, figure, line
from support.skirmishes import (
    LEADER,
    actions_left,
    added,
    causes,
    duel,
    foes,
    morale_needs,
    near,
    needs,
    refuses,
    result,
    skirmish,
    whose_turn,
)

MARSH = area("marsh", 700, 700, 1300, 1300)


def man(special):
    return f"Q4 C2 musket, {special}"


def every_roll(special):
    """What the rule adds to his activation, shot, defence against a shot, blow, parry and morale."""
    blue = [figure("Abe", 1000, 1000, man(special)), figure("Lee", 500, 500, LEADER)]
    play = skirmish(blue, [figure("Rex", 1100, 1000), figure("Sam", 500, 400)])
    play.activate("Abe", 1).say("shoot Rex", 1, 6, "end turn")
    found = {"activation": 4 - play.last("activation")["needs"], "shot": added(play)[0] - 4}
    play.activate("Rex", 2).say("shoot Abe", 1, 6, "charge Abe")
    found["under fire"] = added(play)[1] - 2
    play.activate("Sam", 1).say("shoot Lee", 4, 2).stand_firm().say("end turn")
    found["morale"] = 4 - morale_needs(play)["Abe"]
    play.activate("Abe", 1).say("attack Rex", 3, 3 + {"Strong": 1, "Weak": -1}.get(special, 0))
    found["blow"] = added(play)[0] - 2
    play.say("end turn").activate("Rex", 1).say("attack Abe", 3, 3)
    found["parry"] = added(play)[1] - 2
    return {roll: value for roll, value in found.items() if value}


@pytest.mark.parametrize(
    ("special", "effects"),
    [
        ("Elan", {"activation": 1}),
        ("Reluctant", {"activation": -1}),
        ("Marksman", {"shot": 1}),
        ("Poor Shot", {"shot": -1}),
        ("Strong", {"blow": 1, "parry": 1}),
        ("Weak", {"blow": -1, "parry": -1}),
        ("Steadfast", {"morale": 1}),
        ("Green", {"morale": -1}),
        ("Wavering", {"morale": -1}),
        ("Engineer, Unreliable, Unpredictable", {}),
    ],
)
def test_a_rule_changes_its_own_roll_and_no_other(special, effects):
    assert every_roll(special) == effects


def test_rules_that_pull_both_ways_cancel():
    assert needs(duel(man("Elan, Reluctant"), gap=100), "Abe") == 4


@pytest.mark.parametrize(
    ("mine", "his", "expected"),
    [
        (4, 3, "nothing"),
        (3, 2, "nothing"),
        (4, 2, "Rex falls"),
        (5, 3, "Rex recoils"),
        (3, 4, "Abe falls"),
    ],
)
def test_a_cuirass_makes_a_tie_of_a_loss_by_exactly_one(mine, his, expected):
    play = duel(red=man("Cuirass")).activate("Abe", 1).say("attack Rex", mine, his)
    assert result(play) == expected


def test_a_cuirass_protects_an_attacker_too():
    assert result(duel(man("Cuirass")).activate("Abe", 1).say("attack Rex", 3, 4)) == "nothing"


def test_a_cuirass_saves_a_fallen_man_who_loses_by_one():
    play = duel(red=man("Cuirass")).activate("Abe", 1).say("attack Rex", 4, 2)
    play.say("end turn", "end turn").activate("Abe", 1).say("attack Rex", 2, 3)
    assert (result(play), play.man("Rex").in_play) == ("nothing", True)


def test_a_cuirass_does_not_stop_a_shot():
    play = duel(red=man("Cuirass"), gap=100).activate("Abe", 1).say("shoot Rex", 2, 3)
    assert result(play) == "Rex falls"


def test_the_man_charged_by_a_figure_with_fear_tests_before_any_blow():
    red = [figure("Rex", 1100, 1000), figure("Sam", 1100, 1050)]
    play = skirmish([figure("Abe", 1000, 1000, man("Fear"))], red).activate("Abe", 2)
    play.say("charge Rex").stand_firm()
    assert (causes(play), list(morale_needs(play))) == (["10.1d"], ["Rex"])
    assert "attack Rex" in play.offered()


def test_a_man_who_fails_against_fear_takes_a_hack_and_runs():
    play = duel(man("Fear"), gap=100).activate("Abe", 1).say("charge Rex", "1 6 6", 1, 6)
    assert (play.place("Rex"), foes(play, "Abe")) == (near(1125 + MEDIUM, 1000), [])


def test_charging_a_figure_with_fear_brings_no_test():
    play = duel(red=man("Fear"), gap=100).activate("Abe", 2).say("charge Rex")
    assert (play.asked, causes(play)) == ("action", [])


def test_a_fearless_man_does_not_test_for_fear():
    play = duel(man("Fear"), man("Fearless"), gap=100).activate("Abe", 2).say("charge Rex")
    assert (play.asked, causes(play)) == ("action", [])


def test_a_fearless_man_tests_for_his_leader_but_not_for_a_killing():
    red = [figure("Rex", 1100, 1000, LEADER), figure("Sam", 1200, 1000, man("Fearless"))]
    play = skirmish([figure("Abe", 1000, 1000)], red).activate("Abe", 1).say("shoot Rex", 6, 1)
    play.stand_firm()
    assert result(play) == "Rex killed"
    assert causes(play) == ["10.1a"]
    assert "Sam" in morale_needs(play)


@pytest.mark.parametrize(
    ("special", "terrain", "far"),
    [
        ("Light", [MARSH], MEDIUM),
        ("Light", [line("wall", (900, 1040), (1100, 1040))], MEDIUM),
        ("Light, Mounted", [MARSH], LONG),
        ("Light, Short Move", [MARSH], SHORT),
        ("Short Move", [], SHORT),
        ("Slow", [], MEDIUM),
    ],
)
def test_a_rule_of_movement_sets_how_far_one_action_goes(special, terrain, far):
    play = duel(man(special), gap=400, terrain=terrain).activate("Abe", 1).say("go 1000 1500")
    assert play.place("Abe") == near(1000, 1000 + far)


def test_a_slow_man_moves_once_and_may_do_other_things():
    play = duel(man("Slow"), gap=300).activate("Abe", 3).say("go 1050 1000")
    assert refuses(play, "go 1100 1000")
    assert not refuses(play, "aim Rex")


def test_a_scout_has_one_free_move_before_the_first_turn_and_no_shot():
    play = duel(man("Scout"), gap=300)
    assert (play.asked_of, actions_left(play), play.events("turn")) == ("Abe", 1, [])
    assert refuses(play, "shoot Rex")
    play.say("go 1000 1500")
    assert (play.place("Abe"), whose_turn(play)) == (near(1000, 1000 + MEDIUM), "Blue")
    assert "activate Abe" in play.offered()
    assert play.say("end turn", "end turn").asked == "who acts"


def test_the_scouts_of_the_side_that_goes_second_move_before_the_first_turn_too():
    play = duel(red=man("Scout"), gap=300)
    assert (play.asked, play.asked_of, play.events("turn")) == ("action", "Rex", [])


def test_an_individualistic_man_takes_no_orders():
    blue = [
        figure("Lee", 1000, 1100, LEADER),
        figure("Abe", 1000, 1000, man("Individualistic")),
        figure("Ben", 1025, 1000),
        figure("Cal", 1050, 1000),
    ]
    play = skirmish(blue, []).activate("Lee", 1)
    assert refuses(play, "order move: Abe; Ben; Cal")
    assert not refuses(play, "order move: Ben; Cal")
