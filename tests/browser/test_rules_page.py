"""The Rules page and its finder."""

from playwright.sync_api import expect

from lonehand.files.rulebooks import notes_of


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


def test_the_rules_show_without_a_game_that_is_gone(page, errors):
    page.goto("/rules.html?ruleset=shako&game=gone#rule-U1")
    expect(page.locator(".sought .id")).to_have_text("U1")
    expect(page.locator("#game")).to_be_hidden()
    expect(page.locator("#trouble")).to_contain_text("no saved game")
    assert "404" in errors.pop()
