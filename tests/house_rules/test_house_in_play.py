"""Play, odds, saves and sheets under house rules."""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import lonehand
from lonehand.cli.main import app
from lonehand.core.errors import BadInput
from lonehand.files import scenarios
from lonehand.files.house_rules.reading import in_force
from lonehand.game.companion.setting_up import SetUp, entrants_of, prepared_for
from lonehand.game.replay import check
from lonehand.game.session import Game
from lonehand.game.starting import first_checkpoint
from lonehand.render import sheet
from lonehand.render.report import as_html

from support.arenas import of
from support.house_rules import MUSKET, house, put_in_force, typed

KEPT = Path(__file__).parents[1] / "data" / "saves" / "format-1-house-rules.jsonl"
SHOT = ("odds", "shako", "--attacker", "Q4 C2 musket", "--defender", "Q4 C2", "--shoot", "1")
TABLES = ("foot_loaded", "foot_empty", "foot_no_firearm", "mounted")
RANKS = """
ruleset = "shako"
turn_limit = 6
table = { width = 400, depth = 200 }
squads = [
  { name = "Blue", figures = [{ profile = "Q2 C2 musket", count = 2 }] },
  { name = "Red", figures = [{ profile = "Q2 C2 musket", count = 2 }] },
]
"""


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def behaviours(tables, cell):
    return "[lone_shako.behaviours]\n" + "".join(f"{t} = {[[cell] * 4] * 3}\n" for t in tables)


@pytest.fixture
def ranks(tmp_path):
    def write(more=""):
        path = tmp_path / "ranks.toml"
        path.write_text(RANKS + more)
        return str(path)

    return write


def test_a_corrected_musket_changes_play_and_is_tagged_as_the_player_s(ranks):
    put_in_force(MUSKET + behaviours(TABLES, "Shoot"))
    events = lonehand.play(ranks(), seed=1).events()
    shot = of(events, "shot")[0]
    assert shot["throws"][0]["modifiers"][1]["value"] == 5
    assert shot["evidence"] == "1 source; house rule in 7.3"
    assert "House rules:\n  musket, bands: 5, 0, -2 (ours: 2, 0, -2)" in events[0]["text"]
    assert "house" not in json.dumps(lonehand.play(ranks(), seed=1, house_rules="none").events())


def test_a_corrected_musket_changes_the_odds_as_more_combat_would():
    better = run(*SHOT[:3], "Q4 C5 musket", *SHOT[4:], "--json").stdout
    put_in_force(MUSKET)
    result = run(*SHOT, "--json")
    assert result.stdout == better != run(*SHOT, "--json", "--house-rules", "none").stdout
    assert "Your house rules apply" in result.stderr


def test_chainmail_s_odds_follow_its_table():
    duel = ("odds", "chainmail", "--attacker", "sword", "--defender", "mace, plate", "--json")
    put_in_force("[melee.sword]\nkills.plate = 13", "chainmail")
    assert json.loads(run(*duel).stdout)["attacker"] == "0"


@pytest.mark.parametrize(
    ("tables", "notice"),
    [
        (TABLES, "Its tables are those of the house rules."),
        (TABLES[:1], "tables for foot loaded; the rest is our reconstruction."),
    ],
)
def test_lone_shako_plays_the_tables_that_are_typed_in_and_says_whose_they_are(
    tables, notice, ranks
):
    put_in_force(behaviours(tables, "Reload, Move to cover"))
    events = lonehand.play(ranks(), seed=1).events()
    read = {(*each["rolled"], each["evidence"]) for each in of(events, "behaviour")}
    assert read == {("reload", "move to cover", "house rule")}
    assert any(each["text"].endswith(notice) for each in of(events, "briefing"))


@pytest.mark.parametrize("most", [1, 5])
def test_lone_shako_keeps_to_the_most_activation_dice(most, ranks):
    dice = "[lone_shako.dice]\nlast_figure = [5, 5, 5, 5]"
    put_in_force(f"[numbers]\nmost_activation_dice = {most}\n{dice}")
    events = lonehand.play(ranks(), seed=1).events()
    assert max(len(each["dice"]) for each in events if "turnover" in each) == most


def test_a_scenario_s_house_rules_are_laid_over_the_player_s(ranks, tmp_path):
    put_in_force(MUSKET)
    (tmp_path / "club.toml").write_text("[weapons.musket]\nreload = 2\nrank = 3")
    inline = "[house_rules.weapons.musket]\nreload = 2\nrank = 3"
    for more in ('house_rules = "club.toml"', inline):
        changes = scenarios.load(ranks(more), {}).house.changes
        assert changes == {"weapons": {"musket": {"bands": [5, 0, -2], "rank": 3}}}
    with pytest.raises(BadInput, match=r'ranks\.toml, line 11: .* nearest is "rank"'):
        scenarios.load(ranks(inline.replace("rank", "rnak")), {})
    with pytest.raises(BadInput, match="outside this file's folder"):
        scenarios.load(ranks('house_rules = "../club.toml"'), {})


