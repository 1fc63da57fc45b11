"""`lonehand report`: a saved game's battle report."""

from pathlib import Path

from lonehand.cli.outputs import check_apart, write_all
from lonehand.cli.screen import notice
from lonehand.core.errors import BadInput
from lonehand.files.text import in_file
from lonehand.game.record import Record
from lonehand.game.saves import read_save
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
