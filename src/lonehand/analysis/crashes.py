"""The files from which a game that crashed can be played again."""

from contextlib import suppress

from lonehand.analysis.results import Crash
from lonehand.analysis.setups import Setup
from lonehand.analysis.tallies import Fault
from lonehand.core.errors import BadInput
from lonehand.files.folders import data_folder
from lonehand.game.saves import SaveFile, stem_of, unused
from lonehand.game.starting import header_of


def keep(setup: Setup, fault: Fault) -> Crash:
    """A save of the game before its first step, with the traceback beside it."""
    prepared = setup.prepared
    with suppress(OSError, BadInput):
        folder = data_folder() / "crashes"
        folder.mkdir(parents=True, exist_ok=True)
        path = unused(folder, f"{stem_of(prepared.name)}-seed-{fault.seed}", ".jsonl")
        SaveFile.create(header_of(prepared, fault.seed, setup.seats()), path)
        path.with_suffix(".txt").write_text(fault.details, "utf-8", "replace")
        return Crash(fault.seed, fault.error, str(path))
    return Crash(fault.seed, fault.error, None)
