"""Scale, setting up, the order of turns, and how a game ends (1.3, 3, 4.11, 13, R12)."""

import math

import pytest

from support.battles import FOOT, MEDIUM, Play, area, figure, scenario
from support.skirmishes import (
    HAIR,
    LEADER,
    gap,
    needs,
    refuses,
    skirmish,
    whose_turn,
)

ABE, REX = figure("Abe", 1000, 1000), figure("Rex", 1025, 1000)
FAR_REX = figure("Rex", 1900, 1000)
UNDECIDED = {"first": None}
SCALES = [
    ("28mm", 75, 120, 180),
    ("15mm", 50, 80, 120),
    ("40mm", 100, 160, 240),
    ("6mm", 25, 40, 60),
]


def at_scale(scale, blue, red):
    """A scenario drawn for that scale, so that its places are real millimetres."""
    return Play(scenario(blue, red, more={"options": {"scale": scale}}))


def ending(play):
    assert play.game.over
    return play.last("end")["winner"], play.last("end")["rule"]


@pytest.mark.parametrize(("scale", "short", "medium", "long"), SCALES)
def test_each_scale_has_its_three_sticks(scale, short, medium, long):
    kinds = {"Abe": "Short Move", "Ben": "sword", "Cal": "Mounted"}
    blue = [figure(name, 300 * n, 500, f"Q4 C2 {kinds[name]}") for n, name in enumerate(kinds, 1)]
    play = at_scale(scale, blue, [FAR_REX])
    for name in kinds:
        play.activate(name, 1).say(f"go {play.place(name)[0]} 1500")
    assert [move["distance"] for move in play.events("move")] == pytest.approx(
        [short, medium, long]
    )


@pytest.mark.parametrize(
    ("scale", "side"), [("28mm", 900), ("15mm", 600), ("40mm", 1200), ("6mm", 300)]
)
def test_a_scenario_and_its_table_grow_or_shrink_with_the_scale(scale, side):
    blue, red = [figure("Abe", 450, 810)], [figure("Rex", 450, 90)]
    play = Play(scenario(blue, red, size=(900, 900), scale=scale))
    assert play.last("start")["table"] == pytest.approx({"width": side, "depth": side})
    assert play.place("Abe") == pytest.approx((0.5 * side, 0.9 * side))


@pytest.mark.parametrize(
    ("weapon", "reach"),
    [("musket", 360), ("rifle", 360), ("carbine", 160), ("pistol", 100), ("bow", 100)],
)
def test_the_longest_shots_at_15_mm(weapon, reach):
    for beyond in (0, HAIR):
        abe, rex = (
            figure("Abe", 500, 500, f"Q4 C2 {weapon}"),
            figure("Rex", 515 + reach + beyond, 500),
        )
        play = at_scale("15mm", [abe], [rex]).activate("Abe", 1)
        assert gap(play, "Abe", "Rex") == pytest.approx(reach + beyond)
        assert refuses(play, "shoot Rex") == bool(beyond)


def test_command_range_shrinks_with_the_scale():
    blue = [
        figure("Lee", 500, 500, LEADER),
        figure("Abe", 635, 500),
        figure("Ben", 365 - HAIR, 500),
    ]
    play = at_scale("15mm", blue, [FAR_REX])
    assert (needs(play, "Abe"), needs(play, "Ben")) == (3, 4)


def test_squads_deploy_within_a_medium_stick_of_opposite_edges_with_firearms_loaded():
    men = [
        {"count": 12, "profile": "Q4 C2 musket"},
        {"count": 3, "profile": "Q4 C2 carbine, Mounted"},
    ]
    play = Play(scenario(men, men, size=(300, 900)))
    shown = play.game.prepared.ruleset.figures(play.battle)
    for each in shown:
        from_edge = 900 - each.y if each.side == "Blue" else each.y
        assert each.radius - 1e-6 <= from_edge <= MEDIUM - each.radius + 1e-6
        for other in shown[: each.id]:
            assert (
                math.dist((each.x, each.y), (other.x, other.y)) > each.radius + other.radius - 1e-6
            )
    assert [man.is_loaded() for man in play.battle.men] == [True] * 30


@pytest.mark.parametrize(
    ("dice", "first"), [((4, 3), "Blue"), ((1, 2), "Red"), ((5, 5, 2, 2, 1, 6), "Red")]
)
def test_the_higher_initiative_die_starts_and_ties_are_rolled_again(dice, first):
    play = Play(scenario([ABE], [FAR_REX], more=UNDECIDED)).say(*dice)
    assert (whose_turn(play), play.asked) == (first, "who acts")


