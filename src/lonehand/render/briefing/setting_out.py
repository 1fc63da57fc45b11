"""All that is on a scenario's table before the first turn."""

from lonehand.core.state import State
from lonehand.core.wording import listed
from lonehand.files.scenarios import Prepared
from lonehand.render.briefing import items
from lonehand.render.briefing.tapes import TAPES


class SettingOut:
    """Lengths are as played. Only the men of the sides that are `shown` are on it."""

    def __init__(self, prepared: Prepared, state: State, shown: list[str]) -> None:
        assert prepared.table is not None
        ruleset = prepared.ruleset
        self.table = prepared.table
        self.tapes = TAPES[prepared.plan.unit]
        self.sides = state.sides()
        self.in_squads = prepared.in_squads
        self.men = [m for m in ruleset.figures(state) if m.side in shown or not self.in_squads]
        self.zones = prepared.scenario.zones()
        self.areas = state.mission.places() if state.mission else []
        self.pieces = [items.piece(*each) for each in enumerate(self.table.features, start=1)]
        self.objectives = [items.objective(*each) for each in enumerate(self.areas)]
        self.effects = ruleset.surveyor.palette(prepared.tables, prepared.options).effects
        self.evidence = {k: row.get("evidence") for k, row in prepared.tables["terrain"].items()}

    def owners(self) -> dict[str, str]:
        """By edge, those who deploy along it."""
        along: dict[str, list[str]] = {}
        for zone in self.zones:
            along.setdefault(items.edge_of(zone, self.table), []).append(self.sides[zone.side])
        return {edge: listed(sides) for edge, sides in along.items()}
