"""The Balance page, from the form to its proposal in the editor."""

import pytest
from playwright.sync_api import expect

from support.balances import DUEL
from support.wire import Wire

TEXT = DUEL.replace('"Rich"', '"<i>Rich"')


@pytest.fixture
def lopsided(served_home):
    folder = served_home / "scenarios"
    folder.mkdir(exist_ok=True)
    others = set(folder.glob("*.toml"))
    (folder / "lopsided.toml").write_text(TEXT)
    yield folder / "lopsided.toml"
    for path in set(folder.glob("*.toml")) - others:
        path.unlink()


def run(page, games, **unticked):
    page.goto("/balance.html?scenario=lopsided")
    expect(page.locator("#bots :checked")).to_have_count(5)
    for box in page.locator("#bots > label").filter(**unticked).all():
        box.uncheck()
    page.get_by_label("Games for each bot").fill(str(games))
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Run").click()


def test_a_first_estimate_shows_while_it_plays_and_outlasts_cancel_and_reload(page, lopsided):
    run(page, 10_000, has_text="rush")
    expect(page.locator("#findings")).to_contain_text("That rests on")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#tally")).to_contain_text("Stopped: cancelled")
    page.reload()
    expect(page.locator("#findings")).to_contain_text("The verdict so far")
    expect(page.locator("#bots :checked")).to_have_count(4)
    expect(page.locator("#advice")).to_have_count(0)


def test_a_proposal_is_saved_from_the_editor_beside_the_scenario(page, lopsided):
    run(page, 40, has_not_text="rush")
    expect(page.locator("#findings")).to_contain_text("It is not fair: <i>Rich won")
    kit = page.locator("#advice code").inner_text().partition(": ")[2]
    page.get_by_role("link", name="Open it in the editor").click()
    expect(page.locator("#notice")).to_contain_text("with this change made")
    page.locator("#balance").click()
    expect(page.locator("#welcome-title")).to_have_text("<b>Unfair</b> (balanced)")
    assert (lopsided.parent / "b-unfair-b-balanced.toml").read_text().count(kit) > TEXT.count(kit)
    assert lopsided.read_text() == TEXT


@pytest.mark.parametrize("name", ["balance", "simulate"])
def test_run_cannot_be_pressed_before_the_form_is_filled_in(page, name):
    wire = Wire(page, "**/api/page/scenarios")
    wire.hold_next()
    page.goto(f"/{name}.html?scenario=duel")
    held = wire.held()
    expect(page.locator("#run")).to_be_disabled()
    held.continue_()
    expect(page.locator("#run")).to_be_enabled()
