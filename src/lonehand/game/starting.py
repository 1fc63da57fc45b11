"""Where a game starts: a new one's header, and the first checkpoint that a header describes."""

from collections.abc import Mapping
from dataclasses import replace

from lonehand.core.dice import seed_or_any
from lonehand.core.errors import at
from lonehand.files.house_rules.saved import tables_in_a_save
from lonehand.files.scenarios import Prepared, prepare, ruleset_of
from lonehand.files.text import in_file
from lonehand.game.checkpoints import Checkpoint
from lonehand.game.entries import FORMAT, VERSION, DiceMode, Header, Seats
from lonehand.game.seating import seat


def set_up(
    prepared: Prepared,
    seed: int | None,
    players: Mapping[str, str],
    auto: bool,
    dice: DiceMode,
    deploy: bool,
) -> tuple[Checkpoint, Header]:
    seed = seed_or_any(seed)
    with in_file("--seed"):
        start = Checkpoint.first(prepared, seed)
    with in_file("--player"):
        seats = seat(prepared.ruleset, start.state.sides(), players, auto)
    return start, header_of(prepared, seed, replace(seats, to_deploy=deploy), dice)


def header_of(prepared: Prepared, seed: int, seats: Seats, dice: DiceMode = "auto") -> Header:
    return Header(
        FORMAT,
        VERSION,
        prepared.name,
        seed,
        dice,
        prepared.table is None,
        seats,
        prepared.options,
        prepared.data,
        prepared.tables,
    )


def first_checkpoint(header: Header) -> Checkpoint:
    """The start of a saved game, under the tables and options that it was begun with."""
    with at("scenario"):
        ruleset = ruleset_of(header.scenario)
    with at("tables"):
        tables = tables_in_a_save(ruleset.name, header.tables)
    with at("scenario"):
        prepared = prepare(header.name, header.scenario, tables, header.options, header.asked)
    return Checkpoint.first(prepared, header.seed)
