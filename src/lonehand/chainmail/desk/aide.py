"""Chainmail's part of the companion."""

from typing import Any

from lonehand.chainmail import arena as phases
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.armory import Armory
from lonehand.chainmail.battle.morale import deaths_to_test, will_test
from lonehand.chainmail.battle.muster import strength
from lonehand.chainmail.desk import aide_roster
from lonehand.chainmail.desk.aide_cards import card_for
from lonehand.chainmail.desk.aide_news import gathered
from lonehand.chainmail.events import Joins
from lonehand.chainmail.rolls import (
    ATTACKER,
    BLOW,
    CHARGERS_DRAWN,
    FIRST_MOVE,
    FOUND_WEAPON,
    GATE_BLOW,
    HASTY_SHOT,
    HORSES_BLOW,
    MORALE,
    SHOT,
    STUNNING,
)
from lonehand.chainmail.turn import halt
from lonehand.core import names
from lonehand.core.aide import Entrant, FigureCard, Mode, Orders, RollKind
from lonehand.core.cards import Card, Pick
from lonehand.core.errors import BadInput
from lonehand.core.events import Briefing
from lonehand.core.objectives import SEARCH, Verdict
from lonehand.core.questions import Question
from lonehand.core.referee import Referee

FIGHTS = (BLOW, SHOT, HORSES_BLOW, GATE_BLOW)
THE_REST = (ATTACKER, HASTY_SHOT, STUNNING, CHARGERS_DRAWN, FOUND_WEAPON, SEARCH)


class ArenaAide:
    in_squads = False
    rolls: tuple[RollKind, ...] = (
        RollKind("own fights", "Your men's blows and shots", FIGHTS, "own", True),
        RollKind("enemy fights", "The others' blows and shots", FIGHTS, "enemy", True),
        RollKind("first move", "First move", (FIRST_MOVE,), "all", False),
        RollKind("morale", "A side's morale", (MORALE,), "all", False),
        RollKind("others", "Attacker, stunning, finds and the rest", THE_REST, "all", False),
    )
    full = Mode("The app runs the other men", "It gives their orders, and you move the figures.")
    light = Mode("Fights only", "You move everybody. The app settles fights and keeps the books.")

    def picks(self, tables: dict[str, Any]) -> list[Pick]:
        return aide_roster.picks(Armory(tables))

    def entrants(self, state: Arena) -> list[Entrant]:
        return [aide_roster.entrant_of(state, man) for man in state.men]

    def forces(self, tables: dict[str, Any], entrants: list[Entrant]) -> dict[str, Any]:
        return aide_roster.as_written(Armory(tables), entrants)

    def hand_out(self, state: Arena, own: list[str], light: bool) -> None:
        if not light and state.standing < 2:
            raise BadInput("the app needs two men to run a fight. Add one, or play fights only.")
        if not light and state.is_decided():
            raise BadInput("the app needs men on two sides. Add one, or play fights only.")
        sides = state.sides()
        for man in state.men:
            man.reports = sides[man.side] in own
        if light != state.is_fights_only():
            state.phase = phase_of_fights(state) if light else phase_of_the_turn(state)
            state.turn = max(state.turn, 1)
            state.stir_everybody()

    def is_light(self, state: Arena) -> bool:
        return state.is_fights_only()

    def join(self, state: Arena, entrant: Entrant, referee: Referee) -> None:
        """If the arena's moves are under way, he moves last. In a battle he goes with his side."""
        man = aide_roster.enlist(state.book, entrant, state.men)
        if state.armies:
            if not entrant.side.strip():
                raise BadInput("he needs a side.")
            man.side = state.sides().index(names.pick(entrant.side, state.sides(), "side"))
        state.men.append(man)
        state.standing += 1
        if state.is_moving() and state.turn > 1 and not state.armies:
            state.to_move.insert(0, man.id)
        if (memory := state.memory()) is not None:
            memory.stir([man.id])
        referee.tell(Joins(man.id, rule="R19" if state.armies else "10.1"))

    def call_off(self, state: Arena, verdict: Verdict, referee: Referee) -> None:
        halt(state, verdict, referee)

    def card(self, question: Question[Any], state: Arena) -> Card:
        return card_for(question, state)

    def news(self, events: list[dict[str, Any]], state: Arena) -> list[dict[str, Any]]:
        return gathered(events, [man.name for man in state.men])

    def figure_cards(self, state: Arena) -> list[FigureCard]:
        return [aide_roster.figure_card(state, man) for man in state.men]

    def orders(self, state: Arena, side: int) -> Orders:
        if state.armies:
            return orders_of_side(state, side)
        first_turn = "In turn 1 all move at once. After that, each rolls a d6 for first move."
        return Orders(
            "one man",
            Briefing("Be the last man standing.", rule="10.3"),
            Briefing(first_turn, rule="10.4"),
        )


def orders_of_side(arena: Arena, side: int) -> Orders:
    victory = "You win if no enemy is left on the field."
    if will_test(arena, side):
        victory += f" Your men test morale at {deaths_to_test(arena, side)} dead."
    elif arena.book.morale:
        victory += " Defending a castle, your men never test morale."
    first_turn = Briefing(
        "Each turn every side rolls a d6, and the highest chooses to move first or last.",
        rule="1.4",
    )
    if arena.book.simultaneous:
        first_turn = Briefing(
            "Each turn, give your orders in secret. All move at once.", rule="1.5"
        )
    men = strength([man.troop for man in arena.all_of(side)])
    return Orders(men, Briefing(victory, rule="R19"), first_turn)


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
