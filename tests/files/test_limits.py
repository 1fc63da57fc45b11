"""What a scenario file may hold, and which other files it may name."""

import pytest

from lonehand.core.errors import BadInput
from lonehand.files import scenarios

TABLE = 'ruleset = "chainmail"\ntable = { width = 36, depth = 24 }\n'
NAMED = {
    "roster": ("men.txt", "2 heavy foot, sword"),
    "house_rules": ("club.toml", "numbers.parry = -3"),
}


def load(folder, text):
    path = folder / "mine.toml"
    path.write_text(TABLE + text)
    return scenarios.load(str(path), {})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * 2_000_000, "limit of 2 MB"),
        (f"men = [{'{},' * 10_001}]", "line 3: men: has 10,001 entries.* 500 figures"),
        (f"[[terrain]]\nkind = 'wood'\noutline = {[[1, 1]] * 5001}", "limit of 5,000 points"),
        ("a." * 50_000 + "a = 1", "line 3: a key has too many dots"),
        (f"[{'a . ' * 50_000}a]", "line 3: a key has too many dots"),
        (f"options = {{ {'a.' * 50_000}a = 1 }}", "line 3: a key has too many dots"),
        ("turn_limit = 0x" + "f" * 9000, "line 3: a word or number is too long"),
    ],
    ids=["text", "men", "points", "key", "heading", "inline key", "number"],
)
def test_a_file_beyond_a_limit_is_refused_with_that_limit(text, message, tmp_path):
    with pytest.raises(BadInput, match=message):
        load(tmp_path, text)


@pytest.mark.parametrize("key", NAMED)
@pytest.mark.parametrize(
    "way", ["../{name}", "..\\{name}", "{above}/{name}", "{name}", "up/{name}"]
)
def test_a_file_outside_the_scenario_s_folder_is_not_read(key, way, tmp_path):
    (name, text), folder = NAMED[key], tmp_path / "scenarios"
    folder.mkdir()
    (tmp_path / name).write_text(text)
    (folder / name).symlink_to(tmp_path / name)
    (folder / "up").symlink_to(tmp_path)
    with pytest.raises(BadInput, match=f"line 3: {key}: .* outside this file's folder"):
        load(folder, f"{key} = '{way.format(name=name, above=tmp_path)}'")
