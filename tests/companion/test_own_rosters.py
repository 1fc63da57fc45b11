"""A player's own lists and scenarios, at a real table."""

from lonehand.files.library import path_of

from support.commands import lonehand, refusal
from support.servers import client

FRENCH = "French\n1x French line officer\n2x French line infantry\n"
BRITISH = "British\n1x British line officer\n3x British line infantry\n"


def fielded(game, text, squads, squad=0, present=()):
    wanted = {"text": text, "squad": squad, "squads": squads, "present": list(present)}
    return client().post(f"/companion/forms/{game}/roster", json=wanted).json()


def test_a_list_of_two_squads_fills_the_sides_that_they_are_named_after():
    squads = fielded("patrol", f"{FRENCH}\n{BRITISH}", ["British", "French"])
    assert [(each["name"], len(each["men"])) for each in squads] == [("British", 4), ("French", 3)]


def test_a_scenario_keeps_the_names_of_its_sides_and_has_room_for_no_more():
    assert fielded("patrol", FRENCH, ["Red", "Blue"])[0]["name"] == "Red"
    assert fielded("shako", FRENCH, ["Red", "Blue"])[0]["name"] == "French"
    three = f"{FRENCH}\n{BRITISH}\nSquad: Third\n1x drummer"
    assert "3 squads, for 2 sides" in fielded("patrol", three, ["Red", "Blue"])["message"]


def test_the_same_list_can_fight_itself():
    (first,) = fielded("shako", FRENCH, ["Red", "Blue"])
    present = [{"label": man["label"], "squad": 0} for man in first["men"]]
    (second,) = fielded("shako", FRENCH, ["French", "Blue"], 1, present)
    assert (second["name"], second["men"][-1]["label"]) == ("Blue", "French line infantry 4")
    set_up = {"game": "shako", "men": first["men"] + second["men"]}
    assert client().post("/companion/games", json=set_up).status_code == 201


def test_a_scenario_of_the_players_own_is_played_by_its_name(home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios/my farm.toml").write_bytes(path_of("patrol").read_bytes())
    mine, patrol = (
        client().get(f"/companion/forms/{game}").json() for game in ("my farm", "patrol")
    )
    assert mine["men"] == patrol["men"]
    assert client().post("/companion/games", json={"game": "my farm"}).status_code == 201


def test_in_the_terminal_a_mustered_list_takes_over_the_players_side(tmp_path):
    listed = tmp_path / "mine.txt"
    _title, men = lonehand("muster", "shako", "--points", 86).stdout.split("\n", 1)
    listed.write_text(men)
    result = lonehand("companion", "patrol", "--roster", listed, "--side", "french")
    assert "French: 2 figures, 86 points" in result.stdout
    assert "unequal" in result.stderr


def test_in_the_terminal_the_start_of_a_lists_title_names_its_side(tmp_path):
    (tmp_path / "both.txt").write_text(
        f"{FRENCH}\n{BRITISH.replace('British', 'British picket', 1)}"
    )
    flags = ["--roster", tmp_path / "both.txt", "--side", "british", "--seed", 1]
    assert "British picket: Your turn" in lonehand("companion", "shako", *flags).stdout


def test_in_the_terminal_a_list_with_an_open_question_is_refused_at_its_line(tmp_path):
    (tmp_path / "mine.txt").write_text(f"{FRENCH}2 chaseurs")
    assert "mine.txt: the roster's line 4" in refusal(
        "companion", "shako", "--roster", tmp_path / "mine.txt"
    )


def test_in_the_terminal_one_chainmail_list_is_an_arena_and_two_are_a_battle(tmp_path):
    manor, raiders = tmp_path / "manor.txt", tmp_path / "raiders.txt"
    manor.write_text("Manor\nWat: longbowman\nHob: longbowman")
    raiders.write_text("Raiders\n2 heavy foot")
    flags = ["companion", "chainmail", "--roster", manor, "--seed", 1]
    assert "2 men stand" in lonehand(*flags, "--side", "Wat").stdout
    battle = lonehand(*flags, "--roster", raiders, "--side", "manor")
    assert "Turn 1: Manor 2, Raiders 2." in battle.stdout
    assert "arena" not in battle.stderr
