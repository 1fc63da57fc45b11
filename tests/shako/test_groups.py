"""Group orders (section 8, R8, R9)."""

import pytest

from support.battles import FOOT, LONG, area, figure
from support.skirmishes import (
    HAIR,
    LEADER,
    actions_left,
    added,
    gap,
    names,
    refuses,
    result,
    skirmish,
    targets,
    whose_turn,
)

NAMES = ["Abe", "Ben", "Cal", "Dan", "Eli", "Fritz", "Gus"]
MUSKET = "Q4 C2 musket"
LEE, REX = figure("Lee", 1000, 1100, LEADER), figure("Rex", 1000, 850)


def rank(*profiles, apart=FOOT):
    """From Abe, in the middle of the table, to the right."""
    return [figure(NAMES[n], 1000 + n * apart, 1000, each) for n, each in enumerate(profiles)]


def squad(men=None, red=(REX,), terrain=(), lee=LEE):
    return skirmish([lee, *(men or rank(MUSKET, MUSKET))], red, terrain)


def ordered(play, order, faces):
    return play.activate("Lee", 1).say(f"order {order}", len(faces.split()), faces)


@pytest.mark.parametrize(("size", "allowed"), [(1, False), (2, True), (6, True), (7, False)])
def test_a_group_has_two_to_six_men(size, allowed):
    play = squad(rank(*[MUSKET] * 7)).activate("Lee", 1)
    assert refuses(play, f"order move: {'; '.join(NAMES[:size])}") != allowed


@pytest.mark.parametrize("order", ["move", "volley fire", "shoot and reload"])
def test_the_men_must_be_in_base_contact(order):
    play = squad(rank(MUSKET, MUSKET, apart=FOOT + HAIR)).activate("Lee", 1)
    assert refuses(play, f"order {order}: Abe; Ben")


def test_two_men_are_no_group_without_the_man_who_links_them():
    assert refuses(squad(rank(*[MUSKET] * 3)).activate("Lee", 1), "order move: Abe; Cal")


@pytest.mark.parametrize(("beyond", "allowed"), [(0, True), (HAIR, False)])
def test_every_man_must_be_within_command_range(beyond, allowed):
    play = squad(lee=figure("Lee", 1000 - LONG - beyond, 1000, LEADER)).activate("Lee", 1)
    assert refuses(play, "order move: Abe; Ben") != allowed


def test_only_a_leader_gives_orders():
    play = squad(lee=figure("Lee", 1000, 1100)).activate("Lee", 1)
    assert refuses(play, "order move: Abe; Ben")


def test_a_man_who_has_acted_joins_no_group():
    play = squad().say("activate Abe", 1, 1).activate("Lee", 1)
    assert refuses(play, "order move: Abe; Ben")


def test_a_man_in_hand_to_hand_joins_no_group():
    assert refuses(squad(red=[figure("Rex", 975, 1000)]).activate("Lee", 1), "order move: Abe; Ben")


def test_the_leader_does_not_move_with_the_group():
    play = squad(lee=figure("Lee", 975, 1000, LEADER)).activate("Lee", 1)
    assert refuses(play, "order move: Lee; Abe; Ben")


def test_an_order_costs_one_action_and_the_group_rolls_when_the_leader_has_finished():
    play = squad().activate("Lee", 3).say("order move: Abe; Ben")
    assert (play.asked_of, actions_left(play)) == ("Lee", 2)
    assert play.say("go 1000 1120", "done").asked == "group dice"


def test_a_leader_orders_one_group_in_an_activation():
    play = squad(rank(*[MUSKET] * 4)).activate("Lee", 3).say("order move: Abe; Ben")
    assert refuses(play, "order move: Cal; Dan")


def test_a_leader_whose_roll_was_a_turnover_gives_no_order():
    play = squad().say("activate Lee", 3, "1 1 6")
    assert actions_left(play) == 1
    assert refuses(play, "order move: Abe; Ben")


@pytest.mark.parametrize(
    ("profiles", "needs"),
    [(["Q3 C2", "Q5 C2"], 4), (["Q5 C2 Elan", "Q3 C2"], 3), (["Q4 C2 Elan", "Q3 C2 Reluctant"], 3)],
)
def test_the_group_rolls_once_on_its_worst_quality_after_bonuses(profiles, needs):
    play = ordered(squad(rank(*profiles)), "move: Abe; Ben", "6")
    _, roll = play.events("activation")
    assert (roll["needs"], names(play, roll["group"])) == (needs, ["Abe", "Ben"])


def test_every_member_gets_the_actions_and_counts_as_activated():
    play = ordered(squad(), "move: Abe; Ben", "3 3 2")
    assert (play.asked_of, actions_left(play)) == ("Abe", 2)
    play.say("done")
    assert (play.asked_of, actions_left(play)) == ("Ben", 2)
    play.say("done")
    assert whose_turn(play) == "Blue"
    assert not {"activate Abe", "activate Ben"} & set(play.offered())


def test_a_group_that_fails_both_of_two_dice_causes_a_turnover():
    assert whose_turn(ordered(squad(), "move: Abe; Ben", "1 2")) == "Red"


def test_after_a_turnover_each_member_still_takes_the_action_rolled():
    play = ordered(squad(), "move: Abe; Ben", "1 2 6").say("go 900 1000")
    assert whose_turn(play) == "Blue"
    assert whose_turn(play.say("go 1100 1000")) == "Red"


