"""What every request must pass, so that no other site in the player's browser can reach his games."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lonehand.web.replies import refusal
from lonehand.web.token_gate import at_the_gate

LOOPBACK = ("127.0.0.1", "localhost")
MOST_BYTES = 64_000
ROOMIER = {
    "/editor/(survey|random)": 2_000_000,
    "/scenarios(/file|/read|/[^/]+/card)?": 3_000_000,
    "/games": 3_000_000,
    "/house-rules/[^/]+/file": 3_000_000,
    "/rosters/import": 27_000_000,
    "/(rosters/(read|export|kept)|companion/forms/[^/]+/[a-z]+)": 5_000_000,
    "/saves": 50_000_000,
    "/companion/games": 1_000_000,
    "/companion/games/[^/]+/memos": 3_000_000,
    "/scenarios/[^/]+/photo": 3_000_000,
}
"""The most bytes of a POST that holds a save, a whole roster or a photo."""
ALWAYS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guards:
    """With a `token`, any host name will do: another site's name would not have the cookie."""

    def __init__(self, app: ASGIApp, port: int, token: str | None) -> None:
        self.app = app
        self.token = token
        self.hosts = [f"{host}:{port}" for host in LOOPBACK] + [*LOOPBACK] * (port == 80)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in ALWAYS.items():
                    headers.setdefault(name, value)
            await send(message)

        refused = self._stranger(scope) or objection(scope)
        most = room_for(scope)
        body = None if refused else await body_of(scope, receive, most)
        if body is None:
            refused = refused or refusal(
                413, "too large", f"A request holds {most:,} bytes at most."
            )
            await refused(scope, receive, send_guarded)
            return
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send_guarded)

    def _stranger(self, scope: Scope) -> Response | None:
        if self.token is not None:
            return at_the_gate(scope, self.token)
        if Headers(scope=scope).get("host", "").lower() not in self.hosts:
            return refusal(403, "forbidden", f"Lonehand answers only at http://{self.hosts[0]}/.")
        return None


def objection(scope: Scope) -> Response | None:
    headers = Headers(scope=scope)
    own = f"http://{headers.get('host', '').lower()}"
    if headers.get("origin", own) != own:
        return refusal(403, "forbidden", "Lonehand answers only its own page.")
    kind = headers.get("content-type", "").partition(";")[0].strip().lower()
    if scope["method"] == "POST" and kind != "application/json":
        return refusal(415, "bad input", "Send JSON, with Content-Type: application/json.")
    return None


def room_for(scope: Scope) -> int:
    for path, most in ROOMIER.items():
        if scope["method"] == "POST" and re.fullmatch(f"/api/(v1|page){path}", scope["path"]):
            return most
    return MOST_BYTES


async def body_of(scope: Scope, receive: Receive, most: int) -> bytes | None:
    """None if it is too long, whatever length it claims."""
    claimed = Headers(scope=scope).get("content-length", "0")
    if not claimed.isdecimal() or len(claimed) > 12 or int(claimed) > most:
        return None
    body, more = bytearray(), True
    while more and len(body) <= most:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return bytes(body) if len(body) <= most else None
