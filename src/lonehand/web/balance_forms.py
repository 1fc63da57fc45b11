"""From the Balance page's form to the run that it asks for. It can be done on another thread."""

from typing import Any

from lonehand import catalog
from lonehand.analysis.balance.balancing import Balancing
from lonehand.analysis.balance.lineups import usual_bots
from lonehand.core.errors import BadInput
from lonehand.files import library
from lonehand.files.text import read_text
from lonehand.game.kinds import players_offered
from lonehand.web import simulation_forms
from lonehand.web.balance_bodies import MOST_GAMES, Chosen, ToBalance
from lonehand.web.simulation_bodies import Planned


def plan_of(chosen: Chosen) -> Planned:
    return Planned(scenario=chosen.scenario, options=chosen.options)


def form_of(chosen: Chosen) -> dict[str, Any]:
    written = simulation_forms.base_of(plan_of(chosen))
    ruleset, usual = written.prepared.ruleset, usual_bots(written)
    entries, players = players_offered(ruleset, human=False), catalog.bots(ruleset)
    about = {e.kind: e.about for e in entries} | {
        s.kind: s.about for e in entries for s in e.styles
    }
    bots = [
        {"kind": kind, "about": about[kind], "usual": kind in usual, "slow": players[kind].searches}
        for kind in dict.fromkeys([*usual, *players])
    ]
    return simulation_forms.form_of(plan_of(chosen)) | {"bots": bots, "most_games": MOST_GAMES}


def balancing_of(wanted: ToBalance) -> Balancing:
    written = simulation_forms.base_of(plan_of(wanted))
    text = read_text(library.path_of(wanted.scenario))
    try:
        return Balancing(written, text, wanted.bots, wanted.games, wanted.seed, apart=True)
    except BadInput as error:
        raise BadInput(error.cause, source=error.source.removeprefix("--")) from None
