"""Playing without a mouse."""

import pytest
from playwright.sync_api import expect

from support.chromium import TABLET
from support.tabletop import Tabletop


def view_box(page):
    return [float(each) for each in page.locator("#table").get_attribute("viewBox").split()]


def touch(page, *frames):
    """Each frame has a point for each finger."""
    screen = page.context.new_cdp_session(page)
    for number, fingers in enumerate([*frames, []]):
        kind = "touchStart" if number == 0 else "touchMove" if fingers else "touchEnd"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_on_a_tablet_a_finger_picks_and_drags_and_two_zoom(new_page):
    page = new_page(TABLET, has_touch=True)
    table = Tabletop(page).start().press("Begin the battle")
    table.does(page.touchscreen.tap, *table.over("Munro")).press("2 dice")
    x, y = table.over("Munro")
    before = table.man("Munro")
    table.does(touch, page, [(x, y)], [(x + 20, y - 20)], [(x + 40, y - 40)])
    assert table.man("Munro")["y"] < before["y"] - 30
    width = view_box(page)[2]
    touch(page, [(380, 300), (440, 300)], [(350, 300), (470, 300)], [(320, 300), (500, 300)])
    assert view_box(page)[2] == pytest.approx(width / 3, rel=0.2)
    assert page.evaluate("document.documentElement.scrollHeight") <= TABLET["height"]


def test_the_wheel_zooms_and_a_drag_of_the_ground_pans(page):
    table = Tabletop(page).start()
    width = view_box(page)[2]
    page.mouse.move(470, 300)
    page.mouse.wheel(0, -500)
    expect(page.locator("#follow")).to_have_attribute("aria-pressed", "false")
    left, _, zoomed, _ = view_box(page)
    assert zoomed < width / 2
    table.drag((470, 300), (400, 300))
    assert view_box(page)[0] > left


def test_a_man_can_be_picked_moved_and_taken_back_by_keys_alone(page):
    table = Tabletop(page).start()
    key = page.keyboard.press
    table.does(key, "1")
    for _ in range(7):
        key("n")
    expect(page.locator("#spoken")).to_contain_text("Munro")
    table.does(key, "Enter").does(key, "2")
    before = table.man("Munro")
    for name in ("m", "ArrowUp", "ArrowUp", "ArrowRight"):
        key(name)
    table.does(key, "Enter")
    assert table.man("Munro")["y"] < before["y"]
    assert table.does(key, "u").man("Munro") == before
