"""How many dice Lone Shako rolls, and which cell they lead to (L2, L3, L13)."""

import copy
from fractions import Fraction

import pytest

from lonehand.shako.odds import activation_odds
from lonehand.shako.quality import to_activate

from support.battles import MEDIUM, TABLES, figure
from support.solo import (
    HAIR,
    LEADER,
    MUSKET,
    NORTH,
    RIDER,
    SWORD,
    WEST,
    Solo,
    X,
    Y,
    ann,
    at,
    behave,
    off,
    position,
    tables_with,
)

REX, BOB = figure("Rex", 1950, Y), figure("Bob", 50, 50)
KINDS = ("foot_loaded", "foot_empty", "foot_no_firearm", "mounted")


def rolling(*blue, cell="Reload", red=(REX,), **more):
    """The player has picked Ann, and left her dice to the script."""
    return Solo(position(cell, blue, red, **more)).say("activate Ann", "lone-shako")


def dice_for_each_face(*blue):
    counts = []
    for face in (1, 2, 3, 4):
        play = rolling(*blue)
        if play.asked == "roll how many dice":
            play.say(face)
        assert play.asked == "roll activation"
        counts.append(play.game.question.roll.dice)
    return counts


def reading(profile=MUSKET, actions=3, c_dice="6 6 6", cell="Reload", **more):
    play = Solo(position(cell, [ann(profile)], [REX], **more)).activate("Ann", actions)
    return play.say("lone-shako", c_dice).last("behaviour")


@pytest.mark.parametrize(
    ("profile", "row"),
    [
        ("Q2 C2 Marksman", [3, 3, 3, 3]),
        ("Q2 C2", [2, 2, 3, 3]),
        ("Q3 C2 Marksman", [2, 2, 3, 3]),
        ("Q3 C2", [1, 2, 2, 3]),
        ("Q4 C2 Marksman", [1, 2, 2, 3]),
        ("Q4 C2", [1, 1, 2, 3]),
        ("Q5 C2", [1, 1, 2, 3]),
        ("Q6 C2", [1, 1, 2, 3]),
        ("Q5 C2 Marksman", [1, 1, 2, 3]),
        ("Q4 C2 Elan", [1, 2, 2, 3]),
    ],
)
def test_the_d4_and_quality_say_how_many_dice_count(profile, row):
    assert dice_for_each_face(ann(profile), BOB) == row


def test_the_leaders_bonus_improves_the_row():
    assert dice_for_each_face(ann(), off("Bob", 100, WEST, LEADER)) == [1, 2, 2, 3]


def test_the_last_figure_of_a_turn_rolls_three_dice_and_the_one_before_him_does_not():
    blue = [ann("Q6 C2"), figure("Bob", 50, 50, "Q6 C2")]
    play = Solo(position("Reload", blue, [REX]), Blue="lone-shako").settle(d4=1)
    assert [(len(e["dice"]), e["last"]) for e in play.activations] == [(1, False), (3, True)]


@pytest.mark.parametrize(
    ("profile", "chance"),
    [
        ("Q2 C2", Fraction(11, 216)),
        ("Q3 C2", Fraction(13, 108)),
        ("Q4 C2", Fraction(3, 16)),
        ("Q4 C2 Marksman", Fraction(1, 4)),
    ],
)
def test_the_chance_of_a_turnover_is_exact(profile, chance):
    battle = rolling(ann(profile), BOB).battle
    quality = to_activate(battle.men[0], False)
    row = dice_for_each_face(ann(profile), BOB)
    assert sum(activation_odds(battle.book, quality, dice)[1] for dice in row) / 4 == chance


@pytest.mark.parametrize(("dice", "next_up"), [("4 3 3", "Rex"), ("4 4 3", "Bob")])
def test_two_failures_pass_the_turn_once_the_action_is_spent(dice, next_up):
    play = rolling(ann(), BOB, cell="Move").say(4, dice).settle()
    assert play.place("Ann") == at(X + MEDIUM, Y)
    assert (play.asked, play.asked_of) == ("who acts", next_up)


def test_a_figure_with_no_success_throws_no_c_dice():
    play = rolling(ann(), BOB, cell="Move").say(1, 3)
    assert (play.asked, play.asked_of) == ("who acts", "Bob")
    assert play.events("behaviour", "move") == []


