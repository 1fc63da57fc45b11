"""Which game a list is for."""

import itertools

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import in_force
from lonehand.files.rosters.blocks import entries_in
from lonehand.files.rosters.columns import Headings
from lonehand.files.rosters.entries import Clerk
from lonehand.files.rosters.roster import Roster
from lonehand.files.rosters.rows import rows_of

ENTRIES_LOOKED_AT = 60
FOR_A_MAN = 4


def clerk_for(house: HouseRules) -> Clerk:
    quartermaster = catalog.ruleset(house.ruleset).quartermaster
    return Clerk(Headings(quartermaster, quartermaster.open(house.tables())))


def game_of(text: str, choice: str | None) -> tuple[str, list[str]]:
    """The likeliest, and a warning if another is as likely."""
    scores = {game: likeness(text, game, choice) for game in catalog.TITLES}
    best, second = sorted(scores, key=lambda game: -scores[game])[:2]
    if scores[best] > scores[second] and scores[best] * 2 > scores[second] * 3:
        return best, []
    return best, [
        f"It is not clear which game this list is for. It is read as {catalog.TITLES[best]}: "
        f"if that is wrong, choose the game on the page, or give --ruleset {second}."
    ]


def another_game(roster: Roster, choice: str | None = None) -> str | None:
    """The one that it is clearly for, if it was not read as that."""
    game, doubts = game_of(roster.text, choice)
    return None if doubts or game == roster.ruleset else game


def likeness(text: str, game: str, choice: str | None) -> int:
    try:
        clerk = clerk_for(in_force(game, choice))
    except BadInput:  # They may be the other game's. If not, the fault is met again in reading.
        clerk = clerk_for(HouseRules(game))
    rows = (row for row in rows_of(text, clerk.headings) if not row.aside)
    return sum(
        len(entry.gist.keys) + FOR_A_MAN * clerk.is_a_man(entry.gist)
        for entry in itertools.islice(entries_in(rows, clerk), ENTRIES_LOOKED_AT)
    )
