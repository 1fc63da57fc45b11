"""The Simulate page's routes. Few tests play games, since each run starts processes."""

import csv
import io
import os
import signal
import tempfile
import time

import httpx2
import pytest

from lonehand.analysis import runs
from lonehand.analysis.setups import AS_WRITTEN, Setup
from lonehand.files.scenarios import load
from lonehand.web.simulations import MOST_KEPT

from support.servers import page_client, running

DUEL = {"scenario": "duel", "games": 6, "seed": 5}
ENDLESS = DUEL | {"games": 100_000}


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


@pytest.fixture
def server(scratch, monkeypatch):
    """It plays in its own process, which is quicker to start."""
    monkeypatch.setattr(runs, "Processes", lambda workers: runs.ThisProcess())
    server = page_client()
    yield server
    server.app.state.simulations.close()
    assert list(scratch.iterdir()) == []


def begin(server, wanted, route="/simulations"):
    response = server.post(route, json=wanted)
    assert response.status_code == 201, response.text
    return f"/simulations/{response.json()['id']}"


def wait(server, path, until=lambda run: not run["playing"]):
    for _ in range(3000):
        if until(run := server.get(path).json()):
            return run
        time.sleep(0.02)
    raise AssertionError(run)


def result_of(server, path):
    return server.app.state.simulations.jobs[path.rpartition("/")[2]].result().as_dict()


def test_a_run_gives_the_games_that_python_does_with_its_rows_and_report(server):
    path = begin(server, DUEL | {"variants": ["player all=rush"]})
    wait(server, path)
    found = result_of(server, path)
    alone = runs.Run([Setup(AS_WRITTEN, load("duel", {}), {})], 6, 5, workers=1).play()
    assert (found["games"], found["digest"]) == (6, alone.digest)
    assert len(list(csv.DictReader(io.StringIO(server.get(f"{path}/csv").text)))) == 12
    assert found["digest"] in server.get(f"{path}/report").text
    assert found["variants"][0]["digest"] in server.get(f"{path}/view?setup=1").json()["markup"]
    assert server.get(f"{path}/view?setup=2").status_code == 400


def test_a_seed_of_a_variant_opens_as_the_game_that_was_counted_and_is_saved_once(server):
    path = begin(server, DUEL | {"variants": ["add 1"]})
    wait(server, path)
    example = result_of(server, path)["variants"][0]["examples"]["longest"]
    wanted = {"seed": example["seed"], "setup": 1}
    first, again = (server.post(f"{path}/games", json=wanted).json()["id"] for _ in range(2))
    view = server.get(f"/games/{first}").json()
    assert (len(view["sides"]), view["turn"]) == (3, example["turns"])
    assert view["log"]["lines"][-1]["winner"] == example["winner"]
    assert again == first
    assert server.post(
        f"/games/{first}/forks", json={"state": view["state"], "moment": 0}
    ).is_success


def test_a_game_that_crashes_as_it_is_opened_is_refused_in_words(server, monkeypatch):
    path = begin(server, DUEL)
    monkeypatch.setattr(Setup, "game", lambda *_, **__: 1 / 0)
    response = server.post(f"{path}/games", json={"seed": 5})
    assert response.status_code == 422
    assert "seed 5 crashes: ZeroDivisionError" in response.json()["message"]


def test_cancelling_keeps_the_games_so_far_and_only_then_is_there_a_csv(server):
    path = begin(server, ENDLESS)
    wait(server, path, lambda run: run["played"])
    assert server.get(f"{path}/csv").status_code == 409
    assert server.post(f"{path}/confirmation", json={}).status_code == 409
    server.post(f"{path}/cancellation", json={})
    played = wait(server, path)["played"]
    assert 0 < played < 100_000
    assert server.get(f"{path}/view").json()["stopped"] == "cancelled"
    assert len(server.get(f"{path}/csv").text.splitlines()) == played + 1


def test_a_confirmation_shares_no_seed_with_the_first_run(server):
    first = begin(server, DUEL | {"variants": ["swap"]})
    wait(server, first)
    fresh = begin(server, {}, f"{first}/confirmation")
    assert wait(server, fresh)["seed"] == 6
    before, after = (
        {row["seed"] for row in csv.DictReader(io.StringIO(server.get(f"{path}/csv").text))}
        for path in (first, fresh)
    )
    assert len(before | after) == 12
    assert "No more than noise, both times." in server.get(f"{fresh}/view").json()["markup"]


def test_a_new_run_cancels_the_last_and_only_a_few_are_kept(server, scratch):
    paths = [begin(server, ENDLESS) for _ in range(MOST_KEPT)] + [begin(server, DUEL)]
    wait(server, paths[-1])
    assert server.get(paths[0]).status_code == 404
    assert [run["playing"] for run in server.get("/simulations").json()] == [False] * MOST_KEPT
    assert len(list(scratch.iterdir())) == MOST_KEPT


def test_a_run_that_fails_says_why(server, monkeypatch):
    monkeypatch.setattr(runs.Run, "play", lambda run: 1 / 0)
    path = begin(server, DUEL)
    assert "ZeroDivisionError" in wait(server, path)["trouble"]
    assert server.get(f"{path}/view").json()["markup"] == ""
    assert server.post(f"{path}/confirmation", json={}).status_code == 422


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"games": 0}, "games"),
        ({"games": 100_001}, "games"),
        ({"seed": -1}, "seed"),
        ({"scheduler": "anywhere"}, "scheduler"),
        ({"variants": ["swap"] * 9}, "variants"),
        ({"variants": ["swap", " swap"]}, "variants 2: this variant is already"),
        ({"variants": ["house-rules mine.toml"]}, "variants 1"),
        ({"players": {"all": "human"}}, "players: a simulation has bots"),
        ({"options": {"nonsense": 1}}, "options"),
    ],
)
def test_a_wrong_request_names_its_place_and_starts_nothing(server, wrong, said):
    response = server.post("/simulations", json=DUEL | wrong)
    assert response.status_code == 400
    assert response.json()["message"].startswith(said)
    assert server.get("/simulations").json() == []


def test_neither_the_scenario_nor_a_variant_can_be_a_file(server):
    file = str(load("duel", {}).origin.folder / "duel.toml")
    assert server.post("/simulations", json={"scenario": file}).status_code == 404
    plan = {"scenario": "duel", "variants": ["scenario duel", f"scenario {file}"]}
    problems = server.post("/simulations/check", json=plan).json()["problems"]
    assert [bool(each) for each in problems] == [False, True]


def test_the_form_offers_bots_alone_and_some_variants(server):
    form = server.post("/simulations/form", json={"scenario": "duel"}).json()
    assert {"fighter", "tactician", "rush"} <= set(form["players"])
    assert "human" not in form["players"]
    ready_made = server.post("/simulations/suggestions", json={"scenario": "duel"}).json()
    assert "swap" in ready_made["suggestions"]


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_in_mid_run_stops_the_server_and_leaves_no_file(home, scratch):
    with (
        running(home, "--port", "0") as (process, address),
        httpx2.Client(base_url=f"{address}api/page", trust_env=False, timeout=60) as server,
    ):
        wait(server, begin(server, ENDLESS), lambda run: run["played"])
        assert list(scratch.glob("lonehand-*/games.csv"))
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    assert list(scratch.iterdir()) == []
