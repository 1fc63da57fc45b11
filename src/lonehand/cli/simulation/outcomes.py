"""What comes of `lonehand simulate`: a run and its files, or one game in the replay viewer."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from lonehand.analysis.ordering import play_until_ctrl_c
from lonehand.analysis.progress import bar
from lonehand.analysis.runs import CANCELLED, Run
from lonehand.analysis.setups import Setup
from lonehand.analysis.worker import spare_the_collector
from lonehand.cli.outputs import check_writable, write_all
from lonehand.cli.screen import Screen, notice
from lonehand.cli.simulation.text import show
from lonehand.core.errors import BadInput
from lonehand.files.text import in_file
from lonehand.game.checkpoints import Checkpoint

INTERRUPTED = 130


def check_page(html: Path, csv: Path | None) -> None:
    """Before the games, so that none is played in vain."""
    if html.suffix.lower() not in (".html", ".htm"):
        raise BadInput("end its name with .html.", source=str(html))
    if csv is not None and csv.resolve() == html.resolve():
        raise BadInput("--csv and --html need a file each.", source=str(html))
    check_writable(html)


def make_ready() -> None:
    logging.getLogger("distributed.client").disabled = True  # We say why a cluster was lost.
    spare_the_collector()


def exit_status(stopped: str | None) -> int:
    return 0 if stopped is None else INTERRUPTED if stopped == CANCELLED else 1


def play_and_report(run: Run, csv: Path | None, html: Path | None, as_json: bool) -> int:
    """Returns the exit status."""
    make_ready()
    with bar(run) as watch:
        result = play_until_ctrl_c(run, watch)
    if as_json:
        print(json.dumps(result.as_dict()))
    else:
        flags = {"--compare": result.variants, "--csv": csv, "--html": html}
        show(result, Screen(), [flag for flag, given in flags.items() if given])
    if result.stopped:
        notice(f"Stopped after {result.games:,} of {result.wanted:,} games: {result.stopped}.")
    if csv is not None and result.games:
        notice(f"A row for each game is in {csv}.")
    if html is not None and result.games:
        from lonehand.render.simulation import as_html

        write_all({html: as_html(result, run.setups).encode()})
        notice(f"The results, with charts, are in {html}.")
    return exit_status(result.stopped)


def open_game(setups: list[Setup], seed: int, browser: bool) -> None:
    """Each set-up's game is saved, and the last is shown."""
    with in_file("--open"):
        Checkpoint.first(setups[0].prepared, seed)
    for setup in setups:
        save = setup.game(seed, save=True).save
        assert save is not None
        Screen().say(f"The game of seed {seed}, {setup.label}, is saved in {save.path}")
    if browser:
        from lonehand.web import server

        assert save is not None
        with suppress(KeyboardInterrupt):
            server.serve(None, browser=True, page=f"replay.html?game={quote(save.path.stem)}")
