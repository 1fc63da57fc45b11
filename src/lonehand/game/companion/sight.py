"""All that the companion shows at one question."""

from dataclasses import dataclass, replace

from lonehand.core.cards import Card, Key
from lonehand.core.options import Rule
from lonehand.core.questions import Question
from lonehand.core.state import State
from lonehand.core.table_questions import TableQuestion
from lonehand.game.companion.chores import chores
from lonehand.game.companion.shortcuts import shortcut_of
from lonehand.game.entries import EventData
from lonehand.game.seating import WATCH
from lonehand.game.session import Game

NO_NEWS = ("reason", "mode")
FROM_THE_PLAYER = ("ruling", "report")


@dataclass
class Sight:
    """`chores` and `news` are what has come of the last answer. After an undo they are what to
    `put_back`. With no `card` the game is over.
    """

    card: Card | None
    rule: Rule | None
    chores: list[str]
    put_back: list[str]
    news: list[EventData]


def card_of(game: Game) -> Card | None:
    question = game.question
    if question is None:
        return None
    if isinstance(question, TableQuestion):
        card, shortcut = simplified(question.card), shortcut_of(game)
        return card if shortcut is None else replace(card, keys=[*card.keys, shortcut.key])
    if isinstance(question, Question):
        return game.prepared.ruleset.aide.card(question, game.view)
    keys = [
        Key(WATCH, "Let the app run them all", weight="main")
        if choice.answer == WATCH
        else Key(choice.answer, choice.label, heading="Or take over")
        for choice in question.menu().choices
    ]
    return Card("", "You are out of the fight", keys=keys)


def simplified(card: Card) -> Card:
    """A list with one thing to tick is answered in one tap."""
    if not card.takes_several() or len(card.picks[0].keys) != 1:
        return card
    pick = card.picks[0]
    ticked = replace(pick.keys[0], detail="as last time") if pick.ticked else pick.keys[0]
    return replace(
        card, keys=[ticked, Key(pick.none, pick.none.capitalize()), *card.keys], picks=[]
    )


def sight_of(game: Game) -> Sight:
    record, card = game.record, card_of(game)
    rule = next((each for each in game.prepared.notes.rules if card and each.id == card.rule), None)
    if card is not None and record.open is not None:
        card = replace(card, why=[*reasons(record.open.events), *card.why])
    news = [each for each in record.events_since_the_last_question() if is_news(each)]
    news = game.prepared.ruleset.aide.news(news, game.view)
    if record.just_undone or record.put_back:
        return Sight(card, rule, [], record.put_back, [] if record.just_undone else news)
    known = [each.get("figure", -1) for each in news if each["event"] in FROM_THE_PLAYER]
    to_do = chores(
        game.prepared.ruleset, last_seen(game), game.view, known, card.spots if card else []
    )
    return Sight(card, rule, to_do, [], news)


def last_seen(game: Game) -> State:
    """At the question before, or else at the start."""
    if game.record.can_undo():
        return game.looking_back().view
    return game.checkpoint.ending(game.record.stretches[0]).state


def reasons(events: list[EventData]) -> list[str]:
    return [each["text"] for each in events if each.get("unfinished") or each["event"] == "reason"]


def is_news(event: EventData) -> bool:
    return event["event"] not in NO_NEWS and not event.get("unfinished")
