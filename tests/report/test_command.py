import json
import zipfile

import pytest

from lonehand.cli.report import write_report
from lonehand.core.errors import BadInput
from lonehand.files.scenarios import load
from lonehand.game.session import Game

from support.commands import lonehand, refusal


@pytest.fixture
def save(tmp_path):
    Game.new(load("duel", {}), 1, {}, save=tmp_path / "duel.jsonl").run()
    return tmp_path / "duel.jsonl"


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def refused(save, output):
    before = everything(save.parent)
    with pytest.raises(BadInput) as error:
        write_report(save, output)
    assert everything(save.parent) == before
    return str(error.value)


def test_the_command_writes_a_report_or_refuses_with_one_line(save):
    output = save.with_name("my report.md")
    result = lonehand("report", save, "--output", output)
    assert result.returncode == 0 and "my report-pictures" in result.stderr
    assert "](my%20report-pictures/turn-00.svg)" in output.read_text(encoding="utf-8")
    assert (save.parent / "my report-pictures" / "turn-00.svg").is_file()
    assert ".html for one page" in refusal("report", save, "--output", save.with_suffix(".pdf"))


def test_the_suffix_picks_the_form(save):
    for suffix in (".html", ".HTM", ".zip"):
        write_report(save, save.with_suffix(suffix))
    assert save.with_suffix(".HTM").read_bytes() == save.with_suffix(".html").read_bytes()
    assert save.with_suffix(".html").read_bytes().startswith(b"<!doctype html>")
    assert "report.md" in zipfile.ZipFile(save.with_suffix(".zip")).namelist()
    assert len(list(save.parent.iterdir())) == 4


def test_the_save_is_never_written_over(save):
    link = save.with_name("link.html")
    link.symlink_to(save)
    assert "the saved game itself" in refused(save, save)
    assert "the saved game itself" in refused(save, link)


def test_a_place_that_cannot_be_written_leaves_an_earlier_report_as_it_was(save):
    assert "cannot be written" in refused(save, save.parent / "nowhere" / "report.md")
    save.with_suffix(".html").mkdir()
    assert "duel.html: cannot be written" in refused(save, save.with_suffix(".html"))
    save.with_suffix(".md").write_text("An earlier report.")
    save.with_name("duel-pictures").write_text("In the way.")
    assert "duel-pictures" in refused(save, save.with_suffix(".md"))


def test_a_missing_save_is_named(save):
    assert "lost.jsonl: cannot be read" in refused(
        save.with_name("lost.jsonl"), save.with_suffix(".md")
    )


@pytest.mark.parametrize(
    ("event", "key", "value"),
    [("blow", "dice", None), ("removed", "by", 99), ("move", "x", "far"), ("turn", "turn", "../x")],
)
def test_a_damaged_event_is_a_damaged_save(save, event, key, value):
    lines = [json.loads(line) for line in save.read_text().splitlines()]
    events = [each for line in lines[1:] for each in line["stretch"]["events"]]
    next(each for each in events if each["event"] == event)[key] = value
    save.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    assert "duel.jsonl: the save is damaged" in refused(save, save.with_suffix(".md"))
