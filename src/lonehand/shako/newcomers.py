"""A figure who joins a game at a real table, and the one line in which a save holds him."""

from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.squads import check_name
from lonehand.shako.profile_text import read_profile, write_profile
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import Soldier


def newcomer(
    book: Rulebook, sides: list[str], men: list[Soldier], name: str, side: str, profile: str
) -> Soldier:
    check_name(name, [man.name for man in men])
    number = sides.index(names.pick(side, sides, "side"))
    man = Soldier(len(men), name.strip(), number, read_profile(book, profile))
    man.came_late = True
    return man


def read_newcomer(book: Rulebook, sides: list[str], men: list[Soldier], text: str) -> Soldier:
    if text.count(";") < 2:
        raise BadInput('a newcomer should be written as "name; side; profile".')
    name, rest = text.split(";", 1)
    side, profile = rest.rsplit(";", 1)
    return newcomer(book, sides, men, name, side, profile)


def write_newcomer(sides: list[str], man: Soldier) -> str:
    return f"{man.name}; {sides[man.side]}; {write_profile(man.profile)}"
