"""Setting up at the prompt: the figures, their labels, and which are the player's."""

from dataclasses import replace

from lonehand.cli.companion.cards import list_keys
from lonehand.cli.prompt import HELP, numbered, say_no, typed_line
from lonehand.cli.screen import Screen
from lonehand.core import names
from lonehand.core.aide import Entrant
from lonehand.core.cards import Key
from lonehand.core.errors import BadInput, Refused
from lonehand.core.ruleset import Ruleset, Tables
from lonehand.game.companion.setting_up import SetUp, is_ruleset, prepared_for, rules_for

COMMANDS = """\
  add {form}
  label 3 NAME   call figure 3 what you call him at the table
  drop 3         leave him out
  profiles       list what a profile can be
Press Enter when the list matches your figures."""
OR_A_BATTLE = """\
For a battle between sides, add each man as SIDE; LABEL; PROFILE. Then
  castle SIDE    says that this side defends a castle"""
NOBODY = "nobody"


def form_of(in_squads: bool) -> str:
    return "SIDE; LABEL; PROFILE" if in_squads else "LABEL; PROFILE"


def entrant_in(text: str, in_squads: bool) -> Entrant:
    parts = [part.strip() for part in text.split(";")]
    if len(parts) != 2 + in_squads or not all(parts):
        raise Refused(f"give him as {form_of(in_squads)}.")
    return Entrant(parts[-2], parts[-1], parts[0] if in_squads else "")


def list_profiles(screen: Screen, ruleset: Ruleset, tables: Tables) -> None:
    for pick in ruleset.aide.picks(tables):
        screen.say(pick.prompt, "bold")
        for key in pick.keys:
            screen.say(key.answer + (f": {key.detail}" if key.detail else ""), indent=2)


class Muster:
    def __init__(self, set_up: SetUp, ruleset: Ruleset, screen: Screen) -> None:
        self.set_up = set_up
        self.men = set_up.men or []
        self.ruleset = ruleset
        _, self.tables = rules_for(set_up)
        self.screen = screen
        self.may_choose = is_ruleset(set_up.game) and not ruleset.aide.in_squads
        self.in_squads = ruleset.aide.in_squads or any(man.side for man in self.men)

    def settle(self) -> SetUp:
        """Raises EOFError if the player leaves."""
        self._list_men()
        self._list_commands()
        while True:
            try:
                if typed := typed_line(self.screen):
                    self._obey(typed)
                    continue
                set_up = replace(self.set_up, men=self.men)
                start = prepared_for(set_up).scenario.start(0)
                self.ruleset.aide.hand_out(start, [], set_up.light)
            except BadInput as error:
                say_no(self.screen, error.cause)
            else:
                return replace(set_up, own=set_up.own or self._own(start.sides()))

    def _obey(self, typed: str) -> None:
        men = list(self.men)
        match typed.split(maxsplit=1):
            case [word] if word.lower() in HELP:
                return self._list_commands()
            case [word] if word.lower() == "profiles":
                return list_profiles(self.screen, self.ruleset, self.tables)
            case [word, rest] if word.lower() == "add":
                if self.may_choose and not men:
                    self.in_squads = rest.count(";") > 1
                men.append(entrant_in(rest, self.in_squads))
            case [word, rest] if word.lower() == "castle" and self.may_choose and self.in_squads:
                side = names.pick(rest, list(dict.fromkeys(man.side for man in men)), "side")
                self.set_up = replace(self.set_up, castle=side)
                return self.screen.say(f"{side} defends a castle.")
            case [word, rest] if word.lower() == "drop":
                del men[numbered(rest, range(len(men)))]
            case [word, rest] if word.lower() == "label":
                number, _, label = rest.partition(" ")
                at = numbered(number, range(len(men)))
                men[at] = replace(men[at], label=label.strip())
            case _:
                raise Refused("that is none of add, label, drop and profiles.")
        try:
            self.ruleset.aide.forces(self.tables, men)
        except BadInput as error:
            if error.place:  # Too few men or squads is no fault while he is still listing them.
                raise
        self.men = men
        if self.set_up.castle not in [man.side for man in men]:
            self.set_up = replace(self.set_up, castle="")
        return self._list_men()

    def _list_commands(self) -> None:
        self.screen.say(COMMANDS.format(form=form_of(self.in_squads)), "dim")
        if self.may_choose and (self.in_squads or not self.men):
            self.screen.say(OR_A_BATTLE, "dim")

    def _list_men(self) -> None:
        self.screen.say("The figures:" if self.men else "There are no figures yet.", "bold cyan")
        list_keys(self.screen, [Key("", e.label, e.profile, heading=e.side) for e in self.men])

    def _own(self, sides: list[str]) -> list[str]:
        if not sides:
            return []
        keys = [*(Key(side, side) for side in sides), Key(NOBODY, "Nobody")]
        self.screen.say("Whom will you play?", "bold cyan")
        list_keys(self.screen, keys)
        while True:
            typed = typed_line(self.screen)
            try:
                named = {key.label: key for key in keys}
                key = (
                    numbered(typed, keys)
                    if typed.isdecimal()
                    else names.begun(typed, named, "side")
                )
            except BadInput as error:
                say_no(self.screen, error.cause)
            else:
                return [] if key is keys[-1] else [key.answer]
