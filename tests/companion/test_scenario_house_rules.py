"""A scenario's own house rules hold for a list that is brought to its real table."""

import pytest

from lonehand.files.library import path_of

from support.commands import lonehand
from support.servers import client

HOUSE_RULES = '\n[house_rules.profiles]\n"British Highlander" = "Q2 C5 musket"\n'


@pytest.fixture(autouse=True)
def glen(home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios/glen.toml").write_text(path_of("patrol").read_text() + HOUSE_RULES)


def test_on_the_page_a_list_has_the_scenarios_profiles():
    wanted = {"text": "2 Highlanders", "squad": 0, "squads": ["British", "French"], "present": []}
    (squad,) = client().post("/companion/forms/glen/roster", json=wanted).json()
    assert [man["profile"] for man in squad["men"]] == ["Q2 C5 musket"] * 2


def test_in_the_terminal_a_list_may_name_a_profile_that_the_scenario_adds(home):
    with (home / "scenarios/glen.toml").open("a") as scenario:
        scenario.write('Ghillie = "Q3 C2 musket, 31 points"\n')
    (listed := home / "men.txt").write_text("2 Ghillies")
    result = lonehand("companion", "glen", "--roster", listed, "--side", "british")
    assert "British: 2 figures, 62 points" in result.stdout
