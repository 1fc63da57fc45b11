"""An xlsx workbook, as text with tabs between its cells."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from lonehand.core.errors import BadInput
from lonehand.core.phrases import quoted
from lonehand.files.text import MOST_BINARY, MOST_TEXT, check_size

ZIP = b"PK\x03\x04"
COPY = "Copy the list, and paste it as text."
SAVE = "Save it as .xlsx or CSV, or copy its cells and paste them."
TRIM = "Copy the list to a new workbook."
OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": f"is an old Office file (.xls or .doc), or has a password. {SAVE}",
    b"%PDF": f"is a PDF. {COPY}",
    b"{\\rtf": f"is rich text. {COPY}",
    b"\x89PNG": "is a picture. Type the list as text.",
    b"\xff\xd8\xff": "is a picture. Type the list as text.",
}
OTHER_ARCHIVES = {
    "word/document.xml": f"is a Word document. {COPY}",
    "content.xml": f"is an OpenDocument file (.ods or .odt). {SAVE}",
}
MOST_CELLS = 50_000
MOST_COLUMNS = 200
MOST_ROWS = 1_100_000
MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
Grid = dict[int, dict[int, str]]


def cells_of(content: bytes, source: str) -> str:
    check_size(content, MOST_BINARY, source)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of styles and extensions, which are not read.
            check_archive(archive)
            sheets = {title: written(grid) for title, grid in sheets_of(content, archive).items()}
    except BadInput as error:
        raise BadInput(error.cause, source=source) from None
    except Exception:  # A damaged file can make openpyxl raise nearly anything.
        raise BadInput(f"is not a workbook that can be read. {SAVE}", source=source) from None
    titled = len(sheets) > 1
    return "\n".join(f"Sheet: {title}\n" * titled + text for title, text in sheets.items())


def check_archive(archive: zipfile.ZipFile) -> None:
    """zipfile unpacks no more of a part than its stated size."""
    if sum(part.file_size for part in archive.infolist()) > MOST_BINARY:
        raise BadInput(f"unpacks to more than the limit of {MOST_BINARY // 1_000_000} MB.")
    for part, advice in OTHER_ARCHIVES.items():
        if part in archive.namelist():
            raise BadInput(advice)


def sheets_of(content: bytes, archive: zipfile.ZipFile) -> dict[str, Grid]:
    """A formula that has no stored value is given as it was written."""
    from openpyxl import load_workbook

    grids: dict[str, Grid] = {}
    count = size = 0
    for values in (True, False):
        book = load_workbook(
            io.BytesIO(content), read_only=True, data_only=values, keep_links=False
        )
        unworked = False
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            grid = grids.setdefault(sheet.title, {})
            for row, column, text in filled(sheet):
                if column not in grid.setdefault(row, {}):
                    grid[row][column] = text
                    count, size = count + 1, size + len(text)
                if count > MOST_CELLS or size > MOST_TEXT:
                    raise BadInput(f"has far more cells than a roster. {TRIM}")
            markup = archive.read(vars(sheet)["_worksheet_path"])
            unworked |= bool(re.search(rb"</f>(?!<v>[^<])", markup))
            fill_merged(grid, markup)
        if not unworked:
            break
    return {title: grid for title, grid in grids.items() if grid}


def filled(sheet: Any) -> Iterator[tuple[int, int, str]]:
    sheet.reset_dimensions()  # The size that a sheet claims may be any.
    looked_at = 0
    for row, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        looked_at += len(values) // 20 + 1
        if looked_at > MOST_ROWS:
            raise BadInput(f"has far more cells than a roster. {TRIM}")
        for column, value in enumerate(values, start=1):
            if value is not None and (text := as_words(value)):
                yield row, column, text


def as_words(value: object) -> str:
    if isinstance(value, float) and round(value, 6).is_integer():
        value = round(value)
    return ", ".join(" ".join(line.split()) for line in str(value).splitlines() if line.strip())


def fill_merged(grid: Grid, markup: bytes) -> None:
    """A cell that is merged down several rows belongs to each. Read-only openpyxl does not list them."""
    from openpyxl.utils import column_index_from_string

    for letters, top, bottom in MERGED.findall(markup)[:2000]:
        column = column_index_from_string(letters.decode())
        if text := grid.get(int(top), {}).get(column):
            for row in range(int(top) + 1, min(int(bottom), int(top) + 500) + 1):
                if row in grid:
                    grid[row].setdefault(column, text)


def written(grid: Grid) -> str:
    """A row keeps its number, unless a long gap stands above it. Empty columns are left out."""
    columns = sorted({column for cells in grid.values() for column in cells})
    if len(columns) > MOST_COLUMNS:
        raise BadInput(f"has a sheet with over {MOST_COLUMNS} filled columns. {TRIM}")
    lines: list[str] = []
    last = 0
    for row in sorted(grid):
        cells = [grid[row].get(column, "") for column in columns]
        lines += [""] * min(row - last - 1, 20)
        lines.append("\t".join(quoted(c) if c.startswith('"') else c for c in cells).rstrip("\t"))
        last = row
    return "\n".join(lines) + "\n"
