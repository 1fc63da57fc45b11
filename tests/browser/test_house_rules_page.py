"""House rules typed on the Rules page."""

import shutil

import pytest
from playwright.sync_api import expect

PASTE = """(input, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(autouse=True)
def folder(served_home):
    """The other browser tests share this server, and play by our rules."""
    yield served_home / "house-rules"
    shutil.rmtree(served_home / "house-rules", ignore_errors=True)


def cell(page, label):
    return page.locator(f'[aria-label="{label}"]')


def test_a_corrected_musket_is_followed_by_the_odds_and_kept_by_a_new_game(page, errors):
    page.goto("/rules.html?ruleset=shako")
    page.locator("#search").fill("weapons musket")
    expect(page.locator("#tables .entry:visible th")).to_have_text(["musket"])
    bands = cell(page, "musket, bands")
    bands.fill("4, x")
    bands.press("Enter")
    expect(page.locator("#table-weapons .problem:visible")).to_contain_text("whole number")
    assert "400" in errors.pop()
    bands.fill("4 0 -2")
    bands.press("Enter")
    expect(page.locator(".changed")).to_have_text("↺ ours: 2, 0, -2")
    expect(page.locator('[id="rule-7.3"] .tag')).to_have_text("house rule")
    game = page.request.post("/api/v1/games", data={"scenario": "patrol"}).json()["id"]

    page.goto("/odds.html?ruleset=shako&calculator=shot&attacker=Q4+C2+musket")
    expect(page.locator("#house-rules")).to_contain_text("musket, bands: 4, 0, -2")
    expect(page.locator("#result")).to_contain_text("+4")
    page.locator("#house-rules a").click()
    cell(page, "Back to ours: musket, bands").click()
    expect(page.locator("#house")).to_contain_text("There are none")

    page.goto(f"/rules.html?ruleset=shako&game={game}")
    expect(bands).to_have_value("4, 0, -2")
    expect(bands).to_be_disabled()
    expect(page.locator("#game a").first).to_have_attribute("href", f"/table.html?game={game}")


def test_behaviours_are_typed_by_their_first_letters_or_pasted_and_a_reset_is_undone(page):
    lines = page.locator("#house-lines li")
    page.goto("/rules.html?ruleset=shako")
    cell(page, "foot loaded, Q1 C0").focus()
    for letters in ("a,j", "move t"):
        page.keyboard.type(letters)
        page.keyboard.press("Tab")
    expect(lines).to_contain_text(["C0: Aim shot, Join combat (", "C1: Move to cover ("])

    rest = "\tReload\tReload\tReload\r\n"
    block = f'\t0\t1\t2\t3\r\n1\t"Move\nShoot"{rest}2\tReload{rest}3\tReload{rest}'
    cell(page, "mounted, Q1 C1").evaluate(PASTE, block)
    expect(page.locator(".problem:visible")).to_contain_text("do not fit")
    cell(page, "mounted, Q1 C0").evaluate(PASTE, block)
    expect(cell(page, "mounted, Q1 C0")).to_have_value("Move, Shoot")
    expect(lines).to_have_count(14)

    page.locator("#house button", has_text="Reset all").click()
    expect(page.locator(".changed")).to_have_count(0)
    page.locator("#house button", has_text="Undo").click()
    expect(lines).to_have_count(14)


def test_a_damaged_file_is_mended_on_the_page_and_can_then_be_added_to(page, folder):
    folder.mkdir()
    (folder / "chainmail.toml").write_text("[options]\nrear_bonus = <b>two</b>")
    page.goto("/rules.html?ruleset=chainmail")
    expect(page.locator("#house .trouble")).to_contain_text("<b>two</b>")
    page.locator("#house textarea").fill("[options]\nrear_bonus = 2")
    page.locator("#house .primary").click()
    page.locator("#set-light_weapon_leads").click()
    cell(page, "Name of your melee weapon").fill("war hammer")
    page.keyboard.press("Enter")
    expect(cell(page, "war hammer, class")).to_be_focused()
    cell(page, "Remove war hammer").click()
    expect(page.locator("#house-lines li")).to_have_text(
        ["light weapon leads: no (ours: yes)", "rear bonus: 2 (ours: 1)"]
    )
