"""A player at a real table who taps at random, and keeps changing his mind."""

import random

from lonehand.core.aide import Entrant
from lonehand.core.errors import Refused
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.roster import corrections, roster_of
from lonehand.game.companion.setting_up import SetUp, begin, entrants_of
from lonehand.game.companion.sight import card_of


def evening(scenario, seed, save, light=False):
    first = entrants_of(scenario, seed)[0]
    own = [first.side or first.label]
    return Companion(begin(SetUp(scenario, own=own, light=light, seed=seed), save))


def any_answer(card, chance):
    if card.dice:
        return " ".join(str(chance.randint(1, card.sides)) for _ in range(card.dice))
    if not card.picks or (card.keys and chance.random() < 0.4):
        usual = [key for key in card.keys if key.weight != "minor"]
        return chance.choice(usual if usual and chance.random() < 0.8 else card.keys).answer
    if card.takes_several():
        ticked = [key.answer for key in card.picks[0].keys if chance.random() < 0.3]
        return "; ".join(ticked) or card.picks[0].none
    return "; ".join(chance.choice(pick.keys).answer for pick in card.picks)


def meddle(companion, chance):
    game, luck = companion.game, chance.random()
    if luck < 0.3 and game.record.can_undo():
        companion.undo()
    elif luck < 0.75:
        figure = chance.choice(roster_of(game)).figure.id
        companion.correct(figure, chance.choice(corrections(game, figure)).name)
    elif luck < 0.85:
        like = chance.choice(entrants_of(game.prepared.name))
        label = f"{len(roster_of(game))}, late"
        companion.join(Entrant(label, like.profile, like.side), own=chance.random() < 0.3)
    elif luck < 0.92:
        companion.change_mode(not companion.is_light())
    else:
        companion.change_rolls([k.name for k in companion.aide.rolls if chance.random() < 0.5])


def fiddle(companion, seed, taps, meddling=0.15):
    """Yields after each tap. A refusal must change nothing."""
    chance, game = random.Random(seed), companion.game
    for _ in range(taps):
        entries = game.record.entries
        try:
            if game.over:
                companion.undo()
            elif chance.random() < meddling:
                meddle(companion, chance)
            else:
                companion.answer(any_answer(card_of(game), chance))
        except Refused as refusal:
            assert game.record.entries == entries and game.question is not None, refusal
        yield
