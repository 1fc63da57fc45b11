"""`lonehand companion --roster`: the figures, from the player's own lists."""

from dataclasses import replace
from pathlib import Path

from lonehand import catalog
from lonehand.cli.screen import notice
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.ruleset import Ruleset
from lonehand.files.rosters.fairness import strengths
from lonehand.files.rosters.reading import read_roster, text_of
from lonehand.files.rosters.roster import Squad
from lonehand.files.text import MOST_BINARY, in_file, read_bytes
from lonehand.game.companion.enlisting import Sides, another_game, settled
from lonehand.game.companion.setting_up import SetUp, is_ruleset, tables_for


def with_rosters(set_up: SetUp, ruleset: Ruleset, paths: list[Path]) -> SetUp:
    """A scenario's sides are taken over in their order, the player's own first."""
    squads = [squad for path in paths for squad in squads_in(path, ruleset, set_up.house_rules)]
    men, fixed = set_up.men or [], not is_ruleset(set_up.game)
    sides = [side for side in dict.fromkeys(man.side for man in men) if side]
    if ruleset.aide.in_squads and not fixed:
        sides = [f"Squad {number}" for number in range(1, len(squads) + 1)]
    own = [names.plain(side) for side in set_up.own]
    places = sorted(range(len(sides)), key=lambda side: names.plain(sides[side]) not in own)
    labels = [(man.label, sides.index(man.side)) for man in men if man.side]
    with in_file("--roster"):
        fielded = Sides(sides, labels, fixed).take(squads, places)
    by_side = {side: [man for man in men if man.side == side] for side in sides if fixed}
    by_side |= {each.name: each.men for each in fielded}
    profiles = [(side, [man.profile for man in men]) for side, men in by_side.items()]
    tallies, warnings = strengths(ruleset, tables_for(set_up), profiles)
    for text in [*(f"{each.name or 'The arena'}: {each.echo}." for each in tallies), *warnings]:
        notice(text)
    if len(by_side) > 1 and not fixed:  # A list's title is often long, so its start will do.
        titles = {side: side for side in by_side}
        with in_file("--side"):
            set_up = replace(set_up, own=[names.begun(side, titles, "side") for side in set_up.own])
    return replace(set_up, men=[man for men in by_side.values() for man in men])


def squads_in(path: Path, ruleset: Ruleset, house_rules: str | None) -> list[Squad]:
    text = text_of(read_bytes(path, MOST_BINARY), str(path))
    with in_file(str(path)):
        roster = read_roster(text, ruleset.name, choice=house_rules)
        if not roster.men() and (other := another_game(roster, house_rules)):
            raise BadInput(f"this looks like a list for {catalog.TITLES[other]}.")
        squads = settled(roster).squads
    for warning in roster.warnings:
        notice(f"{path}: {warning}")
    return squads
