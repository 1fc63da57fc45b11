"""Small positions of the squad game, played with chosen dice and chosen answers."""

import copy

from lonehand.core.recording import RollQuestion
from lonehand.files.rulebooks import tables_of
from lonehand.files.scenarios import prepare
from lonehand.game.session import Game

TABLES = tables_of("shako")
SHORT, MEDIUM, LONG = 75, 120, 180
FOOT, HORSE = 25, 40
"""The widths of the bases. Two men on foot whose centres are FOOT + n apart have a gap of n."""


def figure(name, x, y, profile="Q4 C2 musket", **more):
    return {"name": name, "at": [x, y], "profile": profile, **more}


def area(kind, left, top, right, bottom):
    return {"kind": kind, "outline": [[left, top], [right, top], [right, bottom], [left, bottom]]}


def line(kind, *points, width=6):
    return {"kind": kind, "line": [list(point) for point in points], "width": width}


def scenario(
    blue, red, terrain=(), size=(2000, 2000), tables=TABLES, asked=False, more=None, **options
):
    """Blue moves first. The table is large, so that its edges matter only where a test wants."""
    data = {
        "ruleset": "shako",
        "first": "Blue",
        "table": {"width": size[0], "depth": size[1]},
        "terrain": list(terrain),
        "squads": [{"name": "Blue", "figures": list(blue)}, {"name": "Red", "figures": list(red)}],
    }
    return prepare("test", data | (more or {}), tables, options, asked)


def every_cell(cell):
    """The tables, with this in each cell of Lone Shako's."""
    tables = copy.deepcopy(TABLES)
    behaviours = tables["lone_shako"]["behaviours"]
    for name in behaviours:
        if name != "authors_cell":
            behaviours[name] = [[cell] * 4] * 3
    return tables


class Play:
    """A game in which the test answers every question and types every die, in their order."""

    def __init__(self, prepared, **players):
        self.game = Game.new(prepared, 1, {"all": "human", **players}, dice="typed")
        self.game.run()

    def say(self, *answers):
        for answer in answers:
            self.game.answer(str(answer))
            self.game.run()
        return self

    def activate(self, name, actions):
        """On as many dice as actions, all sixes."""
        return self.say(f"activate {name}", actions, " ".join("6" * actions))

    def stand_firm(self):
        """Every morale test that is waiting is passed."""
        while self.asked == "roll morale":
            self.say("6 6 6")
        return self

    def roll_on(self):
        """The seed rolls until a choice is asked for."""
        while isinstance(self.game.question, RollQuestion):
            self.say("roll")
        return self

    @property
    def battle(self):
        return self.game.view

    @property
    def asked(self):
        """The name of the question that waits, such as "action" or "roll morale"."""
        return self.game.question and self.game.question.name

    @property
    def asked_of(self):
        return self.battle.men[self.game.question.figure].name

    def offered(self):
        return [choice.answer for choice in self.game.menu().choices]

    def man(self, name):
        return next(man for man in self.battle.men if man.name == name)

    def place(self, name):
        shown = self.game.prepared.ruleset.figures(self.battle)[self.man(name).id]
        return shown.x, shown.y

    def events(self, *names):
        return [event for event in self.game.events() if event["event"] in names]

    def last(self, *names):
        return self.events(*names)[-1]
