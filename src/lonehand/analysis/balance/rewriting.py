"""A scenario's file with other forces, and all else as its author wrote it."""

import re
from collections.abc import Iterator
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, Comment, Table, Whitespace

from lonehand.analysis.variants.forces import deployed
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.files import scenarios
from lonehand.files.checking import as_written
from lonehand.files.drafts import draft_of, tidied
from lonehand.files.house_rules.reading import KEY as HOUSE_RULES
from lonehand.files.rosters.in_scenarios import KEY as ROSTER
from lonehand.files.rosters.in_scenarios import names_a_file
from lonehand.files.scenarios import Prepared
from lonehand.files.text import parse_toml
from lonehand.files.writing import as_toml, on_one_line, section

Entry = dict[str, Any]
STRING_OR_COMMENT = re.compile(
    r""""{3}(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"|'{3}.*?'{3,5}|'[^']*'|#[^\n]*""", re.DOTALL
)


def rewritten(text: str, written: Prepared, changed: Prepared, remark: list[str]) -> str:
    """It names no other file. As little is rewritten as will give the very same men."""
    settings = [f"{key}={value}".lower() for key, value in written.origin.settings.items()]
    played = [f"That was with --set {' --set '.join(settings)}."] if settings else []
    lines = [f"Changed by lonehand balance. {remark[0]}", *remark[1:], *played]
    before, after = written_out(written), written_out(changed)
    for sparing in (True, False):
        document = tomlkit.parse(text.replace("\r\n", "\n").rstrip("\n") + "\n")
        had = list(comments_in(document))
        try:
            edit(document, written, before, after, sparing)
            new = tomlkit.dumps(document)
            if written_out(read_back(new, written)) == after:
                kept = list(comments_in(tomlkit.parse(new)))
                lost = "".join(f"{comment}\n" for comment in had if comment not in kept)
                return "".join(f"# {line}\n" for line in lines) + lost + "\n" + new
        except (BadInput, ValueError):
            continue
    whole = names.without(draft_of(written.origin.written, written.origin.folder), "units") | after
    return as_toml(whole, lines + [comment.lstrip("# ") for comment in had])


def written_out(prepared: Prepared) -> dict[str, Any]:
    """Its forces, with an entry for each man."""
    ruleset = prepared.ruleset
    forces = ruleset.adjutant.without(deployed(prepared), [])
    return dict(tidied(as_written(ruleset.forces_schema, forces)))


def read_back(text: str, like: Prepared) -> Prepared:
    whole, house = scenarios.made_whole(parse_toml(text, ""), like.house, None)
    return scenarios.prepare_under(like.name, whole, house, like.origin.settings, False)


def edit(document: Any, written: Prepared, before: Entry, after: Entry, sparing: bool) -> None:
    key = names.key_in(document, HOUSE_RULES)
    if key and isinstance(document[key], str):
        del document[key]
        if rules := draft_of(written.origin.written, written.origin.folder).get(HOUSE_RULES):
            document[HOUSE_RULES] = section(rules)
    if not written.in_squads:
        relist(document, "men", before["men"], after["men"], sparing)
        return
    squads = document[names.key_in(document, "squads")]
    for squad, old, new in zip(squads, before["squads"], after["squads"], strict=True):
        relist(squad, "figures", old["figures"], new["figures"], sparing)


def relist(table: Any, under: str, old: list[Entry], new: list[Entry], sparing: bool) -> None:
    """If `sparing`, an entry stays as it is unless one of its men has changed."""
    roster = table.get(names.key_in(table, ROSTER))
    if sparing and old == new and not (isinstance(roster, str) and names_a_file(roster)):
        return
    for key in filter(None, (names.key_in(table, each) for each in (ROSTER, "units"))):
        del table[key]
    key, left = names.key_in(table, under), {man["name"]: man for man in new}
    if not key:
        table[under] = section(new)
        if isinstance(table[under], AoT):
            table[under][-1].add(tomlkit.nl())
        return
    entries, at, waiting = table[key], 0, list(old)
    for entry in list(entries):
        men = [waiting.pop(0) for _ in range(min(heads_in(entry), len(waiting)))]
        now = [left.pop(man["name"]) for man in men if man["name"] in left]
        if not sparing or now != men:
            put(entries, at, now, replacing=True)
        at += 1 if sparing and now == men else len(now)
    put(entries, at, list(left.values()), replacing=False)


def heads_in(entry: Entry) -> int:
    named = entry.get(names.key_in(entry, "names"), [])
    return int(entry.get(names.key_in(entry, "count"), 0)) or len(named) or 1


def put(entries: AoT | Array, at: int, men: list[Entry], replacing: bool) -> None:
    """Comments that follow an entry are about what comes next, and stay before that."""
    if isinstance(entries, Array):
        if replacing:
            del entries[at]
        for number, man in enumerate(men, start=at):
            entries.insert(number, on_one_line(man))
        return
    if not (men or replacing):
        return
    last = entries[at if replacing else at - 1]
    tail = tail_of(last)
    about_them = list(comments_in(last)) if replacing else []
    if replacing:
        del entries[at]
    else:
        last.add(tomlkit.nl())
    for number, entry in enumerate(section(men) if men else [], start=at):
        entries.insert(number, entry)
    if at + len(men):
        first, last = entries[min(at, at + len(men) - 1)], entries[at + len(men) - 1]
        kept = tail_of(last)
        for comment in about_them:
            first.add(tomlkit.comment(comment.lstrip("# ")))
        for item in [*(each for each in kept if any(isinstance(e, Comment) for e in kept)), *tail]:
            last.add(item)


def tail_of(entry: Table) -> list[Comment | Whitespace]:
    """The comments and blank lines that end it, which are taken off."""
    body, tail = entry.value.body, list[Comment | Whitespace]()
    while body and isinstance(item := body[-1][1], (Comment, Whitespace)):
        tail.insert(0, item)
        body.pop()
    return tail


def comments_in(item: Any) -> Iterator[str]:
    """tomlkit has no one way to list them, so they are found in its text, outside the strings."""
    for found in STRING_OR_COMMENT.finditer(item.as_string()):
        if found[0].startswith("#"):
            yield found[0].rstrip()
