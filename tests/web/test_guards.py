import json
import queue
import socket
import webbrowser

import httpx2
import pytest
import uvicorn
from typer.testing import CliRunner

from lonehand.cli.main import app
from lonehand.web import guards
from lonehand.web.server import HOST, listen

from support.commands import refusal
from support.served import Served
from support.servers import client, running

ROOT = "http://127.0.0.1:8750"


@pytest.mark.parametrize("host", ["evil.example:8750", "127.0.0.1:8751", "127.0.0.1.example", ""])
@pytest.mark.parametrize("path", ["/", "/api/v1/games"])
def test_another_host_name_gets_nothing(host, path):
    assert client().get(ROOT + path, headers={"Host": host}).status_code == 403
    assert client().get(ROOT + path, headers={"Host": "localhost:8750"}).status_code == 200


@pytest.mark.parametrize("origin", ["http://evil.example", "http://127.0.0.1:8751", "null"])
def test_another_site_s_page_cannot_start_a_game(origin, home):
    wanted = {"scenario": "duel"}
    assert client().post("/games", json=wanted, headers={"Origin": origin}).status_code == 403
    assert not home.exists()
    assert client().post("/games", json=wanted, headers={"Origin": ROOT}).status_code == 201


def test_a_form_cannot_be_posted():
    body = json.dumps({"scenario": "duel"})
    response = client().post("/games", content=body, headers={"Content-Type": "text/plain"})
    assert response.status_code == 415


@pytest.mark.parametrize("claims_its_length", [True, False])
def test_a_request_is_capped(claims_its_length):
    body = json.dumps({"scenario": "x" * guards.MOST_BYTES}).encode()
    content = body if claims_its_length else iter([body])
    response = client().post(
        "/games/any/actions", content=content, headers={"Content-Type": "application/json"}
    )
    assert (response.status_code, response.json()["error"]) == (413, "too large")


@pytest.mark.parametrize(
    "path", ["/..%2fapp.py", "/%2e%2e/app.py", "/js/..%2f..%2fapp.py", "/docs"]
)
def test_only_the_page_s_own_files_are_served(path):
    assert client().get(ROOT + path).status_code == 404


def test_only_saves_in_the_data_folder_are_served(home):
    game = Served("duel", {})
    outside = home / "outside.jsonl"
    outside.write_bytes(game.file(home).read_bytes())
    (home / "saves" / "link.jsonl").symlink_to(outside)
    for name in ("link", "..%2Foutside", "..%5Coutside", "%00", "x" * 5000):
        assert game.server.get(f"/games/{name}").status_code == 404
    assert [each["id"] for each in game.server.get("/games").json()] == [game.view["id"]]


def test_a_scenario_is_never_a_path(tmp_path):
    (tmp_path / "mine.toml").write_text("secret")
    response = client().post("/games", json={"scenario": str(tmp_path / "mine.toml")})
    assert response.status_code == 404


def test_the_page_may_load_nothing_from_elsewhere():
    assert "default-src 'self'" in client().get(ROOT).headers["Content-Security-Policy"]


def test_it_listens_on_loopback_at_the_next_free_port():
    with listen(None) as first, listen(None) as second:
        (host, port), (_, next_port) = first.getsockname(), second.getsockname()
        assert host == "127.0.0.1"
        assert next_port > port >= 8750


def test_a_named_port_that_is_taken_is_an_error():
    with socket.create_server((HOST, 0)) as taken:
        assert "is in use" in refusal("serve", "--no-browser", "--port", taken.getsockname()[1])


def test_killing_the_server_loses_nothing_that_it_had_answered(home):
    with running(home, "--port", "0") as (_, address), at(address) as server:
        game = Served(server=server).say("begin", "Munro", "2")
    with running(home, "--port", "0") as (_, address), at(address) as game.server:
        again = game.get()
        assert again["log"]["lines"] == game.lines
        assert again | {"log": None} == game.view | {"log": None}
        game.say(game.ask["offers"][0]["answer"])


def at(address):
    return httpx2.Client(base_url=f"{address}api/v1", trust_env=False, timeout=60)


def test_the_bare_command_opens_the_browser_at_the_table(monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    printed = CliRunner().invoke(app, []).stdout
    assert f"Lonehand's table is at {opened.get(timeout=60)}" in printed


def test_only_the_routes_of_play_are_public():
    public, page = client(), client("page")
    assert public.get("/games").status_code == page.get("/games").status_code == 200
    assert (public.get("/rules").status_code, page.get("/rules").status_code) == (404, 200)
