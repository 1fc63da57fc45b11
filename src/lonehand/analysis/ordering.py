"""A simulation as the command line and Python order it."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from lonehand.analysis.results import Simulation
from lonehand.analysis.runs import Run
from lonehand.analysis.setups import AS_WRITTEN, Setup
from lonehand.analysis.variants.changes import vary
from lonehand.files import scenarios
from lonehand.files.rosters.reading import text_in
from lonehand.files.rosters.taking_over import Rosters
from lonehand.files.text import in_file
from lonehand.game.own_bots.entering import all_entered

File = str | os.PathLike[str]


def setups_of(
    scenario: str,
    players: Mapping[str, object],
    options: Mapping[str, object],
    house_rules: str | None,
    rosters: Rosters,
    variants: Sequence[str],
) -> list[Setup]:
    prepared = scenarios.load(scenario, options, False, house_rules, rosters)
    written = Setup(AS_WRITTEN, prepared, all_entered(players))
    with in_file("--player"):
        written.seats()
    return [written, *(vary(written, text) for text in variants)]


def rosters_of(files: Mapping[str, File] | File | None) -> Rosters:
    by_side = {} if files is None else files if isinstance(files, Mapping) else {"": files}
    return [(side, text_in(Path(file))) for side, file in by_side.items()]


def play_until_ctrl_c(run: Run, watch: Callable[[Run], object]) -> Simulation:
    with ctrl_c_calls(run.cancel):
        return run.play(watch)


@contextmanager
def ctrl_c_calls(stop: Callable[[], None]) -> Iterator[None]:
    """The first Ctrl-C cancels a run, which keeps its games. A second does what it always does."""
    usual = signal.getsignal(signal.SIGINT)
    if usual is None or threading.current_thread() is not threading.main_thread():
        yield
        return

    def cancel(*_: object) -> None:
        stop()
        signal.signal(signal.SIGINT, usual)

    signal.signal(signal.SIGINT, cancel)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def telling(progress: Callable[[Simulation], object]) -> Callable[[Run], None]:
    """Tells `progress` of each batch of games. If it answers False, the run is cancelled."""
    told = 0

    def watch(run: Run) -> None:
        nonlocal told
        if run.played > told:
            told = run.played
            if progress(run.result()) is False:
                run.cancel()

    return watch
