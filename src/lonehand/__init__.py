"""Lonehand: solo miniature skirmish wargames. Only the names in `__all__` are public."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING

from lonehand.core.errors import BadInput

if TYPE_CHECKING:
    from lonehand.analysis.balance.results import Balance
    from lonehand.analysis.results import Simulation
    from lonehand.game.played import PlayedGame

__all__ = ["BadInput", "__version__", "balance", "play", "simulate"]
__version__ = "0.1.0"


def play(
    scenario: str | PathLike[str],
    *,
    seed: int | None = None,
    players: Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
    house_rules: str | PathLike[str] | None = None,
) -> "PlayedGame":
    """Play a built-in scenario or a scenario file to its end, with bots on all sides.

    `players` maps sides to kinds of bot, or to bots of your own (docs/own-bot.md). `house_rules` is
    a file or "none", in place of those in force. Nothing is saved. Raises BadInput.
    """
    from lonehand.game.played import play_with_bots  # Keeps `import lonehand.core` light.

    choice = None if house_rules is None else str(house_rules)
    return play_with_bots(str(scenario), seed, players or {}, options or {}, choice)


def simulate(
    scenario: str | PathLike[str],
    games: int = 1000,
    *,
    seed: int | None = None,
    workers: int | None = None,
    players: Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
    house_rules: str | PathLike[str] | None = None,
    rosters: Mapping[str, str | PathLike[str]] | str | PathLike[str] | None = None,
    compare: Sequence[str] = (),
    scheduler: str | None = None,
    csv: str | PathLike[str] | None = None,
    progress: "bool | Callable[[Simulation], object]" = False,
) -> "Simulation":
    """Play many games with bots on all sides, as `lonehand simulate` does, and sum them up.

    `rosters` is a file, or one for each of some sides. `compare` holds the texts of variants.
    `progress` is True for a bar, or a function that is given the result so far and may answer False
    to cancel. Ctrl-C cancels too. Either way the games so far are returned. Raises BadInput.
    """
    from pathlib import Path

    from lonehand.analysis import ordering
    from lonehand.analysis.progress import bar
    from lonehand.analysis.runs import Run

    setups = ordering.setups_of(
        str(scenario),
        players or {},
        options or {},
        None if house_rules is None else str(house_rules),
        ordering.rosters_of(rosters),
        [compare] if isinstance(compare, str) else compare,
    )
    run = Run(setups, games, seed, workers, scheduler, None if csv is None else Path(csv))
    with bar(run, shown=progress is True) as show:
        watch = ordering.telling(progress) if callable(progress) else show
        return ordering.play_until_ctrl_c(run, watch)


def balance(
    scenario: str | PathLike[str],
    games: int = 200,
    *,
    bots: Sequence[object] | None = None,
    seed: int | None = None,
    workers: int | None = None,
    options: Mapping[str, object] | None = None,
    house_rules: str | PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: "bool | Callable[[Balance], object]" = False,
) -> "Balance":
    """Weigh a scenario with several bots, and seek a change of forces, as `lonehand balance` does.

    `games` are for each bot. `progress` is as for `simulate`. No file is written: a confirmed
    proposal holds the changed scenario's text. Raises BadInput.
    """
    from lonehand.analysis.balance import ordering

    kinds = [bots] if isinstance(bots, str) else bots
    choice = None if house_rules is None else str(house_rules)
    balancing = ordering.balancing_of(
        str(scenario), kinds, games, seed, workers, options or {}, choice, scheduler
    )
    return ordering.play_until_ctrl_c(balancing, progress)