def test_real_dice_are_asked_for_in_order_a_d4_then_the_q_dice_then_three_c_dice():
    play, asked = rolling(ann(), BOB), []
    for answer in (3, "4 5", "1 2 3"):
        roll = play.game.question.roll
        asked.append((play.asked, play.asked_of, roll.dice, roll.sides))
        play.say(answer)
    assert asked == [
        ("roll how many dice", "Ann", 1, 4),
        ("roll activation", "Ann", 2, 6),
        ("roll C dice", "Ann", 3, 6),
    ]


def test_an_activation_is_told_in_one_behaviour_event():
    play = rolling(ann(), BOB, cell="Charge, Reload").say(3, "4 5", "1 5 6")
    (event,) = play.activations
    assert (event["event"], play.name(event["figure"])) == ("behaviour", "Ann")
    assert (event["d4"], event["dice"], event["c_dice"]) == (3, [4, 5], [1, 5, 6])
    assert (event["q"], event["c"]) == (2, 1)
    assert (event["rolled"], event["played"]) == (["charge", "reload"], ["move"])


@pytest.mark.parametrize(
    ("combat", "dice", "successes"),
    [
        (2, "3 3 3", 0),
        (2, "2 3 6", 1),
        (2, "1 2 3", 2),
        (2, "2 2 2", 3),
        (3, "3 3 4", 2),
        (0, "1 1 1", 0),
        (6, "6 6 6", 3),
    ],
)
def test_a_c_die_succeeds_on_combat_or_less(combat, dice, successes):
    event = reading(f"Q4 C{combat} musket", c_dice=dice)
    assert (event["c"], event["column"]) == (successes, successes)


def numbered_tables():
    """No two cells are alike: each has a Reload for each row, then a Move for each column."""
    tables = copy.deepcopy(TABLES)
    rows = [[", ".join(["Reload"] * q + ["Move"] * c) for c in range(4)] for q in (1, 2, 3)]
    tables["lone_shako"]["behaviours"]["foot_loaded"] = rows
    return tables


def c_dice(successes):
    return " ".join("1" * successes + "6" * (3 - successes))


@pytest.mark.parametrize("q", [1, 2, 3])
@pytest.mark.parametrize("c", [0, 1, 2, 3])
def test_q_successes_pick_the_row_and_c_successes_the_column(q, c):
    event = reading(actions=q, c_dice=c_dice(c), cell=numbered_tables())
    assert event["rolled"] == ["reload"] * q + ["move"] * c


@pytest.mark.parametrize(("c", "column"), [(0, 0), (1, 0), (2, 1), (3, 2)])
def test_a_marksman_reads_one_column_to_the_left_if_there_is_one(c, column):
    event = reading("Q4 C2 musket, Marksman", 1, c_dice(c), numbered_tables())
    assert (event["c"], event["rolled"]) == (c, ["reload"] + ["move"] * column)


@pytest.mark.parametrize(
    ("profile", "empty", "table"),
    [
        (MUSKET, [], "foot_loaded"),
        (MUSKET, ["Ann"], "foot_empty"),
        (SWORD, [], "foot_no_firearm"),
        (RIDER, [], "mounted"),
        (RIDER + ", carbine", [], "mounted"),
        (RIDER + ", carbine", ["Ann"], "mounted"),
    ],
)
def test_horse_and_firearm_decide_which_table_is_read(profile, empty, table):
    tables = copy.deepcopy(tables_with("Reload"))
    tables["lone_shako"]["behaviours"][table] = [["Join combat"] * 4] * 3
    event = reading(profile, cell=tables, empty=empty)
    assert (event["table"], event["rolled"]) == (table, ["join combat"])


def test_a_half_loaded_musket_is_still_empty():
    play = behave("Reload", [ann()], [REX], actions=1, empty=["Ann"]).say("end turn")
    play.activate("Ann", 1).say("lone-shako").settle()
    assert [event["table"] for event in play.events("behaviour")] == ["foot_empty"] * 2


