"""Whole games with bots on all sides: recorded for `lonehand.play`, or bare for speed."""

import copy
from collections.abc import Mapping

from lonehand.core.errors import BadInput
from lonehand.core.questions import Player
from lonehand.core.referee import BatchReferee
from lonehand.core.state import State
from lonehand.files import scenarios
from lonehand.game.entries import EventData
from lonehand.game.own_bots.entering import all_entered
from lonehand.game.session import Game


class PlayedGame:
    def __init__(self, events: list[EventData]) -> None:
        self._events = events

    def events(self) -> list[EventData]:
        """The same dicts that `lonehand play --auto --json` prints."""
        return copy.deepcopy(self._events)


def play_with_bots(
    scenario: str,
    seed: int | None,
    players: Mapping[str, object],
    options: Mapping[str, object],
    house_rules: str | None,
) -> PlayedGame:
    prepared = scenarios.load(scenario, options, house_rules=house_rules)
    game = Game.new(prepared, seed, all_entered(players))
    if game.human_sides():
        raise BadInput(
            "lonehand.play has bots on all sides. A human plays with the lonehand command."
        )
    game.run()
    return PlayedGame(game.events())


def play_unrecorded(prepared: scenarios.Prepared, seed: int, players: list[Player]) -> State:
    """The same game with no checkpoints, events or saves. `players` has a bot for each side."""
    state = prepared.scenario.start(seed)
    prepared.ruleset.sequence.play_out(state, BatchReferee(seed, players))
    return state
