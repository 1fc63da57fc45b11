"""Small squad games at a real table, played through the companion. The player runs Blue."""

from lonehand.core.aide import Entrant
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.roster import corrections
from lonehand.game.companion.sight import card_of
from lonehand.game.entries import Ruling
from lonehand.game.session import Game

from support.battles import Play, figure, scenario
from support.solo import MUSKET, tables_with

ANN, ROB = {"Ann": MUSKET}, {"Rob": MUSKET}


class Kitchen(Play):
    """The squads map labels to profiles. Every die is typed, and every cell of Red's holds `cell`."""

    def __init__(self, blue=ANN, red=ROB, cell="Move", first="Blue", light=False, **more):
        squads = [[figure(name, 0, 0, its) for name, its in each.items()] for each in (blue, red)]
        prepared = scenario(
            *squads, tables=tables_with(cell), asked=True, more={"first": first} | more
        )
        rolls = [kind.name for kind in prepared.ruleset.aide.rolls]
        self.game = Game.new(prepared, 1, {"Blue": "human"}, rolls=rolls)
        self.game.rule(Ruling("mode", sides=["Blue"], light=light), undoable=False)
        self.companion = Companion(self.game)

    def say(self, *answers):
        for answer in answers:
            self.companion.answer(str(answer))
        return self

    def enemy_rolls(self, actions=3):
        """On three dice, up to his first order."""
        if self.asked == "roll how many dice":
            self.say(4)
        self.say(" ".join("6" * actions + "1" * (3 - actions)))
        return self.say("1 1 1") if self.asked == "roll C dice" else self

    @property
    def card(self):
        return card_of(self.game)

    def labels(self):
        return [key.label for key in self.card.keys]

    def picks(self, number=0):
        return [key.label for key in self.card.picks[number].keys]

    def corrections(self, name):
        return {each.label: each.name for each in corrections(self.game, self.man(name).id)}

    def correct(self, name, label):
        self.companion.correct(self.man(name).id, self.corrections(name)[label])
        return self

    def join(self, label, profile, side):
        self.companion.join(Entrant(label, profile, side))
        return self
