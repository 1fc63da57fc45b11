"""On the home network, nothing is served without the token."""

import secrets
from urllib.parse import quote, urlencode

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import Scope

from lonehand.web.replies import refusal

IN_THE_LINK = "token"
COOKIE = "lonehand_token"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
SCAN_AGAIN = "Lonehand does not know this device. Scan the code on the computer again."


def at_the_gate(scope: Scope, token: str) -> Response | None:
    """None if the request may go on."""
    request = Request(scope)
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    linked = request.query_params.getlist(IN_THE_LINK) if request.method in ("GET", "HEAD") else []
    shown = [*linked, request.cookies.get(COOKIE, "")]
    shown += [bearer.strip()] if scheme.lower() == "bearer" else []
    if not any(secrets.compare_digest(each.encode(), token.encode()) for each in shown):
        return turned_away(scope["path"])
    return welcome(request, token) if linked else None


def turned_away(path: str) -> Response:
    for_a_program = f"{path}/".startswith("/api/")
    response = (
        refusal(401, "no token", SCAN_AGAIN)
        if for_a_program
        else PlainTextResponse(SCAN_AGAIN, 401)
    )
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def welcome(request: Request, token: str) -> Response:
    """The token goes out of the address and into a cookie."""
    rest = urlencode(
        [each for each in request.query_params.multi_items() if each[0] != IN_THE_LINK]
    )
    path = "/" + quote(request.scope["path"].lstrip("/"))  # Two slashes would name another host.
    response = RedirectResponse(f"{path}?{rest}" if rest else path, 303)
    response.headers["Cache-Control"] = "no-store"
    # A Strict cookie is not sent when the visit began elsewhere, as in a camera app.
    response.set_cookie(COOKIE, token, COOKIE_SECONDS, httponly=True, samesite="lax")
    return response
