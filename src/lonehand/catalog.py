"""The one place that names the rulesets and the bots. Each is imported only when it is wanted."""

from functools import cache

from lonehand.core import dice, names
from lonehand.core.questions import Player
from lonehand.core.ruleset import Ruleset
from lonehand.players.baselines import Idle, RandomPlayer, Rush
from lonehand.players.tactician.styles import KIND as TACTICIAN_KIND
from lonehand.players.tactician.styles import kind_of, styles


@cache
def chainmail() -> tuple[Ruleset, list[Player]]:
    from lonehand.chainmail.ruleset import Chainmail
    from lonehand.players.fighter import Fighter
    from lonehand.players.tactician.arena.player import ArenaTactician

    return Chainmail(), [Fighter(), *[ArenaTactician(*style) for style in styles()]]


@cache
def shako() -> tuple[Ruleset, list[Player]]:
    from lonehand.players.lone_shako.script import KIND, LoneShako, LoneShakoScript
    from lonehand.players.tactician.squad.player import SquadTactician
    from lonehand.shako.ruleset import Shako

    tacticians = [SquadTactician(*style) for style in styles()]
    return Shako(KIND, LoneShakoScript), [LoneShako(), *tacticians]


RULESETS = {"chainmail": chainmail, "shako": shako}
"""Each gives the ruleset and its own bots."""
TITLES = {"shako": "Song of Drums and Shakos", "chainmail": "Chainmail man-to-man"}
BASELINES: list[Player] = [RandomPlayer(), Rush(), Idle()]
TACTICIAN = TACTICIAN_KIND
STYLES = {kind_of(*style): style for style in styles()}
"""The strength and temperament of each kind of tactician."""


def ruleset(name: str) -> Ruleset:
    return names.find(name, RULESETS, "ruleset")()[0]


def bots(ruleset: Ruleset) -> dict[str, Player]:
    return {bot.kind: bot for bot in RULESETS[ruleset.name]()[1] + BASELINES}


def is_compiled() -> bool:
    return not str(dice.__file__).endswith((".py", ".pyc"))
