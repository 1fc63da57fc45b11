"""The report of a game at a real table, with the player's notes and photos."""

import base64
import json

import pytest

from lonehand.core.errors import BadInput
from lonehand.game.saves import read_save
from lonehand.render.report import as_html, as_markdown

from support.evenings import evening, fiddle
from support.reports import Page

JPEG = b"\xff\xd8\xff\xe0 as much of a picture as is checked"
PHOTO = base64.b64encode(JPEG).decode()


@pytest.fixture
def companion(tmp_path):
    return evening("patrol", 2, tmp_path / "game.jsonl")


def test_the_report_has_no_map_and_names_no_terrain(companion):
    list(fiddle(companion, 2, 60, meddling=0))
    record = companion.game.record
    page, (markdown, pictures) = Page(as_html(record)), as_markdown(record, "pictures")
    story = page.text.partition("The battle")[2]
    assert "Turn 3" in story and " mm" not in story
    assert not [each for each in ("knoll", "farmhouse", "grove", "copse") if each in story]
    assert not {"svg", "figure"} & set(page.tags)
    assert pictures == {} and "![" not in markdown


def test_a_note_and_a_photo_stand_under_their_turn_and_outlast_an_undo(companion):
    taps = fiddle(companion, 2, 200, meddling=0)
    while companion.game.view.turn < 2:
        next(taps)
    companion.remember("<b>Tea</b> *now*", PHOTO)
    companion.undo()
    while companion.game.view.turn < 4:
        next(taps)
    record = read_save(companion.game.save.path)[0]
    page, (markdown, pictures) = Page(as_html(record)), as_markdown(record, "pictures")
    assert "<b>Tea</b> *now*" in page.text.partition("Turn 2")[2].partition("Turn 3")[0]
    assert ("src", f"data:image/jpeg;base64,{PHOTO}") in page.attributes
    assert pictures == {"photo-01.jpg": JPEG} and "](pictures/photo-01.jpg)" in markdown


@pytest.mark.parametrize(
    ("note", "photo"), [(" ", ""), ("x" * 2001, ""), ("", '"><img>'), ("", "R0lGODlh")]
)
def test_a_bad_memo_is_refused_when_it_is_added_and_when_a_save_holds_it(companion, note, photo):
    with pytest.raises(BadInput):
        companion.remember(note, photo)
    path = companion.game.save.path
    assert read_save(path)[0].memos == []
    memo = {"turn": 1, "note": note.strip(), "photo": photo}
    with path.open("a") as file:
        print(json.dumps({"seats": {"default": "lone-shako"}, "memo": memo}), file=file)
    with pytest.raises(BadInput, match="damaged"):
        read_save(path)
