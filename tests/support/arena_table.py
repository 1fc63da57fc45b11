"""A few men at a real table, and a player who answers as he is told."""

from lonehand.core.aide import Entrant
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.setting_up import SetUp, begin
from lonehand.game.companion.sight import card_of

from support.arenas import of

ANN = Entrant("3, bandaged head", "heavy foot, chain, sword, shield")
BOB = Entrant("Bob", "longbowman, longbow, sword")
CAL = Entrant("Cal", "light foot, mace")
DAN = Entrant("Dan", "armored foot, plate, flail")
MISS, HIT = "1 1", "6 6"


class Table(Companion):
    def __init__(self, *men, own=(), light=False, save=False, rolls=None, seed=1):
        own = [man.label for man in own]
        super().__init__(begin(SetUp("chainmail", list(men), own, light, rolls, seed=seed), save))

    def say(self, *answers):
        for answer in answers:
            self.answer(answer)
        return self

    def asks(self):
        return self.game.question.name, self.game.question.figure

    def events(self, name):
        return of(self.game.events(), name)

    def to_turn_two(self, first):
        """All move in turn 1, nobody meets, and the men roll for first move in this order."""
        self.change_rolls(["first move", "own fights", "enemy fights"])
        while self.game.view.turn == 1:
            keys = [key.answer for key in card_of(self.game).keys]
            self.answer(
                next((each for each in ("moved", "can't", "done") if each in keys), "nobody")
            )
        return self.say(*(str(6 - first.index(man)) for man in range(len(first))))
