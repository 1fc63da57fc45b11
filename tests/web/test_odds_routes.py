"""The odds routes give the commands' numbers, and explain bad input."""

import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from lonehand.cli.main import app
from lonehand.core.reckoner import in_tenths
from lonehand.files.house_rules.house import HouseRules
from lonehand.files.house_rules.writing import keep
from lonehand.web import odds_routes

from support.servers import page_client

SERVER = page_client()
FIVE_WEAPONS = "dagger, hand axe, mace, flail, pike"


def command(*arguments, **flags):
    words = [f"--{flag}" + ("" if value is True else f"={value}") for flag, value in flags.items()]
    run = CliRunner().invoke(app, ["odds", *arguments, *words, "--json"], catch_exceptions=False)
    return json.loads(run.stdout)


def ask(path, values, **more):
    reply = SERVER.post(f"/odds/{path}", json={"values": values, **more})
    assert reply.status_code == 200, reply.text
    return reply.json()


def panels(path, values, **more):
    return ask(path, values, **more)["result"]["panels"]


def fractions(panel):
    return {each["name"]: each["fraction"] for each in panel["odds"]}


def cells(path, values):
    found, start = [], 0
    while start is not None:
        chart = ask(path, values, start=start)["result"]["chart"]
        found, start = found + chart["cells"], chart["next"]
    return found


@pytest.mark.parametrize(
    "values",
    [
        {"attacker": "spear, sword, shield", "defender": "dagger, mace", "charge": True},
        {"attacker": "longbow", "defender": "pike, plate", "from": "rear", "parry": "always"},
        {"attacker": "sword", "defender": "flail", "from": "left", "parry": "never"},
        {"attacker": "unarmed", "defender": "unarmed"},
    ],
)
def test_a_duel_is_the_command_s(values):
    expected = command("chainmail", "--set=rear_bonus=2", **values)
    keep(HouseRules("chainmail", options={"rear_bonus": 2}))
    result, *others = panels("chainmail/duel", values)
    assert fractions(result) == {key: expected[key] for key in ("attacker", "defender", "neither")}
    rounds = [
        [{"by": throw["who"], "needs": throw["number"]} for throw in panel["throws"]]
        for panel in others
        if panel["throws"]
    ]
    assert rounds == expected["rounds"]
    choices = [row for panel in others for row in panel["table"][1:]]
    assert [(row[1], row[2].rpartition(" ")[0]) for row in choices] == [
        (each["when"], each["best"]) for each in expected["choices"]
    ]


def test_the_chart_is_the_command_s():
    values = {"attacker": "spear, leather, shield", "charge": True}
    found = cells("chainmail/chart", values)
    assert len(found) == 12 * 8
    assert [cell["odds"]["fraction"] for cell in found if cell] == [
        each["attacker"] for each in command("chainmail", **values)
    ]


def test_a_chart_with_no_time_left_still_gives_a_cell_and_says_where_to_go_on(monkeypatch):
    whole = cells("shako/activation", {})
    monkeypatch.setattr(odds_routes, "SLICE", 0.0)
    chart = ask("shako/activation", {}, start=3)["result"]["chart"]
    assert (chart["cells"], chart["next"]) == ([whole[3]], 4)
    assert cells("shako/activation", {}) == whole


def test_each_cell_of_the_weapons_chart_is_the_duel_that_it_names():
    found = cells("chainmail/weapons", {"armor": "chain + shield", "against": "flail"})
    assert found[0]["values"] == {
        "attacker": "dagger, chain, shield",
        "defender": "flail, no armor",
    }
    assert found[-1]["values"] == {"attacker": "pike, chain", "defender": "flail, plate, shield"}
    for cell in found[::19]:
        assert cell["odds"]["fraction"] == command("chainmail", **cell["values"])["attacker"]


def test_a_duel_too_large_to_wait_for_says_what_it_leaves_out():
    result = ask("chainmail/duel", {"attacker": FIVE_WEAPONS, "defender": FIVE_WEAPONS})["result"]
    assert "keeps his weapon until it breaks" in result["warning"]
    kept = command("chainmail", attacker="dagger", defender="dagger")
    assert fractions(result["panels"][0])["attacker"] == kept["attacker"]


@pytest.mark.parametrize(
    ("calculator", "values"),
    [
        ("melee", {"attacker": "Q4 C2 musket", "defender": "Q4 C3 pistol", "powerful": True}),
        ("melee", {"attacker": "light dragoon", "defender": "Q4 C2 Cuirass", "fallen": True}),
        ("shot", {"attacker": "rifleman", "defender": "Q4 C2", "shoot": 2, "cover": "light"}),
        ("shot", {"attacker": "sapeur", "defender": "drummer", "shoot": 1, "aimed": True}),
    ],
)
def test_an_attack_is_the_command_s(calculator, values):
    expected = command("shako", **values)
    shown = fractions(panels(f"shako/{calculator}", values)[0])
    assert dict.fromkeys(expected, "0") | shown == expected


