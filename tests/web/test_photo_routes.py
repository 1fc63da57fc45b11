"""The photo that is kept beside a player's own scenario."""

import base64

import pytest

from lonehand.files import library

from support.servers import page_client

JPEG = b"\xff\xd8\xff" + bytes(1_500_000)
PHOTO = {"photo": base64.b64encode(JPEG).decode()}
MINE = "/scenarios/mine/photo"


@pytest.fixture
def server(home):
    library.own_folder().mkdir(parents=True)
    (library.own_folder() / "mine.toml").write_bytes(library.path_of("duel").read_bytes())
    return page_client()


def test_a_photo_is_kept_beside_its_scenario_until_it_is_removed(server, home):
    assert server.post(MINE, json=PHOTO).is_success
    assert (home / "scenarios" / "mine.jpg").read_bytes() == JPEG
    assert server.get(MINE).json() == PHOTO
    assert server.post(MINE, json={"photo": ""}).is_success
    assert server.get(MINE).json() == {"photo": ""}


@pytest.mark.parametrize("content", [b"GIF89a", JPEG + bytes(600_000)], ids=["gif", "large"])
def test_a_refused_photo_leaves_the_one_before_it(server, content):
    server.post(MINE, json=PHOTO)
    assert server.post(MINE, json={"photo": base64.b64encode(content).decode()}).status_code == 400
    assert server.get(MINE).json() == PHOTO


def test_only_a_scenario_of_the_players_own_has_a_photo(server):
    assert server.get("/scenarios/duel/photo").json() == {"photo": ""}
    assert "built in" in server.post("/scenarios/duel/photo", json=PHOTO).json()["message"]
    assert server.post("/scenarios/nowhere/photo", json=PHOTO).status_code == 404
