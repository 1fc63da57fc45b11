"""The Rules page, and its options as the Odds page uses them."""

import json

from playwright.sync_api import expect

from lonehand.files.rulebooks import notes_of

MARKUP = '<img src=x onerror=alert(1)> & "*_|['
KEY = "options.1.chainmail"


def stored(page):
    return json.loads(page.evaluate(f"localStorage.getItem('{KEY}')"))


def test_a_link_shows_its_rule_and_every_rule_has_its_anchor_and_tag(page):
    page.goto("/rules.html?ruleset=shako#rule-Poor%20Shot")
    expect(page.locator(".sought")).to_contain_text("Lowers his shots.")
    expect(page.locator(".sought")).to_be_in_viewport()
    shown = page.locator(".rule").evaluate_all(
        "rules => rules.map((rule) => [rule.id, rule.querySelector('.tag').textContent])"
    )
    assert shown == [[f"rule-{rule.id}", rule.evidence] for rule in notes_of("shako").rules]
    page.goto("/rules.html?ruleset=shako#rule-10.1")
    expect(page.locator(".sought .id")).to_have_text(["10.1a", "10.1b", "10.1c", "10.1d"])


def test_search_and_the_filter_narrow_the_rules_and_a_link_widens_them_again(page):
    page.goto("/rules.html?ruleset=chainmail")
    shown = page.locator(".rule:visible .id")
    page.get_by_role("searchbox").fill("Heavy crossbow")
    expect(shown).to_have_text(["4.6", "4.7", "A11", "R10"])
    page.get_by_label("Only our own rulings").check()
    expect(shown).to_have_text(["4.6", "A11", "R10"])
    page.get_by_role("searchbox").fill("no source has one")
    page.get_by_role("link", name="6.4").click()
    expect(page.locator(".sought .id")).to_have_text("6.4")
    expect(page.locator(".sought")).to_be_in_viewport()


def test_a_switch_changes_the_odds_until_it_is_reset(page):
    odds = "/odds.html?attacker=two-handed+sword&defender=dagger&parry=never"
    dagger = page.locator(".odds tr", has_text="Defender wins").locator(".percent")
    page.goto("/rules.html?ruleset=chainmail")
    page.get_by_role("switch", name="light weapon leads").press("Space")
    expect(page.locator(".changed")).to_have_count(1)
    page.get_by_label("rear bonus").fill("11")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("from 0 to 10")
    assert stored(page) == {"light_weapon_leads": False}
    page.goto(odds)
    expect(dagger).to_contain_text("27.7%")
    expect(page.locator("#options")).to_contain_text("light weapon leads: off")
    page.get_by_role("link", name="Change them").click()
    page.get_by_role("button", name="Reset").click()
    expect(page.get_by_role("switch", name="light weapon leads")).to_be_checked()
    page.goto(odds)
    expect(dagger).to_contain_text("79.8%")
    expect(page.locator("#options")).to_be_hidden()


def test_stale_or_broken_stored_options_break_neither_page(page):
    page.goto("/odds.html")
    for text, left in [("null", {}), ('{"gone": 1, "rear_bonus": 2}', {"rear_bonus": 2})]:
        page.evaluate(f"text => localStorage.setItem('{KEY}', text)", text)
        page.goto("/odds.html")
        expect(page.locator(".odds")).to_be_visible()
        page.goto("/rules.html")
        expect(page.get_by_label("rear bonus")).to_have_value(str(left.get("rear_bonus", 1)))
        assert stored(page) == left
    expect(page.locator("#options .notice")).to_contain_text("gone")


def test_a_game_s_own_options_are_marked_and_the_page_leads_back_to_it(page):
    wanted = {"scenario": "patrol", "options": {"tie_order": "random"}}
    game = page.request.post("/api/v1/games", data=wanted).json()
    page.route("**/games/*", lambda route: retitled(route, MARKUP))
    page.goto(f"/rules.html?ruleset=shako&game={game['id']}#rule-4.1")
    expect(page.locator(".sought .id")).to_have_text("4.1")
    expect(page.locator("#game")).to_contain_text(MARKUP)
    expect(page.locator("#option-tie_order")).to_contain_text("This game: random")
    expect(page.get_by_label("tie order")).to_have_value("nearest")
    back = page.get_by_role("link", name="Back to the game")
    expect(back).to_have_attribute("href", f"/table.html?game={game['id']}")
    expect(back).to_be_in_viewport()


def retitled(route, title):
    route.fulfill(json=route.fetch().json() | {"title": title})


def test_the_rules_show_without_a_game_that_is_gone(page, errors):
    page.goto("/rules.html?ruleset=shako&game=gone#rule-U1")
    expect(page.locator(".sought .id")).to_have_text("U1")
    expect(page.locator("#game")).to_be_hidden()
    assert "404" in errors.pop()