def test_the_ground_gives_its_modifiers():
    values = {"attacker": "Q4 C2 Mounted", "higher": "defender", "obstacle": "on", "ambush": "on"}

    def reasons(**more):
        both = panels("shako/melee", values | more)[1:]
        return [[term["reason"] for term in panel["throws"][0]["terms"][1:]] for panel in both]

    assert reasons() == [["mounted", "ambush"], ["higher ground", "defending an obstacle"]]
    assert reasons(broken="on", higher="attacker")[0] == ["higher ground", "ambush"]


def test_a_number_that_is_weaker_than_its_rule_shows_its_own_evidence():
    throw = panels("shako/shot", {"attacker": "sapeur", "cover": "heavy"})[1]["throws"][0]
    assert [tuple(term.values()) for term in throw["terms"][1:]] == [
        (2, "blunderbuss in band 1", "7.3", "ours"),
        (-2, "heavy cover", "7.5", "unconfirmed (weak)"),
    ]


def test_a_ready_made_profile_shows_its_evidence():
    remarks = ask("shako/melee", {"attacker": "Light Dragoon, Hero"})["figures"]["attacker"][
        "remarks"
    ]
    assert [(each["text"], each["evidence"]) for each in remarks] == [
        ("Ready-made: Q4 C2 sword, carbine, Mounted, 53 points.", "ours"),
        ("Not enforced: Hero.", ""),
    ]


def test_three_dice_turn_over_half_the_time_at_q4_and_26_percent_with_a_leader():
    alone = panels("shako/activation", {"attacker": "Q4 C2"})[3]
    assert alone["title"] == "3 dice: 50% turnover"
    assert list(fractions(alone).values()) == ["1/8", "3/8", "3/8", "1/8"]
    led = panels("shako/activation", {"attacker": "Q4 C2", "led": True})[3]
    assert led["title"] == "3 dice: 26% turnover"
    risks = [cell["odds"]["fraction"] for cell in cells("shako/activation", {})]
    assert risks[3:9] == ["0", "1/9", "7/27", "0", "1/4", "1/2"]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("chainmail/duel", "two daggers, spear, plate, shield"),
        ("chainmail/duel", "longbow, no dagger"),
        ("chainmail/duel", "arquebus, 3 javelins"),
        ("shako/melee", "Q3 C0 sabre, pistol, Poor Shot, Standard Bearer"),
    ],
)
def test_the_pickers_hold_all_of_a_figure_and_write_him_back(path, text):
    form = SERVER.get(f"/odds/{path.split('/')[0]}").json()["calculators"][0]
    read = ask(path, {"attacker": text})["figures"]["attacker"]
    for part, picked in zip(form["fields"][0]["parts"], read["picked"], strict=True):
        assert set(picked) <= {choice["value"] for choice in part["choices"]}
    written = ", ".join(value for picked in read["picked"] for value in picked)
    assert ask(path, {"attacker": written})["figures"]["attacker"] == read


@pytest.mark.parametrize(
    ("path", "values", "problems"),
    [
        ("chainmail/duel", {"attacker": "mase", "defender": "pike, shield"}, ["mace", "no hand"]),
        ("chainmail/chart", {"attacker": "mace, " * 99, "from": "up"}, ["longer", "front, left"]),
        ("chainmail/weapons", {"against": "lance", "charge": [1]}, ["unknown", "unknown"]),
        ("shako/melee", {"defender": "Q9 C2"}, ["from 2 to 6"]),
        ("shako/shot", {"attacker": "drummer"}, ["nothing to shoot with"]),
        ("shako/activation", {"attacker": ""}, ["quality is missing"]),
    ],
)
def test_each_bad_field_gets_its_own_message(path, values, problems):
    answer = ask(path, values)
    assert answer["result"] is None
    assert list(answer["problems"]) == list(values)
    assert all(
        words in said for words, said in zip(problems, answer["problems"].values(), strict=True)
    )


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("chanmail/duel", {}, 404, 'The nearest is "chainmail"'),
        ("shako/duel", {}, 404, "melee, shot, activation"),
        ("shako/melee", {"values": {"aimed": True}}, 400, 'values: unknown field "aimed"'),
        ("chainmail/chart", {"start": -1}, 400, "start: "),
        ("chainmail/duel", {"attacker": "mace"}, 400, "attacker: "),
    ],
)
def test_a_malformed_request_is_refused(path, body, status, words):
    reply = SERVER.post(f"/odds/{path}", json=body)
    assert reply.status_code == status
    assert words in reply.json()["message"]


def test_a_percentage_never_rounds_to_a_certainty():
    chances = [0, Fraction(1, 5000), Fraction(4999, 5000), 1]
    assert [in_tenths(each) for each in chances] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
