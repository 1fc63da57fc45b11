"""A duellist's kit, which may also say what state he is in: "sword, chain, tired"."""

from lonehand.chainmail.bearing import PRONE, TIRED
from lonehand.chainmail.desk.aide_roster import read_profile
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import read_kit, write_kit
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core import names
from lonehand.core.errors import BadInput

STATES = {"tired": TIRED, "prone": PRONE}


def read_duellist(book: Rulebook, text: str) -> Kit:
    parts = text.split(",")
    rest = ",".join(part for part in parts if names.plain(part) not in STATES)
    kit = read_profile(book, rest)[1] if begins_with_troop(book, rest) else read_kit(book, rest)
    for word in STATES.keys() & map(names.plain, parts):
        kit = kit.borne(kit.bearing.having(STATES[word], True))
    if kit.bearing.prone and kit.bearing.horse is not None:
        raise BadInput('a prone man is off his horse (5.4). Leave out the horse, or "prone".')
    return kit


def begins_with_troop(book: Rulebook, text: str) -> bool:
    """As a man in a roster or a scenario does. A horse's name is read as part of a kit."""
    first = names.plain(text.replace(":", ",").partition(",")[0])
    horses = [names.plain(horse.name) for horse in book.horses]
    return first in map(names.plain, book.troops) and first not in [*book.items, *horses]


def states_of(kit: Kit) -> list[str]:
    return [word for word, trait in STATES.items() if kit.bearing.traits & trait]


def write_duellist(kit: Kit) -> str:
    return ", ".join([write_kit(kit), *states_of(kit)])
