"""House rules are changed a cell at a time, and the other routes follow them."""

import base64

import pytest

from lonehand.files.house_rules.reading import in_force, path_in_force

from support.servers import page_client

SERVER = page_client()
RELOAD, BANDS = (["weapons", "musket", key] for key in ("reload", "bands"))
GRID = ["lone_shako", "behaviours", "mounted"]
SLOW_MUSKET = "musket, reload: 3 (ours: 2)"


def change(*pairs, ruleset="shako"):
    cells = [{"path": path, "text": text} for path, text in pairs]
    return SERVER.post(f"/house-rules/{ruleset}/cells", json={"cells": cells})


def add(table, name, like):
    return SERVER.post("/house-rules/shako/rows", json={"table": table, "name": name, "like": like})


def load(text, **more):
    file = {"content": base64.b64encode(text.encode()).decode(), "filename": "club.toml"}
    return SERVER.post("/house-rules/shako/file", json=file | more)


def shown(ruleset="shako", **query):
    return SERVER.get(f"/house-rules/{ruleset}", params=query).json()


def cells_of(house):
    rows = [row for sheet in house["sheets"] for row in sheet["rows"]]
    return [cell for row in rows for cell in row["cells"]] + house["options"]


def changed(house):
    return [(c["path"], c["text"], c["ours"]) for c in cells_of(house) if c["ours"] is not None]


@pytest.mark.parametrize("ruleset", ["chainmail", "shako"])
def test_every_cell_typed_as_it_is_shown_is_no_house_rule(ruleset):
    cells = [(cell["path"], cell["text"]) for cell in cells_of(shown(ruleset))]
    assert len(cells) > 300
    assert change(*cells, ruleset=ruleset).json()["lines"] == []


def test_a_changed_cell_shows_ours_marks_its_rule_and_goes_back():
    house = change((RELOAD, " 3")).json()
    assert (house["lines"], changed(house)) == ([SLOW_MUSKET], [(RELOAD, "3", "2")])
    assert {rule["id"]: rule["evidence"] for rule in house["rules"]}["7.8"] == "house rule"
    assert change((RELOAD, None)).json()["lines"] == []
    assert not path_in_force("shako").exists()


@pytest.mark.parametrize("text", ["1, 0", "+1 0", "1/0/-", "1;0;"])
def test_bands_are_typed_with_any_separator(text):
    assert changed(change((BANDS, text)).json()) == [(BANDS, "1, 0", "2, 0, -2")]


def test_commas_part_names_but_not_kits():
    also, armor = (["troop", "heavy_foot", key] for key in ("also", "armor"))
    change((also, "billman, yeoman"), (armor, "chain, shield"), ruleset="chainmail")
    troop = in_force("chainmail").tables()["troop"]["heavy_foot"]
    assert (troop["also"], troop["armor"]) == (["billman", "yeoman"], ["chain, shield"])


def test_changes_to_one_grid_from_two_tabs_are_both_kept_and_undone_apart():
    change(([*GRID, 0, 1], "reload,move"))
    assert changed(change(([*GRID, 1, 3], "shoot")).json()) == [
        ([*GRID, 0, 1], "Reload, Move", "Shoot"),
        ([*GRID, 1, 3], "Shoot", "Charge, Charge"),
    ]
    assert [path for path, *_ in changed(change(([*GRID, 0, 1], None)).json())] == [[*GRID, 1, 3]]


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        (RELOAD, "x", "musket, reload: should be a whole number from 0 to 9"),
        (BANDS, "1 1 1 1", "up to 3 numbers, not 4"),
        (
            [*GRID, 0, 1],
            "Chrage",
            'mounted, Q1, C1: unknown name "Chrage". The nearest is "Charge"',
        ),
        ([*GRID, 0, 1], "", "should be words, not empty"),
        ([*GRID, -1, 0], "Move", "no such place"),
        (["weapons", "musket"], None, "there is no cell"),
        (["options", "scale"], "1mm", "unknown value for scale"),
    ],
)
def test_one_bad_value_is_explained_and_nothing_sent_with_it_is_kept(path, text, message):
    response = change((["weapons", "rifle", "reload"], "1"), (path, text))
    assert response.status_code == 400
    assert message in response.json()["message"]
    assert not path_in_force("shako").exists()


def test_a_weapon_that_no_longer_shoots_loses_its_reload():
    change((RELOAD, "3"))
    assert changed(change((BANDS, "")).json()) == [(BANDS, "", "2, 0, -2")]


def test_added_rows_reach_the_odds_and_a_weapon_in_use_cannot_be_removed():
    jezail, afghan = ["weapons", "jezail"], ["profiles", "figures", "Afghan"]
    add(jezail[:-1], "jezail", "rifle")
    add(afghan[:-1], "Afghan", "drummer")
    change(([*afghan, "is"], "Q4 C2 jezail"))
    forms = SERVER.get("/odds/shako").json()
    picks = str(forms["calculators"])
    assert "'label': 'jezail'" in picks
    assert "'label': 'Afghan" in picks
    assert len(forms["house_rules"]) == 2
    assert "already" in add(jezail[:-1], "Musket", "rifle").json()["message"]
    assert "Afghan" in change((jezail, None)).json()["message"]
    assert change((afghan, None), (jezail, None)).json()["lines"] == []


def test_the_download_loads_again_and_a_reset_can_be_undone():
    change((RELOAD, "3"))
    download = SERVER.get("/house-rules/shako/file").text
    reset = load("").json()
    assert reset["lines"] == []
    assert load(reset["before"]).json()["lines"] == [SLOW_MUSKET]
    load("")
    assert load(download).json()["lines"] == [SLOW_MUSKET]


def test_a_bad_file_or_one_sent_from_a_stale_page_changes_nothing():
    stamp = shown()["stamp"]
    change((RELOAD, "3"))
    assert load("", stamp=stamp).status_code == 409
    assert "club.toml, line 3" in load("\n[weapons.musket]\nrelod = 1").json()["message"]
    assert "for chainmail" in load('ruleset = "chainmail"').json()["message"]
    assert shown()["lines"] == [SLOW_MUSKET]


def test_a_damaged_file_is_shown_and_is_kept_when_it_is_replaced():
    path = path_in_force("shako")
    path.parent.mkdir(parents=True)
    texts = ["[weapons.musket]\nreload = three", "[weapon]\n"]
    for text in texts:
        path.write_text(text)
        assert shown()["damage"]["text"] == text
        assert change((RELOAD, "1")).status_code == 400
        assert load("[weapons.musket]\nreload = 3").json()["lines"] == [SLOW_MUSKET]
    assert {each.read_text() for each in path.parent.glob("*old*")} == set(texts)


def test_a_game_keeps_its_own_house_rules_and_options():
    change((RELOAD, "3"), (["options", "tie_order"], "random"))
    game = SERVER.post("/games", json={"scenario": "patrol"}).json()["id"]
    load("")
    assert shown(game=game)["lines"] == [SLOW_MUSKET, "tie order: random (ours: nearest)"]
    assert SERVER.get("/house-rules/chainmail", params={"game": game}).status_code == 400
