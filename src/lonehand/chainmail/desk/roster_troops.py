"""The troop type of a man whose line gives only his kit. The way of choosing is ours."""

from lonehand.chainmail.kit import Kit
from lonehand.chainmail.rulebook import Armory, Troop

BY_ARMOR = {"plate": "armored foot", "chain": "heavy foot"}
OTHERWISE = "light foot"


def troop_for(book: Armory, kit: Kit) -> Troop:
    """The first type whose usual arms begin with his missile weapon. Failing that, by his armor."""
    if kit.missile is not None:
        for troop in book.troops.values():
            if troop.arms[0].startswith(kit.missile.name):
                return troop
    return book.troop(BY_ARMOR.get(kit.armor.name, OTHERWISE))
