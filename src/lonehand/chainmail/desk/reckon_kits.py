"""A duellist's kit, which may also say what state he is in: "sword, chain, tired"."""

from lonehand.chainmail.bearing import PRONE, TIRED
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import read_kit, write_kit
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core import names
from lonehand.core.errors import BadInput

STATES = {"tired": TIRED, "prone": PRONE}


def read_duellist(book: Rulebook, text: str) -> Kit:
    parts = text.split(",")
    kit = read_kit(book, ",".join(part for part in parts if names.plain(part) not in STATES))
    for word in STATES.keys() & map(names.plain, parts):
        kit = kit.borne(kit.bearing.having(STATES[word], True))
    if kit.bearing.prone and kit.bearing.horse is not None:
        raise BadInput('a prone man is off his horse (5.4). Leave out the horse, or "prone".')
    return kit


def states_of(kit: Kit) -> list[str]:
    return [word for word, trait in STATES.items() if kit.bearing.traits & trait]


def write_duellist(kit: Kit) -> str:
    return ", ".join([write_kit(kit), *states_of(kit)])
