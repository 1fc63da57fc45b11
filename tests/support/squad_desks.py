"""The squad game's desk, as the page calls it."""

from lonehand.core.desk import Drag

from support.battles import Play, scenario

SNAP = 10


class Desk(Play):
    """A small position, with men named instead of numbered."""

    def __init__(self, blue, red, terrain=(), **more):
        super().__init__(scenario(blue, red, terrain, **more))
        self.desk = self.game.prepared.ruleset.desk

    def panel(self):
        return self.desk.panel(self.game.question, self.battle)

    def offer(self, label):
        return next(offer for offer in self.panel().offers if offer.label == label)

    def drag(self, name, x, y, snap=SNAP):
        drag = Drag(self.man(name).id, x, y, snap)
        return self.desk.drag(self.game.question, self.battle, drag)

    def consider(self, *names):
        ids = [self.man(name).id for name in names]
        return self.desk.consider(self.game.question, self.battle, ids)

    def drop(self, name, x, y):
        """The first offer of a drag is taken."""
        preview = self.drag(name, x, y)
        self.say(preview.offers[0].answer)
        return preview

    def threats(self, preview):
        return {(self.battle.men[t.figure].name, t.kind): t.detail for t in preview.threats}


def exact(offer):
    return {each.label: each.exact or each.percent for each in offer.chances}


def random_drag(battle, panel, chance):
    """Near the man, onto some other figure, or anywhere at all."""
    pieces = battle.pieces()
    mover = pieces[chance.choice(panel.movable)]
    enemies = [each for each in pieces if each.in_play and each.side != mover.side]
    closest = min(enemies, key=lambda each: abs(each.x - mover.x) + abs(each.y - mover.y))
    around, spread = chance.choice(
        [(mover, 130), (mover, 2000), (closest, 30), (closest, 30), (chance.choice(pieces), 30)]
    )
    x, y = (at + chance.uniform(-spread, spread) for at in (around.x, around.y))
    return Drag(mover.id, x, y, chance.choice([0, 4, SNAP, 30]))


def random_selection(battle, side, chance):
    everybody = [man.id for man in battle.men if man.in_play]
    own = [man.id for man in battle.squads[side].men]
    first = chance.randrange(len(own))
    return chance.choice(
        [[chance.choice(everybody)]] * 2 + [own[first : first + chance.randint(2, 7)]]
    )
