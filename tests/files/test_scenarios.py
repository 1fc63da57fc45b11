import pytest

from lonehand.core.errors import BadInput
from lonehand.files import scenarios

GOOD = """\
ruleset = "chainmail"

[table]
width = 30
depth = 20

[[terrain]]
kind = "column"
at = [15, 10]
radius = 2

[[men]]
name = "Ren\u00e9"
troop = "heavy foot"
kit = "sword, chain"
at = [5, 10]

[[men]]
name = "Bob"
troop = "armored foot"
kit = "mace, plate"
at = [25, 10]

[options]
rear_bonus = 2
"""


def load(tmp_path, content, settings=None):
    path = tmp_path / "mine.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return scenarios.load(str(path), settings or {})


def summary(prepared):
    return prepared.ruleset.figures(prepared.scenario.start(1)), prepared.options


@pytest.mark.parametrize(
    "content",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.encode("cp1252"),
        GOOD.replace("\n", "\r\n"),
        GOOD.replace("\n", "\r"),
        GOOD.replace(" ", "\u00a0"),
        GOOD.replace("armored foot", "Armoured-Foot")
        .replace("kit =", "Kit =")
        .replace("rear_bonus", "Rear-Bonus"),
    ],
    ids=["BOM", "UTF-16", "Windows-1252", "CRLF", "CR", "no-break spaces", "spelling"],
)
def test_a_file_reads_the_same_however_it_was_saved_or_spelt(content, tmp_path):
    assert summary(load(tmp_path, content)) == summary(load(tmp_path, GOOD))


def test_set_overrides_the_scenario_which_overrides_the_default(tmp_path):
    assert load(tmp_path, GOOD).options["rear_bonus"] == 2
    assert load(tmp_path, GOOD, {"rear bonus": "0"}).options["rear_bonus"] == 0


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        (
            "mace, plate",
            "mase, plate",
            "line 21: men 2, kit",
            'unknown weapon or armor "mase". The nearest is "mace"',
        ),
        (
            "mace, plate",
            "two-handed sword, shield",
            "line 21: men 2, kit",
            "leaves no hand for a shield",
        ),
        ("mace, plate", "mace, chain, plate", "line 21: men 2, kit", "wears one armor"),
        (
            "[25, 10]",
            "[16, 10]",
            "line 22: men 2, at",
            "Bob at [16, 10] stands in the column. A free place nearby",
        ),
        ("[25, 10]", "[5.5, 10]", "line 22: men 2, at", "overlaps the base of Ren"),
        ("[25, 10]", "[29.8, 10]", "line 22: men 2, at", "not wholly on the table"),
        ("[25, 10]", "[25]", "line 22: men 2, at", "should be two numbers"),
        ("[25, 10]", "[25, nan]", "line 22: men 2, at 2", "should be an ordinary number"),
        ("[25, 10]", "[25, true]", "line 22: men 2, at 2", "should be a number"),
        ("armored foot", "armord foot", "line 20: men 2, troop", 'The nearest is "armored foot"'),
        ('troop = "armored foot"\n', "", "line 18: men 2", '"troop" is missing'),
        ('name = "Bob"', 'nmae = "Bob"', "line 19: men 2, nmae", 'The nearest is "name"'),
        ('"Bob"', '"rene"', "line 19: men 2, name", "already a man called"),
        ('"Bob"', '"Bob\\u001b[2J"', "line 19: men 2, name", "no control characters"),
        ('"column"', '"colum"', "line 8: terrain 1, kind", 'The nearest is "column"'),
        ("radius = 2", "radius = -2", "line 10: terrain 1, radius", "should be from 0.05"),
        ("radius = 2\n", "", "line 7: terrain 1", "give its shape"),
        ("width = 30", 'width = "wide"', "line 4: table, width", "should be a number"),
        ("rear_bonus", "rear_bonis", "line 25: options, rear_bonis", 'The nearest is "rear_bonus"'),
        ("rear_bonus = 2", "fatigue = 3", "line 25: options, fatigue", "value for fatigue"),
        ('"chainmail"', '"chanmail"', "line 1: ruleset", 'The nearest is "chainmail"'),
        ("ruleset", "version = 2\nruleset", "line 1: version", "from a newer Lonehand"),
        ('"Bob"', "\u201cBob\u201d", "line 19, column 8", "Use straight quotes"),
    ],
)
def test_bad_input_names_the_file_the_place_and_the_cause(old, new, place, cause, tmp_path):
    with pytest.raises(BadInput) as error:
        load(tmp_path, GOOD.replace(old, new))
    assert f"mine.toml, {place}: " in str(error.value)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "needs a line such as"),
        (b"\x00\x01\x02", "not a text file"),
        (b"#" * 2_000_001, "2 MB"),
    ],
    ids=["empty", "binary", "huge"],
)
def test_a_file_that_is_no_scenario_is_refused(content, cause, tmp_path):
    with pytest.raises(BadInput, match=cause):
        load(tmp_path, content)
