"""The Balance page, from the form to its proposal in the editor."""

from playwright.sync_api import expect

from support.balances import DUEL


def test_a_proposal_is_found_and_opened_in_the_editor(page, served_home):
    path = served_home / "scenarios" / "lopsided.toml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(DUEL)
    page.goto("/balance.html?scenario=lopsided")
    expect(page.locator("#bots :checked")).to_have_count(5)
    for box in page.locator("#bots > label").filter(has_not_text="rush").all():
        box.uncheck()
    page.get_by_label("Games for each bot").fill("40")
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#findings")).to_contain_text("It is not fair: Rich won")
    page.get_by_role("link", name="Open it in the editor").click()
    expect(page.locator("#title")).to_have_text("<b>Unfair</b> (balanced)")
    expect(page.locator("#notice")).to_contain_text("with this change made")
    assert path.read_text() == DUEL
    path.unlink()
