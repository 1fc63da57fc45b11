"""Reading a roster. Every line becomes men, or is accounted for."""

import re
import unicodedata
from pathlib import Path

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.wording import capital
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.reading import NONE, in_force
from lonehand.files.rosters.account import Account, as_a_warning
from lonehand.files.rosters.blocks import entries_in
from lonehand.files.rosters.entries import Clerk, Entry
from lonehand.files.rosters.fairness import unequal
from lonehand.files.rosters.games import another_game, clerk_for, game_of
from lonehand.files.rosters.mustering import Muster, too_many
from lonehand.files.rosters.numbering import settle_numbers
from lonehand.files.rosters.roster import Roster, Squad
from lonehand.files.rosters.rows import rows_of
from lonehand.files.rosters.squads import squads_of
from lonehand.files.rosters.workbook import OTHER_FILES, ZIP, cells_of
from lonehand.files.text import MOST_BINARY, MOST_TEXT, as_text, check_size, read_bytes


def text_in(path: Path) -> str:
    return text_of(read_bytes(path, MOST_BINARY), str(path))


def text_of(content: bytes, source: str) -> str:
    """Of a text file in any encoding, or of a workbook."""
    if content.startswith(ZIP):
        return cells_of(content, source)
    for start, advice in OTHER_FILES.items():
        if content.startswith(start):
            raise BadInput(advice, source=source)
    return as_text(content, source)


def read_roster(
    text: str,
    ruleset: str | None = None,
    house: HouseRules | None = None,
    choice: str | None = None,
    side: str = "",
) -> Roster:
    """With no `house`, under the house rules in force: see `in_force` for the `choice`.

    The name of the `side` that it is for helps to choose between nations, where the list has none.
    Its warnings do not repeat its questions. Raises BadInput only beyond a limit.
    """
    if len(text) > MOST_TEXT:
        check_size(text.encode(errors="replace"), MOST_TEXT, "the roster")
    text = unicodedata.normalize("NFC", re.sub("\r\n?|[\u2028\u2029\x85\v\f]", "\n", text))
    text = re.sub("[\ud800-\udfff]", " ", text)  # Half of a character, which no file can hold.
    doubts: list[str] = []
    if house is None:
        if ruleset is None:
            ruleset, doubts = game_of(text, choice)
        house = in_force(catalog.ruleset(ruleset).name, choice)
    clerk, account = clerk_for(house), Account()
    entries = entries_of(text, clerk)
    settle_numbers(entries)
    muster = Muster(clerk, account, side)
    men = [
        n
        for n, entry in enumerate(entries)
        if entry.gist.keys or entry.amounts.count or entry.row.doubt
    ]
    for number, entry in enumerate(entries):
        muster.take(entry, last=not men or number >= men[-1])
    squads = squads_of(muster)
    amiss = objections(squads, clerk, house, in_squads=bool(side) or len(squads) > 1)
    warnings = [*doubts, *account.warnings(), *amiss, *unequal(squads)]
    return Roster(house.ruleset, text, account.lines(), squads, warnings)


def settled(roster: Roster) -> Roster:
    """For a list that is to be played or kept, so that no line of it is left out."""
    if not roster.men() and (game := another_game(roster, NONE)):
        raise BadInput(f"this looks like a list for {catalog.TITLES[game]}.")
    if questions := roster.questions():
        raise BadInput(f"the roster's l{as_a_warning(questions[0])[1:]}")
    check_for_men(roster)
    return roster


def check_for_men(roster: Roster) -> None:
    if not roster.men():
        example = catalog.ruleset(roster.ruleset).quartermaster.example
        why = [as_a_warning(line) for line in roster.questions()[:3]]
        raise BadInput(
            " ".join(["no men were read.", *(why or [f'Write lines such as "{example}".'])])
        )


def entries_of(text: str, clerk: Clerk) -> list[Entry]:
    entries, men = [], 0
    for entry in entries_in(rows_of(text, clerk.headings), clerk):
        entries.append(entry)
        men += clerk.is_a_man(entry.gist) and entry.amounts.count != 0 and not entry.row.heading
        if men > MOST_FIGURES:
            raise too_many()
    return entries


def objections(squads: list[Squad], clerk: Clerk, house: HouseRules, in_squads: bool) -> list[str]:
    """A game that has an arena judges only the field of one, with all its men together."""
    if not catalog.ruleset(house.ruleset).aide.in_squads:
        men = [] if in_squads else [man.facts for squad in squads for man in squad.men]
        return [capital(text) for text in clerk.stores.objections(men, None)] if men else []
    return [
        f"{squad.name or 'The squad'} has {text}"
        for squad in squads
        for text in clerk.stores.objections([man.facts for man in squad.men], squad.points)
    ]
