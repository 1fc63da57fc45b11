"""A game as the page draws it."""

from collections.abc import Sequence
from typing import Any

from lonehand.core.ruleset import Marker
from lonehand.core.state import State
from lonehand.files.scenarios import Prepared
from lonehand.game.entries import EventData
from lonehand.game.kinds import kinds_of_player, players_offered
from lonehand.game.scene import scene_of
from lonehand.render.art.liveries import colour, swatch
from lonehand.render.art.markers import marker, way_out
from lonehand.render.art.svg import between
from lonehand.render.art.terrain import ground
from lonehand.render.art.tokens import Token, bearings, short_names, token
from lonehand.render.svg_map import key
from lonehand.web.panels import ask_of
from lonehand.web.shelf import OpenGame

View = dict[str, Any]


def head_of(opened: OpenGame) -> View:
    """What every view of a game begins with. A notice is given once."""
    game, prepared = opened.game, opened.game.prepared
    notices = list(game.notices)
    game.notices.clear()
    return {
        "id": opened.id,
        "state": opened.state,
        "title": prepared.heading.title or prepared.name,
        "ruleset": prepared.ruleset.name,
        "turn": game.view.turn,
        "turn_limit": prepared.heading.turn_limit,
        "can_undo": game.record.can_undo(),
        "notices": notices,
    }


def view_of(opened: OpenGame, first_line: int = 0) -> View:
    """Its `log` has the lines from `first_line` on. The earlier ones are as they were."""
    game = opened.game
    prepared, record, seats = game.prepared, game.record, game.roles.seats
    return head_of(opened) | {
        "options": prepared.options,
        "over": game.over,
        "ask": ask_of(game),
        "sides": [
            {"name": name, "player": game.roles.kind(name), "in_play": game.view.in_play(number)}
            for number, name in enumerate(game.view.sides())
        ],
        "umpired": seats.umpired,
        "dice": record.dice,
        "undos": record.undos,
        "undos_past_a_roll": record.undos_past_a_roll,
        "scene": scene_view(prepared, game.view),
        "log": {"from": first_line, "lines": lines(prepared, record.events_from(first_line))},
    }


def table_view(prepared: Prepared, seed: int) -> View:
    """What never changes in a game."""
    table, state = prepared.table, prepared.scenario.start(seed)
    assert table is not None
    return {
        "width": table.width,
        "depth": table.depth,
        "unit": prepared.plan.unit,
        "ground": ground(table),
        "key": key(table, scene_of(prepared, state)),
        "liveries": liveries(state.sides()),
        "players": kinds_of_player(prepared.ruleset),
        "players_offered": players_offered(prepared.ruleset),
    }


def liveries(sides: Sequence[str]) -> list[View]:
    return [
        {"side": side, "colour": colour(number), "swatch": swatch(number)}
        for number, side in enumerate(sides)
    ]


def scene_view(prepared: Prepared, state: State) -> View:
    """Each figure names its drawing by a place in `tokens`, since many look alike."""
    scene = scene_of(prepared, state)
    tokens: dict[Token, int] = {}
    figures = []
    drawn = zip(scene.figures, scene.looks, bearings(scene), short_names(scene), strict=True)
    for figure, look, bearing, label in drawn:
        art = tokens.setdefault(token(look, scene.sides.index(figure.side)), len(tokens))
        figures.append(
            vars(figure) | {"marks": look.marks, "token": art, "bearing": bearing, "label": label}
        )
    base = min(figure.radius or 1.0 for figure in scene.figures)
    markers = "".join(marker(each, base) for each in scene.markers)
    objectives = [each for each in scene.markers if each.kind == "objective"]
    table = prepared.table
    middle = (table.width / 2, table.depth / 2) if table else (0.0, 0.0)
    for start, end in scene.exits:
        markers += way_out(start, end, middle, base)
        objectives.append(Marker("objective", "the way out", *between(start, end)))
    return {
        "figures": figures,
        "tokens": list(tokens),
        "markers": markers,
        "objectives": objectives,
    }


def lines(prepared: Prepared, events: Sequence[EventData]) -> list[View]:
    ruleset = prepared.ruleset
    return [each | {"indent": ruleset.indent(each), "gist": ruleset.gist(each)} for each in events]
