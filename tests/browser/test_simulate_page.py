"""The Simulate page, from the form to the replay of one of its games."""

import re

from playwright.sync_api import expect


def test_a_run_is_watched_cancelled_found_again_and_looked_into(page, errors):
    page.goto("/simulate.html?scenario=duel")
    page.get_by_role("button", name="player all=rush").wait_for()
    variant = page.get_by_label("Variant 1", exact=True)
    variant.fill("remove <b>nobody</b>")
    variant.press("Enter")
    expect(variant).to_have_accessible_description(re.compile("<b>nobody</b>"))
    expect(page.get_by_role("button", name="Run")).to_be_visible()
    assert "400" in errors.pop()
    variant.fill("")
    page.get_by_role("button", name="player all=rush").click()
    page.get_by_role("spinbutton", name="Games").fill("100000")
    page.get_by_role("button", name="Run").click()

    seed = page.get_by_label("Any seed")
    seed.fill("12")
    expect(page.locator("#terms code")).not_to_have_text(page.inner_text("#terms code"))
    expect(seed).to_be_focused()
    expect(seed).to_have_value("12")

    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#tally")).to_contain_text("cancelled")
    page.reload()
    expect(variant).to_have_value("player all=rush")
    expect(page.locator("#outcomes")).to_contain_text("Drawn")
    page.get_by_role("button", name="A typical game").click()
    expect(page.get_by_role("button", name="Play on from here")).to_be_enabled()