def test_initiative_is_rolled_once_and_then_the_sides_alternate():
    play = Play(scenario([ABE], [FAR_REX], more=UNDECIDED)).say(1, 2, *["end turn"] * 4)
    assert [turn["side"] for turn in play.events("turn")] == ["Red", "Blue", "Red", "Blue", "Red"]
    assert len(play.events("initiative")) == 1


def three_squads(blue, red, green, **more):
    squads = {"Blue": blue, "Red": red, "Green": green}
    more["squads"] = [{"name": name, "figures": men} for name, men in squads.items()]
    return Play(scenario([], [], more=more)).roll_on()


def test_three_squads_each_go_once_a_round_in_a_shuffled_order():
    play = three_squads([ABE], [FAR_REX], [figure("Gus", 100, 100)], **UNDECIDED)
    for _ in range(23):
        play.say("end turn").roll_on()
    sides = [turn["side"] for turn in play.events("turn")]
    rounds = [tuple(sides[start : start + 3]) for start in range(0, 24, 3)]
    assert all(sorted(each) == ["Blue", "Green", "Red"] for each in rounds)
    assert len(set(rounds)) > 2


def test_with_three_squads_the_game_goes_on_until_one_is_left():
    play = three_squads([ABE], [REX], [figure("Gus", 900, 1000)])
    play.activate("Abe", 1).say("attack Rex", 6, 2).roll_on()
    assert (whose_turn(play), play.game.over) == ("Green", False)
    play.activate("Gus", 1).say("shoot Abe", 4, 2)
    assert ending(play) == ("Green", "13.4")


@pytest.mark.parametrize(("dice", "winner"), [((6, 2), "Blue"), ((2, 6), "Red")])
def test_the_game_ends_at_once_when_a_squad_is_destroyed(dice, winner):
    play = Play(scenario([ABE], [REX])).activate("Abe", 3).say("attack Rex", *dice)
    assert (ending(play), play.asked) == ((winner, "13.4"), None)


def test_a_squad_whose_last_man_flees_has_lost():
    play = Play(scenario([ABE], [REX, figure("Sam", 50, 50)])).activate("Abe", 1)
    assert ending(play.say("attack Rex", 6, 2, "1 6 6")) == ("Blue", "13.4")


@pytest.mark.parametrize(("rex_is_worth", "winner"), [(31, "Blue"), (29, "Red"), (30, None)])
def test_at_a_turn_limit_the_side_that_removed_more_points_wins(rex_is_worth, winner):
    blue = [ABE, figure("Ben", 500, 500, points=30)]
    red = [REX | {"points": rex_is_worth}, figure("Sam", 500 + FOOT, 500)]
    play = skirmish(blue, red, more={"turn_limit": 2})
    play.activate("Abe", 1).say("attack Rex", 6, 2, "end turn")
    play.activate("Sam", 1).say("attack Ben", 6, 2, "end turn")
    assert ending(play)[0] == winner


def test_men_who_cannot_reach_each_other_draw_after_sixty_turns():
    play = Play(scenario([ABE], [FAR_REX], [area("building", 1400, 0, 1500, 2000)]))
    assert not play.say(*["end turn"] * 59).game.over
    assert ending(play.say("end turn")) == (None, "R12")


def test_a_loss_starts_the_count_toward_a_stalemate_again():
    play = skirmish([ABE], [REX], stalemate_turns=4).say("end turn", "end turn")
    play.activate("Abe", 1).say("attack Rex", 6, 2, "end turn")
    assert not play.say(*["end turn"] * 3).game.over
    assert ending(play.say("end turn")) == (None, "R12")


def test_at_a_turn_limit_a_squad_scores_only_what_it_removed():
    men = {
        "Blue": [figure("Abe", 1000, 1000)],
        "Red": [figure("Rex", 1025, 1000), figure("Red", 1800, 200, count=4)],
        "Green": [figure("Gus", 100, 100)],
    }
    squads = [{"name": name, "figures": each} for name, each in men.items()]
    play = Play(scenario([], [], more={"squads": squads, "turn_limit": 3}))
    play.activate("Abe", 1).say("attack Rex", 6, 2).roll_on()
    while not play.game.over:
        play.say("end turn").roll_on()
    assert play.last("end")["winner"] == "Blue"
