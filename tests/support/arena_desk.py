"""Positions at the arena's desk."""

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
