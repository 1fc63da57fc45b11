"""Leaders, NCOs, musicians and flags (2.5, 2.6, 4.5, 4.7 and section 9)."""

import pytest

from support.battles import FOOT, LONG, SHORT, area, figure
from support.skirmishes import HAIR, LEADER, causes, morale_needs, needs, refuses, skirmish

LEE = figure("Lee", 1000, 1000, LEADER)
NCO, FLAG = "Q4 C2 musket, NCO", "Q4 C2 sword, Flag Bearer"
REX = figure("Rex", 1000, 900)


def off(name, gap, profile="Q4 C2 musket"):
    """So far to the right of a man in the middle of the table."""
    return figure(name, 1000 + FOOT + gap, 1000, profile)


def shot(play, name, mine, his):
    """Rex fires in Red's turn."""
    return play.say("end turn").activate("Rex", 1).say(f"shoot {name}", mine, his)


def knocked_down(play, name):
    return shot(play, name, 2, 3).say("end turn")


def wounded(play, name):
    return shot(play, name, 4, 2).stand_firm()


@pytest.mark.parametrize(("gap", "needed"), [(LONG, 3), (LONG + HAIR, 4)])
def test_the_leaders_bonus_reaches_exactly_one_long_stick(gap, needed):
    assert needs(skirmish([LEE, off("Abe", gap)], []), "Abe") == needed


def test_the_leader_gives_nothing_to_himself_or_to_the_enemy():
    play = skirmish([LEE], [REX])
    assert needs(play, "Lee") == 4
    assert needs(play.say("end turn"), "Rex") == 4


@pytest.mark.parametrize("kind", ["building", "wood"])
def test_the_leaders_bonus_needs_sight(kind):
    play = skirmish([LEE, off("Abe", 150)], [], [area(kind, 1050, 900, 1100, 1100)])
    assert needs(play, "Abe") == 4


def test_a_base_in_between_does_not_block_command():
    assert needs(skirmish([LEE, off("Ben", 50), off("Abe", 150)], []), "Abe") == 3


def test_the_leaders_bonus_lapses_while_he_is_fallen():
    play = knocked_down(skirmish([LEE, off("Abe", 50), off("Ben", 100)], [REX]), "Lee")
    assert needs(play, "Abe") == 4
    assert needs(play.activate("Lee", 1).say("stand up"), "Ben") == 3


def test_a_leader_in_hand_to_hand_gives_neither_bonus_nor_orders():
    blue = [LEE, off("Abe", 50), off("Ben", 75), off("Cal", 150)]
    play = skirmish(blue, [figure("Rex", 975, 1000)])
    assert needs(play, "Cal") == 4
    assert refuses(play.activate("Lee", 1), "order move: Abe; Ben")


def test_the_bonus_is_judged_from_where_the_leader_now_stands():
    play = skirmish([LEE, off("Abe", LONG + 100)], []).activate("Lee", 1).say("go 1100 1000")
    assert needs(play, "Abe") == 3


def test_a_squad_may_have_two_leaders_whose_bonuses_do_not_add_up():
    blue = [LEE, off("Abe", 100), off("Max", 250, LEADER), off("Ben", 400)]
    play = skirmish(blue, [])
    assert (needs(play, "Abe"), needs(play, "Ben")) == (3, 3)


def test_a_squad_with_no_leader_is_warned_and_plays():
    play = skirmish([LEE], [REX])
    assert len([note for note in play.events("briefing") if note["rule"] == "2.5"]) == 1
    assert play.say("end turn").asked == "who acts"


def with_an_nco():
    """Abe and Ben touch each other, near Ned and far from Lee."""
    return skirmish(
        [LEE, off("Ned", 300, NCO), off("Abe", 400), off("Ben", 425), off("Cal", 470)], [REX]
    )


def test_an_nco_gives_neither_bonus_nor_orders_while_the_officer_lives():
    play = with_an_nco()
    assert needs(play, "Cal") == 4
    assert refuses(play.activate("Ned", 1), "order move: Abe; Ben")


