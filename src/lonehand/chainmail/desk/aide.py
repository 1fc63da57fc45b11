"""The arena's part of the companion."""

from typing import Any

from lonehand.chainmail import arena as phases
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.armory import Armory
from lonehand.chainmail.desk import aide_roster
from lonehand.chainmail.desk.aide_cards import card_for
from lonehand.chainmail.events import Joins
from lonehand.chainmail.rolls import (
    ATTACKER,
    BLOW,
    CHARGERS_DRAWN,
    FIRST_MOVE,
    FOUND_WEAPON,
    HASTY_SHOT,
    SHOT,
)
from lonehand.chainmail.turn import halt
from lonehand.core.aide import Entrant, FigureCard, Mode, Orders, RollKind
from lonehand.core.cards import Card, Pick
from lonehand.core.errors import BadInput
from lonehand.core.events import Briefing
from lonehand.core.objectives import SEARCH, Verdict
from lonehand.core.questions import Question
from lonehand.core.referee import Referee

THE_REST = (ATTACKER, HASTY_SHOT, CHARGERS_DRAWN, FOUND_WEAPON, SEARCH)


class ArenaAide:
    in_squads = False
    rolls: tuple[RollKind, ...] = (
        RollKind("own fights", "Your men's blows and shots", (BLOW, SHOT), "own", True),
        RollKind("enemy fights", "The others' blows and shots", (BLOW, SHOT), "enemy", True),
        RollKind("first move", "First move", (FIRST_MOVE,), "all", False),
        RollKind("others", "Attacker, chargers drawn, finds and the rest", THE_REST, "all", False),
    )
    full = Mode("The app runs the other men", "It gives their orders, and you move the figures.")
    light = Mode("Fights only", "You move everybody. The app settles fights and keeps the books.")

    def picks(self, tables: dict[str, Any]) -> list[Pick]:
        return aide_roster.picks(Armory(tables))

    def entrants(self, state: Arena) -> list[Entrant]:
        return [aide_roster.entrant_of(man) for man in state.men]

    def forces(self, tables: dict[str, Any], entrants: list[Entrant]) -> dict[str, Any]:
        return {"units": [], "men": aide_roster.as_written(Armory(tables), entrants)}

    def hand_out(self, state: Arena, own: list[str], light: bool) -> None:
        if not light and state.standing < 2:
            raise BadInput("the app needs two men to run a fight. Add one, or play fights only.")
        for man in state.men:
            man.reports = man.name in own
        if light != state.is_fights_only():
            state.phase = phase_of_fights(state) if light else phase_of_the_turn(state)
            state.turn = max(state.turn, 1)
            state.stir_everybody()

    def is_light(self, state: Arena) -> bool:
        return state.is_fights_only()

    def join(self, state: Arena, entrant: Entrant, referee: Referee) -> None:
        """If the moves are under way, he moves last."""
        man = aide_roster.enlist(state.book, entrant, state.men)
        state.men.append(man)
        state.standing += 1
        if state.is_moving() and state.turn > 1:
            state.to_move.insert(0, man.id)
        if (memory := state.memory()) is not None:
            memory.stir([man.id])
        referee.tell(Joins(man.id, rule="10.1"))

    def call_off(self, state: Arena, verdict: Verdict, referee: Referee) -> None:
        halt(state, verdict, referee)

    def card(self, question: Question[Any], state: Arena) -> Card:
        return card_for(question, state)

    def figure_cards(self, state: Arena) -> list[FigureCard]:
        return [aide_roster.figure_card(man) for man in state.men]

    def orders(self, state: Arena, side: int) -> Orders:
        first_turn = "In turn 1 all move at once. After that, each rolls a d6 for first move."
        return Orders(
            "one man",
            Briefing("Be the last man standing.", rule="10.3"),
            Briefing(first_turn, rule="10.4"),
        )


def phase_of_fights(arena: Arena) -> str:
    return phases.PUT_OFF.get(arena.phase, phases.NEW_TURN_OF_FIGHTS)


def phase_of_the_turn(arena: Arena) -> str:
    """A turn that the app began goes on where it stood. Of any other it has only the melees left."""
    for phase, put_off in phases.PUT_OFF.items():
        if arena.phase == put_off:
            for man in arena.men:
                man.has_moved = man.has_moved or man.fought or man.shots > 0
            return phase
    if arena.phase == phases.NEW_TURN_OF_FIGHTS:
        return phases.NEW_TURN
    for man in arena.men:
        man.fought = True  # Nobody knows who has stood still, so there is no second shot.
    return phases.MELEES
