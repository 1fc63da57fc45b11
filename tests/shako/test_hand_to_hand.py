"""Blows, their modifiers and results, recoils and free hacks (section 6)."""

import pytest

from support.battles import FOOT, HORSE, MEDIUM, area, figure, line
from support.skirmishes import (
    HAIR,
    actions_left,
    added,
    at_bearing,
    duel,
    foes,
    gap,
    names,
    near,
    refuses,
    result,
    skirmish,
)

SWORD, RIDER = "Q4 C2 sword", "Q4 C2 sword, Mounted"
ABE, REX = figure("Abe", 1000, 1000), figure("Rex", 1025, 1000)


def strike(play, mine=3, his=3):
    return play.activate("Abe", 1).say("attack Rex", mine, his)


def floored():
    """Abe has knocked Rex down, and it is Blue's turn again."""
    return strike(duel(), 4, 3).say("end turn", "end turn")


@pytest.mark.parametrize(
    ("combat", "mine", "his", "expected"),
    [
        (2, 3, 3, "nothing"),
        (2, 5, 2, "Rex recoils"),
        (2, 4, 3, "Rex falls"),
        (3, 4, 2, "Rex falls"),
        (2, 6, 2, "Rex wounded"),
        (2, 6, 1, "Rex wounded"),
        (3, 6, 1, "Rex killed"),
        (2, 2, 3, "Abe recoils"),
        (2, 3, 4, "Abe falls"),
        (2, 1, 4, "Abe wounded"),
        (0, 1, 1, "Abe killed"),
    ],
)
def test_the_totals_and_the_winners_die_give_the_result(combat, mine, his, expected):
    play = strike(duel(f"Q4 C{combat} musket"), mine, his)
    assert result(play) == expected
    for name, x in (("Abe", 1000), ("Rex", 1025)):
        man = play.man(name)
        assert man.fallen == (expected == f"{name} falls")
        assert man.in_play == (expected not in (f"{name} wounded", f"{name} killed"))
        assert not man.in_play or (play.place(name)[0] != x) == (expected == f"{name} recoils")


@pytest.mark.parametrize(("his", "expected"), [(1, "Rex killed"), (2, "nothing")])
def test_any_win_over_a_total_of_nothing_or_less_kills(his, expected):
    """Abe's total is 0, and Rex's is -1 or 0."""
    play = duel("Q4 C0 Weak", "Q4 C0 Weak").activate("Abe", 2).say("power Rex", 1, his)
    assert result(play) == expected


def test_only_an_enemy_in_contact_can_be_struck():
    assert refuses(duel(gap=HAIR).activate("Abe", 1), "attack Rex")


def test_each_enemy_in_contact_after_the_first_takes_one_off():
    ben, cal = figure("Ben", 1050, 1000), figure("Cal", 1025, 1025)
    assert added(strike(skirmish([ABE, ben], [REX]))) == (2, 1)
    assert added(strike(skirmish([ABE, ben, cal], [REX, figure("Sam", 975, 1000)]))) == (1, 0)


def test_a_fallen_enemy_does_not_help_to_outnumber():
    play = strike(skirmish([ABE], [REX, figure("Sam", 975, 1000)]), 4, 2)
    assert result(play) == "Rex falls"
    play.say("end turn").activate("Sam", 1).say("attack Abe", 3, 3)
    assert added(play) == (2, 2)


def test_a_powerful_attack_takes_one_off_the_opponent():
    assert added(duel().activate("Abe", 2).say("power Rex", 3, 4)) == (2, 1)


@pytest.mark.parametrize(
    ("mine", "his", "expected"),
    [(1, 2, "Rex wounded"), (2, 3, "Rex wounded"), (5, 1, "Rex killed"), (1, 3, "nothing")],
)
def test_a_blow_at_a_fallen_man_adds_two_and_any_win_removes_him(mine, his, expected):
    play = strike(floored(), mine, his)
    assert (added(play), result(play)) == ((4, 2), expected)


@pytest.mark.parametrize(
    ("mine", "his", "expected"),
    [(1, 4, "nothing"), (1, 5, "nothing"), (1, 6, "Abe falls"), (4, 6, "nothing")],
)
def test_a_fallen_man_harms_his_attacker_only_by_winning_with_a_six(mine, his, expected):
    assert result(strike(floored(), mine, his)) == expected


def test_a_fallen_man_can_only_stand_up():
    play = floored().say("end turn").activate("Rex", 3)
    assert play.offered() == ["stand up", "done"]
    assert refuses(play, "attack Abe")
    assert refuses(play, "go 1100 1000")
    assert "power Abe" in play.say("stand up").offered()