def test_an_nco_neither_prevents_nor_helps_the_test_for_the_officer():
    play = wounded(with_an_nco(), "Lee")
    assert causes(play) == ["10.1a"]
    assert morale_needs(play)["Abe"] == 4


def test_after_that_test_the_nco_leads():
    play = wounded(with_an_nco(), "Lee").say("end turn")
    assert needs(play, "Cal") == 3
    assert not refuses(play.activate("Ned", 1), "order move: Abe; Ben")


def test_an_nco_does_not_take_over_while_another_officer_is_left():
    blue = [LEE, figure("Max", 500, 1500, LEADER), off("Ned", 300, NCO), off("Abe", 400)]
    assert needs(wounded(skirmish(blue, [REX]), "Lee").say("end turn"), "Abe") == 4


def test_an_nco_leads_a_squad_that_never_had_an_officer_and_is_missed_like_one():
    play = skirmish([figure("Ned", 1000, 1000, NCO), off("Abe", 100)], [REX])
    assert needs(play, "Abe") == 3
    assert causes(wounded(play, "Ned")) == ["10.1a"]


def test_the_loss_of_an_nco_who_does_not_lead_brings_no_test():
    play = wounded(
        skirmish([figure("Ned", 1000, 1000, NCO), off("Lee", 100, LEADER)], [REX]), "Ned"
    )
    assert (play.man("Ned").in_play, causes(play)) == (False, [])


def musician(gap):
    return figure("Moe", 1000, 1000 - FOOT - gap, "Q4 C1 Musician")


@pytest.mark.parametrize(
    ("to_musician", "to_man", "needed"),
    [(SHORT, 2 * LONG, 3), (SHORT, 2 * LONG + HAIR, 4), (SHORT + HAIR, LONG + HAIR, 4)],
)
def test_a_musician_within_a_short_stick_doubles_the_command_range(to_musician, to_man, needed):
    assert needs(skirmish([LEE, musician(to_musician), off("Abe", to_man)], []), "Abe") == needed


def test_a_musician_carries_orders_as_far_as_the_bonus():
    play = skirmish([LEE, musician(10), off("Abe", 300), off("Ben", 325)], []).activate("Lee", 1)
    assert not refuses(play, "order move: Abe; Ben")


def test_a_fallen_musician_does_not_play():
    play = knocked_down(skirmish([LEE, musician(10), off("Abe", 300)], [REX]), "Moe")
    assert needs(play, "Abe") == 4


def test_a_flag_adds_to_morale_within_exactly_one_long_stick_and_not_to_activation():
    blue = [
        figure("Fritz", 1000, 1000, FLAG),
        off("Abe", LONG),
        figure("Ben", 1000 - FOOT - LONG - HAIR, 1000),
        figure("Lee", 1000, 500, LEADER),
    ]
    play = skirmish(blue, [figure("Rex", 1000, 400)])
    assert needs(play, "Abe") == 4
    needed = morale_needs(wounded(play, "Lee"))
    assert (needed["Abe"], needed["Ben"], needed["Fritz"]) == (3, 4, 4)


def test_a_fallen_bearers_flag_gives_nothing():
    blue = [figure("Fritz", 1000, 1000, FLAG), off("Abe", 100), figure("Lee", 1000, 500, LEADER)]
    play = knocked_down(skirmish(blue, [REX, figure("Sam", 1000, 400)]), "Fritz").say("end turn")
    play.activate("Sam", 1).say("shoot Lee", 4, 2).stand_firm()
    assert morale_needs(play)["Abe"] == 4


def test_losing_the_flag_makes_the_whole_squad_test():
    play = wounded(skirmish([figure("Fritz", 1000, 1000, FLAG), off("Abe", 100)], [REX]), "Fritz")
    assert causes(play) == ["9.4"]
    assert list(morale_needs(play).values()) == [4] * 5
