"""Positions at the Chainmail desk, and checks of what it offers against what then happens."""

import math
import re
from itertools import accumulate

import pytest

from lonehand.chainmail.desk.desk import ArenaDesk
from lonehand.core.desk import Drag

from support.arenas import Script, scenario

DESK = ArenaDesk()


class Seat:
    """The first man listed, at a question. The others do as little as they may."""

    def __init__(self, *men, at="move", turn=1, answers=None, dice=None, **more):
        self.script = Script(scenario(*men, **more), answers, dice)
        self.script.to(f"{men[0]['name']} {at}", turn)
        self.game = self.script.game

    def panel(self):
        return DESK.panel(self.game.question, self.game.view)

    def drag(self, x, y, snap=0.5):
        return DESK.drag(self.game.question, self.game.view, Drag(0, x, y, snap))

    def consider(self, figure):
        return DESK.consider(self.game.question, self.game.view, [figure])


def labels(shown):
    return [offer.label for offer in shown.offers]


def end_of(shown):
    return shown.ghosts[0].way[-1]


def chances(offer):
    return {each.label: each.exact for each in offer.chances}


def point(game, figure, chance):
    """Near himself, an enemy or some dropped arms, or anywhere on the table or off it."""
    board = game.view.field.board
    own = board.spots[figure]
    places = [(spot.x, spot.y) for spot in board.spots] + board.heaps
    (x, y), spread = chance.choice(
        [((own.x, own.y), 6), (chance.choice(places), 2), ((20, 15), 30)]
    )
    return chance.gauss(x, spread), chance.gauss(y, spread)


def check_odds(offer):
    """The headline shows when the rest is folded, the bar is whole, and the table agrees."""
    assert all(0 <= each.chance <= 1 for each in offer.chances)
    if offer.chances:
        assert offer.detail.startswith(offer.chances[0].percent)
        assert pytest.approx(1) in accumulate(each.chance for each in offer.chances)
    excuses = ("the table of weapons does not", "the table of weapons supposes")
    if offer.rows and not any(each in offer.detail for each in excuses):
        assert offer.chances[0].percent in [row[-1] for row in offer.rows]


def check_ghost(offer, start, moves):
    """Unless a shot stops him halfway, he ends where the ghost did."""
    if moves and moves[-1]["stopped_by"] == "halfway":
        return False
    end = (moves[-1]["x"], moves[-1]["y"]) if moves else start
    assert math.dist(end, offer.ghosts[0].way[-1] if offer.ghosts else start) < 0.01
    return True


def check_sum(shown, event):
    assert shown.who.endswith("horse" if event["event"] == "horse_blow" else event["weapon"])
    dice = event["needs"] - sum(each["value"] for each in event["modifiers"])
    so = f", so {dice} on the dice" if event["modifiers"] else ""
    assert shown.roll == f"2d6, needing {event['needs']}{so}"
    assert [vars(each) for each in shown.modifiers] == event["modifiers"]


def check_roll(offer, event):
    (shown,) = offer.sums
    check_sum(shown, event)
    bonus = sum(each.value for each in shown.modifiers)
    kills = sum(a + b + bonus >= event["needs"] for a in range(1, 7) for b in range(1, 7)) / 36
    (shown_kills,) = [
        each.chance for each in offer.chances if re.search(" (kills|unhorses) ", each.label)
    ]
    late = sum(each.chance for each in offer.chances if "too late" in each.label)
    assert shown_kills == pytest.approx(kills * (1 - late))
