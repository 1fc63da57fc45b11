"""What the squad tactician does in positions that have one good answer."""

import math

import pytest

from support.battles import MEDIUM, area, figure
from support.skirmishes import gap
from support.squad_tactician import (
    LEADER,
    MUSKET,
    QUICK,
    SOUND,
    SWORD,
    advice,
    against_idle,
    position,
    spend,
)

LINE = "Q4 C2 musket"
FAR_OFF = [figure("Rex", 850, 50, "Q4 C4 sword")]


def test_he_aims_at_the_leader_of_two_who_are_as_near():
    red = [figure("Rex", 1200, 1000, MUSKET), figure("Roy", 1000, 800, LEADER)]
    play = position([figure("Abe", 1000, 1000, MUSKET)], red).activate("Abe", 2)
    assert advice(play) == (
        "aim Roy",
        "An aimed shot at Roy, who leads them (42% to put him out, 19% to knock him down).",
    )


def test_he_reloads_while_the_enemy_is_too_far_to_charge():
    play = position([figure("Abe", 1000, 1000, MUSKET)], [figure("Rex", 1340, 1000, SWORD)])
    play.activate("Abe", 3).say("shoot Rex", 1, 6)
    assert advice(play)[0] == "reload"


def test_he_gangs_up_on_a_man_who_is_beset_and_not_on_a_nearer_one():
    blue = [figure("Abe", 1000, 1000, SWORD), figure("Bob", 1100, 1100, SWORD)]
    red = [figure("Rex", 1125, 1100, SWORD), figure("Roy", 1000, 900, SWORD)]
    play = position(blue, red).activate("Abe", 2)
    assert spend(play)[-1] == ("charge Rex", "A charge to gang up on Rex.")


def test_a_charge_names_its_man_and_the_move_before_it_and_is_no_way_to_leave_the_table():
    leave = {"kind": "exit", "side": "Blue", "edge": "left", "figures": 2}
    blue = [figure("Abe", 1000, 1000, "Q3 C4 sword")]
    play = position(blue, [figure("Rex", 750, 1000, "Q4 C1 sword")], objectives=[leave])
    reason = advice(play.activate("Abe", 3))[1]
    assert reason.startswith("A move and a charge on Rex to get nearer the left edge, then")


@pytest.mark.parametrize(("profile", "charges"), [(SWORD, True), (LEADER, False)])
def test_a_leader_shuns_a_fight_that_another_man_would_pick(profile, charges):
    blue = [figure("Lee", 1000, 1000, profile), figure("Bob", 700, 1100, MUSKET, count=5)]
    play = position(blue, [figure("Rex", 1100, 1000, SWORD)]).activate("Lee", 3)
    assert (advice(play)[0] == "charge Rex") == charges


def test_a_leader_catches_up_with_his_men():
    blue = [figure("Lee", 1000, 1500, LEADER), figure("Bob", 1000, 1100, MUSKET, count=3)]
    play = position(blue, [figure("Rex", 1000, 300, SWORD)]).activate("Lee", 2)
    assert "to keep his men in command" in spend(play)[0][1]
    assert gap(play, "Lee", "Bob 1") < 180


def test_a_rank_with_a_target_is_ordered_to_fire_a_volley():
    blue = [figure("Lee", 1000, 1060, LEADER), figure("Bob", 1000, 1000, LINE, count=4)]
    play = position(blue, [figure("Rex", 1000, 600, MUSKET)])
    assert advice(play)[0] == "activate Lee"
    assert advice(play.activate("Lee", 1))[0].startswith("order volley fire: Bob 1; Bob 2")


def test_a_rank_with_far_to_go_is_ordered_to_move():
    blue = [figure("Lee", 1000, 2060, LEADER), figure("Bob", 1000, 2000, LINE, count=4)]
    play = position(blue, [figure("Rex", 1000, 600, MUSKET)]).activate("Lee", 3)
    assert any(answer.startswith("order move: Bob 1; Bob 2") for answer, _ in spend(play))


