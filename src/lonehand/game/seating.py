"""Who plays which side, and the questions that put a human in a seat."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from lonehand.core import names
from lonehand.core.errors import BadInput, Refused
from lonehand.core.recording import HUMAN
from lonehand.core.ruleset import Choice, Menu, Ruleset, Scenario
from lonehand.core.state import State
from lonehand.core.umpire import Zone
from lonehand.game.entries import Seats
from lonehand.game.kinds import kinds_of_player, pick_kind, unknown_kind
from lonehand.game.own_bots.entering import names_an_own_bot

EVERY_SIDE = "all"
WATCH = "watch"
BEGIN = "begin"


def seat(ruleset: Ruleset, sides: list[str], players: Mapping[str, str], auto: bool) -> Seats:
    """Unless the game is `auto`, or a human or every side is named, a human will pick his side."""
    seats = Seats(ruleset.default_bot)
    all_named = False
    for side, kind in players.items():
        kind = pick_kind(ruleset, kind)
        side = names.pick(side, [*sides, EVERY_SIDE], "side")
        if side in sides:
            seats.players[side] = kind
        else:
            seats.default = kind
            all_named = True
    humans = seats.humans(sides)
    seats.to_pick = not (auto or humans or all_named or len(seats.players) == len(sides))
    return seats


def check_seats(ruleset: Ruleset, seats: Seats) -> None:
    for kind in (seats.default, *seats.players.values()):
        if kind not in kinds_of_player(ruleset) and not names_an_own_bot(kind):
            raise BadInput(unknown_kind(ruleset, kind), ("seats",))


@dataclass
class SeatQuestion:
    """Asked at the start, and whenever the last side that a human plays is out."""

    ruleset: Ruleset
    state: State
    seats: Seats

    def is_due(self) -> bool:
        if self.seats.to_pick:
            return True
        humans = [
            number
            for number, side in enumerate(self.state.sides())
            if self.seats.kind(side) == HUMAN
        ]
        return bool(humans) and not any(self.state.in_play(number) for number in humans)

    def free_sides(self) -> list[str]:
        """At the start, a side that was given to a bot is free only if all were."""
        named = self.seats.players if self.seats.to_pick else {}
        sides = [side for at, side in enumerate(self.state.sides()) if self.state.in_play(at)]
        return [side for side in sides if side not in named] or sides

    def menu(self) -> Menu:
        figures = self.ruleset.figures(self.state)
        choices = []
        for side in self.free_sides():
            own = [figure for figure in figures if figure.side == side]
            choices.append(
                Choice(f"play {side}", side + (f", {own[0].profile}" if len(own) == 1 else ""))
            )
        if self.seats.to_pick:
            return Menu(
                "Whom will you play?",
                [*choices, Choice(WATCH, "Nobody: watch the fight")],
                "a name",
                needs_map=True,
            )
        prompt = "You are out of the fight. Take over another, or skip to the result?"
        return Menu(
            prompt, [Choice(WATCH, "Skip to the result"), *choices], "a name", needs_map=True
        )

    def side_named(self, answer: str) -> str | None:
        answers: dict[str, str | None] = {WATCH: None}
        answers |= {f"play {side}": side for side in self.free_sides()}
        try:
            known = answer in answers
            return answers[answer] if known else names.pick(answer, self.free_sides(), "side")
        except BadInput as error:
            raise Refused(error.cause) from None

    def seats_after(self, answer: str) -> Seats:
        side = self.side_named(answer)
        players = {name: kind for name, kind in self.seats.players.items() if kind != HUMAN}
        players |= {side: HUMAN} if side else {}
        default = self.ruleset.default_bot if self.seats.default == HUMAN else self.seats.default
        return replace(self.seats, default=default, players=players, to_pick=False)


@dataclass
class DeployQuestion:
    """Asked before the first step, while a human may still set his men down."""

    scenario: Scenario
    state: State
    seats: Seats

    def own_zones(self) -> list[Zone]:
        sides = self.state.sides()
        return [
            zone for zone in self.scenario.zones() if self.seats.kind(sides[zone.side]) == HUMAN
        ]

    def is_due(self) -> bool:
        return self.seats.to_deploy and self.state.steps == 0 and bool(self.own_zones())

    def menu(self) -> Menu:
        return Menu("Deploy your men.", [Choice(BEGIN, "Begin the battle")], needs_map=True)

    def seats_after(self, answer: str) -> Seats:
        if names.plain(answer) != BEGIN:
            raise Refused(f'name a man and his place, or type "{BEGIN}".')
        return replace(self.seats, to_deploy=False)
