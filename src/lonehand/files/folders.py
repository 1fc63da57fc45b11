"""Where the player's files are kept, and which other files one of them may name."""

import os
import tempfile
from pathlib import Path

from lonehand.core import names
from lonehand.core.errors import BadInput

TAKEN_ON_WINDOWS = r"con|prn|aux|nul|com\d|lpt\d"
"""The pattern of the names that no file may have there."""


def data_folder() -> Path:
    if home := os.environ.get("LONEHAND_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("lonehand", appauthor=False)


def beside(folder: Path | None, name: str) -> Path:
    """A file that another in `folder` names. One that came from the page has no folder."""
    shown = names.clipped(name)
    if folder is None:
        raise BadInput(f'"{shown}" is another file, which did not come with this one.')
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        inside = path.is_relative_to(folder.resolve())
        if inside and path.is_file():
            return path
    except (OSError, RuntimeError, ValueError):  # Too long, a loop of links, a null.
        inside = True
    if not inside:
        raise BadInput(f'"{shown}" is outside this file\'s folder. Put a copy beside it.')
    raise BadInput(f'there is no file "{shown}" beside this one.')


def write_whole(path: Path, content: bytes) -> None:
    """The file is replaced, or is left as it was."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
            draft = Path(scratch, "draft")
            draft.write_bytes(content)
            draft.replace(path)
    except OSError as error:
        raise BadInput(f"cannot be written: {error.strerror}.", source=str(path)) from None


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"cannot be deleted: {error.strerror}.", source=str(path)) from None