def test_every_behaviour_is_in_some_cell():
    behaviours = TABLES["lone_shako"]["behaviours"]
    cells = [cell for kind in KINDS for row in behaviours[kind] for cell in row]
    assert {name.strip().lower() for cell in cells for name in cell.split(",")} == {
        "charge", "charge infantry", "join combat", "shoot",
        "aim shot", "reload", "move", "move to cover",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("actions", "played"), [(1, ["move"]), (2, ["move", "shoot"]), (3, ["move", "shoot", "reload"])]
)
def test_a_cell_is_played_from_left_to_right_while_actions_last(actions, played):
    play = behave("Move, Shoot, Reload", [ann()], [off("Rex", 400)], actions=actions)
    assert play.played == played


@pytest.mark.parametrize(("options", "moves"), [({}, 1), ({"spare_actions": "repeat"}, 3)])
def test_spare_actions_are_lost_unless_the_option_repeats(options, moves):
    play = behave("Move", [ann()], [REX], **options)
    assert play.place("Ann") == at(X + moves * MEDIUM, Y)


def test_only_the_last_behaviour_is_repeated():
    play = behave("Shoot, Move", [ann()], [off("Rex", 500)], spare_actions="repeat")
    assert play.played == ["shoot", "move", "move"]


def test_a_behaviour_that_spends_nothing_is_not_repeated_for_ever():
    play = behave("Reload", [ann()], [REX], spare_actions="repeat")
    assert (play.played, play.asked_of) == ([], "Rex")


@pytest.mark.parametrize(("gap", "played"), [(MEDIUM, []), (MEDIUM + HAIR, ["shoot"])])
def test_making_contact_cancels_the_rest_of_the_cell(gap, played):
    assert behave("Charge, Shoot", [ann()], [off("Rex", gap)]).played == ["charge", *played]


def test_the_cell_stays_cancelled_when_the_blow_breaks_the_contact():
    """A dearer powerful attack leaves her an action after the blow."""
    tables = copy.deepcopy(tables_with("Charge, Move"))
    tables["costs"]["powerful_attack"]["value"] = 3
    play = Solo(position(tables, [ann()], [off("Rex", 50)])).activate("Ann", 3)
    play.say("lone-shako", "6 6 6", 5, 4)
    assert (play.last("fight")["result"], play.man("Ann").foes) == ("recoils", [])
    assert play.played == ["charge"]


@pytest.mark.parametrize("actions", [2, 3])
def test_a_fallen_man_stands_up_and_reads_the_row_for_what_is_left(actions):
    play = behave("Move", [ann()], [REX], actions=actions, fallen=["Ann"])
    assert [event["event"] for event in play.events("stands", "move")] == ["stands", "move"]
    assert play.last("behaviour")["q"] == actions - 1


def test_a_fallen_man_with_one_action_only_stands_up():
    play = behave("Move", [ann()], [REX], actions=1, fallen=["Ann"])
    assert not play.man("Ann").fallen
    assert play.events("behaviour", "move") == []


@pytest.mark.parametrize(
    ("actions", "fallen", "manner"),
    [
        (1, [], "attack"),
        (2, [], "powerful attack"),
        (3, [], "powerful attack"),
        (2, ["Ann"], "attack"),
        (3, ["Ann"], "powerful attack"),
    ],
)
def test_a_man_in_contact_attacks_without_a_table_powerfully_if_he_can(actions, fallen, manner):
    play = behave("Move to cover", [ann()], [off("Rex", 0)], actions=actions, fallen=fallen)
    assert play.blows == [("Rex", manner)]
    assert play.events("behaviour") == []


def test_a_man_a_hair_out_of_contact_reads_his_table():
    play = behave("Reload", [ann()], [off("Rex", HAIR)])
    assert (play.blows, play.last("behaviour")["rolled"]) == ([], ["reload"])


@pytest.mark.parametrize(("fallen", "target"), [([], "Sam"), (["Rex"], "Rex")])
def test_among_several_foes_he_strikes_a_fallen_one_or_else_the_weakest(fallen, target):
    red = [off("Rex", 0, profile="Q4 C3 musket"), off("Sam", 0, NORTH), figure("Tom", 50, 50)]
    play = behave("Reload", [ann()], red, fallen=fallen)
    assert play.blows == [(target, "powerful attack")]
