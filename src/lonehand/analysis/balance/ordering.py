"""A balance as the command line and Python order it."""

from collections.abc import Callable, Mapping, Sequence

from lonehand.analysis.balance.balancing import Balancing
from lonehand.analysis.balance.progress import told
from lonehand.analysis.balance.results import Balance
from lonehand.analysis.ordering import ctrl_c_calls, setups_of
from lonehand.files import scenarios
from lonehand.files.text import in_file, read_text
from lonehand.game.own_bots.entering import entered


def balancing_of(
    scenario: str,
    bots: Sequence[object] | None,
    games: int,
    seed: int | None,
    workers: int | None,
    options: Mapping[str, object],
    house_rules: str | None,
    scheduler: str | None,
) -> Balancing:
    [written] = setups_of(scenario, {}, options, house_rules, (), ())
    with in_file("--bots"):
        kinds = None if bots is None else list(map(entered, bots))
    text = read_text(scenarios.locate(scenario))
    return Balancing(written, text, kinds, games, seed, workers, scheduler)


def play_until_ctrl_c(
    balancing: Balancing, progress: bool | Callable[[Balance], object]
) -> Balance:
    """A function is told of each batch of games. If it answers False, the run is cancelled."""
    known = 0

    def tell(_: Balancing) -> None:
        nonlocal known
        if callable(progress) and balancing.schedule.played > known:
            known = balancing.schedule.played
            if progress(balancing.result()) is False:
                balancing.cancel()

    with told(balancing, shown=progress is True) as show, ctrl_c_calls(balancing.cancel):
        return balancing.play(tell if callable(progress) else show)
