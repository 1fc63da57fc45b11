"""The Balance page's routes."""

import time

import pytest

from lonehand.analysis import runs

from support.balances import DUEL
from support.servers import page_client

WANTED = {"scenario": "mine", "bots": ["rush"], "games": 40, "seed": 1}


@pytest.fixture
def server(home, monkeypatch):
    """It plays in its own process, which is quicker to start."""
    monkeypatch.setattr(runs, "Processes", lambda workers: runs.ThisProcess())
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "mine.toml").write_text(DUEL.replace('"Poor"', '"<i>Poor"'))
    server = page_client()
    yield server
    server.app.state.simulations.close()


def begin(server, wanted):
    response = server.post("/balances", json=wanted)
    assert response.status_code == 201, response.text
    return f"/balances/{response.json()['id']}"


def view_when_over(server, path):
    while server.get(path).json()["playing"]:
        time.sleep(0.05)
    return server.get(f"{path}/view").json()


def test_a_run_gives_its_markup_a_game_a_file_and_a_draft(server):
    path = begin(server, WANTED)
    view = view_when_over(server, path)
    assert (view["trouble"], view["done"]) == (None, 1)
    assert "&lt;i&gt;Poor" in view["markup"]
    assert "<i>" not in view["markup"]
    result = server.app.state.simulations.balances[view["id"]].run.result().as_dict()
    assert server.get(f"{path}/file").text == result["proposal"]["file"]
    assert len(server.get(f"{path}/draft").json()["scenario"]["men"]) == 2
    typical = result["rows"][-1]["typical"]
    game = server.post(f"{path}/games", json={"seed": typical["seed"]}).json()["id"]
    assert result["proposal"]["change"] in server.get(f"/games/{game}").text
    assert server.post(f"{path}/games", json={"seed": 2}).status_code == 400


def test_a_simulation_cancels_it_and_it_then_has_no_file(server):
    path = begin(server, WANTED | {"games": 10_000})
    server.post("/simulations", json={"scenario": "mine", "games": 1})
    assert "Stopped: cancelled" in view_when_over(server, path)["tally"]
    assert server.get(f"{path}/file").status_code == 409


@pytest.mark.parametrize(
    ("wrong", "status"),
    [({"bots": ["mine.py"]}, 400), ({"bots": []}, 400), ({"scenario": "../mine.toml"}, 404)],
)
def test_a_request_names_no_file(server, wrong, status):
    assert server.post("/balances", json=WANTED | wrong).status_code == status
    assert server.get("/balances").json() == []
