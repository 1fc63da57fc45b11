"""The progress bar of a simulation, with its estimate so far. It goes to standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lonehand.analysis.phrases import share_of
from lonehand.analysis.runs import Run
from lonehand.core.names import clipped, printable

SECONDS_BETWEEN_BARS = 0.1
SECONDS_TO_FIRST_LINE = 2.0


@contextmanager
def bar(run: Run, shown: bool = True) -> Iterator[Callable[[Run], None]]:
    """Where there is no terminal, a line takes its place, at ever longer intervals."""
    if not shown:
        yield lambda run: None
    elif not sys.stderr.isatty():
        yield lines()
    else:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

        columns = (
            BarColumn(20),
            TextColumn("{task.completed:,}/{task.total:,}"),
            TimeRemainingColumn(),
            TextColumn("{task.description}", markup=False),
        )
        console = Console(file=sys.stderr)
        with Progress(*columns, console=console, transient=True, auto_refresh=False) as progress:
            task = progress.add_task(estimate(run), total=run.games)
            drawn = 0.0

            def draw(run: Run) -> None:
                nonlocal drawn
                if time.monotonic() - drawn >= SECONDS_BETWEEN_BARS:
                    drawn = time.monotonic()
                    progress.update(task, completed=run.played, description=estimate(run))
                    progress.refresh()

            yield draw


def lines() -> Callable[[Run], None]:
    began, due = time.monotonic(), SECONDS_TO_FIRST_LINE

    def write(run: Run) -> None:
        nonlocal due
        if time.monotonic() - began >= due and run.played < run.games:
            due = 2 * (time.monotonic() - began)
            print(f"{run.played:,} of {run.games:,} games: {estimate(run)}", file=sys.stderr)

    return write


def estimate(run: Run) -> str:
    if run.unmanned:
        return "waiting for a worker to join"
    leader = run.leader()
    if leader is None:
        return "waiting for the first game"
    side, won = leader
    return f"{printable(clipped(' '.join(side.split()), 20))} {share_of(won)}"
