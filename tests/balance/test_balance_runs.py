"""Whole runs, from Python and the command line."""

import json
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest
from typer.testing import CliRunner

import lonehand
from lonehand.analysis.balance import balancing, results
from lonehand.analysis.balance.balancing import Balancing
from lonehand.analysis.balance.lineups import Panel
from lonehand.analysis.balance.progress import slowness
from lonehand.analysis.batches import SEED_STEP
from lonehand.cli.main import app
from lonehand.game.own_bots.entering import entered

from support import commands
from support.balances import DUEL, HOLD, SQUADS, written

QUICKLY = {"bots": ["rush"], "seed": 1, "workers": 1}
FLAGS = ["--bots", "rush", "--games", "40", "--seed", "1", "--workers", "1"]


@pytest.fixture
def duel(tmp_path):
    path = tmp_path / "duel.toml"
    path.write_text(DUEL)
    return path


def test_a_lopsided_duel_is_mended_and_confirmed_on_fresh_seeds(duel, tmp_path):
    output = tmp_path / "even.toml"
    printed = commands.lonehand("balance", duel, *FLAGS, "--json", "--output", output)
    assert printed.returncode == 0, printed.stderr
    result = lonehand.balance(duel, 40, **QUICKLY)
    assert json.loads(printed.stdout) | {"seconds": 0} == result.as_dict() | {"seconds": 0}

    proposal, fresh = result.proposal, result.rows[-1]
    assert (result.verdict, proposal.confirmed, proposal.men) == ("unfair", True, 1)
    assert result.edge.forces.low > 0.6 > result.edge.ground.value > 0.4
    assert (fresh.part, fresh.shares) == ("changed", proposal.shares)
    seeds = [
        seed for e in result.rows for seed in range(e.seed, e.seed + e.games * SEED_STEP, SEED_STEP)
    ]
    assert len(set(seeds)) == len(seeds)
    assert (duel.read_text(), output.read_text()) == (DUEL, proposal.file)
    again = lonehand.simulate(
        output, fresh.games, seed=fresh.seed, workers=1, players={"all": "rush"}
    )
    assert again.wins == fresh.wins


def test_with_no_output_the_change_is_kept_in_the_data_folder_beside_earlier_ones(duel, home):
    (home / "balanced").mkdir(parents=True)
    (home / "balanced" / "duel-balanced.toml").write_text("earlier")
    shown = commands.lonehand("balance", duel, *FLAGS)
    kept = home / "balanced" / "duel-balanced-2.toml"
    assert f"The changed scenario is in {kept}." in shown.stderr
    assert kept.read_text().startswith("# Changed by lonehand balance. Field ")
    assert (home / "balanced" / "duel-balanced.toml").read_text() == "earlier"


def test_after_a_pick_that_fails_a_second_is_sought_and_judged_by_its_own_games(duel, monkeypatch):
    search, feeble, offered = balancing.search, "replace Poor = heavy foot: dagger, no armor", []

    def misled_at_first(remedies, known, tries, play):
        offered.append({each.variant(): each for each in remedies})
        if len(offered) > 1:
            assert sum(known[offered[0][feeble]].values()) > 100
            return search(remedies, known, tries, play)
        play(offered[0][feeble])
        return offered[0][feeble]

    monkeypatch.setattr(balancing, "search", misled_at_first)
    result = lonehand.balance(duel, 40, **QUICKLY)
    [fresh] = [row for row in result.rows if row.part == "changed"]
    assert feeble not in offered[1]
    assert result.proposal.confirmed
    assert (fresh.games, fresh.shares) == (result.proposal.games, result.proposal.shares)
    assert (result.trials[0].change, result.trials[0].games) == (feeble, 12 + 120)
    assert result.games == sum(each.games for each in result.rows + result.trials)


def test_each_row_can_be_played_again_and_counts_the_objective(tmp_path):
    path = tmp_path / "hold.toml"
    path.write_text(SQUADS + HOLD)
    result = lonehand.balance(path, 1, **QUICKLY | {"bots": ["lone-shako"]})
    assert result.ignore_objectives == ["lone-shako"]
    assert any(row.by_objective for row in result.rows)
    for row in result.rows[:4]:
        [again] = lonehand.simulate(
            path, row.games, seed=row.seed, workers=1, compare=row.variant
        ).variants
        assert (again.wins, again.players) == (row.wins, row.players)
        assert again.endings.get("held the well", 0) == row.by_objective
        assert any("ignore" in line and "objectives" in line for line in again.findings)


def test_cancelling_keeps_what_is_known_and_advises_nothing(duel):
    result = lonehand.balance(duel, 1000, **QUICKLY, progress=lambda so_far: so_far.games < 30)
    assert (result.stopped, result.advice, result.proposal) == ("cancelled", [], None)
    assert 30 <= result.games == sum(row.games for row in result.rows) < 1000
    assert "Rich won" in result.findings[0]


def test_the_usual_bots_and_who_judges(tmp_path):
    setup = written(tmp_path, SQUADS + HOLD)
    panel = Panel(setup, None)
    assert panel.judges == ["tactician-quick", "tactician-quick-cautious", "tactician-quick-bold"]
    assert panel.blind == ["lone-shako", "rush"]
    assert [each.variant() for each in panel.checks() if each.part == "mixed"] == [
        f"player all=lone-shako; player {side}=tactician-quick" for side in ("Red", "Blue")
    ]
    assert setup.blind(["tactician", "rush", "rush"]) == ["rush"]
    assert slowness(Balancing(setup, "")) == ""
    assert "(tactician) takes seconds" in slowness(Balancing(setup, "", ["rush", "tactician"]))


def test_a_bot_that_ignores_the_objectives_does_not_judge_beside_a_user_s_own(tmp_path):
    own = entered(Path(__file__).parents[2] / "examples" / "mybot.py")
    assert Panel(written(tmp_path, SQUADS + HOLD), ["lone-shako", own]).judges == [own]
    assert Panel(written(tmp_path, SQUADS), ["lone-shako", own]).judges == ["lone-shako", own]


def test_the_terminal_shows_rows_and_verdict_and_writes_nothing_unconfirmed(duel, tmp_path):
    flags = ["--bots", "rush,fighter", "--games", "1", "--seed", "1", "--workers", "1"]
    shown = commands.lonehand("balance", duel, *flags, "--output", tmp_path / "even.toml")
    for words in ("  fighter *", "Rich sitting still", "That rests on", "No change"):
        assert words in shown.stdout
    assert "was not written" in shown.stderr
    assert not (tmp_path / "even.toml").exists()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--bots human", "--bots: "),
        ("--bots ,", "--bots: name 1 to 12 bots."),
        ("--games 0", "--games: should be a whole number from 1"),
        ("--overwrite", "it needs --output."),
        ("--output even.txt", "end its name with .toml."),
        ("--output other.toml", "is there already"),
        ("--output duel.toml --overwrite", "is the scenario itself"),
    ],
)
def test_bad_flags_are_refused_before_any_game(duel, monkeypatch, flags, words):
    monkeypatch.chdir(duel.parent)
    Path("other.toml").touch()
    error = CliRunner().invoke(app, ["balance", "duel.toml", *flags.split()]).exception
    assert isinstance(error, lonehand.BadInput)
    assert words in str(error)


def test_the_manual_names_every_key():
    text = (Path(__file__).parents[2] / "docs" / "balance.md").read_text(encoding="utf-8")
    kinds = [
        e for e in vars(results).values() if is_dataclass(e) and e.__module__ == results.__name__
    ]
    assert [key.name for each in kinds for key in fields(each) if f"`{key.name}`" not in text] == []
