"""The files that a command is told to write. Each is written whole or not at all."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from lonehand.cli.screen import notice
from lonehand.core.errors import BadInput
from lonehand.game.saves import begins_as_a_save, unused


def write_to_print(what: str, page: str, source: Path, output: Path) -> None:
    check_apart(source, output)
    if output.suffix.lower() not in (".html", ".htm"):
        raise BadInput("end its name with .html, and print it from a browser.", source=str(output))
    write_all({output: page.encode()})
    notice(f"The {what} is in {output}. Open it in a browser, and print it.")


def check_apart(source: Path, path: Path) -> None:
    with suppress(OSError):
        if path.samefile(source):
            what = "saved game" if begins_as_a_save(source) else "scenario"
            raise BadInput(f"is the {what} itself. Choose another name.", source=str(path))


def write_all(files: dict[Path, bytes]) -> None:
    """Each is drafted beside its place, and none replaces an older file until all are written."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            if drafts:
                path.parent.mkdir(exist_ok=True)
            check_replaceable(path)
            drafts[path] = unused(path.parent, ".lonehand", ".part")
            drafts[path].write_bytes(content)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        raise BadInput(f"cannot be written: {error.strerror}.", source=str(path)) from None


def check_writable(path: Path) -> None:
    """Before long work, so that none is done in vain."""
    if not path.parent.is_dir():
        raise BadInput("cannot be written: there is no such folder.", source=str(path))
    try:
        check_replaceable(path)
    except OSError as error:
        raise BadInput(f"cannot be written: {error.strerror}.", source=str(path)) from None


def check_replaceable(path: Path) -> None:
    if path.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
