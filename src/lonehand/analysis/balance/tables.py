"""The rows of a balance under their headings, for the terminal and the page."""

from lonehand.analysis.balance.results import Balance, Part, Row
from lonehand.analysis.results import Estimate

HEADINGS: dict[Part, str] = {
    "written": "As written, with one bot on all sides",
    "swapped": "Swapped: the sides change ends, roles and first move",
    "mixed": "Two bots change sides",
    "silly": "Silly plans",
    "changed": "With the change, on fresh seeds",
}


def parts_of(balance: Balance) -> list[tuple[str, list[Row]]]:
    parts = []
    for part, heading in HEADINGS.items():
        rows = [row for row in balance.rows if row.part == part]
        against = (
            f": for all, or for one side against {balance.judges[0]}"
            if part == "silly" and len(rows) > 2
            else ""
        )
        parts += [(heading + against, rows)] if rows else []
    return parts


def watched_side(balance: Balance) -> str:
    """The one whose share each row shows: the first of two, or else the favourite as written."""
    return next(iter(balance.shares)) if len(balance.shares) == 2 else ranking(balance)[0][0]


def ranking(balance: Balance) -> list[tuple[str, Estimate]]:
    return sorted(balance.shares.items(), key=lambda each: -each[1].value)


def is_judged(balance: Balance, row: Row) -> bool:
    return row.label in balance.judges and row.part in ("written", "swapped", "changed")
