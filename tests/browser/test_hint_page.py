"""Choosing the tactician, and taking its advice."""

from playwright.sync_api import expect

from support.tabletop import Tabletop
from support.wire import Wire


def test_the_tactician_is_seated_with_its_style_and_a_hint_is_taken_by_key(page):
    wire = Wire(page, "**/hints")
    page.goto("/")
    card = page.locator("[data-scenario=dragoon-at-the-wood]")
    card.get_by_role("button", name="Set up").click()
    expect(page.get_by_label("Strength for").last).to_be_hidden()
    page.get_by_label("Who plays").last.select_option("tactician")
    page.get_by_label("Strength for").last.select_option("quick")
    page.get_by_label("Temperament for").last.select_option("bold")
    expect(page.get_by_role("dialog")).to_contain_text("Bold: ")
    page.get_by_label("Seed").fill("1")
    table = Tabletop(page)
    page.get_by_role("button", name="Begin").click()
    page.wait_for_url("**/table.html*")
    assert table.wait().view()["sides"][-1]["player"] == "tactician-quick-bold"
    if table.view()["ask"]["kind"] == "deploy":
        table.press("Begin the battle")

    wire.hold_next()
    page.keyboard.press("h")
    expect(page.locator("#inspector")).to_contain_text("thinking")
    wire.held().continue_()
    advised = page.locator("#inspector .offer").get_attribute("data-answer")
    with page.expect_request("**/actions") as sent:
        table.does(page.keyboard.press, "1")
    assert sent.value.post_data_json["answer"] == advised
    expect(page.locator("#inspector")).to_be_hidden()


def test_the_table_shows_the_advice_and_not_an_offer_that_slid_under_a_resting_mouse(page):
    table = Tabletop(page).start("dragoon-at-the-wood", {"all": "human"}, seed=1)
    table.press("Begin the battle")
    for offer in (0, 2):  # The first man, with three dice.
        table.does(page.locator("#ask .offer").nth(offer).click)
    page.keyboard.press("h")
    expect(page.locator("#inspector .offer")).to_be_visible()
    ghost = page.locator("#table .ghost").first
    advised, other = ghost.bounding_box(), page.locator("#ask [data-answer=back]")
    other.locator("..").dispatch_event("pointerenter")
    assert ghost.bounding_box() == advised
    other.hover()
    assert ghost.bounding_box() != advised
