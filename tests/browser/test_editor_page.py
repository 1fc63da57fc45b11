"""Drawing a table, and playing on it."""

from math import cos, dist, sin

import pytest
from playwright.sync_api import expect

from support.drawing_board import DrawingBoard

RIFLES = """95th Rifles
Lt Ward Q3 C2 sword, pistol, Leader, 60 points
Harris Q4 C2 rifle, 40 points
Smith Q4 C2 rifle, 40 points"""
VOLTIGEURS = """French
Lt Vidal Q3 C2 sword, pistol, Leader, 60 points
Smith Q4 C2 musket, 26 points"""


def near(*points):
    return [pytest.approx(list(point), abs=3) for point in points]


def test_a_table_is_drawn_two_squads_are_pasted_and_a_turn_is_played_on_it(page, served_home):
    board = DrawingBoard(page, "ruleset=shako").type("Title", "The mill").tab("Terrain")
    board.take("wood").drag(*((200 + 110 * cos(n / 4), 400 + 80 * sin(n / 4)) for n in range(25)))
    board.take("wall").click((500, 300), (650, 300), (650, 420), (650, 420))
    board.take("building").hold((520, 330), (620, 400))
    expect(page.locator(".ruler")).to_have_text("100 \N{MULTIPLICATION SIGN} 70 mm")
    page.mouse.up()
    wood, wall, mill = board.wait().type("Name", "the mill", "#inspector").draft()["terrain"]
    assert 6 <= len(wood["outline"]) <= 14
    assert wall["line"] == near((500, 300), (650, 300), (650, 420))
    assert mill["outline"] == near((520, 330), (620, 330), (620, 400), (520, 400))

    board.tab("Men").paste("Paste or build", RIFLES).paste("Paste or build", VOLTIGEURS)
    expect(page.locator("#notice")).to_contain_text("Smith is now Smith 2")
    expect(page.get_by_role("region", name="95th Rifles")).to_contain_text("3 men, 140 points")
    board.press("Draw a zone").drag((600, 700), (850, 850))
    board.pull(page.locator('[data-man="Harris"]'), -40, 40)
    harris = board.draft()["squads"][0]["figures"][1]["at"]
    page.get_by_label("Who goes first").select_option("95th Rifles")
    board.wait().press("Play").button("Play 95th Rifles").click()

    page.wait_for_url("**/table.html*")
    table = board.table.wait()
    table.does(table.drag, table.over("Smith"), table.on_screen(650, 820))
    table.press("Begin the battle")
    assert (served_home / "scenarios" / "the-mill.toml").exists()
    expect(page.locator("#ground title", has_text="the mill")).to_have_count(1)
    assert [table.man("Harris")[key] for key in "xy"] == harris
    assert [[table.man("Smith")[key] for key in "xy"]] == near((650, 820))
    assert table.man("Lt Ward")["x"] > 600
    table.does(table.click, "Harris").press("1 die")
    while not table.told("behaviour"):  # The dice may give the French no action in a turn.
        table.does(page.locator("#ask .offer").last.click)
    assert table.told("activation")[0]["figure"] == table.man("Harris")["id"]
    assert "French" in [line.get("side") for line in table.told("turn")]


def test_each_reshaping_is_one_step_of_undo_and_a_reload_loses_nothing(page):
    board = DrawingBoard(page, "ruleset=shako").tab("Terrain").take("marsh")
    board.click((300, 300), (600, 300), (450, 550), (300, 300))

    def outline():
        return board.wait().draft()["terrain"][0]["outline"]

    drawn = outline()
    board.drag((450, 550), (450, 600)).drag((450, 300), (450, 200))
    assert outline() == near((300, 300), (450, 200), (600, 300), (450, 600))
    page.mouse.dblclick(*board.table.on_screen(600, 300))
    assert outline() == near((300, 300), (450, 200), (450, 600))
    board.drag((400, 330), (0, 330))
    assert outline() == near((0, 300), (150, 200), (150, 600))
    board.pull(page.locator(".handle.size").nth(2), 96, 0)
    before = outline()
    assert before == near((0, 300), (300, 200), (300, 600))
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("Shift+ArrowRight")
    last = outline()
    assert last == [[x + 2, y] for x, y in before]
    for _ in range(6):
        page.keyboard.press("Control+z")
    assert outline() == drawn
    board.press(*["Redo"] * 6)
    page.reload()
    assert outline() == last
    expect(page.locator("#ground title")).to_have_text("marsh")


