"""The roster box, on its own page and on a phone."""

from playwright.sync_api import expect

from support.phones import PHONE, Phone

FRENCH = "French\n1x French line officer\n2x French line infantry\n"
BRITISH = "British\n1x British line officer\n6x British line infantry\n"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_list_is_settled_built_on_kept_and_found_again(page):
    page.goto("/roster.html")
    text, tally = page.get_by_label("Roster", exact=True), page.locator(".roster-tally")
    text.fill(f"{FRENCH}2 chaseurs\n3 <img src=x> wombats\n")
    expect(tally).to_contain_text("2 lines to settle")
    expect(page.locator(".roster-echo")).to_contain_text("<img src=x>")
    expect(page.get_by_text("Take to the editor")).to_be_disabled()
    press(page, "French chasseur")
    expect(tally).to_contain_text("1 line to settle")
    press(page, "Leave this line out")
    press(page, "Build")
    press(page, "One more: French line infantry")
    expect(tally).to_have_text("French: 6 men, 222 points")

    page.reload()
    press(page, "Keep")
    press(page, "Clear")
    press(page, "Open French")
    expect(tally).to_have_text("French: 6 men, 222 points")
    name = page.get_by_label("Name to keep it by")
    text.fill(BRITISH)
    expect(name).to_have_value("British")
    press(page, "Undo")
    expect(name).to_have_value("French")
    press(page, "Redo")
    expect(text).to_have_value(BRITISH)
    press(page, "Undo")
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert len(download.value.path().read_text(encoding="utf-8-sig").splitlines()) == 7


def test_two_lists_taken_to_a_real_table_in_turn_face_each_other(page):
    for text, tallies in [(FRENCH, ["3 men", "0 men"]), (BRITISH, ["3 men", "7 men"])]:
        page.goto("/roster.html")
        page.get_by_label("Roster", exact=True).fill(text)
        press(page, "Play at a real table")
        expect(page.locator(".strength")).to_contain_text(tallies)


def test_a_file_that_is_too_large_or_no_list_changes_nothing(page, errors):
    page.goto("/roster.html")
    text = page.get_by_label("Roster", exact=True)
    for content, trouble in [
        (FRENCH.encode(), ""),
        (b"x" * 2_000_001, "2 MB"),
        (b"\0", "not a text"),
    ]:
        file = {"name": "men.txt", "mimeType": "text/plain", "buffer": content}
        page.locator("[type=file]").set_input_files(file)
        expect(page.locator("[role=alert]")).to_contain_text(trouble)
        expect(text).to_have_value(FRENCH)
    assert "400" in errors.pop()  # The large one never left the browser.


def test_on_a_phone_a_list_of_two_squads_fills_both_sides_and_plays(new_page):
    phone = Phone(new_page(PHONE, has_touch=True, is_mobile=True)).open("?new=shako")
    page = phone.page
    phone.press("Use a roster")
    page.locator("textarea").fill("Heavy foot: sword, chain, shield")
    expect(page.locator(".roster-echo")).to_contain_text("looks like a list for Chainmail")
    page.locator("textarea").fill(f"{FRENCH}\n{BRITISH}")
    phone.press("Close")
    phone.press("Use a roster")
    phone.press("Use these men")
    expect(page.locator(".strength")).to_have_text(["3 men, 112 points", "7 men, 216 points"])
    expect(page.locator(".warning")).to_contain_text("unequal")
    assert phone.begin().view()["sides"] == ["French", "British"]
