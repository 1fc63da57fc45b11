"""Range, results, targets and reloading (section 7)."""

import pytest

from support.battles import FOOT, LONG, MEDIUM, SHORT, area, figure
from support.skirmishes import (
    HAIR,
    actions_left,
    added,
    duel,
    near,
    refuses,
    result,
    skirmish,
    targets,
)

ABE = figure("Abe", 1000, 1000)
BANDS = [
    ("musket", LONG, [2, 0, -2]),
    ("rifle", LONG, [2, 1, 0]),
    ("carbine", MEDIUM, [1, -1]),
    ("pistol", SHORT, [1, -1]),
    ("blunderbuss", SHORT, [2, -2]),
    ("bow", SHORT, [0, -2]),
]


def shoot(play, mine=1, his=6):
    return play.activate("Abe", 1).say("shoot Rex", mine, his)


def next_turn(play):
    return play.say("end turn", "end turn")


def weapon_modifier(weapon, gap):
    """None if there is no shot."""
    play = duel(f"Q4 C0 {weapon}", gap=gap).activate("Abe", 1)
    return None if refuses(play, "shoot Rex") else added(play.say(1, 6))[0]


@pytest.mark.parametrize(("weapon", "stick", "modifiers"), BANDS)
def test_each_band_ends_exactly_at_its_stick(weapon, stick, modifiers):
    limits = [stick * band for band in range(1, len(modifiers) + 1)]
    assert [weapon_modifier(weapon, limit) for limit in limits] == modifiers
    assert [weapon_modifier(weapon, limit + HAIR) for limit in limits] == [*modifiers[1:], None]


def test_range_runs_between_the_edges_of_the_bases_whatever_their_size():
    play = duel("Q4 C2 carbine, Mounted", "Q4 C2 sword, Mounted", gap=2 * MEDIUM)
    assert shoot(play).last("shot")["distance"] == pytest.approx(2 * MEDIUM)


@pytest.mark.parametrize(
    ("mine", "his", "expected"),
    [
        (1, 3, "nothing"),
        (3, 2, "Rex recoils"),
        (2, 3, "Rex falls"),
        (4, 2, "Rex wounded"),
        (4, 1, "Rex wounded"),
        (5, 1, "Rex killed"),
    ],
)
def test_a_shot_has_the_results_of_a_blow(mine, his, expected):
    play = shoot(duel(gap=100), mine, his)
    assert (added(play), result(play)) == ((4, 2), expected)
    assert play.man("Rex").fallen == (expected == "Rex falls")
    assert play.man("Rex").in_play == (expected not in ("Rex wounded", "Rex killed"))


def test_the_shooter_comes_to_no_harm_however_badly_he_loses():
    play = shoot(duel("Q4 C0 musket", gap=500), 1, 6)
    assert (result(play), play.man("Abe").is_free()) == ("nothing", True)
    assert play.place("Abe") == (1000, 1000)


def test_a_man_who_is_hit_recoils_away_from_the_shooter():
    play = shoot(skirmish([ABE], [figure("Rex", 1060, 1080)]), 3, 2)
    assert play.place("Rex") == near(1075, 1100)


def test_the_better_weapon_counts_for_nothing_in_a_shot():
    assert result(shoot(duel(red="Q4 C2 unarmed", gap=100), 3, 2)) == "Rex recoils"
    assert result(shoot(duel("Q4 C2 rifle", gap=100), 2, 3)) == "Rex falls"


def test_aiming_takes_one_off_the_target():
    assert added(duel(gap=100).activate("Abe", 2).say("aim Rex", 1, 6)) == (4, 1)


@pytest.mark.parametrize(("his", "expected"), [(2, "Rex wounded"), (3, "nothing"), (6, "nothing")])
def test_a_shot_at_a_fallen_man_has_no_bonus_but_any_win_removes_him(his, expected):
    play = shoot(skirmish([ABE, figure("Ben", 1200, 1000)], [figure("Rex", 1100, 1000)]), 2, 3)
    play.activate("Ben", 1).say("shoot Rex", 1, his)
    assert (added(play), result(play)) == ((4, 2), expected)
    assert play.man("Ben").is_free()


def two_targets(terrain=(), blue=(), sam=1200):
    """Rex is 100 to the right of Abe, and Sam further off below him."""
    return skirmish([ABE, *blue], [figure("Rex", 1100, 1000), figure("Sam", 1000, sam)], terrain)


