"""Lone Shako against itself on a real table, with a stand-in player, and the count of his taps."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from lonehand.core.cards import CANT
from lonehand.core.table_questions import TableQuestion
from lonehand.files import scenarios
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.shortcuts import shortcut_of
from lonehand.game.companion.sight import card_of
from lonehand.game.session import Game
from lonehand.game.telling import remark_in
from lonehand.shako.asked.marksmen import ALL_CLEAR, FAR_OFF

from support import battles
from support.battles import area, figure, line
from support.squad_stand_in import StandIn
from support.taps import taps

OPTIONS = {"tie_order": "roster"}
TYPED = ["own fights", "enemy fights"]
ODDITIES = "oddities"
GAMES = [
    *[(name, seed) for name in ("patrol", "ford", "dispatches", "outpost") for seed in (1,)],
    *[(name, seed) for name in ("dragoon-at-the-wood", ODDITIES) for seed in (1, 2, 3)],
]


def oddities(asked, options):
    def squad(side, y):
        profiles = [
            "Q3 C2 sword, pistol, Leader", "drummer", "ensign", "Q3 C2 musket", "Q3 C3 rifle, Marksman",
            "Q3 C2 musket, Short Move", "Q3 C3 axe, Fear, Short Move", "Q3 C2 carbine, Scout, Slow",
        ]  # fmt: skip
        return [figure(f"{side} {n}", 150 + 25 * n, y, each) for n, each in enumerate(profiles)]

    terrain = [area("wood", 60, 190, 240, 310), area("hill", 300, 170, 480, 330)]
    terrain.append(line("wall", (200, 370), (340, 370)))
    men = squad("Blue", 60), squad("Red", 440)
    return battles.scenario(*men, terrain, size=(500, 500), asked=asked, **options)


@cache
def prepared(name, asked, **options):
    options = OPTIONS | options
    return oddities(asked, options) if name == ODDITIES else scenarios.load(name, options, asked)


@dataclass
class Exchange:
    """`activation` counts those that had ended when it was asked, and so is the one that it serves.

    One that is answered `by_shortcut` shares its tap with the "can't" before it.
    """

    name: str
    of_the_table: bool
    rule: str
    answer: str
    taps: int
    turn: int
    activation: int
    by_shortcut: bool


@dataclass
class Evening:
    events: list[dict]
    exchanges: list[Exchange]


def on_the_screen(name, seed, **options):
    game = Game.new(prepared(name, False, **options), seed, {})
    game.run()
    return game.events()


@cache
def at_the_table(name, seed, **options):
    game = Game.new(prepared(name, True, **options), seed, {}, rolls=TYPED)
    companion, player = Companion(game), StandIn(prepared(name, False, **options), seed)
    exchanges, then = [], None
    while not game.over:
        question, card = game.question, card_of(game)
        answer = player.answer(question, game.view)
        ended = sum(is_an_activation(each) and not each["unfinished"] for each in game.events())
        asked = isinstance(question, TableQuestion)
        given = question.name, asked, card.rule, answer, taps(card, answer)
        exchanges.append(Exchange(*given, game.view.turn, ended, answer == then))
        shortcut = shortcut_of(game) if answer == CANT else None
        then = shortcut and shortcut.then
        companion.answer(answer)
    return Evening(game.events(), exchanges)


def is_an_activation(event):
    return event["event"] in ("activation", "behaviour")


ONLY_OF_PLACES = ("move", "went", "report", "nothing", "start")
IN_OTHER_WORDS = ("text", "notes", "distance")


def course_of(events):
    """All that happened, but for where the men went and the remark on the bots."""
    remark = remark_in(events)
    return [
        {key: value for key, value in event.items() if key not in IN_OTHER_WORDS}
        for event in events
        if event["event"] not in ONLY_OF_PLACES and event["text"] != remark
    ]


def is_the_measured_game(name, seed):
    return course_of(at_the_table(name, seed).events) == course_of(on_the_screen(name, seed))


def counts(games):
    """For each measure, its value each time that it came up in these (scenario, seed) games."""
    found = defaultdict(list)
    for name, seed in games:
        evening = at_the_table(name, seed)
        exchanges = evening.exchanges
        found["taps for a Move order"] += [e.taps for e in exchanges if e.name in ("move", "march")]
        found["taps for a shot"] += taps_for_shots(exchanges)
        for _, own in groupby(exchanges, lambda each: each.turn):
            found["taps for an enemy turn"].append(taps_in(own))
        for _, own in groupby(exchanges, lambda each: each.activation):
            count_an_activation(list(own), found)
    return dict(found)


def count_an_activation(exchanges, found):
    done = {each.name for each in exchanges if each.answer not in (CANT, ALL_CLEAR, FAR_OFF)}
    if done & {"roll shot", "charge"}:
        questions = sum(each.of_the_table for each in exchanges)
        found["questions for an activation that shoots or charges"].append(questions)
    elif done & {"move", "march", "cover", "regroup"}:
        found["taps for an activation that only moves"].append(taps_in(exchanges))


def taps_in(exchanges):
    return sum(each.taps for each in exchanges if not each.by_shortcut)


def taps_for_shots(exchanges):
    """From the question of a Marksman, if that is asked, to the recoil."""
    for at, each in enumerate(exchanges):
        if each.name == "roll shot":
            first = at - (exchanges[at - 1].name == "shot")
            first -= exchanges[first - 1].rule == "L9"
            recoils = [after.name for after in exchanges[at + 2 : at + 3]] == ["recoil"]
            yield sum(own.taps for own in exchanges[first : at + 2 + recoils])
