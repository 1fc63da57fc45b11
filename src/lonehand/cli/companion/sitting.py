"""One sitting beside a real table, until the game ends or the player leaves."""

from lonehand.cli import prompt
from lonehand.cli.commentary import Commentary
from lonehand.cli.companion.cards import Answering, list_keys
from lonehand.cli.companion.muster import entrant_in, form_of, list_profiles
from lonehand.cli.prompt import numbered, typed_line, uninterrupted
from lonehand.cli.screen import Screen, notice
from lonehand.core import names
from lonehand.core.cards import Key
from lonehand.core.errors import BadInput, Refused
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.roster import corrections, roster_of
from lonehand.game.companion.sight import Sight, sight_of
from lonehand.game.hints import AT_A_REAL_TABLE
from lonehand.game.session import Game

HELP = """\
Type the number of an answer, or:
  c           can't
  why         the reason for this order, and its rule
  u, undo     go back one question; it says which figures to put back
  w, who      the roster;  fix NAME  corrects a man in it
  add {form}
              another figure comes on{own};  profiles  lists what he can be
  dice        change who rolls what;  mode  how much the app does
  f, fight    let the computer make this choice, or finish this melee
  note TEXT   a note for the report;  log  all that has happened
  end         end the game here, and name the winner
  q, quit     stop; the game is saved after every answer"""


class TableSitting:
    def __init__(self, game: Game, screen: Screen) -> None:
        self.game = game
        self.screen = screen
        self.companion = Companion(game)
        self._events = Commentary(game, screen, resumed=False) if screen.as_json else None

    def play(self) -> int:
        """Returns the exit code."""
        try:
            while (sight := self._catch_up()).card is not None:
                self._ask(sight, Answering(sight.card, self.screen))
        except (EOFError, KeyboardInterrupt) as why:
            if self._events is not None:
                self._events.catch_up(leaving=True)
            return prompt.leave(self.game, self.screen, why)
        prompt.say_saved(self.game, "report", "write the report", " --output report.html")
        notice("If the last answer was wrong, resume the same file with --undo.")
        return 0

    def _catch_up(self) -> Sight:
        game, screen, sight = self.game, self.screen, sight_of(self.game)
        while game.notices:
            notice(game.notices.pop(0))
        if self._events is not None:
            self._events.catch_up()
        else:
            for event in sight.news:
                screen.event(event | {"text": game.prepared.ruleset.gist(event)})
        for chore in sight.put_back + sight.chores:
            screen.say(f"* {chore}", "bold yellow")
        return sight

    def _ask(self, sight: Sight, answering: Answering) -> None:
        question = self.game.question
        answering.show()
        self.screen.say("why, u undo, w who, h help, q quit", "dim", indent=2)
        while self.game.question is question:
            typed = typed_line(self.screen)
            try:
                if not self._obey(typed, sight, answering):
                    self._answer(typed, answering)
            except BadInput as error:
                if error.source:  # The save cannot be written, which no other answer will mend.
                    raise
                prompt.say_no(self.screen, error.cause)

    def _answer(self, typed: str, answering: Answering) -> None:
        answer = answering.take(typed)
        if answer is None:
            answering.show()
            return
        answering.picked = []
        with uninterrupted():
            self.companion.answer(answer)

    def _obey(self, typed: str, sight: Sight, answering: Answering) -> bool:
        """False if it is no command."""
        companion, screen, in_squads = self.companion, self.screen, self.game.prepared.in_squads
        word, _, rest = typed.partition(" ")
        match word.lower(), rest.strip():
            case ("h" | "help" | "?", ""):
                own = "" if in_squads else ' (end with "; mine" if he is yours)'
                screen.say(HELP.format(form=form_of(in_squads), own=own))
            case ("why", ""):
                self._explain(sight)
            case ("hint", ""):
                raise Refused(AT_A_REAL_TABLE)
            case ("w" | "who", ""):
                self._show_roster()
            case ("log", ""):
                for event in self.game.events() if self._events is None else []:
                    screen.event(event)
            case ("profiles", ""):
                list_profiles(screen, self.game.prepared.ruleset, self.game.prepared.tables)
            case ("u" | "undo", "") if answering.picked:
                answering.picked.pop()
                answering.show()
            case ("u" | "undo", ""):
                self._undo()
            case ("f" | "fight", "") if self.game.can_hand_over():
                with uninterrupted():
                    companion.hand_over()
            case ("fix", name):
                self._fix(name)
            case ("add", text):
                his = text.lower().replace(" ", "").endswith(";mine")
                entrant = entrant_in(text.rpartition(";")[0] if his else text, in_squads)
                with uninterrupted():
                    companion.join(entrant, his)
            case ("dice", ""):
                self._change_rolls()
            case ("mode", ""):
                self._change_mode()
            case ("end", ""):
                self._call_off()
            case ("note", text):
                companion.remember(text)
                screen.say("Noted for the report.")
            case _:
                return False
        return True

    def _undo(self) -> None:
        with uninterrupted():
            self.companion.undo()
        if self._events is not None:
            self._events.undone()

    def _explain(self, sight: Sight) -> None:
        lines = list(sight.card.why) if sight.card else []
        if sight.rule is not None:
            lines.append(f"{sight.rule.id} [{sight.rule.evidence}] {sight.rule.text}")
        self.screen.say("\n".join(lines) or "There is no more to it.", indent=2)

    def _show_roster(self) -> None:
        for row in roster_of(self.game):
            man = row.figure
            side = f" ({man.side})" if man.side != man.name else " (yours)" if row.own else ""
            states = [man.status, *(f"after this order: {each}" for each in row.waiting)]
            line = "; ".join(filter(None, [f"{man.name}{side}: {man.profile}", *states]))
            self.screen.say(line, "" if man.in_play else "dim", indent=2)

    def _choose(self, title: str, keys: list[Key]) -> str | None:
        self.screen.say(f"{title} Enter changes nothing.", "bold cyan")
        list_keys(self.screen, keys)
        typed = typed_line(self.screen)
        return numbered(typed, keys).answer if typed else None

    def _fix(self, name: str) -> None:
        figures = {row.figure.name: row.figure for row in roster_of(self.game)}
        man = names.begun(name, figures, "figure")
        keys = [Key(e.name, e.label, heading=e.heading) for e in corrections(self.game, man.id)]
        if condition := self._choose(f"{man.name}: {man.status or man.profile}.", keys):
            with uninterrupted():
                self.companion.correct(man.id, condition)
            if self.game.roles.seats.waiting:
                self.screen.say("That takes effect once this order is done.")

    def _change_rolls(self) -> None:
        his = set(self.game.record.rolls or [])
        keys = [
            Key(kind.name, kind.label, "yours" if kind.name in his else "the app's")
            for kind in self.companion.aide.rolls
        ]
        if kind := self._choose("Which rolls change hands?", keys):
            with uninterrupted():
                self.companion.change_rolls(sorted(his ^ {kind}))

    def _call_off(self) -> None:
        view = self.game.view
        left = [side for at, side in enumerate(view.sides()) if view.in_play(at)]
        keys = [*(Key(side, side) for side in left), Key("", "Nobody: a draw")]
        if (winner := self._choose("Who has won?", keys)) is not None:
            with uninterrupted():
                self.companion.call_off(winner or None)

    def _change_mode(self) -> None:
        aide = self.companion.aide
        modes = {"full": aide.full, "light": aide.light}
        keys = [Key(name, mode.label, mode.detail) for name, mode in modes.items()]
        if mode := self._choose("How much should the app do?", keys):
            with uninterrupted():
                self.companion.change_mode(mode == "light")
