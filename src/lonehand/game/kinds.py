"""The kinds of player, as a person names them or picks one from a list."""

from dataclasses import dataclass, field
from itertools import permutations

from lonehand import catalog
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.recording import HUMAN
from lonehand.core.ruleset import Ruleset
from lonehand.game.own_bots.entering import OwnBot, names_an_own_bot

ABOUT = {
    HUMAN: "You give the orders.",
    "lone-shako": "The solo rules: it dices for each man's behaviour, and knows no objectives.",
    "fighter": "It takes what the exact odds favour, without looking ahead.",
    catalog.TACTICIAN: "It plays to win, objectives included, and says why.",
    "random": "It takes any listed choice.",
    "rush": "It goes straight at the nearest enemy.",
    "idle": "It does as little as the rules allow.",
    "quick": "Quick: it judges at a glance, and suits long simulations.",
    "sound": "Sound: it tries moves out with imagined dice, for some seconds a game.",
    "deep": "Deep: it tries moves out at length, and is much slower.",
    "steady": "Steady: it weighs gain and risk alike.",
    "cautious": "Cautious: it shuns risks.",
    "bold": "Bold: it takes risks.",
}


@dataclass
class Style:
    kind: str
    strength: str
    temperament: str
    about: str


@dataclass
class Entry:
    """One line of a list of players. The tactician's has its `styles`, the default first."""

    kind: str
    about: str
    styles: list[Style] = field(default_factory=list)


def kinds_of_player(ruleset: Ruleset, human: bool = True) -> list[str]:
    return [HUMAN] * human + list(catalog.bots(ruleset))


def takes_time(ruleset: Ruleset, kind: str) -> bool:
    """A user's own bot may, and may also remember a question that it was asked in vain."""
    return isinstance(kind, OwnBot) or (kind != HUMAN and catalog.bots(ruleset)[kind].searches)


def players_offered(ruleset: Ruleset, human: bool = True) -> list[Entry]:
    styles = [
        Style(kind, strength, temperament, f"{ABOUT[strength]} {ABOUT[temperament]}")
        for kind, (strength, temperament) in catalog.STYLES.items()
    ]
    return [
        Entry(kind, ABOUT.get(kind, ""), styles if kind == catalog.TACTICIAN else [])
        for kind in kinds_of_player(ruleset, human)
        if kind == catalog.TACTICIAN or kind not in catalog.STYLES
    ]


def pick_kind(ruleset: Ruleset, kind: str, human: bool = True) -> str:
    """Its proper spelling. The tactician's words may come in either order, its defaults too."""
    if isinstance(kind, OwnBot):
        return kind
    if names_an_own_bot(kind):
        raise BadInput("a bot of your own can be entered only on the command line, or in Python.")
    spellings = {each: each for each in kinds_of_player(ruleset, human)}
    if kind in spellings:
        return kind
    for each, style in sorted(catalog.STYLES.items(), key=lambda item: len(item[0])):
        for words in (*permutations(style, 1), *permutations(style)):
            spellings.setdefault("-".join([catalog.TACTICIAN, *words]), each)
    if spelling := names.key_in(spellings, kind):
        return spellings[spelling]
    raise BadInput(unknown_kind(ruleset, kind, human))


def unknown_kind(ruleset: Ruleset, kind: str, human: bool = True) -> str:
    listed = [entry.kind for entry in players_offered(ruleset, human)]
    return (
        f"{names.unknown(kind, listed, 'kind of player')} "
        'The tactician may be quick or deep, and cautious or bold, as in "tactician-deep-bold".'
    )
