"""Arena games that the stand-in plays through the companion, and what they cost him."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache

from lonehand.chainmail.asked.moves import MOVED
from lonehand.core.cards import Card, figures_in
from lonehand.core.recording import ROLL_FOR_ME, RollQuestion
from lonehand.files.scenarios import load
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.sight import card_of
from lonehand.game.session import Game

from support.arena_stand_in import StandIn
from support.arenas import bots_play
from support.taps import taps

GAMES = (
    *(("arena", seed) for seed in range(5)),
    ("arena-20", 0),
    *(("duel", seed) for seed in range(3)),
)

RESULTS = ("turn", "first_move", "shot", "reload", "melee", "ready", "round", "blow", "break_off")
ENDINGS = ("find", "takes", "removed", "halt", "end")
MEASURED_ONLY = ("text", "distance")


@dataclass
class Exchange:
    turn: int
    figure: int
    men: set[int]
    name: str
    card: Card
    answer: str
    taps: int


@dataclass
class Played:
    game: Game
    stand_in: StandIn
    exchanges: list[Exchange] = field(default_factory=list)


@cache
def prepared(scenario, asked, settings=()):
    return load(scenario, {"fighter_orders": "standing", **dict(settings)}, asked)


def measured(scenario, seed, settings=()):
    return bots_play(prepared(scenario, False, settings), "fighter", seed)


def asked(scenario, seed, settings=()):
    return played_once(scenario, seed, settings)


@cache
def played_once(scenario, seed, settings):
    """The fighter has every man. The dice of fights are called for, and taken from the seed."""
    game = Game.new(prepared(scenario, True, settings), seed, {}, rolls=["enemy fights"])
    played = Played(game, StandIn(prepared(scenario, False, settings).scenario.start(seed)))
    companion = Companion(game)
    while not game.over:
        question, card = game.question, card_of(game)
        is_roll = isinstance(question, RollQuestion)
        answer = " ".join("1" * card.dice) if is_roll else played.stand_in.answer(game)
        played.exchanges.append(
            Exchange(
                game.view.turn,
                question.figure,
                men_in(question, answer),
                question.name,
                card,
                answer,
                taps(card, answer),
            )
        )
        companion.answer(ROLL_FOR_ME if is_roll else answer)
    return played


def results(events):
    return [
        {key: value for key, value in event.items() if key not in MEASURED_ONLY}
        for event in events
        if event["event"] in (*RESULTS, *ENDINGS)
    ]


def orders(events):
    """Each man's in each turn. Nobody is asked whom a man advances on, unless he is drawn to him."""
    turn, found = 0, {}
    for event in events:
        turn = event.get("turn", turn)
        if event["event"] == "stands" and not event["no_way"]:
            found[turn, event["figure"]] = "stand"
        elif event["event"] in ("move", "goes") and event["manner"] != "run-on":
            named = event["manner"] == "charge" or event["rule"] == "10.7"
            found[turn, event["figure"]] = event["manner"], event["toward"] if named else None
    return found


def is_the_measured_game(scenario, seed):
    real, screen = asked(scenario, seed).game.events(), measured(scenario, seed).events()
    return results(real) == results(screen) and orders(real) == orders(screen)


def men_in(question, answer):
    """Whom it is about. None, if it is about everybody."""
    if question.name in ("quarter", "closed"):
        return {man.id for man in question.intention}
    if question.name == "pair":
        return set(figures_in(answer.split("; ")))
    return set() if question.name in ("can charge", "halfway", "all move") else {question.figure}


@dataclass
class Counts:
    """An action is a man's turn in which he shoots or charges. `questions` are put down to those.

    `others` are the rest: the cards of plain moves, and melees between men who did not charge.
    Each Counter maps a number of taps to how often it was needed.
    """

    actions: int = 0
    questions: int = 0
    others: int = 0
    plain_move_taps: Counter = field(default_factory=Counter)
    shot_taps: Counter = field(default_factory=Counter)
    drawn_taps: Counter = field(default_factory=Counter)

    def questions_an_action(self):
        return self.questions / max(self.actions, 1)


def counts(games):
    """For pairs of a scenario and a seed."""
    found = Counts()
    for scenario, seed in games:
        played = asked(scenario, seed)
        acting = actions_in(played.game.events())
        table = [each for each in played.exchanges if not each.card.dice]
        others = [each for each in table if not is_for_an_action(each, acting)]
        found.actions += len(acting)
        found.questions += len(table) - len(others)
        found.others += len(others)
        found.plain_move_taps.update(each.taps for each in table if each.answer == MOVED)
        found.shot_taps.update(shot_taps(played.exchanges))
        found.drawn_taps.update(each.taps for each in table if each.name == "closest")
    return found


def is_for_an_action(exchange, acting):
    """One about several men is put down to any who acted, and so is one about everybody."""
    actors = {man for turn, man in acting if turn == exchange.turn}
    return bool(actors & exchange.men if exchange.men else actors)


def actions_in(events):
    turn, found = 0, set()
    for event in events:
        turn = event.get("turn", turn)
        charges = event["event"] == "goes" and event["manner"] == "charge"
        if charges or (event["event"] == "shot" and event["occasion"] != "throw"):
            found.add((turn, event["figure"]))
    return found


def shot_taps(exchanges):
    """Of each shot: lining it up, as often as that takes, and its dice."""
    lining_up = Counter()
    for each in exchanges:
        key = each.turn, each.figure
        if each.name == "line up":
            again = any("could not kill" in line for line in each.card.details)
            lining_up[key] = each.taps + (lining_up[key] if again else 0)
        elif each.name == "roll shot" and each.card.order.startswith("Shoots"):
            yield lining_up.pop(key, 0) + each.taps
