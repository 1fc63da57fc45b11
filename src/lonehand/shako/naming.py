"""Figures' names, as a player types them."""

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.shako.soldiers import Soldier


def named(everybody: list[Soldier], allowed: list[Soldier], name: str, what: str) -> Soldier:
    """The first letters are enough. One who will not do is never mistaken for another."""
    meant = any(names.plain(name) in names.plain(man.name) for man in allowed)
    for man in everybody:
        spellings = map(names.plain, [man.name, *man.name.split()[-1:]])
        if man not in allowed and names.plain(name) in spellings and not meant:
            why = f"no {what}" if man.in_play else "no longer on the table"
            raise BadInput(f"{man.name} is {why}.")
    return names.begun(name, {man.name: man for man in allowed}, what)
