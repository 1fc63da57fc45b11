"""Small positions, put to the squad tactician. Blue is his side, and Red never acts."""

from lonehand import catalog
from lonehand.core.dice import BOTS, Luck
from lonehand.game.played import play_unrecorded
from lonehand.game.session import Game

from support.battles import Play, figure, scenario

QUICK, SOUND, DEEP = "tactician-quick", "tactician", "tactician-deep"
LEADER = "Q3 C2 sword, Leader"
MUSKET, SWORD = "Q3 C2 musket", "Q3 C2 sword"
BOTS_BY_KIND = catalog.bots(catalog.ruleset("shako"))


def position(blue, red, terrain=(), **more):
    """Each side also has four men far off, so that one loss neither halves nor beats it."""
    blue = [*blue, figure("Blue reserve", 300, 2700, SWORD, count=4, gap=10)]
    red = [*red, figure("Red reserve", 2700, 300, SWORD, count=4, gap=10)]
    return Play(scenario(blue, red, terrain, size=(3000, 3000), more=more))


def advice(play, kind=QUICK, luck=1, explain=True):
    """His answer to the question that waits, as it would be typed, and his reason."""
    question = play.game.question
    question.explain, question.reason = explain, ""
    answer = BOTS_BY_KIND[kind].decide(question, Luck(luck, BOTS))
    return question.write(answer), question.reason


def spend(play, kind=QUICK):
    """He uses the actions of the man at hand, up to the first die. Returns all that he said."""
    said = []
    while play.asked == "action":
        said.append(advice(play, kind))
        play.say(said[-1][0])
    return said


def against_idle(blue, red, kind=QUICK, seed=1, **more):
    """A whole game on a small table, and its last event."""
    game = Game.new(
        scenario(blue, red, size=(900, 900), more=more), seed, {"Blue": kind, "Red": "idle"}
    )
    game.run()
    return game.events()[-1]


def share_won(prepared, kind, other, pairs):
    won = 0
    for seed in range(pairs):
        for side in (0, 1):
            players = [BOTS_BY_KIND[other]] * 2
            players[side] = BOTS_BY_KIND[kind]
            won += play_unrecorded(prepared, seed, players).winner == side
    return won / (2 * pairs)
