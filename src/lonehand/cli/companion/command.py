"""`lonehand companion`: from its flags to the first order."""

from dataclasses import replace
from pathlib import Path

from lonehand.cli.companion.muster import Muster
from lonehand.cli.companion.rosters import with_rosters
from lonehand.cli.companion.sitting import TableSitting
from lonehand.cli.house_rules import say_whose
from lonehand.cli.screen import Screen
from lonehand.core.dice import seed_or_any
from lonehand.core.errors import BadInput
from lonehand.files.rulebooks import notes_of
from lonehand.files.text import in_file
from lonehand.game.companion.setting_up import (
    SetUp,
    begin,
    entrants_of,
    is_ruleset,
    rolls_named,
    ruleset_for,
)

FLAGS = {"own": "--side", "rolls": "--rolls"}


def accompany(set_up: SetUp, rosters: list[Path], save: Path | None) -> int:
    """With its figures and his side named, a game needs no more questions. Returns the exit code."""
    screen = Screen()
    if is_ruleset(set_up.game) or rosters or not set_up.own:
        try:
            set_up = mustered(set_up, rosters, screen)
        except (EOFError, KeyboardInterrupt) as why:
            screen.say("\nNo game was begun.")
            return 130 if isinstance(why, KeyboardInterrupt) else 0
    try:
        game = begin(set_up, save or True)
    except BadInput as error:
        flag = FLAGS.get(str(error.place[0])) if error.place else ""
        raise BadInput(error.cause, source=flag) if flag else error from None
    say_whose(game.prepared.ruleset.name, set_up.house_rules)
    screen = Screen(ruleset=game.prepared.ruleset)
    for event in game.record.stretches[0].events:
        screen.event(event)
    return TableSitting(game, screen).play()


def mustered(set_up: SetUp, rosters: list[Path], screen: Screen) -> SetUp:
    """The flags are checked first, so that no list is typed in vain."""
    ruleset = ruleset_for(set_up)
    if not is_ruleset(set_up.game):
        seed = seed_or_any(set_up.seed)
        set_up = replace(set_up, men=entrants_of(set_up.game, seed, set_up.house_rules), seed=seed)
    with in_file("--set"):
        notes_of(ruleset.name).settings(set_up.options)
    with in_file("--rolls"):
        rolls_named(ruleset.aide, set_up.rolls)
    if rosters:
        set_up = with_rosters(set_up, ruleset, rosters)
        if set_up.own and len({man.side or man.label for man in set_up.men or []}) > 1:
            return set_up
    return Muster(set_up, ruleset, screen).settle()
