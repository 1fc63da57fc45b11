import re

from playwright.sync_api import expect

from lonehand.files.rulebooks import DATA
from lonehand.files.scenarios import load
from lonehand.game.session import Game

from support.tabletop import Tabletop

ODD = "<img src=x onerror=alert(1)> &"


def open_in_replay(page, scenario, tmp_path):
    game = Game.new(load(scenario, {}), 3, {}, save=tmp_path / "game.jsonl")
    game.run()
    page.goto("/")
    page.locator("#file").set_input_files(tmp_path / "game.jsonl")
    expect(page.locator("body")).to_have_attribute("data-moment", "0")
    return game


def test_a_saved_game_is_scrubbed_through_and_played_on_as_a_new_one(page, tmp_path):
    table = Tabletop(page)
    game = open_in_replay(page, "arena", tmp_path)
    old = table.id
    expect(page.locator(".figure")).to_have_count(14)
    page.locator("#scrubber").press("End")
    expect(page.locator(".figure")).to_have_count(1)
    expect(page.locator("#log li")).to_have_count(len(game.events()))
    expect(page.locator("#fork")).to_be_disabled()
    page.locator("#scrubber").fill("12")
    expect(page.locator("body")).to_have_attribute("data-moment", "12")
    page.get_by_role("button", name="Forward").click()
    expect(page.locator("body")).to_have_attribute("data-moment", "13")
    standing = page.locator(".figure").count()
    page.locator("#fork").click()
    expect(page.locator("#ask h2")).to_have_text("Whom will you play?")
    expect(page.locator(".figure")).to_have_count(standing)
    assert table.id != old


def test_names_stay_text_in_every_page(page, tmp_path):
    text = (DATA / "scenarios" / "dragoon-at-the-wood.toml").read_text(encoding="utf-8")
    text = re.sub(r'^(title|name|first) = "(.*)"', rf'\1 = "{ODD}\2"', text, flags=re.MULTILINE)
    (tmp_path / "odd.toml").write_text(text, encoding="utf-8")
    table = Tabletop(page)
    open_in_replay(page, str(tmp_path / "odd.toml"), tmp_path)
    page.locator("#fork").click()
    page.wait_for_url("**/table.html*")
    table.wait().button("Umpire").click()
    man = next(each for each in table.view()["scene"]["figures"] if ODD in each["name"])
    table.click(man)
    expect(page.locator("#inspector h2")).to_have_text(man["name"])
    table.button("Players").click()
    expect(page.locator("dialog")).to_contain_text(ODD)
    for address in ("", f"/api/v1/games/{table.id}/report", "/"):
        if address:
            page.goto(address)
        expect(page.locator("body")).to_contain_text(ODD)
        expect(page.locator('img[src="x"]')).to_have_count(0)
