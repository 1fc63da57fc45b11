"""What changed tables must satisfy, beyond the range of each cell."""

from lonehand.core import names
from lonehand.core.changes import is_changed
from lonehand.core.errors import BadInput, at
from lonehand.core.ruleset import Tables
from lonehand.shako.desk.aide_roster import any_rulebook
from lonehand.shako.profile_text import read_card, read_profile
from lonehand.shako.rulebook import Rulebook

PROFILES = ("profiles", "figures")


def check_tables(tables: Tables) -> None:
    ready = tables["profiles"]["figures"]
    bare = with_profiles(tables, {})
    check_names(tables, bare)
    spelt_out = {name: row for name, row in ready.items() if can_read(bare, row["is"])}
    based, whole = with_profiles(tables, spelt_out), any_rulebook(tables)
    for name, row in ready.items():
        with at(*PROFILES, name):
            if name not in spelt_out:
                check_base(based, ready, row["is"])
            if is_changed(tables, *PROFILES, name):
                check_reads_back(whole, based, name, row["is"])


def with_profiles(tables: Tables, profiles: Tables) -> Rulebook:
    return any_rulebook(tables | {"profiles": {"figures": profiles}})


def can_read(book: Rulebook, text: str) -> bool:
    try:
        read_profile(book, text)
    except BadInput:
        return False
    return True


def check_names(tables: Tables, book: Rulebook) -> None:
    """A profile is read word by word, so each name must come out of one as itself."""
    for table in ("weapons", "special"):
        for key, row in tables[table].items():
            for name in [key, *row.get("also", [])] if is_changed(tables, table, key) else []:
                with at(table, key):
                    twice = all(
                        names.plain(name) in map(names.plain, each)
                        for each in (book.weapons, book.special)
                    )
                    card = read_card(book, name)
                    if twice or [each.name for each in card.weapons] + card.special != [key]:
                        raise BadInput(f'in a profile, "{name}" would mean something else.')


def check_base(book: Rulebook, ready: Tables, text: str) -> None:
    """One may be built on another that is spelt out, so that none can lead back to itself."""
    try:
        read_profile(book, text)
    except BadInput:
        if names.plain(text.partition(",")[0]) in map(names.plain, ready):
            raise BadInput(
                'a profile can be built only on another that is spelt out, as "Q4 C2 musket" is.'
            ) from None
        raise


def check_reads_back(whole: Rulebook, based: Rulebook, name: str, text: str) -> None:
    try:
        cards = read_card(whole, name), read_card(based, text)
    except RecursionError:
        raise BadInput("it leads back to itself.") from None
    found, meant = ((c.numbers, [w.name for w in c.weapons], c.special) for c in cards)
    if found != meant or names.plain(name) in map(names.plain, [*whole.weapons, *whole.special]):
        raise BadInput(f'in a profile, "{name}" would mean something else.')
