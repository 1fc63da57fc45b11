"""What comes of `lonehand balance`: its results, and perhaps a changed scenario."""

import json
import os
from pathlib import Path

from lonehand.analysis.balance.balancing import Balancing
from lonehand.analysis.balance.ordering import play_until_ctrl_c
from lonehand.analysis.phrases import games_in_words
from lonehand.cli.balance.text import show
from lonehand.cli.outputs import check_apart, check_writable, write_all
from lonehand.cli.screen import Screen, notice
from lonehand.cli.simulation.outcomes import exit_status, make_ready
from lonehand.core.errors import BadInput
from lonehand.files.folders import data_folder
from lonehand.game.saves import stem_of, unused


def check_output(output: Path, source: Path, overwrite: bool) -> None:
    check_apart(source, output)
    if output.suffix.lower() != ".toml":
        raise BadInput("end its name with .toml.", source=str(output))
    check_writable(output)
    if os.path.lexists(output) and not overwrite:
        raise BadInput(
            "is there already. Choose another name, or add --overwrite.", source=str(output)
        )


def play_and_report(
    balancing: Balancing, same: list[str], output: Path | None, as_json: bool
) -> int:
    """Returns the exit status."""
    make_ready()
    result = play_until_ctrl_c(balancing, progress=True)
    if as_json:
        print(json.dumps(result.as_dict()))
    else:
        show(result, Screen(), same, bool(balancing.panel.objectives))
    if result.stopped:
        notice(f"Stopped after {games_in_words(result.games)}: {result.stopped}.")
    file = result.proposal.file if result.proposal else None
    if file is None and output is not None:
        notice(f"No change was confirmed, so {output} was not written.")
    if file is not None and (output is not None or not as_json):
        output = output or place_for(result.scenario)
        write_all({output: file.encode()})
        notice(f"The changed scenario is in {output}.")
    return exit_status(result.stopped)


def place_for(scenario: str) -> Path:
    """In the data folder, so that nobody plays all the games again to get the file."""
    folder = data_folder() / "balanced"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return unused(folder, f"{stem_of(scenario)}-balanced", ".toml")
    except OSError as error:
        raise BadInput(f"cannot be written: {error.strerror}.", source=str(folder)) from None