def test_under_fire_he_takes_cover():
    rocks = area("rocks", 1010, 1030, 1110, 1130)
    red = [figure("Rex", 1300, 1040, "Q2 C3 rifle", count=2)]
    play = position([figure("Abe", 1000, 980, LEADER)], red, [rocks]).activate("Abe", 1)
    (_, reason), *_ = spend(play, "tactician-cautious")
    x, y = play.place("Abe")
    assert "to take cover at the rocks" in reason
    assert 1010 - 12.5 <= x <= 1110 and 1030 <= y <= 1130


def test_a_poor_man_rolls_one_die_while_others_have_shots_and_all_three_when_he_is_last():
    abe, rex = figure("Abe", 1000, 1000, "Q5 C2 sword"), figure("Rex", 1300, 850, MUSKET)
    play = position([abe, figure("Bob", 1300, 1000, MUSKET, count=3, gap=30)], [rex])
    assert advice(play.say("activate Abe")) == (
        "1",
        "One die, which cannot cause a turnover: others still have work to do.",
    )
    play = position([abe], [rex])
    for reserve in range(1, 5):
        play.say(f"activate Blue reserve {reserve}", 1, 1)
    assert advice(play.say("activate Abe"))[0] == "3"


def test_the_bold_close_in_where_the_cautious_hang_back():
    gaps = []
    for kind in (f"{QUICK}-bold", f"{QUICK}-cautious"):
        red = [figure("Rex", 1450, 1000, MUSKET), figure("Roy", 1450, 1060, MUSKET)]
        play = position([figure("Abe", 1000, 1000, SWORD)], red).activate("Abe", 2)
        spend(play, kind)
        gaps.append(gap(play, "Abe", "Rex"))
    assert gaps[0] < gaps[1] - MEDIUM / 2


@pytest.mark.parametrize("limit", [{}, {"turn_limit": 40, "wins_at_limit": "Red"}])
def test_he_does_not_wait_for_ever_before_better_men_who_stand_still(limit):
    blue = [figure("Abe", 450, 500, "Q4 C2 sword", count=4)]
    end = against_idle(blue, [figure("Rex", 450, 300, "Q4 C3 sword")], **limit)
    assert (end["winner"], end["reason"]) == ("Blue", "destruction")


def test_he_faces_the_best_fighter_s_free_hack_first():
    red = [figure("Rex", 1025, 1000, "Q4 C1 sword"), figure("Roy", 975, 1000, "Q4 C4 sword")]
    play = position([figure("Abe", 1000, 1000, SWORD)], red).activate("Abe", 3)
    assert "Roy" in advice(play.say("go 1000 1100"))[0]


@pytest.mark.parametrize("kind", [QUICK, SOUND])
@pytest.mark.parametrize(
    ("objective", "reason"),
    [
        (
            {"kind": "hold", "name": "the mill", "at": [300, 600], "radius": 40, "turns": 3},
            "held the mill",
        ),
        (
            {
                "kind": "search",
                "name": "the chest",
                "radius": 30,
                "sites": [{"name": "a", "at": [300, 600]}, {"name": "b", "at": [100, 400]}],
                "edge": "bottom",
            },
            "carried off the chest",
        ),
        (
            {"kind": "exit", "side": "Blue", "edge": "left", "figures": 2},
            "got 2 figures off the left edge",
        ),
    ],
)
def test_he_wins_by_the_objective(objective, reason, kind):
    blue = [figure("Abe", 400, 800, SWORD, count=2)]
    end = against_idle(blue, FAR_OFF, kind, objectives=[objective], turn_limit=20)
    assert (end["winner"], end["reason"]) == ("Blue", reason)


def test_he_turns_from_the_enemy_to_contest_an_area_that_they_are_about_to_win():
    hold = {"kind": "hold", "name": "the mill", "at": [1000, 1250], "radius": 60, "turns": 3}
    red = [figure("Rex", 1000, 1290, "Q4 C4 sword"), figure("Roy", 1000, 880, "Q4 C1 sword")]
    play = position([figure("Abe", 1000, 1000, SWORD)], red, objectives=[hold])
    play.say("end", "end").activate("Abe", 2)
    assert "to contest the mill" in spend(play)[0][1]
    assert math.dist(play.place("Abe"), hold["at"]) < 60 + 12.5
