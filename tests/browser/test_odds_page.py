"""The Odds page, used as a player uses it."""

from playwright.sync_api import expect

from support.chromium import TABLET
from support.wire import Wire

MARKUP = '<img src=x onerror=alert(1)> & "*_|['


def figure(page, name):
    return page.get_by_role("group", name=name)


def row(page, label):
    return page.locator(".odds tr", has_text=label)


def test_pickers_and_text_follow_each_other_and_the_address_can_be_shared(page):
    page.goto("/odds.html?attacker=sword&defender=mace")
    attacker, defender = figure(page, "Attacker"), figure(page, "Defender")
    defender.get_by_role("textbox").fill("Flail")
    expect(defender.get_by_label("In hand")).to_have_value("flail")
    page.get_by_label("Attack from").select_option("left")
    expect(row(page, "Attacker wins")).to_contain_text("70.6%12/17")
    expect(page.get_by_label("Round 1")).to_contain_text("First: he attacks from the left.")
    attacker.get_by_label("Shield").check()
    attacker.get_by_label("Also carries: add").select_option("dagger")
    expect(attacker.get_by_role("textbox")).to_have_value("sword, no armor, shield, dagger")
    page.reload()
    expect(attacker.get_by_label("Shield")).to_be_checked()
    expect(page.get_by_label("Attack from")).to_have_value("left")
    attacker.get_by_label("Remove dagger").press("Enter")
    expect(attacker.get_by_role("textbox")).to_have_value("sword, no armor, shield")


def test_a_lance_is_refused_until_he_is_given_a_horse(page):
    page.goto("/odds.html?attacker=sword&defender=pike")
    attacker = figure(page, "Attacker")
    expect(attacker.get_by_label("Armor")).to_have_value("no armor")
    expect(row(page, "Attacker wins")).to_be_visible()
    attacker.get_by_label("In hand").select_option("lance")
    expect(attacker.get_by_role("alert")).to_contain_text("lance needs a horse")
    attacker.get_by_label("Horse", exact=True).select_option("barded heavy horse")
    page.get_by_label("Aim, against a rider").select_option("unhorse")
    expect(attacker.get_by_role("textbox")).to_have_value("lance, no armor, barded heavy horse")
    expect(page.get_by_label("Round 2")).to_contain_text("Defender's pike, to unhorse 8+")
    expect(page.get_by_label("Round 2")).to_contain_text("Attacker's horse 7+")


def test_bad_text_is_explained_beside_its_field_and_stays_text(page):
    page.goto("/odds.html")
    expect(row(page, "Attacker wins")).to_be_visible()
    figure(page, "Defender").get_by_role("textbox").fill(MARKUP)
    expect(figure(page, "Defender").get_by_role("alert")).to_contain_text("<img src=x onerror")
    expect(page.locator(".odds, main img")).to_have_count(0)
    figure(page, "Defender").get_by_label("In hand").select_option("pike")
    expect(row(page, "Attacker wins")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_answer_that_comes_late_is_not_shown(page):
    wire = Wire(page, "**/duel")
    page.goto("/odds.html?attacker=sword&defender=flail")
    expect(row(page, "Attacker wins")).to_be_visible()
    wire.hold_next()
    page.get_by_label("Attack from").select_option("rear")
    held = wire.held()
    page.get_by_label("Attack from").select_option("left")
    expect(row(page, "Attacker wins")).to_contain_text("12/17")
    with page.expect_request_finished():
        held.continue_()
    page.evaluate("fetch('/api/page/rules').then((reply) => reply.json())")
    assert "12/17" in row(page, "Attacker wins").inner_text()
    assert page.get_by_label("Attack from").input_value() == "left"


def test_a_cell_of_the_heat_map_opens_its_duel_by_keyboard_and_back_returns(page):
    page.goto("/odds.html?calculator=chart&attacker=sword,dagger&from=left")
    cells = page.locator(".heat td a")
    expect(cells).to_have_count(80, timeout=20_000)
    cells.first.focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    percent = page.locator(":focus").inner_text()
    page.keyboard.press("Enter")
    expect(figure(page, "Defender").get_by_role("textbox")).to_have_value("mace, leather")
    expect(row(page, "Attacker wins")).to_contain_text(percent)
    page.go_back()
    expect(cells.first).to_be_visible()


def test_a_shot_and_an_activation_by_touch_on_a_tablet(new_page):
    page = new_page(TABLET, has_touch=True)
    page.goto("/odds.html?ruleset=shako&defender=Q4+C2")
    page.get_by_role("link", name="Shot").tap()
    figure(page, "Attacker").get_by_label("Ready-made").select_option("British rifleman")
    page.get_by_label("Range band").select_option("2")
    page.get_by_label("Cover").select_option("light")
    page.get_by_label("Aimed shot").tap()
    expect(row(page, "Defender killed")).to_contain_text("13.9%5/36")
    marksman = page.locator(".terms li", has_text="Marksman").get_by_role("link")
    expect(marksman).to_have_attribute("href", "/rules.html?ruleset=shako#rule-Marksman")
    assert page.evaluate("document.documentElement.scrollWidth") == TABLET["width"]
    page.get_by_role("link", name="Activation").tap()
    expect(page.get_by_role("heading", name="3 dice: 50% turnover")).to_be_visible()