def test_he_must_shoot_at_the_closest_enemy():
    play = two_targets(sam=1100 + HAIR).activate("Abe", 1)
    assert targets(play) == ["Rex"]
    assert refuses(play, "shoot Sam")


def test_he_chooses_between_enemies_who_are_equally_close():
    assert targets(two_targets(sam=1100).activate("Abe", 1)) == ["Rex", "Sam"]


def test_he_may_pass_over_an_enemy_in_cover():
    play = two_targets([area("brush", 1080, 980, 1120, 1020)])
    assert targets(play.activate("Abe", 1)) == ["Rex", "Sam"]


def test_he_may_not_pass_over_a_man_in_the_open_for_one_in_cover():
    assert targets(two_targets([area("brush", 980, 1180, 1020, 1220)]).activate("Abe", 1)) == [
        "Rex"
    ]


def test_he_may_pass_over_a_fallen_enemy():
    play = two_targets(blue=[figure("Ben", 1200, 1000)]).activate("Ben", 1).say("shoot Rex", 2, 3)
    assert targets(play.activate("Abe", 1)) == ["Rex", "Sam"]


def test_a_hidden_enemy_is_no_target_and_does_not_hold_his_fire():
    play = two_targets([area("building", 1040, 980, 1060, 1020)])
    assert targets(play.activate("Abe", 1)) == ["Sam"]


def test_an_enemy_in_hand_to_hand_is_no_target_and_does_not_hold_his_fire():
    play = two_targets(blue=[figure("Ben", 1100 + FOOT, 1000)])
    assert targets(play.activate("Abe", 1)) == ["Sam"]


def test_a_man_in_hand_to_hand_cannot_shoot():
    play = skirmish([ABE], [figure("Rex", 1025, 1000), figure("Sam", 1000, 1200)]).activate(
        "Abe", 1
    )
    assert refuses(play, "shoot Rex")
    assert refuses(play, "shoot Sam")


def test_a_man_with_no_firearm_cannot_shoot():
    assert refuses(duel("Q4 C2 sword", gap=50).activate("Abe", 1), "shoot Rex")


def test_a_man_with_two_firearms_fires_the_one_that_carries_further():
    assert added(shoot(duel("Q4 C2 pistol, carbine", gap=100)))[0] == 3


@pytest.mark.parametrize(
    ("weapon", "cost"),
    [("musket", 2), ("rifle", 3), ("carbine", 2), ("pistol", 2), ("blunderbuss", 2)],
)
def test_a_fired_weapon_is_empty_until_its_reloading_is_paid_for(weapon, cost):
    play = next_turn(shoot(duel(f"Q4 C2 {weapon}", gap=60))).activate("Abe", 3)
    assert refuses(play, "shoot Rex")
    play.say("reload")
    assert (play.man("Abe").is_loaded(), actions_left(play)) == (True, 3 - cost)


def test_a_bow_needs_no_reloading():
    assert targets(next_turn(shoot(duel("Q4 C2 bow", gap=60))).activate("Abe", 1)) == ["Rex"]


def test_reloading_may_be_spread_over_turns():
    play = duel(gap=100).activate("Abe", 2).say("shoot Rex", 1, 6, "reload")
    next_turn(play).activate("Abe", 2)
    assert targets(play) == []
    assert targets(play.say("reload")) == ["Rex"]


def test_a_loaded_man_cannot_reload():
    assert refuses(duel(gap=100).activate("Abe", 2), "reload")


def test_nobody_reloads_in_contact():
    play = duel(gap=100).activate("Abe", 3).say("shoot Rex", 1, 6, "charge Rex")
    assert refuses(play, "reload")
    assert play.man("Abe").owed == 2


def test_nobody_reloads_while_fallen():
    play = (
        shoot(duel(gap=100)).say("end turn").activate("Rex", 1).say("shoot Abe", 2, 3, "end turn")
    )
    assert refuses(play.activate("Abe", 3), "reload")
    assert play.say("stand up", "reload").man("Abe").is_loaded()


def test_a_one_is_no_misfire():
    play = shoot(duel(gap=100), 1, 1)
    assert (result(play), play.man("Abe").owed) == ("Rex recoils", 2)
