import pytest
from starlette.testclient import TestClient

from lonehand.web.app import application

TOKEN = "the-token-of-this-test"
ROOT = "http://127.0.0.1:8750"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
AS_JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def app():
    return application(8750, TOKEN)


@pytest.fixture
def phone(app):
    return TestClient(app, base_url=ROOT, follow_redirects=False)


@pytest.mark.parametrize("method", ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"])
def test_without_the_token_nothing_is_served(phone, method):
    for path in ("/", "/companion.html", "/icon.svg", "/js/api.js", "/api/v1/games", "/nowhere"):
        assert phone.request(method, path).status_code == 401


def test_a_stranger_is_told_to_scan_again_in_the_form_that_he_can_read(phone):
    page, route = phone.get("/companion.html"), phone.get("/api/v1/games")
    assert page.headers["Content-Type"].startswith("text/plain")
    assert "Scan the code" in page.text
    assert route.json() == {"error": "no token", "message": page.text}


@pytest.mark.parametrize("wrong", ["", TOKEN[:-1], TOKEN + "x", TOKEN.upper(), "é"])
def test_a_wrong_token_is_no_token(phone, wrong):
    for response in (
        phone.get("/", params={"token": wrong}),
        phone.get("/", headers={"Cookie": f"lonehand_token={wrong}".encode()}),
        phone.get("/", headers={"Authorization": f"Bearer {wrong}".encode()}),
    ):
        assert response.status_code == 401
        assert TOKEN not in response.text + str(response.headers)


def test_the_link_leaves_its_token_in_a_lasting_cookie_and_not_in_the_address(phone):
    response = phone.get(f"/rules.html?token={TOKEN}&game=a+b")
    assert (response.status_code, response.headers["Location"]) == (303, "/rules.html?game=a+b")
    cookie = response.headers["Set-Cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax", "path=/", "max-age=34560000"} <= set(cookie)
    assert "secure" not in cookie
    assert phone.get("/rules.html").status_code == phone.get("/api/v1/games").status_code == 200


def test_the_link_never_leads_to_another_host(phone):
    assert (
        phone.get(f"{ROOT}//other.example/?token={TOKEN}").headers["Location"] == "/other.example/"
    )


def test_a_program_may_send_it_as_a_bearer_under_any_host_name(phone):
    headers = BEARER | {"Host": "laptop.local:8750", "Origin": "http://laptop.local:8750"}
    assert (
        phone.post("/api/v1/games", json={"scenario": "duel"}, headers=headers).status_code == 201
    )


def test_the_token_lifts_no_other_guard(phone, home):
    def status(body, headers):
        return phone.post("/api/v1/games", content=body, headers=BEARER | headers).status_code

    body = '{"scenario": "duel"}'
    assert status(body, AS_JSON | {"Origin": "http://127.0.0.1:8751"}) == 403
    assert status(body, {"Content-Type": "text/plain"}) == 415
    assert status(body + " " * 3_000_000, AS_JSON) == 413
    assert not home.exists()


@pytest.mark.parametrize(
    ("path", "most"),
    [("games", 1_000_000), ("games/x/memos", 3_000_000), ("games/x/actions", 64_000)],
)
def test_only_a_roster_and_a_photo_have_more_room_in_the_companion(phone, path, most):
    def status(size):
        body = "{}".ljust(size)
        url = f"/api/v1/companion/{path}"
        return phone.post(url, content=body, headers=BEARER | AS_JSON).status_code

    assert status(most) != 413
    assert status(most + 1) == 413
