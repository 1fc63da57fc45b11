"""Starting the server on this computer alone."""

import errno
import socket
import sys
import threading
import webbrowser

import uvicorn

from lonehand.core.errors import BadInput
from lonehand.web.app import application

HOST = "127.0.0.1"
USUAL_PORT = 8750
PORTS_TRIED = 100


def listen(port: int | None) -> socket.socket:
    """On the port named, or else on the first that is free. Port 0 is any free one."""
    for number in range(USUAL_PORT, USUAL_PORT + PORTS_TRIED) if port is None else [port]:
        try:
            return socket.create_server((HOST, number))
        except OSError as error:
            why = "is in use" if error.errno == errno.EADDRINUSE else "is not open to you"
    if port is None:
        return listen(0)
    raise BadInput(f"port {port} {why}. Name another, or none.", source="--port")


def serve(port: int | None, browser: bool) -> None:
    with listen(port) as listening:
        # Without this, each small reply waits some 40 ms for the browser to acknowledge the last.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = listening.getsockname()[1]
        address = f"http://{HOST}:{port}/"
        config = uvicorn.Config(
            application(port), log_level="warning", lifespan="off", ws="none", proxy_headers=False
        )
        print(f"Lonehand's table is at {address}", flush=True)
        print("Every game saves itself. Press Ctrl-C to stop.", file=sys.stderr)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        uvicorn.Server(config).run([listening])