@pytest.mark.parametrize(
    ("blue", "red", "expected"),
    [(RIDER, SWORD, (3, 2)), (SWORD, RIDER, (2, 3)), (RIDER, RIDER, (2, 2))],
)
def test_a_rider_adds_one_against_foot_whoever_attacks(blue, red, expected):
    assert added(strike(duel(blue, red))) == expected


@pytest.mark.parametrize(("left", "right"), [(900, 1010), (1025, 1100)])
def test_a_rider_has_no_bonus_if_either_man_is_in_broken_ground(left, right):
    play = duel(RIDER, SWORD, terrain=[area("marsh", left, 900, right, 1100)])
    assert added(strike(play)) == (2, 2)


@pytest.mark.parametrize(("x", "expected"), [(1012.5, (2, 3)), (1045, (2, 2)), (980, (2, 2))])
def test_the_man_attacked_across_an_obstacle_adds_one(x, expected):
    assert added(strike(duel(terrain=[line("hedge", (x, 900), (x, 1100))]))) == expected


@pytest.mark.parametrize(
    ("left", "right", "expected"),
    [(1012.5, 1300, (2, 3)), (1012.5 + HAIR, 1300, (2, 2)), (700, 1012.5, (3, 2))],
)
def test_the_man_on_higher_ground_adds_one(left, right, expected):
    assert added(strike(duel(terrain=[area("hill", left, 800, right, 1200)]))) == expected


def test_a_man_who_began_the_turn_hidden_adds_one_in_that_turn_only():
    play = duel(gap=110, terrain=[area("wood", 800, 800, 1060, 1200)]).activate("Abe", 3)
    assert added(play.say("advance Rex", "charge Rex", "attack Rex", 3, 4)) == (3, 2)
    assert added(strike(play.say("end turn", "end turn"))) == (2, 2)


def test_a_charge_from_the_edge_of_a_wood_is_no_ambush():
    play = duel(gap=110, terrain=[area("wood", 800, 800, 1010, 1200)]).activate("Abe", 3)
    assert added(play.say("advance Rex", "charge Rex", "attack Rex", 3, 3)) == (2, 2)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("lance, Mounted", "sword, Mounted"),
        ("sword", "rifle"),
        ("axe", "carbine"),
        ("halberd", "pistol"),
        ("musket", "blunderbuss"),
        ("pistol, sword", "pistol"),
        ("pistol", "unarmed"),
    ],
)
def test_the_better_weapon_makes_a_win_worse_for_the_loser_and_softens_a_loss(better, worse):
    assert result(strike(duel(f"Q4 C2 {better}", f"Q4 C2 {worse}"), 3, 2)) == "Rex falls"
    assert result(strike(duel(f"Q4 C2 {better}", f"Q4 C2 {worse}"), 3, 4)) == "Abe recoils"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("sword", "musket"),
        ("axe", "halberd"),
        ("lance", "sword"),
        ("rifle", "pistol"),
        ("carbine", "blunderbuss"),
    ],
)
def test_weapons_of_equal_rank_change_nothing(one, other):
    play = strike(duel(f"Q4 C2 {one}", f"Q4 C2 {other}"), 3, 2)
    assert result(play) == "Rex recoils"
    play.say("end turn").activate("Rex", 2).say("charge Abe", "attack Abe", 3, 2)
    assert result(play) == "Abe recoils"


def test_the_better_weapon_does_not_save_a_man_who_is_doubled():
    assert result(strike(duel(SWORD, "Q4 C2 unarmed"), 1, 4)) == "Abe wounded"


@pytest.mark.parametrize(("profile", "base"), [(SWORD, FOOT), (RIDER, HORSE)])
@pytest.mark.parametrize("bearing", [0, 37, 135, 250])
def test_a_recoil_is_one_base_straight_back_and_draws_no_hack(profile, base, bearing):
    apart = (FOOT + base) / 2
    rex = figure("Rex", *at_bearing(1000, 1000, bearing, apart), profile)
    play = strike(skirmish([ABE], [rex]), 5, 3)
    assert play.place("Rex") == near(*at_bearing(1000, 1000, bearing, apart + base))
    assert (foes(play, "Abe"), len(play.events("fight")), play.asked) == ([], 1, "who acts")


