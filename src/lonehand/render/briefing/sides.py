"""What one side is told."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from lonehand.core.aide import FigureCard, Trait
from lonehand.core.events import Briefing
from lonehand.core.options import Notes, Rule
from lonehand.core.ruleset import Figure
from lonehand.core.state import State
from lonehand.core.tolerance import within
from lonehand.core.umpire import Zone
from lonehand.files.scenarios import Prepared
from lonehand.render.briefing import items
from lonehand.render.briefing.setting_out import SettingOut
from lonehand.render.briefing.tapes import span

CROSS_REFERENCE = re.compile(r"See .*")
MOST_IN_A_LINE = 7
"""A card's table with more columns is not written out beside each rank, but once for the side."""
Man = tuple[Figure, FigureCard]


@dataclass
class Special:
    """One that the rules do not know has no `rules`."""

    trait: Trait
    rules: list[Rule]


class Side:
    def __init__(
        self, prepared: Prepared, state: State, plan: SettingOut, number: int, men: list[Man]
    ) -> None:
        self.name = plan.sides[number]
        self.men = men
        self.orders = prepared.ruleset.aide.orders(state, number)
        self.mission = [*objectives_of(state, number), self.orders.victory]
        zones = [zone for zone in plan.zones if zone.side == number]
        self.deployment = [deployment_in(zone, plan) for zone in zones]
        self.edge = items.edge_of(zones[0], plan.table) if zones else ""
        self.special = [Special(t, rules_of(t.name, prepared.notes)) for t in self.orders.traits]
        wide = [card.rows for _, card in men if card.rows and len(card.rows[0]) > MOST_IN_A_LINE]
        self.table = list(dict.fromkeys(tuple(row) for rows in wide for row in rows))

    def ranks(self) -> list[list[Man]]:
        """Like men who are listed together."""
        alike = groupby(self.men, key=lambda man: replace(man[1], label=""))
        return [list(rank) for _, rank in alike]


def sides_of(prepared: Prepared, state: State, plan: SettingOut) -> list[Side]:
    ruleset = prepared.ruleset
    men: dict[str, list[Man]] = {side: [] for side in plan.sides}
    for man in zip(ruleset.figures(state), ruleset.aide.figure_cards(state), strict=True):
        men[man[0].side].append(man)
    return [Side(prepared, state, plan, *each) for each in enumerate(men.values())]


def objectives_of(state: State, side: int) -> list[Briefing]:
    if state.mission is None:
        return []
    told = []
    for objective, progress in zip(state.mission.objectives, state.mission.progress, strict=True):
        text = objective.briefing(state.sides())
        own = objective.goals(progress, 0, side)
        told.append(Briefing(text if own else f"Prevent this. {text}", rule=objective.rule))
    return told


def deployment_in(zone: Zone, plan: SettingOut) -> Briefing:
    table, edge = plan.table, items.edge_of(zone, plan.table)
    wide, deep = zone.right - zone.left, zone.bottom - zone.top
    along, whole, inward = (
        (wide, table.width, deep) if edge in ("top", "bottom") else (deep, table.depth, wide)
    )
    if edge and within(whole, along):
        where = f"within {span(plan.tapes, inward)} of the {edge} edge"
    else:
        across, down = (
            span(plan.tapes, zone.left, zone.right),
            span(plan.tapes, zone.top, zone.bottom),
        )
        where = f"{across} from the left edge, and {down} from the top"
    return Briefing(f"Deploy {where}.", rule=zone.rule)


def turn_limit(state: State) -> list[Briefing]:
    events = state.mission.briefing(state.sides()) if state.mission else []
    limits = [each for each in events if isinstance(each, Briefing) and each.rule == "O5"]
    return limits or [Briefing("There is no turn limit.")]


def rules_of(name: str, notes: Notes) -> list[Rule]:
    """A rule that only points to others gives way to them."""
    by_id = {rule.id: rule for rule in notes.rules}
    if name not in by_id:
        return []
    if not CROSS_REFERENCE.fullmatch(by_id[name].text):
        return [by_id[name]]
    named = (word.rstrip(".,") for word in by_id[name].text.split())
    return [by_id[each] for each in named if each in by_id]
