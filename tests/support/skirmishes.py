"""Shorthand for testing the squad game's rules: positions with reserves, and readings of a roll."""

import math

import pytest

from lonehand.core.errors import Refused

from support.battles import FOOT, Play, figure, scenario

HAIR = 0.01
"""Far too little to see on a table, and enough to be over a limit."""
LEADER = "Q4 C2 sword, Leader"


def skirmish(blue, red, terrain=(), **settings):
    """Each side also has four men in a far corner, so that one loss neither halves nor beats it."""
    blue = [*blue, figure("Blue reserve", 200, 1800, count=4, gap=10)]
    red = [*red, figure("Red reserve", 1800, 200, count=4, gap=10)]
    return Play(scenario(blue, red, terrain, **settings))


def duel(blue="Q4 C2 musket", red="Q4 C2 musket", gap=0, terrain=(), **settings):
    """Abe is in the middle of the table, and Rex is so far to the right of him."""
    apart = gap + sum(20 if "Mounted" in profile else FOOT / 2 for profile in (blue, red))
    abe, rex = figure("Abe", 1000, 1000, blue), figure("Rex", 1000 + apart, 1000, red)
    return skirmish([abe], [rex], terrain, **settings)


def at_bearing(x, y, degrees, away):
    return x + away * math.cos(math.radians(degrees)), y + away * math.sin(math.radians(degrees))


def gap(play, name, other):
    shown = {each.name: each for each in play.game.prepared.ruleset.figures(play.battle)}
    one, two = shown[name], shown[other]
    return math.hypot(one.x - two.x, one.y - two.y) - one.radius - two.radius


def foes(play, name):
    return [foe.name for foe in play.man(name).foes]


def names(play, ids):
    return [play.battle.men[each].name for each in ids]


def whose_turn(play):
    return play.last("turn")["side"]


def actions_left(play):
    return play.game.question.act.actions if play.asked == "action" else 0


def refuses(play, answer):
    try:
        play.say(answer)
    except Refused:
        return True
    return False


def needs(play, name):
    """What he needs to activate. He rolls one die and fails, so the turn goes on."""
    return play.say(f"activate {name}", 1, 1).last("activation")["needs"]


def targets(play):
    return [each.removeprefix("shoot ") for each in play.offered() if each.startswith("shoot ")]


def added(play):
    """What the attacker and the defender added to their dice in the last blow or shot."""
    throws = play.last("fight", "shot")["throws"]
    sums = [sum(modifier["value"] for modifier in throw["modifiers"]) for throw in throws]
    assert sums == [throw["total"] - throw["dice"][0] for throw in throws]
    return tuple(sums)


def result(play):
    """Such as "Rex falls", or "nothing"."""
    event = play.last("fight", "shot")
    loser = [] if event["loser"] is None else names(play, [event["loser"]])
    return " ".join([*loser, event["result"]])


def morale_needs(play):
    """What each man needed in the last test that he took."""
    return {names(play, [each["figure"]])[0]: each["needs"] for each in play.events("morale")}


def causes(play):
    """The rule behind each round of morale tests so far."""
    return [event["rule"] for event in play.events("shock")]


def near(x, y):
    return pytest.approx((x, y), abs=0.1)
