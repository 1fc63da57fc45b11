"""The routes of the start page: the scenarios, the saved games, and a new game."""

from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.files import library, scenarios
from lonehand.files.house_rules.writing import as_data
from lonehand.files.rosters.taking_over import Rosters
from lonehand.files.text import in_file
from lonehand.game.kinds import kinds_of_player, players_offered
from lonehand.game.saves import new_save, newest_saves, parse_save, saves_folder, unwritable
from lonehand.game.scene import scene_of
from lonehand.game.session import Game
from lonehand.game.starting import first_checkpoint
from lonehand.game.summaries import summary_of
from lonehand.web import bodies, companion_views
from lonehand.web.replies import as_json, as_picture
from lonehand.web.rules_routes import found
from lonehand.web.shelf import OpenGame, TheShelf
from lonehand.web.views import liveries, view_of

router = APIRouter()

FIRST = ("patrol", "arena")
"""The scenarios to begin with."""
KEYS = {"--seed": "seed", "--player": "players", "--set": "options", "--roster": "rosters"}
"""What a request calls the command's flags."""


def as_requested(error: BadInput) -> BadInput:
    return BadInput(error.cause, error.place, KEYS.get(error.source, error.source))


def named(name: str, options: dict[str, Any], rosters: Rosters = ()) -> scenarios.Prepared:
    """Never a file that a request names."""
    with found():
        path = library.path_of(name)
    return scenarios.load(str(path), options, rosters=rosters)


def card_or_trouble(name: str, own: bool) -> dict[str, Any]:
    try:
        card = card_of(named(name, {}))
    except BadInput as error:
        card = {"title": name, "trouble": str(error)}
    return card | {"name": name, "own": own}


def card_of(prepared: scenarios.Prepared) -> dict[str, Any]:
    ruleset, (squads, _) = prepared.ruleset, prepared.strengths()
    return {
        "title": prepared.heading.title or prepared.name,
        "house_rules": as_data(prepared.house) or None,
        "description": " ".join(prepared.heading.description.split()),
        "ruleset": ruleset.name,
        "game": catalog.TITLES[ruleset.name],
        "in_squads": prepared.in_squads,
        "players": kinds_of_player(ruleset),
        "players_offered": players_offered(ruleset),
        "default_bot": ruleset.default_bot,
        "sides": [
            livery | {"men": len(squad.men), "points": squad.points, "strength": squad.echo}
            for livery, squad in zip(liveries([each.name for each in squads]), squads, strict=True)
        ],
        "warnings": prepared.warnings,
    }


@router.get("/scenarios")
async def scenario_cards() -> Response:
    ordered = sorted(scenarios.built_in_names(), key=lambda name: name not in FIRST)
    own = library.own_paths()
    return as_json([card_or_trouble(name, name in own) for name in [*ordered, *own]])


@router.post("/scenarios/{name}/card")
async def card_with_own_men(name: str, wanted: bodies.OwnMen) -> Response:
    try:
        return as_json(card_of(named(name, {}, list(wanted.rosters.items()))))
    except BadInput as error:
        raise as_requested(error) from None


@router.get("/scenarios/{name}/picture")
async def scenario_picture(name: str) -> Response:
    prepared = named(name, {})
    return as_picture(prepared, scene_of(prepared, prepared.scenario.start(0)))


@router.get("/games")
async def saved_games(most: Annotated[int, Query(ge=1, le=10_000)] = 50) -> Response:
    saves = [path for path in newest_saves() if not path.is_symlink()]
    return as_json([summary_of(path) for path in saves[:most]])


@router.post("/games")
async def new_game(wanted: bodies.NewGame, shelf: TheShelf) -> Response:
    try:
        prepared = named(wanted.scenario, wanted.options, list(wanted.rosters.items()))
        game = Game.new(
            prepared, wanted.seed, wanted.players, False, wanted.dice, save=True, deploy=True
        )
    except BadInput as error:
        raise as_requested(error) from None
    game.advance("step")
    return as_json(view_of(shelf.add(game)), 201)


@router.post("/saves")
async def bring_in_a_save(request: Request, shelf: TheShelf) -> Response:
    """The body is a save from elsewhere. It is copied to the data folder if it opens."""
    content = await request.body()
    record, _ = parse_save(content, Path("the file"))
    with in_file("the file: the save is damaged"):
        game = Game(first_checkpoint(record.header), record, None)
        game.find_question()
        view = companion_views.view_of if record.header.asked else view_of
        view(OpenGame("", game))
    try:
        path = new_save(record.header.name)
        path.write_bytes(content)
    except OSError as error:
        raise unwritable(saves_folder(), error) from None
    return as_json(view(shelf.find(path.stem)) | {"real_table": record.header.asked}, 201)
