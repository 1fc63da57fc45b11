"""A whole game of each ruleset, from the start page to the report, by clicking and dragging."""

from collections import Counter
from math import dist

from playwright.sync_api import expect

from lonehand.game.replay import check
from lonehand.game.saves import read_save

from support.tabletop import Tabletop


def set_up(page, scenario, seed, players):
    table = Tabletop(page)
    page.goto("/")
    page.locator(f'[data-scenario="{scenario}"]').get_by_role("button", name="Set up").click()
    for side, player in players.items():
        page.get_by_label(f"Who plays {side}").select_option(player)
    page.get_by_label("Seed").fill(str(seed))
    page.get_by_role("button", name="Begin").click()
    page.wait_for_url("**/table.html*")
    return table.wait()


def play_out(table):
    """He attacks if he can, and else drags his man at the nearest enemy."""
    done = Counter()
    while not (view := table.view())["over"]:
        ask, figures = view["ask"], view["scene"]["figures"]
        attacks = [offer for offer in ask["offers"] if offer["sums"]]
        targets = [offer["target"] for offer in ask["offers"] if offer["target"] is not None]
        if ask["picks"] and targets:
            done["picks"] += 1
            table.does(table.click, figures[targets[-1]])
        elif ask["movable"] and not attacks and drags(table, figures, figures[ask["movable"][0]]):
            done["drags"] += 1
        else:
            done["clicks"] += 1
            answer = (attacks[1:2] or attacks or ask["offers"])[0]["answer"]
            table.does(table.page.locator(f'#ask [data-answer="{answer}"]').first.click)
    return done


def drags(table, figures, man):
    enemies = [each for each in figures if each["in_play"] and each["side"] != man["side"]]
    foe = min(enemies, key=lambda each: dist((each["x"], each["y"]), (man["x"], man["y"])))
    before = table.state()
    table.drag(table.over(man), table.over(foe))
    table.wait()
    choices = table.page.locator('#inspector[data-about="choice"] .offer')
    if choices.count():
        table.does(choices.first.click)
    return table.state() != before


def finish(table, home):
    page, lines = table.page, table.view()["log"]["lines"]
    expect(page.locator("#ask h2")).to_have_text(lines[-1]["text"])
    assert page.locator("#log .words").all_text_contents() == [line["text"] for line in lines]
    standing = sum(each["in_play"] for each in table.view()["scene"]["figures"])
    expect(page.locator(".figure")).to_have_count(standing)
    check(read_save(home / "saves" / f"{table.id}.jsonl")[0])
    page.goto(page.get_by_role("link", name="Read the battle report").get_attribute("href"))
    expect(page.get_by_role("heading", name="Casualties")).to_be_visible()


def test_a_whole_game_of_song_of_drums_and_shakos(page, served_home):
    table = set_up(page, "outpost", 2, {"British": "human"})
    done = play_out(table.press("Begin the battle"))
    assert min(done["picks"], done["drags"], done["clicks"]) >= 5, done
    assert table.told("shot")
    finish(table, served_home)


def test_a_whole_game_of_chainmail(page, served_home):
    table = set_up(page, "arena", 5, {"Aldric": "fighter", "Fulke": "human"})
    done = play_out(table)
    assert min(done["drags"], done["clicks"]) >= 2, done
    assert any(blow["figure"] == table.man("Fulke")["id"] for blow in table.told("blow"))
    finish(table, served_home)
