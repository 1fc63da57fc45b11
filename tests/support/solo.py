"""Positions for Lone Shako. Ann, of Blue, stands in the middle of the table and is the one to act."""

import math
from functools import cache

import pytest

from support.battles import FOOT, HORSE, Play, area, every_cell, figure, line, scenario

X = Y = 1000
EAST, WEST, NORTH, SOUTH = (1, 0), (-1, 0), (0, -1), (0, 1)
HAIR = 0.01
MUSKET, SWORD, RIDER = "Q4 C2 musket", "Q4 C2 sword", "Q4 C2 sword, Mounted"
LEADER = "Q4 C2 sword, pistol, Leader"
HARMLESS = {
    "roll C dice": "6 6 6",
    "roll shot": 1,
    "roll under fire": 6,
    "roll morale": "6 6 6",
}

tables_with = cache(every_cell)


def ann(profile=MUSKET):
    return figure("Ann", X, Y, profile)


def off(name, gap, way=EAST, profile=MUSKET, of=MUSKET):
    """A figure with so much of a gap between his base and Ann's, whose profile is `of`."""
    apart = gap + sum(HORSE if "Mounted" in each else FOOT for each in (profile, of)) / 2
    return figure(name, X + way[0] * apart, Y + way[1] * apart, profile)


def beside(name, other, way=SOUTH, gap=0, profile=MUSKET):
    """One foot soldier next to another."""
    x, y = other["at"]
    return figure(name, x + way[0] * (FOOT + gap), y + way[1] * (FOOT + gap), profile)


def under(man, kind, half=20):
    """A square of terrain with this figure in its middle."""
    x, y = man["at"]
    return area(kind, x - half, y - half, x + half, y + half)


def across(kind, x, half=100):
    """An obstacle, 6 wide, that runs north and south over Ann's row."""
    return line(kind, (x, Y - half), (x, Y + half))


def position(cell, blue, red, terrain=(), empty=(), fallen=(), **options):
    """`cell` is the text of every cell, or whole tables. `empty` and `fallen` are names."""
    tables = tables_with(cell) if isinstance(cell, str) else cell
    prepared = scenario(blue, red, terrain, tables=tables, **options)
    for man in prepared.scenario.lineup.men:
        man.fallen = man.name in fallen
        man.owed = man.profile.firearm.reload if man.name in empty else 0
    return prepared


def behave(cell, blue, red, terrain=(), actions=3, **more):
    """Ann has rolled her actions, and Lone Shako spends them."""
    play = Solo(position(cell, blue, red, terrain, **more))
    return play.activate("Ann", actions).say("lone-shako").settle()


def whole_turn(cell, blue, red, terrain=(), d4=4, **more):
    """Lone Shako plays Blue's first turn, and every activation die is a six."""
    return Solo(position(cell, blue, red, terrain, **more), Blue="lone-shako").settle(d4)


def at(x, y, within=0.02):
    return pytest.approx((x, y), abs=within)


class Solo(Play):
    def settle(self, d4=4):
        """Type dice that remove no ordinary soldier, until a choice or a tie is waiting."""
        while self.asked and self.asked.startswith("roll") and self.asked != "roll tie":
            if self.asked == "roll how many dice":
                self.say(d4)
            elif self.asked == "roll activation":
                self.say(" ".join("6" * self.game.question.roll.dice))
            elif self.asked == "roll hand-to-hand":
                self.say(6, 5)
            else:
                self.say(HARMLESS[self.asked])
        return self

    def name(self, figure):
        return self.battle.men[figure].name

    @property
    def played(self):
        return self.last("behaviour")["played"]

    def moves(self, name="Ann"):
        return [each for each in self.events("move") if self.name(each["figure"]) == name]

    @property
    def went_for(self):
        """Whom each of Ann's moves was toward."""
        return [self.name(each["toward"]) for each in self.moves()]

    @property
    def blows(self):
        return [(self.name(each["target"]), each["manner"]) for each in self.events("fight")]

    @property
    def shot_at(self):
        return [self.name(each["target"]) for each in self.events("shot")]

    @property
    def activations(self):
        return self.events("activation", "behaviour")

    @property
    def steps(self):
        """Who acted, and at which step. A group is left out."""
        alone = [each for each in self.activations if not each["group"]]
        return [(self.name(each["figure"]), each["step"]) for each in alone]

    @property
    def orders(self):
        return [
            (each["order"], sorted(self.name(man) for man in each["group"]))
            for each in self.events("order")
        ]

    def gap(self, name, other):
        radii = self.man(name).profile.radius + self.man(other).profile.radius
        return math.dist(self.place(name), self.place(other)) - radii
