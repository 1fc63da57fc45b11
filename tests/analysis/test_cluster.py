"""A real Dask scheduler and two workers on loopback, started as the manual starts them."""

import json
import subprocess
import sys
import time

import psutil
import pytest
from distributed import Client

import lonehand
from lonehand.analysis import cluster as cluster_module
from lonehand.analysis import dealing

from support.simulations import games_of, rows_in

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path):
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        started.append(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def address_in(path):
    for _ in range(600):
        if path.exists() and (text := path.read_text()).endswith("}"):
            return json.loads(text)["address"]
        time.sleep(0.1)
    pytest.fail("the scheduler did not start")


def test_a_cluster_plays_each_game_once_though_a_worker_is_killed(dask, tmp_path, monkeypatch):
    monkeypatch.setattr(dealing, "MOST_IN_A_BATCH", 20)
    meeting = ["--scheduler-file", "scheduler.json"]
    scheduler = dask("scheduler", "--port", "0", *meeting)
    workers = {
        name: dask("worker", *meeting, "--nthreads", "2", "--no-nanny", "--name", name)
        for name in ("one", "other")
    }
    address, killed = address_in(tmp_path / "scheduler.json"), []
    with Client(address, set_as_default=False) as onlooker:
        onlooker.wait_for_workers(2, timeout=60)
        known = onlooker.scheduler_info()["workers"]

        def kill_a_busy_worker(so_far):
            in_hand = [*onlooker.processing().items(), *onlooker.has_what().items()]
            busy = [worker for worker, batches in in_hand if batches]
            if so_far.games >= 50 and busy and not killed:
                killed.append(so_far.games)
                workers[known[busy[0]]["name"]].kill()

        order = {"seed": 7, "compare": ["swap"]}
        there = lonehand.simulate(
            "duel",
            500,
            scheduler=address,
            csv=tmp_path / "a",
            progress=kill_a_busy_worker,
            **order,
        )
        assert len(onlooker.nthreads()) == 1
    his = {"seed": 7, "players": {"all": lambda situation: situation.ask("rush")}}
    far, near = (
        lonehand.simulate("duel", 5, **his, **where)
        for where in ({"scheduler": address}, {"workers": 1})
    )
    assert games_of(far) == games_of(near)
    with pytest.raises(lonehand.BadInput, match=r"line \d+: ZeroDivisionError.* of seed 7"):
        lonehand.simulate("duel", 1, seed=7, players={"all": lambda _: 1 / 0}, scheduler=address)
    here = lonehand.simulate("duel", 500, workers=1, csv=tmp_path / "b", **order)
    assert killed[0] < 500
    assert (there.games, there.stopped, there.workers) == (500, None, 2)
    assert games_of(there) == games_of(here)
    assert rows_in(tmp_path / "a") == rows_in(tmp_path / "b")

    with monkeypatch.context() as patch:
        patch.setattr(cluster_module, "SECONDS_OF_SILENCE", 1.1)
        patch.setattr(cluster_module, "SECONDS_TO_CLOSE", 0.2)
        asleep = psutil.Process(scheduler.pid)
        cut = lonehand.simulate(
            "duel", 10**6, scheduler=address, progress=lambda _: asleep.suspend()
        )
        asleep.resume()
    assert cut.stopped.startswith("the scheduler has not answered")

    monkeypatch.setattr(cluster_module, "SECONDS_TO_CONNECT", 1)
    cut = lonehand.simulate("duel", 10**6, scheduler=address, progress=lambda _: scheduler.kill())
    assert (cut.stopped, cut.games > 0) == ("the scheduler was lost", True)
    with pytest.raises(lonehand.BadInput, match="--scheduler: no Dask scheduler answers"):
        lonehand.simulate("duel", 10, scheduler=address)


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(lonehand.BadInput, match=r"\[cluster\]"):
        lonehand.simulate("duel", 10, scheduler="tcp://127.0.0.1:0")


@pytest.mark.parametrize("address", ["", "http://127.0.0.1:0"])
def test_an_address_that_is_not_dask_s_is_refused_at_once(address):
    with pytest.raises(lonehand.BadInput, match="is no address like"):
        lonehand.simulate("duel", 10, scheduler=address)
