"""The results as HTML. The report and the Simulate page are made from the same parts."""

from collections.abc import Sequence

from jinja2 import PackageLoader

from lonehand import catalog
from lonehand.analysis.batches import SEED_STEP
from lonehand.analysis.results import Simulation
from lonehand.analysis.setups import Setup
from lonehand.render.art.terrain import ground_id
from lonehand.render.charts import columns, intervals, places, scales
from lonehand.render.report.forms import printable, templates
from lonehand.render.simulation import confirming, differences, numbers
from lonehand.render.simulation.contents import Contents, Order
from lonehand.render.svg_map import ground_defs

TEMPLATES = templates(html=True).overlay(loader=PackageLoader("lonehand.render.simulation"))
TOOLS = {
    "seed_step": SEED_STEP,
    "columns": columns,
    "intervals": intervals,
    "places": places,
    "scales": scales,
    "confirming": confirming,
    "differences": differences,
    "percent": numbers.percent,
    "signed": numbers.signed,
    "span": numbers.span,
    "count": numbers.count,
}


def as_html(
    simulation: Simulation, setups: Sequence[Setup], first: Simulation | None = None
) -> str:
    """It has no script, and refers to nothing outside itself.

    `setups` are the base and then its variants. `first` is the run that this one is to confirm.
    """
    prepared, pairs = (
        setups[0].prepared,
        zip([simulation, *simulation.variants], setups, strict=False),
    )
    return written(
        "report.html.jinja",
        simulation=simulation,
        first=first,
        parts=[Contents(summary, setup, "usual", False) for summary, setup in pairs],
        title=prepared.heading.title or prepared.name,
        game=catalog.TITLES[prepared.ruleset.name],
        grounds=grounds(setups),
        on_screen=False,
        playing=False,
    )


def results(
    simulation: Simulation,
    setups: Sequence[Setup],
    shown: int = 0,
    order: Order = "usual",
    playing: bool = False,
    first: Simulation | None = None,
) -> str:
    """For the Simulate page, which holds the `styles` and the `grounds`. One set-up is `shown` in full."""
    if not simulation.games:
        return ""
    summary = [simulation, *simulation.variants][shown]
    return written(
        "screen.html.jinja",
        simulation=simulation,
        first=first,
        part=Contents(summary, setups[shown], order, playing),
        shown=shown,
        on_screen=True,
        playing=playing,
    )


def grounds(setups: Sequence[Setup]) -> str:
    """Each different table, drawn once."""
    tables = [each.prepared.table for each in setups]
    return "".join(map(ground_defs, {ground_id(each): each for each in tables if each}.values()))


def styles() -> str:
    return written("results.css")


def written(template: str, **values: object) -> str:
    return printable(TEMPLATES.get_template(template).render(TOOLS | values))
