"""A run's games are the same however the work is shared, stopped or upset."""

import multiprocessing
import pickle
import signal
from pathlib import Path

import psutil
import pytest

import lonehand
from lonehand import catalog
from lonehand.analysis import batches, dealing, tallies
from lonehand.analysis.batches import Batch, Job, play_batch
from lonehand.analysis.crews import CrewLostError, ThisProcess, WorkerDiedError
from lonehand.analysis.dealing import Dealer
from lonehand.core.questions import Player
from lonehand.game.session import Game

from support.simulations import games_of, rows_in, setups


def test_two_workers_give_the_same_games_as_one_even_if_one_is_killed(tmp_path):
    killed = []

    def kill_a_worker(so_far):
        if not killed:
            children = psutil.Process().children()
            killed.append(next(each for each in children if "LokyProcess" in str(each.cmdline())))
            killed[0].kill()

    order = {"seed": 9, "compare": ["swap"]}
    two = lonehand.simulate(
        "duel", 200, workers=2, csv=tmp_path / "2.csv", progress=kill_a_worker, **order
    )
    one = lonehand.simulate("duel", 200, workers=1, csv=tmp_path / "1.csv", **order)
    assert games_of(two) == games_of(one)
    assert (two.games, two.errors, two.workers, len(killed)) == (200, 0, 2, 1)
    assert (tmp_path / "2.csv").read_bytes() == (tmp_path / "1.csv").read_bytes()


def test_the_size_of_the_batches_changes_nothing(monkeypatch):
    usual = lonehand.simulate("arena", 12, seed=1, workers=1)
    monkeypatch.setattr(dealing, "MOST_IN_A_BATCH", 1)
    assert games_of(lonehand.simulate("arena", 12, seed=1, workers=1)) == games_of(usual)


def test_runs_with_neighbouring_seeds_share_no_game(tmp_path):
    seeds = []
    for seed in (1, 2):
        lonehand.simulate("duel", 5, seed=seed, workers=1, csv=tmp_path / "games.csv")
        seeds += [row["seed"] for row in rows_in(tmp_path / "games.csv")]
    assert len(set(seeds)) == 10
    assert seeds[0] == "1"


@pytest.mark.parametrize("how", [lambda: False, lambda: signal.raise_signal(signal.SIGINT)])
def test_a_cancelled_run_is_a_shorter_run(how, tmp_path):
    def cancel(so_far):
        return how() if so_far.games >= 10 else None

    before = signal.getsignal(signal.SIGINT)
    cut = lonehand.simulate("duel", 10**6, seed=4, workers=1, progress=cancel, csv=tmp_path / "a")
    assert (cut.stopped, cut.wanted) == ("cancelled", 10**6)
    assert 10 <= cut.games == len(rows_in(tmp_path / "a")) < 10**5
    whole = lonehand.simulate("duel", cut.games, seed=4, workers=1)
    assert games_of(cut) | {"stopped": None, "wanted": cut.games} == games_of(whole)
    assert signal.getsignal(signal.SIGINT) is before


def test_what_is_kept_does_not_grow_with_the_games():
    job = Job.of(setups("duel", "swap"), 1, with_rows=True)
    batch, kept = play_batch(job, range(50)), Batch.empty(2)
    kept.add(batch)
    size = len(pickle.dumps(kept))
    for _ in range(200):
        kept.add(batch)
    assert kept.games == 201 * 50
    assert len(pickle.dumps(kept)) < 2 * size


@pytest.fixture
def broken_bot(monkeypatch):
    """It raises an error at its first question."""
    bots = catalog.bots
    monkeypatch.setattr(catalog, "bots", lambda game: bots(game) | {"broken": Player("broken")})
    yield
    batches.tables_for.cache_clear()


def test_a_crash_is_counted_and_its_file_crashes_alike(broken_bot, monkeypatch, tmp_path):
    monkeypatch.setattr(tallies, "MOST_CRASHES", 2)
    result = lonehand.simulate(
        "duel", 5, seed=1, workers=1, compare=["player all=broken"], csv=tmp_path / "games.csv"
    )
    (variant,) = result.variants
    assert (result.errors, variant.errors, variant.games, len(variant.crashes)) == (0, 5, 5, 2)
    assert [row["outcome"] for row in rows_in(tmp_path / "games.csv")].count("error") == 5
    crash = variant.crashes[1]
    assert (crash.seed, crash.error) == (1_000_001, "NotImplementedError")
    assert "Traceback" in Path(crash.file).with_suffix(".txt").read_text()
    game = Game.resume(Path(crash.file))
    assert game.record.header.seed == crash.seed
    with pytest.raises(NotImplementedError):
        game.run()


class Doomed(ThisProcess):
    """Three workers, who all die once one of them is given a fatal game."""

    def __init__(self, fatal):
        self.fatal, self.dead = fatal, False

    def size(self):
        return 3

    def submit(self, job, games):
        self.dead |= any(game in self.fatal for game in games)

        def ticket(patience):
            if self.dead:
                raise WorkerDiedError
            return play_batch(job, games)

        return ticket

    def recall(self):
        self.dead = False


@pytest.mark.parametrize("fatal", [{0}, {17}, {20, 21, 59}])
def test_only_a_game_that_kills_its_worker_is_blamed(fatal):
    job, kept = Job.of(setups("duel"), 0, with_rows=True), []
    for batch in Dealer(job, 60, Doomed(fatal)).batches():
        kept += batch.rows.splitlines() if batch else []
    assert [int(row.split(",")[0]) for row in kept] == list(job.seeds(range(60)))
    assert {at for at, row in enumerate(kept) if ",error," in row} == fatal


def test_workers_that_always_die_end_the_run_and_no_game_is_blamed():
    dealer = Dealer(Job.of(setups("duel"), 0, False), 1000, Doomed(range(1000)))
    with pytest.raises(CrewLostError, match="keep dying"):
        next(batch for batch in dealer.batches() if batch is not None)


def test_a_worker_of_the_caller_s_own_pool_plays_the_games_itself(monkeypatch):
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    result = lonehand.simulate("duel", 5, workers=2)
    assert (result.games, result.workers) == (5, 1)


def test_the_csv_replaces_no_roster_and_is_not_begun_by_a_run_that_is_refused(tmp_path):
    roster, text = tmp_path / "men.csv", "name,quality,combat,weapons\nAbel,4,2,musket\n"
    roster.write_text(text)
    with pytest.raises(lonehand.BadInput, match=r"men\.csv: exists"):
        lonehand.simulate("patrol", 1, rosters={"French": roster}, csv=roster)
    assert roster.read_text() == text
    with pytest.raises(lonehand.BadInput, match="is no address"):
        lonehand.simulate("duel", 1, scheduler=" ", csv=tmp_path / "games.csv")
    assert not (tmp_path / "games.csv").exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full disk")
def test_a_full_disk_stops_the_run_and_keeps_its_games():
    result = lonehand.simulate("duel", 100, workers=1, csv="/dev/full")
    assert 0 < result.games < 100
    assert "cannot be written" in result.stopped
