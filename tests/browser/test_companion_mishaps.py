"""The companion's page loses nothing, and counts nothing twice."""

import httpx2
import pytest
from playwright.sync_api import expect

from support.phones import PHONE, Phone
from support.real_tables import RealTable, first_answer
from support.servers import running
from support.wire import Wire

DUEL = {"game": "duel", "own": ["Aldric"], "seed": 1}
LAN = ("--lan", "--address", "127.0.0.1", "--port", "0")
TIMED_OUT_MS = 7000
RETRY_MS = 1500


def served_at(address, **settings):
    return httpx2.Client(base_url=f"{address}api/v1", trust_env=False, **settings)


@pytest.fixture
def phone(new_page):
    return Phone(new_page(PHONE, has_touch=True, is_mobile=True))


@pytest.fixture
def wire(phone):
    return Wire(phone.page, "**/actions")


@pytest.fixture
def table(address, phone):
    """It is open on the phone, at a card that one key answers."""
    with served_at(address) as server:
        table = RealTable(server=server)
        phone.open(f"?game={table.id}").settle()
        yield table


def first_key(phone, table):
    return phone.key(first_answer(table.view["card"]))


def is_one_answer_on(table):
    """One undo then leads back to the first card, before which there is nothing."""
    first = table.view["card"]
    table.view = table.get()
    return table.act("undo").view["card"] == first and not table.view["can_undo"]


def forgive(errors, words):
    errors[:] = [each for each in errors if words not in each]


def test_a_double_tap_counts_once_though_the_next_card_has_come(phone, table):
    page = phone.page
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    first_key(phone, table).tap()
    expect(page.locator("#order")).not_to_have_text(table.view["card"]["order"])
    page.locator("#keys .primary").tap()
    assert not page.evaluate("document.body.classList.contains('busy')")
    assert is_one_answer_on(table)


def test_a_tap_waits_out_a_lost_connection(phone, table, errors):
    page, card = phone.page, phone.shown()
    page.context.set_offline(True)
    first_key(phone, table).tap()
    expect(page.locator("#trouble")).to_contain_text("No answer")
    assert phone.shown() == card
    page.context.set_offline(False)
    page.clock.fast_forward(RETRY_MS)
    expect(page.locator("#trouble")).to_be_hidden()
    assert is_one_answer_on(table)
    forgive(errors, "ERR_INTERNET_DISCONNECTED")


def test_a_tap_whose_reply_never_comes_counts_once(phone, wire, table, errors):
    page = phone.page
    wire.hold_next()
    first_key(phone, table).tap()
    held = wire.held()
    unheard = held.fetch().json()
    page.clock.fast_forward(TIMED_OUT_MS)
    expect(page.locator("#trouble")).to_contain_text("No answer")
    page.clock.fast_forward(RETRY_MS)
    expect(page.locator("#order")).to_have_text(unheard["card"]["order"])
    expect(page.locator("#trouble")).to_be_hidden()
    held.abort()
    assert is_one_answer_on(table)
    forgive(errors, "409")


def test_a_stale_page_overwrites_nothing_and_catches_up(phone, table, errors):
    stale = first_key(phone, table)
    table.act("answer", answer=first_answer(table.view["card"]))
    phone.tap(stale)
    assert table.get() == table.view and table.view["card"]["order"] in phone.shown()
    expect(phone.page.locator("#trouble")).to_contain_text("moved on")
    table.act("undo")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(phone.page.locator("#order")).to_have_text(table.view["card"]["order"])
    forgive(errors, "409")


def test_a_correction_is_seen_to_wait_or_to_start_the_step_again(phone, table):
    page = phone.page
    table.play_until(lambda card: card["dice"])
    phone.press("Roster")
    blanc = page.locator("button.man", has_text="Blanc")
    phone.tap(blanc)
    phone.press("Let him act again")
    expect(blanc.locator(".note")).to_contain_text("Let him act again: once")
    phone.tap(blanc)
    phone.press("Empty his weapon")
    expect(page.locator("main > .note")).to_contain_text("starts again")


def test_a_half_entered_roll_outlasts_the_server_and_a_lost_token(phone, tmp_path, errors):
    page = phone.page
    with running(tmp_path, *LAN) as (_, link):
        address, _, token = link.partition("companion.html?token=")
        with served_at(address, headers={"Authorization": f"Bearer {token}"}) as server:
            table = RealTable(DUEL, server).play_until(lambda card: card["dice"] == 2)
        page.goto(link)
        phone.press("A duel")
        phone.tap(phone.face(0, 4))
        card, kept = phone.shown(), page.evaluate("({...localStorage})")
        page.context.clear_cookies()
        phone.tap(phone.face(1, 6))
        expect(page.locator("#trouble")).to_contain_text("Scan the code")
    with running(tmp_path, *LAN) as (_, link):
        page.goto(link)
        page.evaluate("(kept) => Object.assign(localStorage, kept)", kept)  # The port is another.
        phone.press("A duel")
        expect(phone.face(0, 4)).to_have_attribute("aria-pressed", "true")
        assert phone.shown() == card and table.id in page.url
        phone.tap(phone.face(1, 1))
        expect(page.locator("#news")).to_contain_text("4+1")
    forgive(errors, "401")
