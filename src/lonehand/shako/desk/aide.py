"""This game's part of the companion for a real table."""

from typing import Any

from lonehand.core.aide import Entrant, FigureCard, Mode, Orders, RollKind
from lonehand.core.cards import Card, Key, Pick
from lonehand.core.errors import BadInput
from lonehand.core.objectives import SEARCH, Verdict
from lonehand.core.questions import Question
from lonehand.core.referee import Referee
from lonehand.core.sides import MOST_FIGURES
from lonehand.shako import rolls as r
from lonehand.shako.asked.field import table_of
from lonehand.shako.battle import Battle
from lonehand.shako.command import nco_takes_over
from lonehand.shako.desk.aide_cards import card_for
from lonehand.shako.desk.aide_orders import orders_of
from lonehand.shako.desk.aide_roster import as_written, entrants_of, figure_card
from lonehand.shako.events import Joins
from lonehand.shako.newcomers import newcomer
from lonehand.shako.turn import end_game

FIGHTS = (r.FIGHT, r.SHOT, r.UNDER_FIRE)
BEHAVIOUR = (r.ACTIVATION, r.HOW_MANY_DICE, r.COMBAT_DICE)
OTHERS = (r.INITIATIVE, r.CARD, r.TIE, SEARCH)


class SquadAide:
    in_squads = True
    rolls: tuple[RollKind, ...] = (
        RollKind("own activation", "My activations", BEHAVIOUR, "own", True),
        RollKind("own fights", "My dice in fights and shots", FIGHTS, "own", True),
        RollKind("own morale", "My morale", (r.MORALE,), "own", True),
        RollKind("enemy activation", "Enemy activation and behaviour", BEHAVIOUR, "enemy", False),
        RollKind("enemy fights", "Enemy dice in fights and shots", FIGHTS, "enemy", True),
        RollKind("enemy morale", "Enemy morale", (r.MORALE,), "enemy", False),
        RollKind("others", "Initiative, ties and searches", OTHERS, "all", False),
    )
    full = Mode(
        "The app keeps the books for both sides",
        "Tap those of your men who shoot, reload or fight. It works out each result.",
    )
    light = Mode(
        "You run your own side",
        "Play your turn by the book, and report only casualties and fights.",
    )

    def picks(self, tables: dict[str, Any]) -> list[Pick]:
        keys = []
        for name, row in tables["profiles"]["figures"].items():
            nation, _, kind = name.partition(" ")
            keys.append(Key(name, name, row["is"], heading=nation if kind else "Any nation"))
        return [Pick("Profile", keys, columns=1)]

    def entrants(self, state: Battle) -> list[Entrant]:
        return entrants_of(state)

    def forces(self, tables: dict[str, Any], entrants: list[Entrant]) -> dict[str, Any]:
        return {"squads": as_written(tables, entrants)}

    def hand_out(self, state: Battle, own: list[str], light: bool) -> None:
        sides = [side for side, name in enumerate(state.sides()) if name in own]
        table = table_of(state.field)
        table.allow_for_his_moves(state.side)
        table.hand_out(sides, light)
        for side, squad in enumerate(state.squads):
            squad.reports = table.only_reports(side)
        state.acting = [act for act in state.acting if not table.only_reports(act.man.side)]
        if state.order is not None and table.only_reports(state.order.leader.side):
            state.order = None

    def is_light(self, state: Battle) -> bool:
        return any(squad.reports for squad in state.squads)

    def join(self, state: Battle, entrant: Entrant, referee: Referee) -> None:
        if len(state.men) >= MOST_FIGURES:
            raise BadInput(f"there may be {MOST_FIGURES} figures at most.")
        man = newcomer(
            state.book, state.sides(), state.men, entrant.label, entrant.side, entrant.profile
        )
        state.men.append(man)
        state.squads[man.side].men.append(man)
        table_of(state.field).stir(state.men)
        referee.tell(Joins(man.id, rule="2.1"))
        nco_takes_over(state.squads[man.side], "R10", referee)

    def call_off(self, state: Battle, verdict: Verdict, referee: Referee) -> None:
        end_game(state, verdict, referee)

    def card(self, question: Question[Any], state: Battle) -> Card:
        return card_for(question, state)

    def news(self, events: list[dict[str, Any]], state: Battle) -> list[dict[str, Any]]:
        return events

    def figure_cards(self, state: Battle) -> list[FigureCard]:
        return [figure_card(state, man) for man in state.men]

    def orders(self, state: Battle, side: int) -> Orders:
        return orders_of(state, side)
