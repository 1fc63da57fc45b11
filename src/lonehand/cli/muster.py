"""`lonehand muster`: a random roster."""

from typing import Annotated

import typer

from lonehand import catalog
from lonehand.cli.flags import HouseRulesFlag
from lonehand.cli.screen import notice
from lonehand.core import names
from lonehand.core.dice import seed_or_any
from lonehand.core.errors import BadInput
from lonehand.core.recruiter import Levy
from lonehand.files.house_rules.reading import in_force


def muster(
    ruleset: Annotated[str, typer.Argument(help="chainmail or shako")],
    points: Annotated[int | None, typer.Option(help="For a squad. Left out: 400.")] = None,
    men: Annotated[int | None, typer.Option(help="For Chainmail. Left out: 12 to 20.")] = None,
    nation: Annotated[str | None, typer.Option(help="For a squad. Left out: any.")] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**53 - 1, help="The same seed gives the same men.")
    ] = None,
    house_rules: HouseRulesFlag = None,
) -> None:
    """Print a random squad, or a muster of Chainmail men on foot, as a roster."""
    game = catalog.ruleset(ruleset)
    tables = in_force(game.name, house_rules).tables()
    levy = Levy(seed_or_any(seed), points, men, nation)
    try:
        text = game.recruiter.raised(tables, levy)
    except BadInput as error:
        raise BadInput(error.cause, source=f"--{error.place[0]}" if error.place else "") from None
    print(names.printable(text), end="")
    if seed is None:
        notice(f"Seed {levy.seed}.")
