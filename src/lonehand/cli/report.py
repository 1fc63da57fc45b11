"""`lonehand report`: a saved game's battle report, written whole or not at all."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from lonehand.cli.screen import notice
from lonehand.core.errors import BadInput
from lonehand.files.text import in_file
from lonehand.game.record import Record
from lonehand.game.saves import read_save, unused
from lonehand.render.report import as_html, as_markdown, as_zip

SUFFIXES = (".html", ".htm", ".md", ".zip")


def write_report(file: Path, output: Path) -> None:
    record, save = read_save(file)
    check_apart(file, output)
    if output.suffix.lower() not in SUFFIXES:
        raise BadInput(
            "end its name with .html for one page, .md for Markdown with a folder of pictures, "
            "or .zip for that Markdown and its pictures in one file.",
            source=str(output),
        )
    with in_file(f"{file}: the save is damaged"):
        files = files_of(record, output)
    for path in files:
        check_apart(file, path)
    write_all(files)
    for text in save.notices:
        notice(text)
    pictures = f", and its pictures in {folder_of(output)}" if len(files) > 1 else ""
    notice(f"The report is in {output}{pictures}.")


def write_to_print(what: str, page: str, source: Path, output: Path) -> None:
    check_apart(source, output)
    if output.suffix.lower() not in (".html", ".htm"):
        raise BadInput("end its name with .html, and print it from a browser.", source=str(output))
    write_all({output: page.encode()})
    notice(f"The {what} is in {output}. Open it in a browser, and print it.")


def check_apart(save: Path, path: Path) -> None:
    with suppress(OSError):
        if path.samefile(save):
            raise BadInput("is the saved game itself. Choose another name.", source=str(path))


def folder_of(output: Path) -> Path:
    return output.with_name(f"{output.stem}-pictures")


def files_of(record: Record, output: Path) -> dict[Path, bytes]:
    """The report itself comes first."""
    if output.suffix.lower() == ".zip":
        return {output: as_zip(record)}
    if output.suffix.lower() != ".md":
        return {output: as_html(record).encode()}
    folder = folder_of(output)
    text, pictures = as_markdown(record, folder.name)
    return {output: text.encode()} | {folder / name: each for name, each in pictures.items()}


def write_all(files: dict[Path, bytes]) -> None:
    """Each is drafted beside its place, and none replaces an older file until all are written."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            if drafts:
                path.parent.mkdir(exist_ok=True)
            check_replaceable(path)
            drafts[path] = unused(path.parent, ".report", ".part")
            drafts[path].write_bytes(content)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        raise BadInput(f"cannot be written: {error.strerror}.", source=str(path)) from None


def check_replaceable(path: Path) -> None:
    if path.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