def test_men_who_move_need_not_end_in_contact_and_do_not_shoot():
    play = ordered(squad(), "move: Abe; Ben", "6")
    assert refuses(play, "shoot Rex")
    play.say("go 900 1000", "go 1100 1000")
    assert gap(play, "Abe", "Ben") == 200 - FOOT


def test_men_who_regroup_start_apart_end_in_contact_and_make_no_attack():
    play = ordered(squad(rank(*[MUSKET] * 3, apart=70)), "regroup: Abe; Ben; Cal", "6 6 6")
    assert [gap(play, "Ben", name) for name in ("Abe", "Cal")] == pytest.approx([0, 0], abs=1e-6)
    assert play.asked == "who acts"
    play.say("end turn", "end turn").activate("Lee", 1)
    assert not refuses(play, "order move: Abe; Ben; Cal")


def test_men_in_contact_have_no_need_to_regroup():
    assert refuses(squad().activate("Lee", 1), "order regroup: Abe; Ben")


def test_men_who_regroup_go_no_further_than_their_actions_allow():
    men = [figure("Abe", 840, 1050), figure("Ben", 1160, 1050)]
    assert gap(ordered(squad(men), "regroup: Abe; Ben", "6"), "Abe", "Ben") > 50
    together = ordered(squad(men), "regroup: Abe; Ben", "6 6 6")
    assert gap(together, "Abe", "Ben") == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_volley_is_one_roll_with_one_off_the_target_for_each_further_shooter(size):
    play = squad(rank(*[MUSKET] * size))
    ordered(play, f"volley fire: {'; '.join(NAMES[:size])}", "6").say("shoot Rex", 1, 6)
    assert (added(play), len(play.events("shot"))) == ((4, 3 - size), 1)
    assert not any(play.man(name).is_loaded() for name in NAMES[:size])
    assert play.asked == "who acts"


@pytest.mark.parametrize(
    ("ben", "rex_at", "worst"),
    [
        ("Q4 C1 musket", 850, 3),
        ("Q4 C2 musket, Poor Shot", 850, 3),
        ("Q4 C3 carbine", 850, 2),
        (MUSKET, 1000 - FOOT - LONG, 2),
    ],
)
def test_a_volley_uses_the_worst_shooters_modifiers(ben, rex_at, worst):
    play = squad(rank(MUSKET, ben), [figure("Rex", 1000, rex_at)])
    assert added(ordered(play, "volley fire: Abe; Ben", "6").say("shoot Rex", 1, 6))[0] == worst


def test_a_volley_may_be_aimed_for_two_actions():
    assert refuses(ordered(squad(), "volley fire: Abe; Ben", "6"), "aim Rex")
    play = ordered(squad(), "volley fire: Abe; Ben", "6 6").say("aim Rex", 2, 2)
    assert (added(play), result(play)) == ((4, 0), "Rex killed")


def after_a_volley():
    play = ordered(squad(), "volley fire: Abe; Ben", "6").say("shoot Rex", 1, 6)
    return play.say("end turn", "end turn")


def test_every_man_in_a_volley_must_be_loaded():
    play = after_a_volley().activate("Abe", 2).say("reload", "end turn", "end turn")
    assert refuses(play.activate("Lee", 1), "order volley fire: Abe; Ben")


def test_every_man_in_a_volley_must_see_the_target():
    play = squad(terrain=[area("building", 1015, 940, 1060, 970)])
    assert refuses(play.activate("Lee", 1), "order volley fire: Abe; Ben")
    assert targets(play.say("done").activate("Abe", 1)) == ["Rex"]


def test_every_man_in_a_volley_must_have_the_range():
    play = squad(rank(MUSKET, "Q4 C2 pistol"), [figure("Rex", 1000, 700)])
    assert refuses(play.activate("Lee", 1), "order volley fire: Abe; Ben")


def test_a_volley_goes_to_the_closest_enemy():
    play = squad(red=[REX, figure("Sam", 1100, 700)])
    assert targets(ordered(play, "volley fire: Abe; Ben", "6")) == ["Rex"]


def test_under_shoot_and_reload_each_man_fires_his_own_shot_and_then_loads():
    play = ordered(squad(), "shoot and reload: Abe; Ben", "6 6 6")
    assert refuses(play, "go 900 1000")
    play.say("shoot Rex", 1, 6, "reload", "shoot Rex", 1, 6, "reload")
    assert [names(play, shot["shooters"]) for shot in play.events("shot")] == [["Abe"], ["Ben"]]
    assert added(play) == (4, 2)
    assert play.man("Abe").is_loaded()
    assert play.man("Ben").is_loaded()


def test_under_shoot_and_reload_an_empty_man_may_load_first():
    play = ordered(after_a_volley(), "shoot and reload: Abe; Ben", "6 6 6")
    play.say("reload", "shoot Rex", 1, 6)
    assert (names(play, play.last("shot")["shooters"]), play.asked_of) == (["Abe"], "Ben")


def test_two_men_regroup_if_their_moves_together_close_the_gap():
    blue = [figure("Lee", 1000, 1100, LEADER), figure("Abe", 900, 1000), figure("Ben", 1100, 1000)]
    play = skirmish(blue, []).activate("Lee", 1).say("order regroup: Abe; Ben", 1, 6)
    assert gap(play, "Abe", "Ben") < 1e-6
