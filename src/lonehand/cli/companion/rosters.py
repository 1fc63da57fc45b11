"""`lonehand companion --roster`: the figures, from the player's own lists."""

from dataclasses import replace
from pathlib import Path

from lonehand.cli.screen import notice
from lonehand.core import names
from lonehand.core.ruleset import Ruleset
from lonehand.files.rosters.fairness import strengths
from lonehand.files.rosters.reading import text_in
from lonehand.files.rosters.roster import Squad
from lonehand.files.text import in_file
from lonehand.game.companion.enlisting import Sides
from lonehand.game.companion.setting_up import SetUp, is_ruleset, roster_for, rules_for


def with_rosters(set_up: SetUp, ruleset: Ruleset, paths: list[Path]) -> SetUp:
    """A scenario's sides are taken over in their order, the player's own first.

    With no scenario, each of several squads is a side.
    """
    men, fixed = set_up.men or [], not is_ruleset(set_up.game)
    sides = [side for side in dict.fromkeys(man.side for man in men) if side]
    first = "Squad 1" if len(paths) > 1 and not fixed else next(iter(sides), "")
    squads = [squad for path in paths for squad in squads_in(path, set_up, first)]
    if not fixed and (ruleset.aide.in_squads or len(squads) > 1):
        sides = [f"Squad {number}" for number in range(1, len(squads) + 1)]
    own = [names.plain(side) for side in set_up.own]
    places = sorted(range(len(sides)), key=lambda side: names.plain(sides[side]) not in own)
    labels = [(man.label, sides.index(man.side)) for man in men if man.side]
    with in_file("--roster"):
        fielded = Sides(sides, labels, fixed).take(squads, places)
    by_side = {side: [man for man in men if man.side == side] for side in sides if fixed}
    by_side |= {each.name: each.men for each in fielded}
    profiles = [(side, [man.profile for man in men]) for side, men in by_side.items()]
    tallies, warnings = strengths(*rules_for(set_up), profiles)
    for text in [*(f"{each.name or 'The arena'}: {each.echo}." for each in tallies), *warnings]:
        notice(text)
    if len(by_side) > 1 and not fixed:  # A list's title is often long, so its start will do.
        titles = {side: side for side in by_side}
        with in_file("--side"):
            set_up = replace(set_up, own=[names.begun(side, titles, "side") for side in set_up.own])
    return replace(set_up, men=[man for men in by_side.values() for man in men])


def squads_in(path: Path, set_up: SetUp, side: str) -> list[Squad]:
    with in_file(str(path)):
        roster = roster_for(set_up, text_in(path), side)
    for warning in roster.warnings:
        notice(f"{path}: {warning}")
    return roster.squads
