"""Names that a scenario accepts, no two alike."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from lonehand.core import names
from lonehand.core.phrases import WORD, is_plural, quoted, singular, unquoted
from lonehand.core.quartermaster import Description, Doubt, Swap
from lonehand.files.rosters.markup import unmarked
from lonehand.files.rosters.spelt import SPELT, value_of

NAMELESS = "Figure"
INNER_COUNT = re.compile(rf"(?i)(?<![\w#'-])(\d{{1,2}}|{SPELT}) (?:x )?(\w.*)")
MOST_UNASKED = 20


def fit(name: str, otherwise: str = NAMELESS) -> str:
    """A semicolon would part the names in an order."""
    name = "".join(" " if names.steers_terminal(c) else c for c in name).replace(";", ",")
    name = " ".join(unmarked(name).split())[: names.LONGEST_NAME].strip()
    return name if names.plain(name) else otherwise


def unique(wanted: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """Those who share a name are numbered."""
    used = {names.plain(name) for name in taken}
    counts = Counter(map(names.plain, wanted))
    alone = {plain for plain, count in counts.items() if count == 1} - used
    used |= alone
    numbers = {plain: itertools.count(1 if count > 1 else 2) for plain, count in counts.items()}
    found = []
    for name in wanted:
        if names.plain(name) not in alone:
            stem = name[: names.LONGEST_NAME - 5].strip()
            numbered = (f"{stem} {number}" for number in numbers[names.plain(name)])
            name = next(each for each in numbered if names.plain(each) not in used)
            used.add(names.plain(name))
        found.append(name)
    return found


def names_for(man: Description, count: int | None, literal: bool) -> list[str]:
    """One for each man of an entry. A `literal` name was in quotes or had a cell. Raises Doubt."""
    label = man.name or man.kind
    listing = re.fullmatch(r"([^:(]+)[:(] ?([^:()]+)\)?", man.name)
    several = personal_names(listing[2] if listing and is_plural(listing[1].strip()) else man.name)
    if len(several) > 1 and (count is not None or not literal or is_plural(man.kind)):
        if count == len(several) or (count is None and are_several(man, several)):
            return [fit(name) for name in several]
        if count and count > 1 and is_plural(man.kind):
            raise Doubt(f"it has {len(several)} names for {count} men.")
    if count is None and not man.name and is_plural(man.kind):
        swaps = [Swap(str(number), label, f"{number} x {label}") for number in range(1, 9)]
        raise Doubt(f'how many "{label}" are there?', swaps)
    label = unquoted(label) or label
    if not man.name:
        label = label[:1].upper() + label[1:]
    count = 1 if count is None else count
    return [fit(singular(label) if count > 1 else label)] * count


def check_own_number(kind: str, earlier: list[str]) -> None:
    """In "Archer 3" the number is his own, if it follows on from an earlier man's."""
    numbered = re.fullmatch(r"(.+) (\d{1,3})", kind)
    if numbered and int(numbered[2]) > 1:
        label, number = numbered[1], int(numbered[2])
        if not any(each.endswith((f" {number - 1}", f"#{number - 1}")) for each in earlier):
            swaps = [Swap(f"{number} men", kind, f"{label} x{number}")]
            swaps.append(Swap("One man", kind, f"{label} #{number}"))
            raise Doubt(f'is "{kind}" {number} men, or the name of one?', swaps)


def check_for_a_count(label: str) -> None:
    """Such as "I also took 4 Cossacks", which is no name."""
    inner = INNER_COUNT.search(label)
    if inner and any(map(is_plural, WORD.findall(inner[2]))):
        count = int(inner[1]) if inner[1].isdecimal() else value_of(inner[1])
        raise Doubt(
            f'is "{inner[1]}" a number of men, or part of a name? A count goes first in its line.',
            men_or_a_name(label, count, inner[2]),
        )


def check_a_regiment(count: int, name: str) -> None:
    """In "95 Rifles sergeant" the number is likelier his regiment's, and in "1812 hussar" a year."""
    if count > MOST_UNASKED and name and not is_plural(name):
        raise Doubt(
            f"is {count} a number of men, or part of a name?",
            men_or_a_name(f"{count} {name}", count, name),
        )


def men_or_a_name(words: str, count: int, kind: str) -> list[Swap]:
    return [Swap(f"{count} men", words, f"{count} x {kind}"), Swap("A name", words, quoted(words))]


def personal_names(text: str) -> list[str]:
    parts = [part.strip() for part in re.split(r",? and |[,&/]", text)]
    return (
        parts if all(part[:1].isupper() and not re.search(r"[\d(]", part) for part in parts) else []
    )


def are_several(man: Description, several: list[str]) -> bool:
    if is_plural(man.kind) or len(several) > 2 or "," not in man.name:
        return True
    raise Doubt(
        f'is "{man.name}" one man or two?',
        [Swap("One", man.name, f'"{man.name}"'), Swap("Two", man.name, " and ".join(several))],
    )
