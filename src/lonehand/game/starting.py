"""Where a game starts: a new one's header, and the first checkpoint that a header describes."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from lonehand.core.errors import BadInput, at
from lonehand.files.rulebooks import laid_over, tables_of
from lonehand.files.scenarios import Prepared, prepare, ruleset_of
from lonehand.files.text import in_file
from lonehand.game.checkpoints import Checkpoint
from lonehand.game.entries import FORMAT, VERSION, DiceMode, Header
from lonehand.game.seating import seat


def set_up(
    prepared: Prepared,
    seed: int | None,
    players: Mapping[str, str],
    auto: bool,
    dice: DiceMode,
    deploy: bool,
) -> tuple[Checkpoint, Header]:
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    with in_file("--seed"):
        start = Checkpoint.first(prepared, seed)
    with in_file("--player"):
        seats = seat(prepared.ruleset, start.state.sides(), players, auto)
    return start, Header(
        FORMAT,
        VERSION,
        prepared.name,
        seed,
        dice,
        prepared.table is None,
        replace(seats, to_deploy=deploy),
        prepared.options,
        prepared.data,
        prepared.tables,
    )


def first_checkpoint(header: Header) -> Checkpoint:
    """The start of a saved game, under the tables and options that it was begun with."""
    try:
        with at("scenario"):
            tables = laid_over(tables_of(ruleset_of(header.scenario).name), header.tables)
            prepared = prepare(header.name, header.scenario, tables, header.options, header.asked)
        return Checkpoint.first(prepared, header.seed)
    except BadInput:
        raise
    except Exception as error:  # Tables have no schema, so a damaged one can fail in any way.
        raise BadInput(f"its tables cannot be used ({error!r}).") from None
