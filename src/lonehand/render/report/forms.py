"""A report as one page of HTML, or as Markdown with its pictures."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined, UndefinedError
from markupsafe import Markup

from lonehand.core.errors import BadInput
from lonehand.game.memos import jpeg_of
from lonehand.game.record import Record
from lonehand.render.report.contents import Report
from lonehand.render.report.maps import Maps

UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
MARKS = r"^(\d+)([.)])(?!\S)|^[-+=]|[\\`*\[\]|#~$]|(?<![^\W_])_|_(?![^\W_])"
"""What would begin a list, and what would mark up text. An underscore inside a word does not."""
DAMAGE = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    ArithmeticError,
    AssertionError,
    UndefinedError,
)


def as_html(record: Record) -> str:
    """It has no script, and refers to nothing outside itself."""
    with reading():
        report = Report(record)
        return written("page.html.jinja", report=report, maps=Maps(report))


def as_markdown(record: Record, folder: str) -> tuple[str, dict[str, bytes]]:
    """The text, and by name each picture that it expects in a folder beside it."""
    with reading():
        report = Report(record)
        pictures = {name: printable(svg).encode() for name, svg in Maps(report).files().items()}
        memos = [each for section in report.sections for each in section.memos]
        pictures |= {name: jpeg_of(memo.photo) for memo, name in memos if memo.photo}
        link = Markup(quote(folder, errors="replace"))
        text = written("post.md.jinja", report=report, folder=link)
    return re.sub(r"\n{3,}", "\n\n", text), pictures


def as_zip(record: Record) -> bytes:
    text, pictures = as_markdown(record, "pictures")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("report.md", text)
        for name, picture in pictures.items():
            archive.writestr(f"pictures/{name}", picture)
    return content.getvalue()


@contextmanager
def reading() -> Iterator[None]:
    """Events have no schema, so a damaged one is met only as it is used."""
    try:
        yield
    except BadInput:
        raise
    except DAMAGE as error:
        raise BadInput(f"its events cannot be made into a report ({error!r}).") from error


def written(template: str, **values: Any) -> str:
    return printable(templates(".html." in template).get_template(template).render(values))


def printable(text: str) -> str:
    return UNPRINTABLE.sub("\ufffd", text)


@cache
def templates(html: bool) -> Environment:
    return Environment(
        loader=PackageLoader("lonehand.render.report", "templates"),
        autoescape=html,
        finalize=None if html else as_plain_markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def as_plain_markdown(value: object) -> str:
    """Every value is text, unless it is `Markup`."""
    if isinstance(value, Markup):
        return str(value)
    text = re.sub(MARKS, escaped, " ".join(str(value).split()))
    return re.sub(r"&(?=\S)", "&amp;", text).replace("<", "&lt;").replace(">", "&gt;")


def escaped(found: re.Match[str]) -> str:
    return f"{found[1]}\\{found[2]}" if found[1] else f"\\{found[0]}"