def test_a_house_scale_zooms_a_scenario_and_yields_to_its_options_and_to_set(ranks):
    put_in_force('[options]\nscale = "6mm"')
    assert scenarios.load(ranks(), {}).table.width == pytest.approx(400 / 3)
    assert scenarios.load(ranks(), {"Scale": "28mm"}).table.width == 400
    own = scenarios.load(ranks('[options]\nScale = "15mm"'), {})
    assert (own.options["scale"], own.table.width) == ("15mm", 400)


def test_a_real_table_follows_them_too():
    put_in_force(MUSKET + '[options]\nrefusals = "charge_infantry"')
    for game in ("shako", "patrol"):
        prepared = prepared_for(SetUp(game, entrants_of("patrol")))
        assert prepared.tables["weapons"]["musket"]["reload"] == 1
        assert prepared.options["refusals"] == "charge_infantry"


def test_a_save_carries_its_house_rules(ranks, tmp_path):
    path = put_in_force(MUSKET + '[terrain.wood]\ncover = "none"\n[special.Zeal]')
    game = Game.new(scenarios.load(ranks(), {}), 1, {"Blue": "human"}, save=tmp_path / "game")
    game.run()
    path.unlink()
    again = Game.resume(tmp_path / "game")
    assert again.prepared.tables == game.prepared.tables
    check(again.record)
    assert "Musket, reload: 1 (ours: 2)" in as_html(again.record)
    assert "musket, reload: 1 (ours: 2)" in sheet.as_html(sheet.of_game(again))


def test_a_kept_save_has_its_house_rules_and_its_roster_s_men_whatever_is_in_force(tmp_path):
    put_in_force("[weapons.musket]\nreload = 5")
    game = Game.resume(Path(shutil.copy(KEPT, tmp_path)))
    assert game.prepared.tables["weapons"]["musket"]["reload"] == 1
    assert "Veteran, a new special rule: morale 1" in game.prepared.house.lines()
    profiles = {each.name: each.profile for each in game.prepared.ruleset.figures(game.view)}
    assert profiles["Zoë"] == "Q3 C2 jezail, Veteran, 50 points"


def test_a_save_from_before_our_tables_changed_has_no_house_rules(ranks):
    header = Game.new(scenarios.load(ranks(), {}), 1, {}).record.header
    header.tables["weapons"]["musket"] |= {"reload": 4, "evidence": "as it was"}
    prepared = first_checkpoint(header).prepared
    assert prepared.tables == header.tables
    assert prepared.house.lines() == []


def test_no_house_value_stands_under_our_tag():
    put_in_force("[numbers]\nparry = -3\n[melee.sword]\nclass = 5", "chainmail")
    lines = {line.split()[0]: line for line in run("rules", "chainmail").stdout.split("\n") if line}
    assert lines["7.3"].split(maxsplit=1)[1].startswith("[house rule] ")
    assert lines["7.3"].endswith("House rule: parry: -3 (ours: -2).")
    assert lines["sword"].endswith("[house rule]")
    assert "house" not in lines["mace"] + lines["7.1"]
    page = sheet.as_html(sheet.of_ruleset("chainmail", {}))
    assert "House rule: parry: -3" in page
    assert "2+ sources, or house rule where marked" in page


def test_the_command_exports_checks_uses_and_clears(tmp_path):
    path = tmp_path / "mine.toml"
    run("house-rules", "Shako", "-o", path)
    path.write_text(path.read_text().replace("stand_up = 1", "stand_up = 2"))
    with pytest.raises(BadInput, match="is there already"):
        run("house-rules", "shako", "-o", path)
    assert "1 change to" in run("house-rules", path).stdout
    assert in_force("shako").lines() == []
    run("house-rules", path, "--use")
    assert "stand_up = 2  # 4.8 [house rule] ours: 1" in run("house-rules", "shako").stdout
    path.write_text(typed("[costs]\nstand_up = 0"))
    with pytest.raises(BadInput, match="line 3"):
        run("house-rules", path, "--use")
    assert in_force("shako") == house("[costs]\nstand_up = 2")
    assert "set aside in" in run("house-rules", "shako", "--clear").stderr
    assert in_force("shako").lines() == []
