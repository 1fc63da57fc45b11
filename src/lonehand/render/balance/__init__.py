"""A balance, as the part of the Balance page that shows it."""

from jinja2 import ChoiceLoader, PackageLoader

from lonehand.analysis.balance import tables
from lonehand.analysis.balance.results import Balance
from lonehand.analysis.balance.verdicts import fair_in_words
from lonehand.analysis.findings import fair_shares
from lonehand.render.charts.scales import from_zero
from lonehand.render.report.forms import printable
from lonehand.render.simulation.page import TEMPLATES, TOOLS

LOADER = ChoiceLoader([PackageLoader(f"lonehand.render.{e}") for e in ("balance", "simulation")])
SCREEN = TEMPLATES.overlay(loader=LOADER)


def results(balance: Balance, run: str, playing: bool, has_objectives: bool) -> str:
    """Its links name the `run`."""
    if not balance.rows:
        return ""
    side, band = tables.watched_side(balance), fair_shares(len(balance.shares))
    highs = [row.shares[side].high for row in balance.rows if any(row.wins.values())]
    highs += [trial.shares[side].high for trial in balance.trials]
    values = {
        "balance": balance,
        "tables": tables,
        "side": side,
        "band": band,
        "fair": fair_in_words(len(balance.shares)),
        "scale": from_zero([2 * band[1], *highs]),
        "run": run,
        "playing": playing,
        "has_objectives": has_objectives,
        "on_screen": True,
        "shown": 0,
    }
    return printable(SCREEN.get_template("balance.html.jinja").render(TOOLS | values))
