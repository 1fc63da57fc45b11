"""The one place that names the rulesets and the bots."""

from lonehand.chainmail.ruleset import Chainmail
from lonehand.core import dice, names
from lonehand.core.questions import Player
from lonehand.core.ruleset import Ruleset
from lonehand.players.baselines import Idle, RandomPlayer, Rush
from lonehand.players.fighter import Fighter
from lonehand.players.lone_shako.script import KIND, LoneShako, LoneShakoScript
from lonehand.shako.ruleset import Shako

RULESETS: dict[str, Ruleset] = {"chainmail": Chainmail(), "shako": Shako(KIND, LoneShakoScript)}
BASELINES: list[Player] = [RandomPlayer(), Rush(), Idle()]
OWN_BOTS: dict[str, list[Player]] = {"chainmail": [Fighter()], "shako": [LoneShako()]}


def ruleset(name: str) -> Ruleset:
    return names.find(name, RULESETS, "ruleset")


def bots(ruleset: Ruleset) -> dict[str, Player]:
    return {bot.kind: bot for bot in OWN_BOTS[ruleset.name] + BASELINES}


def is_compiled() -> bool:
    return not str(dice.__file__).endswith((".py", ".pyc"))
