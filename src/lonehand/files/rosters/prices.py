"""Whether a price is for each man or for the whole line."""

import itertools
from dataclasses import dataclass, field

from lonehand.core.quartermaster import Description, Swap
from lonehand.files.rosters.entries import Entry

USUAL_PRICE = 40
"""Where nothing settles it, the reading that brings a man's price nearer to this is taken."""
MOST_TRIED = 10


@dataclass
class Batch:
    """The men of one entry. `by_the_man` is None until it is known how their price is meant."""

    entry: Entry
    man: Description
    names: list[str]
    by_the_man: bool | None = None
    warnings: list[str] = field(default_factory=list)
    swaps: list[Swap] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return self.by_the_man is None and bool(self.entry.amounts.price) and len(self.names) > 1

    def cost(self, by_the_man: bool | None = None) -> int | None:
        amounts, count = self.entry.amounts, len(self.names)
        if amounts.each is not None:
            return amounts.each * count
        if amounts.price is not None:
            each = by_the_man if self.by_the_man is None else self.by_the_man
            return amounts.price * (count if each else 1)
        if amounts.whole is not None:
            return amounts.whole
        return None if self.man.points is None else self.man.points * count

    def shares(self) -> list[int | None]:
        cost, count = self.cost(), len(self.names)
        if cost is None:
            return [None] * count
        return [cost // count + (number < cost % count) for number in range(count)]


def points_of(batches: list[Batch]) -> int | None:
    costs = [cost for batch in batches if (cost := batch.cost()) is not None]
    return sum(costs) if costs else None


def settle_by_total(batches: list[Batch], total: int) -> None:
    """All lines are meant alike if that gives the total. Else one mixture alone may give it."""
    unsettled = [batch for batch in batches if batch.is_open]
    rest = total - (points_of([batch for batch in batches if not batch.is_open]) or 0)
    alike = [(each,) * len(unsettled) for each in (False, True)]
    mixed = itertools.product((False, True), repeat=len(unsettled))
    for readings in (alike, list(mixed) if len(unsettled) <= MOST_TRIED else []):
        fitting = [
            reading
            for reading in readings
            if sum(batch.cost(each) or 0 for batch, each in zip(unsettled, reading, strict=True))
            == rest
        ]
        if len(fitting) == 1:
            for batch, each in zip(unsettled, fitting[0], strict=True):
                batch.by_the_man = each
            return


def settle_the_rest(batches: list[Batch]) -> None:
    for batch in batches:
        price, usual = batch.entry.amounts.price, batch.man.points
        if batch.is_open and usual and price in (usual, usual * len(batch.names)):
            batch.by_the_man = price == usual
    habits = {batch.by_the_man for batch in batches} - {None}
    for batch in batches:
        if batch.is_open:
            suppose(batch, next(iter(habits)) if len(habits) == 1 else None)
        check(batch)


def suppose(batch: Batch, habit: bool | None) -> None:
    """The `habit` of the list's other lines decides, unless it makes the price absurd."""
    amounts, count = batch.entry.amounts, len(batch.names)
    price, usual, words = amounts.price or 0, batch.man.points or USUAL_PRICE, amounts.price_words
    if habit is not None and usual / 3 <= price / (1 if habit else count) <= usual * 3:
        batch.by_the_man = habit
    else:
        nearer = price * price <= usual * usual * count
        batch.by_the_man = nearer or (price % count > 0 and price < 3 * usual)
    taken, other = ("each man", "in all") if batch.by_the_man else ("the whole line", "each")
    batch.warnings.append(
        f'{price} points is taken as the price of {taken}. If not, write "{price} points {other}".'
    )
    batch.swaps += [
        Swap(f"{price} points {meaning}", words, f"{price} points {meaning}")
        for meaning in ("each", "in all")
    ]


def check(batch: Batch) -> None:
    amounts, count, cost = batch.entry.amounts, len(batch.names), batch.cost()
    if cost is not None and cost % count:
        batch.warnings.append(
            f"{cost} points do not divide among {count} men. Some pay a point more."
        )
    if amounts.whole not in (None, cost):
        batch.warnings.append(
            f"{count} at {amounts.each} points come to {cost}, not {amounts.whole}."
        )
