"""What a player at a real table can do. After each, the game runs on to its next question."""

from dataclasses import replace

from lonehand.core.aide import Entrant
from lonehand.core.cards import CANT
from lonehand.core.errors import BadInput, Refused
from lonehand.core.questions import Question
from lonehand.core.recording import HUMAN
from lonehand.game.companion.chores import chores, moved_by, moved_in, putting_back
from lonehand.game.companion.roster import corrections
from lonehand.game.companion.setting_up import rolls_named
from lonehand.game.companion.shortcuts import shortcut_of
from lonehand.game.companion.sight import card_of
from lonehand.game.entries import Ruling, Seats
from lonehand.game.memos import memo_of
from lonehand.game.session import Game

STARTS_AGAIN = "That changes the activation or round in hand, so it starts again."


class Companion:
    def __init__(self, game: Game) -> None:
        if game.prepared.table is not None:
            raise BadInput("this game is played on the screen, not at a real table.")
        self.game = game
        self.aide = game.prepared.ruleset.aide
        game.find_question()
        self._go_on()

    def is_light(self) -> bool:
        return self.aide.is_light(self.game.view)

    def answer(self, text: str) -> None:
        game = self.game
        changes_seats = not isinstance(game.question, Question)
        shortcut = shortcut_of(game) if text.startswith(f"{CANT},") else None
        if shortcut is not None and text == shortcut.key.answer:
            self.answer(CANT)
            text = shortcut.then
        game.answer(text)
        if changes_seats:
            mode = Ruling("mode", sides=game.human_sides(), light=self.is_light())
            game.rule(mode, undoable=False)
        self._go_on()

    def hand_over(self) -> None:
        self.game.hand_over()
        self._go_on()

    def undo(self) -> None:
        """What several undos in a row put back is listed together."""
        game, ruleset = self.game, self.game.prepared.ruleset
        if not game.record.can_undo():
            raise Refused("there is nothing to undo.")
        shown, again = card_of(game), game.record.just_undone
        last, answer = game.looking_back(), game.record.last_answer()
        card = card_of(last)
        begun = shown.moves if shown is not None and shown != card and not again else []
        moved = moved_by(card, answer) if card is not None and answer is not None else []
        lines = chores(ruleset, game.view, last.view) + putting_back(
            ruleset, last.view, moved, begun
        )
        game.undo([*game.record.put_back, *lines] if again else lines)
        game.find_question()
        self._go_on()

    def correct(self, figure: int, condition: str) -> None:
        """One that undoes something of the step in hand has to wait until that step is over."""
        game = self.game
        wanted = next((each for each in corrections(game, figure) if each.name == condition), None)
        if wanted is None:
            raise Refused(f'"{condition}" would change nothing for him now.')
        ruling = Ruling("state", figure=figure, condition=condition)
        if self._can_be_made(ruling):
            self._rule(ruling)
        else:
            game.put_off(replace(ruling, note=wanted.label))

    def join(self, entrant: Entrant, own: bool = False) -> None:
        """`own` counts only where each man is a side."""
        game, seats = self.game, self.game.roles.seats
        own = own and not game.prepared.in_squads
        if own:
            seats = replace(seats, players=seats.players | {entrant.label.strip(): HUMAN})
        sides = [*game.human_sides(), entrant.label.strip()] if own else game.human_sides()
        self._rule(Ruling("join", entrant=entrant, sides=sides, light=self.is_light()), seats)

    def change_mode(self, light: bool) -> None:
        self._rule(Ruling("mode", sides=self.game.human_sides(), light=light))

    def change_rolls(self, rolls: list[str]) -> None:
        self.game.change_rolls(rolls_named(self.aide, rolls))
        self._go_on()

    def call_off(self, winner: str | None) -> None:
        """The game ends as it stood at the start of the step in hand. With no winner it is a draw."""
        self.game.rule(Ruling("end", sides=[] if winner is None else [winner]))

    def remember(self, note: str, photo: str = "") -> None:
        """For the report."""
        self.game.keep(memo_of(self.game.view.turn, note, photo))

    def _rule(self, ruling: Ruling, seats: Seats | None = None) -> None:
        """If the step in hand has to start again, what was moved in it goes back."""
        game, ruleset = self.game, self.game.prepared.ruleset
        given = game.record.open.answers if game.record.open else []
        moved, was, told = moved_in(game.checkpoint, given), game.view, len(game.notices)
        game.rule(ruling, seats)
        self._go_on()
        restarted, game.notices[told:] = len(game.notices) > told, []
        if restarted and any(each.by == HUMAN for each in given):
            game.notices.append(STARTS_AGAIN)
            ruled = [] if ruling.figure is None else [ruling.figure]
            lines = chores(ruleset, was, game.view, ruled)
            game.have_put_back(lines + putting_back(ruleset, game.view, moved, []))

    def _can_be_made(self, ruling: Ruling) -> bool:
        ruleset, state = self.game.prepared.ruleset, self.game.checkpoint.state
        if ruling.kind != "state" or ruling.figure not in range(len(ruleset.figures(state))):
            return False  # Only a damaged save has such a one waiting.
        assert ruling.figure is not None
        possible = ruleset.umpire.conditions(state, ruling.figure)
        return any(each.name == ruling.condition for each in possible)

    def _go_on(self) -> None:
        game = self.game
        while game.question is None and not game.over:
            seats = game.roles.seats
            if not seats.waiting or not game.is_between_steps():
                game.advance()
                continue
            ruling, *rest = seats.waiting
            game.roles.seats = replace(seats, waiting=rest)
            if self._can_be_made(ruling):
                game.rule(replace(ruling, note=""), undoable=False)
