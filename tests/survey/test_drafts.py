import copy
import json
import random

import pytest

from lonehand.core.errors import BadInput
from lonehand.files.scenarios import built_in
from lonehand.files.survey.survey import survey

from support.commands import lonehand
from support.drafts import OFFICER, draft, line, loaded, man, said, squad
from support.servers import page_client

ODD = [True, -1, 0, 7, 1e308, "", "x", [], {}, [[]], [{}], [1, 2], [[1, 2], [1, 2]]]


def surveyed(data):
    response = page_client().post("/editor/survey", json={"scenario": data})
    assert response.is_success, response.text
    return response.json()


def test_every_fault_is_told_at_its_place_and_the_rest_is_drawn():
    men = [
        {"at": "here"},
        man("Ward", 450, 450),
        man("Nash", 100, 800),
        man("Cole", 110, 800),
        man("Tarr", 2000, 800),
    ]
    terrain = [
        {"kind": "wood", "radius": "big"},
        line((0, 0), (50, 50), kind="lava"),
        line((400, 450), (500, 450)),
    ]
    goal = {"kind": "exit", "edge": "top", "side": "Prussian"}
    found = surveyed(
        draft(*terrain, squads=[squad("British", *men), squad("French")], objectives=[goal])
    )
    errors = [(each["place"], each["at"]) for each in found["findings"] if each["level"] == "error"]
    assert sorted(errors) == [
        (["objectives", 0, "side"], None),
        (["squads", 0, "figures", 0, "at"], None),
        (["squads", 0, "figures", 1, "at"], [450, 450]),
        (["squads", 0, "figures", 3, "at"], [110, 800]),
        (["squads", 0, "figures", 4, "at"], [900, 800]),
        (["terrain", 0, "radius"], None),
        (["terrain", 1, "kind"], [0, 0]),
    ]
    assert [each["place"][-1] for each in found["figures"]] == [1, 2, 3, 4, 0]
    assert "river" in found["ground"]
    assert not found["playable"]


def spoilt(data, dice):
    here = data = copy.deepcopy(data)
    while True:
        key = dice.choice(list(here) if isinstance(here, dict) else range(len(here)))
        if not (isinstance(here[key], (dict, list)) and here[key] and dice.random() < 0.85):
            break
        here = here[key]
    if dice.random() < 0.25 or key == "ruleset":
        del here[key]
    else:
        here[key] = dice.choice(ODD)
    return data


@pytest.mark.parametrize("name", ["duel", "dragoon-at-the-wood", "outpost"])
def test_a_draft_is_playable_exactly_when_it_loads(name):
    dice, whole, verdicts = random.Random(name), built_in()[name], set()
    for _ in range(25):
        data = spoilt(whole, dice)
        try:
            loads = bool(loaded({"ruleset": ""} | data))
        except BadInput:
            loads = False
        assert survey(data).playable == loads, data
        verdicts.add(loads)
    assert verdicts == {True, False}


@pytest.mark.parametrize("name", ["arena", "patrol"])
def test_the_men_stand_where_play_puts_them(name):
    prepared, found = loaded(built_in()[name]), surveyed(built_in()[name])
    playing = prepared.ruleset.figures(prepared.scenario.start(0))
    assert [(e["name"], e["x"], e["y"]) for e in found["figures"]] == [
        (e.name, e.x, e.y) for e in playing
    ]


@pytest.mark.parametrize("game", ["shako", "chainmail"])
def test_each_kind_in_the_palette_can_be_drawn_on_the_blank_table(game):
    palette = page_client().get(f"/editor/{game}").json()
    kinds = [each["kind"] for each in palette["terrain"]]
    assert {"wood", "wall", "hill", "river", "building", "column"} <= set(kinds)
    terrain = [{"kind": kind, "at": [2.5 * at, 10], "radius": 1} for at, kind in enumerate(kinds)]
    found = surveyed(palette["blank"] | {"terrain": terrain})
    assert all(f"<title>{kind}</title>" in found["ground"] for kind in kinds)


def test_a_draft_s_own_house_rules_are_followed():
    wall = line((0, 400), (900, 400), kind="wall")
    assert said(draft(wall)) == []
    assert "sealed" in said(draft(wall, house_rules={"terrain": {"wall": {"solid": True}}}))[0]


def test_a_squad_s_shortcomings_are_told():
    rabble = squad("French", {"profile": "Q4 C2 musket, Hero, 26 points"})
    data = draft(squads=[squad("British"), rabble])
    leaderless, unequal = said(data)
    assert leaderless.startswith("French: no Leader")
    assert "British has 60 points, and French has 26" in unequal
    assert said(data, "note") == ['"Hero" (French 1) is not enforced.']


def test_the_command_gives_lines_and_fails_only_what_cannot_be_played(tmp_path):
    path = tmp_path / "mine.toml"
    squads = "".join(
        f'[[squads]]\nname = "{n}"\n[[squads.figures]]\nprofile = "{OFFICER}"\nat = [50, 50]\n'
        for n in "AB"
    )
    path.write_text(f'ruleset = "shako"\ntable = {{ width = 900, depth = 900 }}\n{squads}')
    result = lonehand("check", path, "--json")
    [finding] = json.loads(result.stdout)["findings"]
    assert (result.returncode, finding["line"], finding["at"]) == (2, 12, [50, 50])
    result = lonehand("check", "ford")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "ford can be played.")
