"""A Chainmail side's move, by mouse."""

import pytest
from playwright.sync_api import expect

from support.tabletop import Tabletop


def test_a_side_gives_its_orders_singly_and_together(page):
    table = Tabletop(page).start(
        "raid", {"all": "human"}, options={"turn_sequence": "simultaneous"}
    )
    table.press("Begin the battle")
    view = table.view()
    figures, waiting = view["scene"]["figures"], view["ask"]["movable"]
    one, other, last = (figures[waiting[at]] for at in (0, 1, -1))
    foe = next(each for each in figures if each["side"] != one["side"])
    step = 2 if foe["y"] > last["y"] else -2

    table.does(table.drag, table.over(last), table.on_screen(last["x"] + 0.5, last["y"] + step))
    expect(page.locator(".ordered .ghost")).to_have_count(1)

    table.click(one)
    expect(page.locator("#table .outline.move")).to_have_count(1)
    page.keyboard.down("Shift")
    table.click(other)
    page.keyboard.up("Shift")
    table.click(foe)
    table.press(f"All against {foe['name']}")
    expect(page.locator(".ordered .ghost")).to_have_count(3)
    expect(page.locator(".figure.open")).to_have_count(len(waiting) - 3)

    table.press("Stand", "Stand")
    moved = {line["figure"] for line in table.told("move")}
    assert moved == {one["id"], other["id"], last["id"]}
    assert table.man(last["name"])["y"] == pytest.approx(last["y"] + step, abs=0.2)
