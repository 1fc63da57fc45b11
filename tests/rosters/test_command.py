"""`lonehand roster`."""

import json

from support.commands import lonehand, refusal


def test_each_line_is_echoed_and_the_men_are_exported(tmp_path):
    output = tmp_path / "men.txt"
    result = lonehand("roster", "-", "--output", output, typed="2 Highlanders\nTom Q4 C2 muskit")
    assert result.returncode == 0
    assert "2? Tom Q4 C2 muskit" in result.stdout
    assert "2 men, 100 points." in result.stdout
    assert "less the lines in question" in result.stderr
    assert output.read_text().startswith('2 x "Highlander": Q3 C3, musket, Steadfast, 50 points')


def test_json_gives_each_figure():
    data = json.loads(lonehand("roster", "-", "--json", typed="2 light foot: two daggers").stdout)
    assert data["ruleset"] == "chainmail"
    assert [man["weapons"] for man in data["figures"]] == [["dagger", "dagger"]] * 2


def test_a_failed_import_writes_nothing(tmp_path):
    source, output = tmp_path / "horde.txt", tmp_path / "men.csv"
    source.write_text("501 Highlanders")
    output.write_text("kept")
    assert "horde.txt: a roster may have 500" in refusal("roster", source, "--output", output)
    assert output.read_text() == "kept"


def test_a_mistyped_folder_is_refused_and_not_made(tmp_path):
    source = tmp_path / "men.txt"
    source.write_text("2 Highlanders")
    output = tmp_path / "rostres" / "men.csv"
    assert "cannot be written" in refusal("roster", source, "--output", output)
    assert list(tmp_path.iterdir()) == [source]