@pytest.mark.parametrize("behind", ["friend", "building", "river"])
@pytest.mark.parametrize(("room", "falls"), [(FOOT, False), (FOOT - HAIR, True), (0, True)])
def test_a_man_with_no_room_to_recoil_falls(behind, room, falls):
    back = 1025 + FOOT / 2 + room
    if behind == "friend":
        play = skirmish([ABE], [REX, figure("Sam", back + FOOT / 2, 1000)])
    else:
        play = skirmish([ABE], [REX], [area(behind, back, 900, 1200, 1100)])
    strike(play, 3, 2)
    assert play.man("Rex").fallen == falls
    assert play.place("Rex") == near(1025 if falls else 1050, 1000)


def test_a_friend_at_his_shoulder_does_not_stop_a_recoil():
    play = strike(skirmish([ABE], [REX, figure("Sam", 1025, 1025)]), 3, 2)
    assert (play.place("Rex"), play.man("Rex").fallen) == (near(1050, 1000), False)


@pytest.mark.parametrize(("room", "stays"), [(FOOT, True), (FOOT - HAIR, False)])
def test_a_recoil_off_the_table_removes_him(room, stays):
    x = 2000 - FOOT / 2 - room
    play = strike(skirmish([figure("Abe", x - FOOT, 1000)], [figure("Rex", x, 1000)]), 3, 2)
    assert (play.man("Rex").in_play, play.man("Rex").fallen) == (stays, False)


def test_a_recoil_into_another_enemy_gives_that_man_a_free_hack():
    play = strike(skirmish([ABE, figure("Ben", 1060, 1000)], [REX]), 3, 2).say(4, 3)
    hack = play.last("fight")
    assert names(play, [hack["figure"], hack["target"]]) == ["Ben", "Rex"]
    assert (result(play), foes(play, "Rex")) == ("Rex falls", ["Ben"])
    assert gap(play, "Ben", "Rex") == pytest.approx(0, abs=1e-6)


def test_a_recoil_from_that_hack_moves_him_no_further():
    play = strike(skirmish([ABE, figure("Ben", 1060, 1000)], [REX]), 3, 2).say(3, 2)
    assert (play.place("Rex"), play.man("Rex").fallen) == (near(1035, 1000), False)


def test_a_man_caught_between_two_attackers_falls_instead_of_recoiling():
    play = strike(skirmish([ABE, figure("Ben", 1050, 1000)], [REX]), 3, 3)
    assert (play.man("Rex").fallen, play.place("Rex")) == (True, (1025, 1000))


@pytest.mark.parametrize(
    ("hack", "own", "state"),
    [(3, 3, "away"), (1, 6, "away"), (3, 2, "away"), (4, 3, "down"), (6, 1, "out")],
)
def test_a_man_who_leaves_takes_a_free_hack_in_which_only_he_can_suffer(hack, own, state):
    play = duel().activate("Abe", 2).say("back", hack, own)
    abe, rex = play.man("Abe"), play.man("Rex")
    assert (abe.in_play, abe.fallen) == (state != "out", state == "down")
    assert not abe.in_play or play.place("Abe") == near(1000 - MEDIUM * (state == "away"), 1000)
    assert (rex.is_free(), play.place("Rex")) == (state != "down", (1025, 1000))


def test_the_leaver_picks_the_order_of_the_hacks_and_takes_one_from_each():
    play = skirmish([ABE], [REX, figure("Sam", 1000, 1025)]).activate("Abe", 2).say("go 920 920")
    assert (play.asked, play.asked_of) == ("free hack", "Abe")
    play.say("Sam", 1, 6, 1, 6)
    assert names(play, [hack["figure"] for hack in play.events("fight")]) == ["Sam", "Rex"]
    assert play.place("Abe") == (920, 920)


def test_a_fallen_enemy_gets_no_free_hack():
    play = floored().activate("Abe", 3).say("back")
    assert (len(play.events("fight")), foes(play, "Abe"), actions_left(play)) == (1, [], 1)


def test_a_man_in_the_open_does_not_ambush_one_who_is_hidden_in_a_wood():
    play = duel(gap=110, terrain=[area("wood", 1080, 800, 1400, 1200)]).activate("Abe", 3)
    assert added(play.say("advance Rex", "charge Rex", "attack Rex", 3, 4)) == (2, 2)


def test_a_fallen_enemy_does_not_stop_a_recoil_short():
    blue = [figure("Abe", 1000, 1000), figure("Ben", 1055, 1000)]
    play = skirmish(blue, [figure("Rex", 1025, 1000), figure("Sam", 1155, 1000)]).say("end turn")
    play.activate("Sam", 1).say("shoot Ben", 2, 3, "end turn").activate("Abe", 1).say(
        "attack Rex", 3, 2
    )
    assert play.man("Rex").fallen or play.place("Rex") == near(1050, 1000), play.place("Rex")
