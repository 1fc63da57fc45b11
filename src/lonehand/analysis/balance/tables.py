"""The rows of a balance under their headings, for the terminal and the page."""

from lonehand.analysis.balance.results import Balance, Part, Row

HEADINGS: dict[Part, str] = {
    "written": "As written, with one bot on all sides",
    "swapped": "Swapped: the sides change ends, roles and first move",
    "mixed": "Two bots change sides",
    "silly": "Silly plans",
    "changed": "With the change, on fresh seeds",
}


def parts_of(balance: Balance) -> list[tuple[str, list[tuple[int, Row]]]]:
    """Each row has its number in `rows`."""
    parts = []
    for part, heading in HEADINGS.items():
        rows = [(number, row) for number, row in enumerate(balance.rows) if row.part == part]
        against = f", against {balance.judges[0]}" if part == "silly" and len(rows) > 2 else ""
        parts += [(heading + against, rows)] if rows else []
    return parts


def watched_side(balance: Balance) -> str:
    """The one whose share each row shows: the first of two, or else the favourite as written."""
    shares = balance.shares
    return next(iter(shares)) if len(shares) == 2 else max(shares, key=lambda e: shares[e].value)


def is_judged(balance: Balance, row: Row) -> bool:
    return row.label in balance.judges and row.part in ("written", "swapped", "changed")
