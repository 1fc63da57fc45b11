"""A scenario's `roster` keys."""

import pytest

from lonehand.core.errors import BadInput
from lonehand.files.scenarios import load

SQUADS = """ruleset = "shako"
[table]
width = 900
depth = 900
[[squads]]
name = "British"
roster = ["Highland NCO", "2 Highlanders"]
[[squads]]
name = "French"
roster = "{}"
"""


def loaded(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "game.toml").write_text(text)
    return load(str(folder / "game.toml"), {})


def test_a_squad_takes_its_own_part_of_a_file_beside_the_scenario(tmp_path):
    (tmp_path / "men.txt").write_text("Austrians\n4 x Jäger Q4 C2\n\nFrench\nLine NCO", "utf-8")
    british, french = loaded(tmp_path, SQUADS.format("men.txt")).data["squads"]
    assert [man["name"] for man in british["figures"]] == [
        "Highland NCO",
        "Highlander 1",
        "Highlander 2",
    ]
    assert french["figures"] == [{"name": "Line NCO", "profile": "Q3 C2 sword, NCO, 46 points"}]


def test_an_arena_has_one_roster(tmp_path):
    text = 'ruleset = "chainmail"\nroster = "2 heavy foot: mace, chain"\n'
    assert loaded(tmp_path, text + "[table]\nwidth = 24\ndepth = 24").data["men"] == [
        {"name": f"Heavy foot {n}", "troop": "heavy foot", "kit": "mace, chain"} for n in (1, 2)
    ]


def test_an_open_question_is_an_error_at_its_line(tmp_path):
    with pytest.raises(BadInput, match=r"line 10.*Is it musket\?"):
        loaded(tmp_path, SQUADS.format("Luc Q4 C2 muskit"))


def test_a_roster_outside_the_scenarios_folder_is_not_read(tmp_path):
    (tmp_path / "men.txt").write_text("2 chasseurs")
    with pytest.raises(BadInput, match="folder"):
        loaded(tmp_path / "inner", SQUADS.format("../men.txt"))
