"""A game at a real table, and the form that sets one up, as the companion's page shows them."""

import re

from lonehand import catalog
from lonehand.core.ruleset import Ruleset, Tables
from lonehand.files import scenarios
from lonehand.files.house_rules.reading import in_force
from lonehand.files.house_rules.writing import as_data
from lonehand.files.rulebooks import notes_of
from lonehand.game.companion.companion import Companion
from lonehand.game.companion.roster import corrections, roster_of
from lonehand.game.companion.setting_up import entrants_of, is_ruleset, rolls_named
from lonehand.game.companion.sight import sight_of
from lonehand.game.entries import EventData
from lonehand.game.session import Game
from lonehand.web.shelf import OpenGame
from lonehand.web.views import View, head_of, lines


def form_of(game: str, seed: int) -> View:
    """`game` is a ruleset or a scenario."""
    written = None if is_ruleset(game) else scenarios.load(game, {}, asked=True)
    ruleset = written.ruleset if written else catalog.ruleset(game)
    house, usual = in_force(ruleset.name), notes_of(ruleset.name).defaults(asked=True)
    return {
        "ruleset": ruleset.name,
        "title": written.heading.title if written else catalog.TITLES[ruleset.name],
        "description": " ".join(written.heading.description.split()) if written else "",
        "plan": plan_of(written) if written else "",
        "men": entrants_of(game, seed) if written else [],
        "rolls": rolls_named(ruleset.aide, None),
        "options": written.options if written else usual | house.options,
        "house_rules": as_data(written.house if written else house) or None,
        "choices": choices_of(ruleset, written.tables if written else house.tables(), written),
    }


def plan_of(written: scenarios.Prepared) -> str:
    size = written.heading.table
    return f"The plan is {size.width:g} by {size.depth:g} {written.plan.unit}." if size else ""


def choices_of(ruleset: Ruleset, tables: Tables, scenario: scenarios.Prepared | None) -> View:
    aide = ruleset.aide
    return {
        "in_squads": scenario.in_squads if scenario else aide.in_squads,
        "picks": aide.picks(tables),
        "full": aide.full,
        "light": aide.light,
        "rolls": [{"name": kind.name, "label": kind.label} for kind in aide.rolls],
    }


def view_of(opened: OpenGame) -> View:
    companion, game = Companion(opened.game), opened.game
    prepared, record, sight = game.prepared, game.record, sight_of(game)
    return head_of(opened) | {
        "result": result_of(game),
        "card": sight.card,
        "rule": sight.rule,
        "chores": sight.chores,
        "put_back": sight.put_back,
        "news": news_view(game, sight.news),
        "sides": game.view.sides(),
        "light": companion.is_light(),
        "rolls": rolls_named(companion.aide, record.rolls),
        "choices": choices_of(prepared.ruleset, prepared.tables, prepared),
        "memos": len(record.memos),
    }


def news_view(game: Game, news: list[EventData]) -> list[View]:
    labels = [*game.view.sides(), *(row.figure.name for row in roster_of(game))]
    return [
        line | {"upshot": upshot_of(line["gist"], labels)} for line in lines(game.prepared, news)
    ]


def upshot_of(gist: str, labels: list[str]) -> str:
    """The last sentence of its first line, if others come before. "Sgt. Ray" ends none."""
    line = gist.partition("\n")[0]
    dotted = [re.escape(label) for label in labels if ". " in label]
    found = re.finditer("|".join([*dotted, r"\. "]), line)
    starts = [each.end() for each in found if each[0] == ". "]
    return line[starts[-1] :] if starts else ""


def result_of(game: Game) -> str:
    events = game.events() if game.over else []
    return "".join(each["text"] for each in events if each["event"] == "end")


def roster_view(game: Game) -> list[View]:
    return [
        {
            "id": row.figure.id,
            "name": row.figure.name,
            "side": row.figure.side,
            "profile": row.figure.profile,
            "status": row.figure.status,
            "in_play": row.figure.in_play,
            "own": row.own,
            "waiting": row.waiting,
            "corrections": [
                {"name": each.name, "label": each.label, "heading": each.heading}
                for each in ([] if game.over else corrections(game, row.figure.id))
            ],
        }
        for row in roster_of(game)
    ]
