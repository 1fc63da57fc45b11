"""Drawing a Chainmail battle, and playing it."""

import pytest
from playwright.sync_api import expect

from support.drawing_board import DrawingBoard


def test_a_castle_is_drawn_and_manned_and_then_played(page):
    board = DrawingBoard(page, "ruleset=chainmail").tab("Terrain")
    board.take("rampart").drag((0, 12), (24, 12), (48, 12)).take("gate").click((24, 12.6))
    board.take("ladder").drag((10, 16), (10, 14), (10, 13))
    west, east, gate, _ = board.draft()["terrain"]
    ends = [west["line"][1], *gate["line"], east["line"][0]]
    assert ends == [pytest.approx([x, 12], abs=0.25) for x in (21, 22.5, 25.5, 27)]

    board.tab("Men").press("Battle between sides")
    page.get_by_label("Or one at a time").first.select_option("knight")
    board.wait().press("Place", within='[aria-label="Side 1"]').click((24, 32))
    board.type("Kit", "lance, sword, plate, barded", "#inspector")
    expect(page.locator("#inspector .faint").first).to_contain_text("barded")
    page.locator("#inspector").get_by_label("Leader").click()
    expect(page.locator("#inspector .faint").first).to_contain_text("leader")
    board.paste("Paste or build a squad", "Wat: archer, short bow, dagger")
    page.locator('[aria-label="Side 2"]').get_by_label("Holds a castle").click()
    board.wait().press("Wat", within="#panel").type("Kit", "lance", "#inspector")
    expect(page.get_by_text("Wat, kit:")).to_be_visible()
    stormers, garrison = board.draft()["squads"]
    assert {"barded horse", "leader"} <= set(stormers["figures"][0]["kit"].split(", "))
    assert garrison["castle"] and "lance" not in garrison["figures"][0]["kit"]
    expect(page.locator("#check button")).to_contain_text(["Nobody can reach this ground"])

    board.press("Play").button("Play Side 1").click()
    page.wait_for_url("**/table.html*")
    assert "leader" in board.table.wait().man("Knight 1")["marks"]


def test_the_gatehouse_is_kept_as_it_was_but_for_the_change(page):
    board = DrawingBoard(page, "scenario=gatehouse").tab("Options")
    before = page.request.get("/api/page/scenarios/gatehouse/draft").json()["scenario"]
    page.get_by_label("Turn sequence").select_option("simultaneous")
    after = board.wait().download()
    assert after["options"]["turn_sequence"] == "simultaneous"
    assert (after["squads"], after["terrain"]) == (before["squads"], before["terrain"])
    assert "squads" not in board.tab("Men").press("Free-for-all").draft()
    assert "wins_at_limit" not in board.draft()