def test_the_units_of_a_battle_are_placed_and_mustered(page):
    board = DrawingBoard(page, "ruleset=chainmail").tab("Men")
    board.press("Heavy foot").click((8, 8), (30, 6)).press("Fallen", "Archer").click((12, 25))
    board.press("Put down").drag((30, 6), (40, 30)).press("Fallen", within="#inspector")
    units = board.type("Name", "the guard", "#inspector").draft()["units"]
    assert [(unit["troop"], unit["standing"]) for unit in units] == [
        ("heavy foot", True),
        ("heavy foot", False),
        ("archer", False),
    ]
    assert dist(units[1]["at"], (40, 30)) < 0.2
    expect(page.locator("[data-man]")).to_have_count(0)
    board.press("Muster")
    expect(page.locator("[data-man]")).to_have_count(12)
    expect(page.get_by_label("The muster")).to_contain_text("the guard")


def test_a_finding_is_marked_and_leads_to_its_piece_and_a_bridge_cuts_its_river(page):
    board = DrawingBoard(page, "scenario=dragoon-at-the-wood").tab("Terrain")
    board.take("river").drag((0, 700), (450, 700), (900, 700)).click((800, 100))
    sealed = page.locator("#check button", has_text="the river")
    marked = page.locator("#table .finding").count()
    expect(page.locator("#inspector h2")).to_have_text("Nothing selected")
    sealed.first.click()
    expect(page.locator("#inspector h2")).to_have_text("British zone")
    board.tab("Terrain").take("bridge").drag((400, 640), (480, 760))
    expect(sealed).to_have_count(0)
    expect(page.locator("#table .finding")).to_have_count(marked - 1)


def test_a_gate_is_cut_an_exit_is_for_the_far_side_and_a_seed_spares_what_was_drawn(page):
    board = DrawingBoard(page, "ruleset=shako").type("Seed", "7").press("Lay it out")
    expect(page.locator("#state")).to_have_text("Not saved yet")
    board.tab("Terrain").take("wall").drag((100, 60), (800, 60)).press("Cut a gap").click((450, 60))
    board.tab("Table").type("Seed", "8").tab("Mission").press("Exit by an edge").click((450, 10))
    *_, left, right = board.draft()["terrain"]
    assert left["line"] + right["line"] == near((100, 60), (415, 60), (485, 60), (800, 60))
    assert board.draft()["objectives"] == [{"kind": "exit", "side": "British", "edge": "top"}]


def test_a_smaller_table_names_what_falls_off_and_a_renamed_side_keeps_its_mission(page):
    board = DrawingBoard(page, "scenario=outpost").tab("Men")
    before = page.request.get("/api/page/scenarios/outpost/draft").json()["scenario"]
    board.type("side's name", "Rifles").type("side's name", "Hussars", '[aria-label="French"]')
    board.tab("Table").type("Depth", "600")
    expect(page.locator("dialog .trouble")).to_contain_text(
        before["squads"][0]["figures"][0]["name"]
    )
    after = board.press("Keep sizes and places").download()
    assert (after["first"], after["wins_at_limit"]) == ("Hussars", "Rifles")
    assert after["objectives"][0]["side"] == "Hussars"
    assert len(after["terrain"]) == len(before["terrain"])
    assert "off the table" not in page.locator("#check").inner_text()
