"""Finding the figure whose name a player has typed."""

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.shako.soldiers import Soldier


def named(everybody: list[Soldier], allowed: list[Soldier], name: str, what: str) -> Soldier:
    """The first letters are enough. One who will not do is never mistaken for another."""
    for man in everybody:
        if man not in allowed and names.plain(man.name) == names.plain(name):
            why = f"no {what}" if man.in_play else "no longer on the table"
            raise BadInput(f"{man.name} is {why}.")
    return names.begun(name, {man.name: man for man in allowed}, what)
