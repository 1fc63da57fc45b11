"""The start page: the player's own men and scenarios."""

from playwright.sync_api import expect

from lonehand.files import library

GUARDS = "<b>Hay</b> Q3 C2 sword, pistol, Leader @ 60\n3 Guardsmen Q3 C2 musket @ 40 each"


def test_own_men_take_over_a_side_with_a_warning_and_play(page):
    page.goto("/")
    page.locator("[data-scenario=ford]").get_by_role("button", name="Set up").click()
    page.get_by_role("button", name="My own men").first.click()
    page.locator(".roster-dialog textarea").fill(GUARDS)
    page.get_by_role("button", name="Use these men").click()
    expect(page.get_by_role("dialog")).to_contain_text("British 4 men, 180 points")
    expect(page.get_by_role("dialog")).to_contain_text("unequal")
    page.get_by_role("button", name="Begin").click()
    page.wait_for_url("**/table.html*")
    expect(page.locator("body")).to_contain_text("British: 4 figures, 180 points")


def test_a_scenario_file_is_brought_in_and_removed(page):
    duel = library.built_in_paths()["duel"].read_bytes().replace(b"A duel", b"<i>Club</i> night")
    page.goto("/")
    page.locator("#scenario-file").set_input_files(
        {"name": "club.toml", "mimeType": "text/plain", "buffer": duel}
    )
    card = page.locator("#own .scenario", has_text="<i>Club</i> night")
    expect(card).to_contain_text("2 figures")
    simulate = f"/simulate.html?scenario={card.get_attribute('data-scenario')}"
    expect(card.get_by_role("link", name="Simulate")).to_have_attribute("href", simulate)
    card.get_by_role("button", name="Remove").click()
    expect(page.locator("#news")).to_contain_text("earlier")
    expect(card).to_have_count(0)
