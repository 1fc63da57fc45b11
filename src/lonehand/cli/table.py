"""Playing a game at the prompt."""

from lonehand.cli.commentary import Commentary
from lonehand.cli.deploying import deploy, with_zones
from lonehand.cli.prompt import leave, numbered, say_no, say_saved, typed_line, uninterrupted
from lonehand.cli.rules import show_rule
from lonehand.cli.screen import Screen, notice
from lonehand.core.errors import BadInput, Refused
from lonehand.core.recording import RollQuestion
from lonehand.core.ruleset import Menu, in_squads
from lonehand.game.hints import Hint, hint_for
from lonehand.game.seating import DeployQuestion, SeatQuestion
from lonehand.game.session import Game
from lonehand.render.text_map import text_map

HELP = """\
Type the number of a choice, or:
  u, undo     go back one question; the dice stay as they were
  m, map      show the table
  w, who      list the men, and what else is on the table
  hint        what the tactician would do here, and why; Enter then takes its advice
  f, fight    let the computer make this choice, or finish this melee or turn
  b, brief    hide or show the bots' reasons and the rule tags
  rule 5.2    show a rule. Each line ends with its rule and how well that is attested
  q, quit     stop; the game is saved after every answer"""


class Sitting:
    """One sitting at a game, from where it stands until it ends or the player leaves."""

    def __init__(self, game: Game, screen: Screen, resumed: bool = False) -> None:
        self.game = game
        self.screen = screen
        self._commentary = Commentary(game, screen, resumed)
        self._hint: Hint | None = None

    def play(self) -> int:
        """Returns the exit code."""
        game = self.game
        try:
            self._commentary.catch_up()
            if not (
                self.screen.as_json or game.over or game.record.seats.to_pick or game.human_sides()
            ):
                self._show_map()
            while not game.over:
                if game.question is None:
                    with uninterrupted():
                        self._play_on()
                    self._commentary.catch_up()
                else:
                    self._ask()
        except (EOFError, KeyboardInterrupt) as leaving:
            self._commentary.catch_up(leaving=True)
            return leave(game, self.screen, leaving)
        say_saved(game, "replay", "read it again")
        if game.record.can_undo() and game.record.dice != "auto":
            notice("If the last die was mistyped, resume the same file with --undo.")
        return 0

    def _ask(self) -> None:
        question, menu = self.game.question, self.game.menu()
        if isinstance(question, DeployQuestion):
            menu = with_zones(menu, question, self.game.prepared.ruleset.figures(self.game.view))
        news = self._commentary.take_news()
        if menu.needs_map and self._commentary.table_changed:
            self._show_map()
            for text in news:  # The map may have pushed these off the screen.
                self.screen.say(f"Earlier: {text}", "yellow", indent=2)
        self._show_menu(menu)
        self._hint = None
        while self.game.question is question:
            try:
                self._obey(typed_line(self.screen), menu)
            except Refused as refusal:
                say_no(self.screen, refusal.cause)

    def _show_menu(self, menu: Menu) -> None:
        say, question = self.screen.say, self.game.question
        if isinstance(question, RollQuestion):
            say(f"{menu.prompt} Type {menu.hint}, or Enter to have it rolled.", "bold cyan")
            return
        say()
        say(menu.prompt, "bold cyan")
        for note in menu.notes:
            say(note, indent=2, hang=0)
        for number, choice in enumerate(menu.choices, start=1):
            say(f"{number:>2}. {choice.label}", indent=1, hang=4)
        if menu.hint:
            say(f"Or type {menu.hint}.", "dim", indent=2, hang=0)
        keys = ["u undo"] if self.game.record.can_undo() else []
        if self.game.can_hand_over():
            keys += ["hint", f"f {menu.handing_over}"]
        say(", ".join([*keys, "m map", "w who", "h help", "q quit"]), "dim", indent=2)

    def _obey(self, typed: str, menu: Menu) -> None:
        match typed.lower().split():
            case ["h" | "help" | "?"]:
                self.screen.say(f"{HELP}\n{menu.help}".strip())
            case ["hint"]:
                self._show_hint(menu)
            case [] if self._hint is not None:
                self._answer(self._hint.answer, menu, as_written=True)
            case ["m" | "map"]:
                self._show_map()
            case ["w" | "who"]:
                self._show_who()
            case ["rule", first, *rest]:
                try:
                    show_rule(self.screen, self.game.prepared.notes, " ".join([first, *rest]))
                except BadInput as error:
                    raise Refused(error.cause) from None
            case ["b" | "brief"]:
                self.screen.brief = not self.screen.brief
                self.screen.say(
                    f"The bots' reasons and the rule tags are now {'hidden' if self.screen.brief else 'shown'}."
                )
            case ["u" | "undo"]:
                self._undo()
            case _:
                self._answer(typed, menu)

    def _show_hint(self, menu: Menu) -> None:
        hint = self._hint = self._hint or hint_for(self.game)
        answers = [choice.answer for choice in menu.choices]
        number = f"{answers.index(hint.answer) + 1}. " if hint.answer in answers else ""
        self.screen.say(f"The tactician's advice: {number}{hint.label}", "bold yellow")
        if hint.reason:
            self.screen.say(hint.reason, indent=2, hang=0)
        self.screen.say("Press Enter to take it, or choose for yourself.", "dim", indent=2)

    def _answer(self, typed: str, menu: Menu, as_written: bool = False) -> None:
        game = self.game
        fallen = isinstance(game.question, SeatQuestion) and not game.record.seats.to_pick
        with uninterrupted():
            if as_written:
                game.answer(typed)
            elif typed.lower() in ("f", "fight", "fight it out"):
                game.hand_over()
            elif isinstance(game.question, RollQuestion):
                game.answer(typed or menu.choices[0].answer)
            elif not typed or typed.lstrip("-").isdigit():
                game.answer(numbered(typed, menu.choices).answer)
            elif isinstance(game.question, DeployQuestion) and len(typed.split()) > 1:
                deploy(game, typed)
            else:
                game.answer(typed)
            self._commentary.skipping = fallen and not game.human_sides()
            self._play_on()
        self._commentary.catch_up()

    def _play_on(self) -> None:
        """A bot that thinks is shown move by move, and can be stopped between two."""
        self.game.advance("step" if self.game.roles.any_takes_time() else "turn")

    def _undo(self) -> None:
        with uninterrupted():
            self.game.undo()
        self._commentary.undone()

    def _show_map(self) -> None:
        game, table = self.game, self.game.prepared.table
        if table is not None:
            ruleset = game.prepared.ruleset
            self.screen.say()
            self.screen.say(
                "\n".join(
                    text_map(
                        table,
                        ruleset.figures(game.view),
                        game.markers(),
                        game.human_sides(),
                    )
                )
            )
        self._commentary.table_changed = False

    def _show_who(self) -> None:
        ruleset, view = self.game.prepared.ruleset, self.game.view
        figures, side = ruleset.figures(view), ""
        for figure in figures:
            if figure.in_play:
                if figure.side != side and in_squads(figures):
                    side = figure.side
                    self.screen.say(f"{side}:", "bold")
                place = "" if figure.x is None else f" at ({figure.x:.1f}, {figure.y:.1f})"
                status = f" ({figure.status})" if figure.status else ""
                self.screen.say(f"{figure.name}{place}, {figure.profile}{status}", indent=2)
        for marker in self.game.markers():
            self.screen.say(f"At ({marker.x:.1f}, {marker.y:.1f}), {marker.label}", indent=2)
