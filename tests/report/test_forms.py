import io
import re
import zipfile
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from lonehand.files.scenarios import load
from lonehand.game.saves import read_save
from lonehand.game.session import Game
from lonehand.render.report import as_html, as_markdown, as_zip

from support import arenas, battles
from support.reports import ODD, Page, finished

SAVES = sorted((Path(__file__).parent.parent / "data" / "saves").glob("*.jsonl"))


def rendered(markdown):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


@pytest.mark.parametrize(("scenario", "author"), [("arena", "Gygax"), ("outpost", "Laliscia")])
def test_the_page_has_a_map_for_each_turn_and_needs_nothing_outside_itself(scenario, author):
    game = finished(scenario, 3)
    html = as_html(game.record)
    page = Page(html)
    assert page.tags.count("figure") == game.view.turn + 1
    assert not {"script", "link", "img", "image", "iframe"} & set(page.tags)
    wanted = {value for name, value in page.attributes if name.endswith(("href", "src"))}
    wanted |= set(re.findall(r"url\((.*?)\)", html))
    assert wanted and wanted <= {f"#{value}" for name, value in page.attributes if name == "id"}
    for words in (
        "The forces",
        "Casualties",
        "The tree of kills",
        "Luck",
        "The default options were used.",
        author,
    ):
        assert words in page.text


def test_the_zip_holds_the_markdown_and_each_picture_that_it_shows():
    game = finished("outpost", 3)
    archive = zipfile.ZipFile(io.BytesIO(as_zip(game.record)))
    page = rendered(archive.read("report.md").decode())
    shown = [unquote(value) for name, value in page.attributes if name == "src"]
    assert sorted([*shown, "report.md"]) == sorted(archive.namelist())
    assert len(shown) == game.view.turn + 2  # The deployment, and the key.
    assert page.tags.count("table") == 4
    for name in shown:
        svg = archive.read(name).decode()
        ids = {each.get("id") for each in ElementTree.fromstring(svg).iter()}
        assert set(re.findall(r'(?:url\(|href=")#([^)"]+)', svg)) <= ids


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_a_kept_save_has_a_report(path):
    record = read_save(path)[0]
    turns = len(arenas.of(record.events(), "turn"))
    assert Page(as_html(record)).tags.count("figure") == (0 if record.header.asked else turns + 1)
    assert f"### Turn {turns}" in as_markdown(record, "pictures")[0]


@pytest.mark.parametrize("scenario", ["arena", "patrol"])
def test_a_game_with_no_turn_played_shows_its_deployment_and_claims_no_more(scenario):
    record = Game.new(load(scenario, {}), 1, {}, auto=False).record
    for text in (Page(as_html(record)).text, as_markdown(record, "pictures")[0]):
        assert "No turn has been played yet." in text and "Deployment" in text
        assert "Casualties" not in text and "Luck" not in text


def odd_squads():
    wood = battles.area("wood", 0, 0, 400, 400) | {"name": f"{ODD} wood"}
    squads = [
        {"name": f"{ODD} side", "figures": [battles.figure(f"1. {ODD}", 100, 100)]},
        {"name": "Blue", "figures": [battles.figure(f"# {ODD}", 150, 100)]},
    ]
    more = {"squads": squads, "title": ODD, "description": f"- {ODD}\n\n    ~~x~~ &lt;"}
    return arenas.bots_play(battles.scenario([], [], [wood], (400, 400), more=more), "rush")


def odd_men():
    return arenas.bots_play(arenas.scenario(arenas.man(f"1. {ODD}", 5, 5), arenas.man(ODD, 9, 5)))


@pytest.mark.parametrize("play", [odd_squads, odd_men])
def test_names_stay_text_in_the_page_the_markdown_and_the_pictures(play):
    record = play().record
    markdown, pictures = as_markdown(record, "my (odd) pictures")
    post = rendered(markdown)
    assert post.tags.count("img") == len(pictures)
    assert not {"em", "ol", "a", "code", "s"} & set(post.tags)
    for page in (Page(as_html(record)), post):
        assert f"1. {ODD}" in page.text
        assert "onerror" not in dict(page.attributes)
        assert page.text.count("<img") >= page.text.count(ODD) > 5
    for svg in pictures.values():
        assert not [each for each in ElementTree.fromstring(svg).iter() if "img" in each.tag]
