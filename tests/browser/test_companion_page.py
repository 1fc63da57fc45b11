"""Setting up and playing on a phone, by taps."""

import base64
import json

import pytest

from support.phones import PHONE, Phone
from support.real_tables import first_answer
from support.wire import Wire

MARKUP = "<img src=x>3, hat"


@pytest.fixture
def phone(new_page):
    return Phone(new_page(PHONE, has_touch=True, is_mobile=True))


def play_until(phone, wanted):
    """Gives each card's order, and the taps that it took."""
    played = []
    while not wanted(view := phone.view()):
        card = view["card"]
        assert card["order"] in phone.shown()
        assert phone.out_of_view() == []
        played.append((card["order"], phone.give(card, first_answer(card))))
        assert len(played) < 30
    return played


def add(phone, squad, profile, label=""):
    phone.tap(phone.page.get_by_text("Add figures").nth(squad))
    phone.page.locator("dialog select").last.select_option(profile)
    phone.page.locator("dialog").get_by_label("Label").fill(label)
    phone.press("Add")


def test_squads_are_set_up_and_a_move_is_one_tap_and_a_shot_six_at_most(phone, errors):
    page = phone.open("?new=shako").page
    add(phone, 0, "British line infantry", MARKUP)
    add(phone, 1, "French line infantry")
    for squad, name in enumerate(["Rifles", "Guard"]):
        page.get_by_label("Squad's name").nth(squad).fill(name)
    page.get_by_label("Profile").last.fill("Q4 laser")
    phone.press("Begin")
    assert "laser" in page.locator(".men li").last.locator(".trouble").inner_text()
    assert "400" in errors.pop()
    page.reload()
    assert page.get_by_label("Profile").last.input_value() == "Q4 laser"
    page.get_by_label("Profile").last.fill("French line infantry")
    assert phone.out_of_view() == []

    moves = play_until(phone.begin(), lambda view: view["card"]["order"].startswith("Shoot"))
    assert {taps for _, taps in moves} == {1} and phone.view()["turn"] > 2
    assert MARKUP in phone.shown() and page.locator("main img").count() == 0
    shot = play_until(phone, lambda view: any("throws" in line for line in view["news"]))
    assert sum(order.startswith("Roll") for order, _ in shot) == 2
    assert sum(taps for _, taps in shot) <= 6
    assert page.locator("#news li:visible .die").count() >= 2
    assert page.locator("#news strong:visible").inner_text() == f"{MARKUP} recoils."

    labels = phone.open("?new=shako").page.get_by_label("Label").all()
    assert [label.input_value() for label in labels] == [MARKUP, "Guard 1"]


def test_a_duel_is_played_to_its_end_undone_and_offered_on_the_start_page(phone):
    phone.open().press("A duel")
    played = play_until(phone.begin(), lambda view: view["chores"])
    assert played[0][1] == 1 and max(taps for _, taps in played) == 2
    assert "off the table" in phone.page.locator("#chores").inner_text()
    assert phone.view()["result"] in phone.shown() and phone.out_of_view() == []
    phone.press("Undo")
    assert "back on the table" in phone.page.locator("#chores").inner_text()
    address = phone.page.url
    phone.page.goto("/")
    assert address.endswith(phone.page.get_by_role("link", name="Continue").get_attribute("href"))


def test_ticks_keep_to_a_limit_survive_a_reload_and_are_confirmed_together(phone):
    wire = Wire(phone.page, "**/companion/games/*")
    page = phone.start({"game": "patrol", "own": ["British"], "seed": 2}).page
    play_until(phone, lambda view: any(pick["several"] for pick in view["card"]["picks"]))
    before = phone.view()
    keys = before["card"]["picks"][0]["keys"]
    phone.press("All")
    phone.tap(phone.key(keys[0]["answer"]))
    before["card"]["picks"][0]["most"] = len(keys) - 1
    wire.answer_next(before)
    page.reload()
    assert phone.key(keys[0]["answer"]).is_disabled()
    assert "All" not in page.locator(".confirm").inner_text()
    with page.expect_request("**/actions") as sent:
        phone.press("Confirm")
    assert sent.value.post_data_json["answer"] == "; ".join(key["answer"] for key in keys[1:])
    assert phone.view()["state"] > before["state"]


def test_in_the_arena_men_are_added_and_corrected_and_a_winner_is_named(phone):
    page = phone.open("?new=chainmail").page
    page.locator("[name=mode]").last.check()
    phone.begin()
    for arms in (["sword", "dagger", "shield"], ["mace"]):
        phone.press("Add a man")
        for arm in arms:
            phone.tap(page.locator(f'form button[value="{arm}"]'))
        assert page.get_by_label("Or type it").input_value().endswith(", ".join(arms))
        phone.press("Add him")
        page.wait_for_selector("form", state="detached")
    card = phone.view()["card"]
    assert phone.view()["sides"] == ["No. 1", "No. 2"]
    phone.press("Roster")
    assert "shield" in page.locator("button.man").first.inner_text()
    phone.tap(page.locator("button.man").first)
    phone.tap(page.locator("dialog .grid button").first)
    assert phone.view()["news"][0]["event"] == "ruling"
    assert card["order"] in phone.shown()
    phone.press("Close")
    phone.press("More")
    phone.press("End the game here")
    phone.tap(page.locator("dialog .grid button", has_text="No. 2"))
    assert "No. 2 is the champion" in phone.shown() and page.locator("dialog[open]").count() == 0


def test_a_photo_is_shrunk_and_kept_with_its_note(phone, served_home):
    page = phone.start({"game": "duel"}).page
    large = page.evaluate(
        "Object.assign(document.createElement('canvas'), {width: 2560, height: 1000}).toDataURL()"
    )
    phone.press("More")
    phone.press("Note or photo")
    page.locator("textarea").fill("Tea went cold")
    photo = {"name": "a.png", "mimeType": "image/png", "buffer": base64.b64decode(large[22:])}
    page.locator("[type=file]").set_input_files(photo)
    page.wait_for_function("() => document.querySelector('form img').naturalWidth === 1280")
    phone.press("Keep it")
    save = served_home / "saves" / f"{phone.view()['id']}.jsonl"
    memo = json.loads(save.read_text().splitlines()[-1])["memo"]
    assert memo["note"] == "Tea went cold" and memo["photo"].startswith("/9j/")


def test_a_battle_is_set_up_with_a_castle_and_a_charge_is_told_in_two_taps(phone):
    page = phone.open("?new=chainmail").page
    phone.tap(page.get_by_text("A battle"))
    for squad, profile in enumerate(["knight, lance, plate", "heavy foot, sword"]):
        phone.tap(page.get_by_text("Add figures").nth(squad))
        page.get_by_label("Or type it").fill(profile)
        phone.press("Add")
    phone.tap(page.get_by_text("Defends a castle").last)
    phone.begin()
    play_until(phone, lambda view: view["card"]["order"] == "Your moves")
    assert "At the gate" in page.locator("#keys").inner_text() and phone.out_of_view() == []
    assert phone.give(phone.view()["card"], "#0; #1") == 2
    assert "Red 1 charges Blue 1" in page.locator("main").inner_text()


def test_in_fights_only_the_defender_is_picked_from_the_other_side(phone):
    sides = {"Ann": "Red", "Bob": "Red", "Cid": "Blue"}
    men = [{"label": man, "profile": "heavy foot, sword", "side": sides[man]} for man in sides]
    phone.start({"game": "chainmail", "men": men, "own": ["Red"], "light": True})
    phone.tap(phone.key("#0"))
    assert [phone.key(f"#{man}").count() for man in range(3)] == [0, 0, 1]
