"""What every request must pass, so that no other site in the player's browser can reach his games."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lonehand.web.replies import as_json

LOOPBACK = ("127.0.0.1", "localhost")
MOST_BYTES = 64_000
MOST_UPLOADED = 50_000_000
UPLOADS = "/api/v1/saves"
ALWAYS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def refusal(status: int, kind: str, message: str) -> Response:
    return as_json({"error": kind, "message": message}, status)


class Guards:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self.hosts = [f"{host}:{port}" for host in LOOPBACK] + [*LOOPBACK] * (port == 80)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in ALWAYS.items():
                    headers.setdefault(name, value)
            await send(message)

        refused = self._objection(scope)
        most = MOST_UPLOADED if scope["path"] == UPLOADS else MOST_BYTES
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

    def _objection(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self.hosts:
            return refusal(403, "forbidden", f"Lonehand answers only at http://{self.hosts[0]}/.")
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return refusal(403, "forbidden", "Lonehand answers only its own page.")
        kind = headers.get("content-type", "").partition(";")[0].strip().lower()
        if scope["method"] == "POST" and kind != "application/json":
            return refusal(415, "bad input", "Send JSON, with Content-Type: application/json.")
        return None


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
