"""A muster's squads as they are shown: named, priced, added up and judged."""

from lonehand.core.wording import capital, listed
from lonehand.files.rosters.account import Account
from lonehand.files.rosters.mustering import Muster, Party, Sum
from lonehand.files.rosters.naming import fit, unique
from lonehand.files.rosters.prices import Batch, points_of, settle_by_total, settle_the_rest
from lonehand.files.rosters.roster import Man, Squad


def heads(count: int) -> str:
    return "1 man" if count == 1 else f"{count} men"


def squads_of(muster: Muster) -> list[Squad]:
    parties = sorted(
        (p for p in muster.parties if p.batches), key=lambda p: p.batches[0].entry.row.number
    )
    settle_prices(muster, parties)
    batches = [batch for party in parties for batch in party.batches]
    given = iter(unique([name for batch in batches for name in batch.names]))
    for batch in batches:
        batch.names = [next(given) for _ in batch.names]
    titles = [fit(party.name, "Squad" if len(parties) > 1 else "") for party in parties]
    squads = [
        squad_of(name, [man for batch in party.batches for man in men_of(batch, muster)])
        for name, party in zip(unique(titles), parties, strict=True)
    ]
    for each in muster.sums:
        check_total(each, muster.account)
    return squads


def settle_prices(muster: Muster, parties: list[Party]) -> None:
    for each in muster.sums[:100]:
        for span in each.spans if each.total.points is not None else []:
            settle_by_total(span, each.total.points or 0)
    budgets = [
        (p, p.heading.amounts.price) for p in parties if p.heading and p.heading.amounts.price
    ]
    for party, budget in budgets:
        settle_by_total(party.batches, budget or 0)
    settle_the_rest(muster.batches)
    for party, budget in budgets:
        points = points_of(party.batches) or 0
        if party.heading and budget and points > budget:
            muster.account.warn(
                party.heading.row, f"the title says {budget} points, but the men come to {points}."
            )


def men_of(batch: Batch, muster: Muster) -> list[Man]:
    row, men = batch.entry.row, []
    for name, points in zip(batch.names, batch.shares(), strict=True):
        profile, entry = muster.clerk.quartermaster.listed(batch.man, name, points)
        men.append(Man(name, profile, points, dict(batch.man.facts), entry, row.number))
    muster.account.tell(row, "men", echo_of(batch), batch.swaps)
    for warning in batch.warnings:
        muster.account.warn(row, warning)
    return men


def echo_of(batch: Batch) -> str:
    count, cost, names = len(batch.names), batch.cost(), batch.names
    who = listed(names) if count < 4 else f"{names[0]} to {names[-1]}"
    price = "" if cost is None else f", {cost} points"
    if cost is not None and count > 1:
        price = f"{price} in all" if cost % count else f", {cost // count} points each"
    remarks = [batch.man.source] if batch.man.source else []
    if batch.entry.row.cells.left_out:
        remarks.append(f"not read: {', '.join(batch.entry.row.cells.left_out)}")
    aside = f" ({'; '.join(remarks)})" if remarks else ""
    return f"{heads(count)}, {who}: {batch.man.profile}{price}{aside}."


def squad_of(name: str, men: list[Man]) -> Squad:
    prices = [man.points for man in men if man.points is not None]
    echo = heads(len(men)) + (f", {sum(prices)} points" if prices else "")
    if 0 < len(prices) < len(men):
        echo += f", with {len(men) - len(prices)} unpriced"
    return Squad(name, men, sum(prices) if prices else None, echo)


def check_total(line: Sum, account: Account) -> None:
    row, total = line.entry.row, line.total
    sums = [(sum(len(b.names) for b in span), points_of(span)) for span in line.spans]
    for count, points in sums:
        if total.heads in (None, count) and total.points in (
            None,
            points,
            None if points else count,
        ):
            price = "" if points is None else f", {points} points"
            account.tell(row, "total", f"A total: {heads(count)}{price}.")
            return
    count, points = sums[0]
    said = [heads(total.heads)] if total.heads is not None else []
    said += [f"{total.points} points"] if total.points is not None else []
    price = "with no prices" if points is None else f"at {points} points"
    warning = f"the total says {' and '.join(said)}, but the list has {heads(count)} {price}."
    if account.questions:
        warning += " The lines in question are not counted."
    account.tell(row, "total", capital(warning))
    account.warn(row, warning)
