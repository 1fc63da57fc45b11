import re

import pytest
from playwright.sync_api import expect

from support.tabletop import Tabletop
from support.wire import Wire


@pytest.fixture
def table(page):
    return Tabletop(page).start()


def test_the_first_roll_comes_within_four_clicks_and_continue_leads_back(page):
    table = Tabletop(page)
    page.goto("/")
    page.locator('[data-scenario="patrol"]').get_by_role("button", name="Play British").click()
    page.wait_for_url("**/table.html*")
    table.wait().press("Begin the battle")
    table.does(table.click, "Munro").press("2 dice")
    assert table.man("Munro")["id"] in [line["figure"] for line in table.told("activation")]
    prompt = page.locator("#ask h2").text_content()
    page.get_by_role("link", name="Lonehand").click()
    page.get_by_role("link", name="Continue").click()
    expect(page.locator("#ask h2")).to_have_text(prompt)


def test_a_rank_is_deployed_in_one_drag_and_a_box_selects_it_for_an_order(table, page):
    table.button("Abel, Brown, Cole, Dunn").click()
    table.does(table.drag, table.on_screen(440, 875), table.on_screen(450, 875))
    assert [round(table.man(name)["y"], -1) for name in ("Abel", "Dunn")] in ([870] * 2, [880] * 2)
    table.press("Begin the battle")
    page.keyboard.down("Shift")
    table.drag(table.on_screen(415, 858), table.on_screen(540, 892))
    page.keyboard.up("Shift")
    expect(page.locator("#inspector h2")).to_have_text("Abel, Brown, Cole, Dunn")
    table.does(page.locator("#inspector .offer", has_text="Move").first.click)
    table.press("1 die", "Move: 4 men", "2 dice")
    before = table.man("Dunn")
    table.does(table.drag, table.over("Cole"), table.on_screen(640, 875))
    assert table.man("Dunn")["x"] > before["x"] + 50


def test_a_drag_shows_its_ruler_and_who_could_shoot_and_escape_calls_it_off(table, page):
    table.press("Begin the battle", "Munro", "2 dice")
    before = table.state()
    table.hold(table.over("Munro"), table.on_screen(700, 640))
    expect(page.locator(".ruler")).to_have_text("120 of 120 mm · full distance")
    expect(page.locator(".route")).to_have_count(1)
    table.page.keyboard.press("Escape")
    page.mouse.up()
    expect(page.locator(".ruler")).to_have_count(0)
    assert table.wait().state() == before
    arena = Tabletop(page).start("arena", {"Drogo": "human"}, 5)
    arena.hold(arena.over("Drogo"), arena.over("Fulke"))
    expect(page.locator(".threats")).to_contain_text("Cedric could shoot")
    expect(page.locator(".threats")).to_contain_text("Fulke could charge")


def test_typed_dice_are_a_tap_each_and_undo_takes_them_back(table, page):
    table.press("Begin the battle").button("Players").click()
    table.does(page.get_by_label("Dice").select_option, "mine").button("Close").click()
    table.press("Munro")
    expect(page.locator("#ask")).to_contain_text("7% risk of a turnover")
    table.press("2 dice")
    page.locator('[data-face="6"]').click()
    table.does(page.locator('[data-face="1"]').click)
    expect(page.locator("#caption")).to_contain_text("Munro rolls 6 1")
    table.press("Undo")
    expect(page.locator("#log")).not_to_contain_text("Munro rolls")
    expect(page.locator("#undone")).to_contain_text("1 past a roll")


def test_the_enemy_goes_step_by_step_with_his_dice_his_reason_and_his_rule(page):
    table = Tabletop(page, "step").start().press("Begin the battle")
    assert len(table.told("behaviour")) == 1
    expect(page.locator("#caption .die")).to_have_count(5)
    expect(page.locator("#caption")).to_contain_text(
        "Fabre: 2 actions. Nobody to shoot at. Move: toward Abel, the closest in the open."
    )
    expect(page.get_by_text("Cell 2/1")).to_be_hidden()
    page.get_by_label("Workings").check()
    expect(page.get_by_text("Cell 2/1")).to_be_visible()
    link = page.locator('#log [data-event="behaviour"] a')
    expect(link).to_have_text("L3 · our reconstruction")
    with page.expect_popup() as rules:
        link.click()
    expect(rules.value.locator("#rule-L3")).to_be_in_viewport()
    rules.value.close()
    table.press("Next step")
    assert len(table.told("behaviour")) == 2
    table.press("Instant")
    expect(page.locator("#ask h2")).to_have_text("British: who acts next?")


def test_the_umpire_moves_a_man_changes_his_state_and_gives_his_order(table, page):
    table.press("Begin the battle").button("Umpire").click()
    table.does(table.drag, table.over("Joly"), table.on_screen(600, 650))
    assert table.man("Joly")["y"] == pytest.approx(650, abs=2)
    table.click("Joly")
    table.does(page.locator('[data-condition="fallen"]').click)
    assert "fallen" in table.man("Joly")["marks"]
    table.press("French", "End the turn")
    expect(page.locator("#ask")).to_contain_text("You give this order as umpire")
    table.does(table.click, "Fabre")
    expect(page.locator('#log [data-event="ruling"]')).to_have_count(3)


def test_a_page_that_is_behind_catches_up_and_does_nothing(table, page, errors):
    action = {"state": int(table.state()), "do": "deploy"}
    action["places"] = [{"figure": 0, "x": 100, "y": 850}]
    page.request.post(f"/api/v1/games/{table.id}/actions", data=action)
    table.press("Begin the battle")
    expect(page.locator("#notice")).to_contain_text("Nothing was done")
    expect(page.locator('[data-figure="0"]')).to_have_attribute("transform", "translate(100 850)")
    assert table.view()["ask"]["kind"] == "deploy"
    assert re.search("409", errors.pop())


def test_until_he_rolls_a_click_on_another_man_picks_that_one_instead(table, page):
    table.press("Begin the battle", "Munro").click("Tarr")
    expect(page.locator("#ask h2")).to_contain_text("Tarr needs")
    table.wait().press("Another man", "Munro", "2 dice").click("Tarr")
    expect(page.locator("#inspector h2")).to_have_text("Tarr")
    expect(page.locator("#ask h2")).to_have_text("Munro has 2 actions.")


def test_the_page_says_when_the_server_is_gone_and_finds_it_again(page, errors):
    wire = Wire(page, "**/api/**")
    table = Tabletop(page).start()
    wire.cut = True
    table.button("Begin the battle").click()
    expect(page.locator("#notice")).to_contain_text("not running")
    wire.cut = False
    expect(page.locator("#notice")).to_be_hidden(timeout=20_000)
    assert table.press("Begin the battle").view()["turn"] == 2
    errors[:] = [error for error in errors if "ERR_FAILED" not in error]


def test_the_objective_and_the_turn_limit_stay_in_view(page):
    Tabletop(page).start("ford").press("Begin the battle")
    expect(page.locator("#mission")).to_contain_text("Hold the ford")
    expect(page.locator("#turn")).to_contain_text("of 40")
