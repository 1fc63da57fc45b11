"""The manual's examples work as they are printed."""

import re
import tomllib
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from lonehand.analysis import results
from lonehand.analysis.rows import COLUMNS
from lonehand.files.rulebooks import tables_of
from lonehand.files.scenarios import load, prepare
from lonehand.game.own_bots.entering import entered
from lonehand.game.own_bots.situation import Choice, Figure, Place, Situation

from support.arenas import bots_play
from support.battles import Play

DOCS = Path(__file__).parent.parent / "docs"


def example(page, language="toml"):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_leads_somewhere():
    dead = []
    for page in [DOCS.parent / "README.md", *DOCS.glob("*.md")]:
        links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for file, anchor in links:
            target = page.parent / (file or page.name)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append((page.name, file, anchor))
    assert dead == []


@pytest.mark.parametrize(
    ("page", "sides"), [("chainmail-scenarios.md", 12), ("shako-scenarios.md", 2)]
)
def test_a_whole_scenario_plays(page, sides):
    data = tomllib.loads(example(page))
    prepared = prepare("example", data, tables_of(data["ruleset"]), {}, asked=False)
    assert len(prepared.scenario.start(1).sides()) == sides
    assert bots_play(prepared, prepared.ruleset.default_bot).events()[-1]["winner"]


def test_the_battle_between_sides_plays():
    text = (DOCS / "chainmail-scenarios.md").read_text(encoding="utf-8")
    data = tomllib.loads(re.findall(r"```toml\n(.*?)```", text, re.DOTALL)[1])
    prepared = prepare("example", data, tables_of("chainmail"), {}, asked=False)
    assert bots_play(prepared, "rush").events()[-1]["winner"] in ("Raiders", "Village")


def test_the_objectives_can_be_added_to_a_scenario():
    data = tomllib.loads(example("shako-scenarios.md")) | tomllib.loads(example("scenarios.md"))
    mission = prepare("example", data, tables_of("shako"), {}, False).scenario.start(1).mission
    assert (len(mission.objectives), mission.turn_limit) == (3, 40)


def test_the_dragoon_s_line_is_the_one_that_the_game_prints():
    play = Play(load("dragoon-at-the-wood", {}), British="lone-shako").say("4 5 6", "1 2 5")
    assert play.last("behaviour")["text"].split() == example("lone-shako.md", "").split()


def test_the_bot_of_your_own_plays_and_is_told_of_all_that_it_is_shown(tmp_path):
    (tmp_path / "mybot.py").write_text(example("own-bot.md", "python"))
    game = bots_play(load("dragoon-at-the-wood", {}), entered(tmp_path / "mybot.py"))
    assert game.over
    text = (DOCS / "own-bot.md").read_text(encoding="utf-8")
    shown = [name for each in (Situation, Figure, Choice, Place) for name in dir(each)]
    assert [name for name in shown if name[0] != "_" and f"`{name}" not in text] == []


def test_the_simulation_in_python_runs(capsys):
    exec(example("simulation.md", "python").replace("seed=1,", "seed=1, workers=1,"), {})
    assert "Aldric" in capsys.readouterr().out


def test_the_manual_names_every_key_and_column_of_a_simulation():
    text = (DOCS / "simulation.md").read_text(encoding="utf-8")
    keys = [
        field.name
        for each in vars(results).values()
        if is_dataclass(each)
        for field in fields(each)
    ]
    assert [key for key in keys + COLUMNS if f"`{key}`" not in text] == []
