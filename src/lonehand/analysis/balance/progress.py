"""How far a balance has got, in words; and those words on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lonehand.analysis.balance.balancing import Balancing
from lonehand.analysis.balance.results import Balance
from lonehand.analysis.balance.verdicts import who_won
from lonehand.analysis.phrases import duration, games_in_words
from lonehand.analysis.progress import SECONDS_BETWEEN_BARS, SECONDS_TO_FIRST_LINE
from lonehand.core.names import printable
from lonehand.core.wording import listed

MOST_SECONDS_BETWEEN_LINES = 60


def how_far(balancing: Balancing) -> str:
    schedule = balancing.schedule
    if schedule.unmanned:
        return "Waiting for a worker to join."
    left = schedule.seconds_left()
    if left is None:
        return "Waiting for the first game."
    return f"{balancing.stage}. {games_in_words(schedule.played)}; perhaps {duration(left)} more."


def how_it_ended(balance: Balance) -> str:
    stopped = f" Stopped: {balance.stopped}." if balance.stopped else ""
    return f"{games_in_words(balance.games)} in {balance.seconds:.0f} s.{stopped}"


def slowness(balancing: Balancing) -> str:
    """A warning, if any bot searches."""
    slow = balancing.panel.slow
    if not slow:
        return ""
    left = balancing.schedule.seconds_left()
    pace = (
        "The time will show after its first game"
        if left is None
        else f"This may take {duration(left)} more"
    )
    return (
        f"A tactician that searches ({listed(slow)}) takes seconds over each game. {pace}. "
        "Fewer games are quicker, and stopping keeps what is known."
    )


def in_brief(balancing: Balancing) -> str:
    wins = balancing.so_far()
    estimate = f"As written, {who_won(wins)}. " if any(wins.values()) else ""
    return printable(estimate + how_far(balancing))


@contextmanager
def told(balancing: Balancing, shown: bool = True) -> Iterator[Callable[[Balancing], None]]:
    """Where there is no terminal, lines come at ever longer intervals."""
    if not shown:
        yield lambda _: None
        return
    if warning := slowness(balancing):
        print(warning, file=sys.stderr)
    if not sys.stderr.isatty():
        yield now_and_then(
            lambda text: print(text, file=sys.stderr),
            lambda spent: min(max(spent, SECONDS_TO_FIRST_LINE), MOST_SECONDS_BETWEEN_LINES),
        )
        return
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    with Live(console=Console(file=sys.stderr), transient=True, auto_refresh=False) as live:
        yield now_and_then(
            lambda text: live.update(Text(text), refresh=True), lambda _: SECONDS_BETWEEN_BARS
        )


def now_and_then(
    write: Callable[[str], None], pause_after: Callable[[float], float]
) -> Callable[[Balancing], None]:
    began, due = time.monotonic(), pause_after(0.0)

    def watch(balancing: Balancing) -> None:
        nonlocal due
        spent = time.monotonic() - began
        if spent >= due:
            due = spent + pause_after(spent)
            write(in_brief(balancing))

    return watch
