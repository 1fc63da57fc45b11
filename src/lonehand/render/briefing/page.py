"""The map and the briefings as one page of HTML."""

from jinja2 import ChoiceLoader, PackageLoader
from markupsafe import Markup

from lonehand import catalog
from lonehand.core import names
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.scenarios import Prepared
from lonehand.game.telling import told
from lonehand.render.briefing.map import Map
from lonehand.render.briefing.setting_out import SettingOut
from lonehand.render.briefing.sides import sides_of, turn_limit
from lonehand.render.report.forms import printable, templates

FOLDERS = [PackageLoader("lonehand.render.briefing"), PackageLoader("lonehand.render.sheet")]
TEMPLATES = templates(html=True).overlay(loader=ChoiceLoader(FOLDERS))
SEED = 0
"""It picks what a scenario leaves open, as it does for the sheet."""


def as_html(prepared: Prepared, side: str | None = None) -> str:
    """For one `side`, or for all. It has no script, and refers to nothing outside itself."""
    state, notes = prepared.scenario.start(SEED), prepared.notes
    shown = state.sides() if side is None else [names.pick(side, state.sides(), "side")]
    plan = SettingOut(prepared, state, shown)
    drawn, sides, limit = Map(plan), sides_of(prepared, state, plan), turn_limit(state)
    objectives = state.mission.objectives if state.mission else []
    judged_by = [rule for each in objectives for rule in ("O1", each.rule)] + [limit[0].rule]
    of_the_mission = state.mission.briefing(state.sides()) if state.mission else []
    muster = [event for event in prepared.scenario.briefing() if event not in of_the_mission]
    page = TEMPLATES.get_template("briefing.html.jinja").render(
        title=prepared.heading.title or prepared.name,
        situation=prepared.heading.description.strip(),
        game=catalog.TITLES[prepared.ruleset.name],
        notes=notes,
        plan=plan,
        map=drawn,
        picture=Markup(drawn.svg()),
        sides=sides,
        shown=[each for each in sides if each.name in shown],
        limit=limit,
        judged_by=[rule for rule in notes.rules if rule.id in judged_by],
        muster=[told(prepared, event, state) for event in muster],
        changed=[
            (option, prepared.options[option.name])
            for option in notes.options
            if prepared.options[option.name] != option.default
        ],
        house_rules=HouseRules.within(prepared.ruleset.name, prepared.tables).lines(),
    )
    return printable(page)
