from lonehand.render.report import as_html

from support.reports import finished

A4 = {"width": 688, "height": 1016}
"""Within the report's margins, in CSS pixels."""


def test_the_story_can_be_rewritten_and_each_turn_prints_whole(new_page):
    page = new_page(A4)
    page.set_content(as_html(finished("duel", 1).record))
    page.locator(".story p").last.click()
    page.keyboard.type("Huzzah!")
    assert "Huzzah!" in page.content()
    assert page.locator(".hint").is_visible()

    page.emulate_media(media="print")
    assert not page.locator(".hint").is_visible()
    turns = page.locator(".turn").evaluate_all(
        "turns => turns.map(turn => [getComputedStyle(turn).breakInside, turn.offsetHeight])"
    )
    assert turns and all(rule == "avoid" and tall < A4["height"] for rule, tall in turns)
    assert page.evaluate("document.documentElement.scrollWidth") <= A4["width"]
