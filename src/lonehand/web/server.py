"""Starting the server: for this computer alone, or for a phone on the home network."""

import errno
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from rich.console import Console

from lonehand.core.errors import BadInput
from lonehand.web import addresses, token_file
from lonehand.web.app import application
from lonehand.web.invitation import invitation, show_code
from lonehand.web.simulations import Simulations
from lonehand.web.token_gate import IN_THE_LINK

HOST = "127.0.0.1"
USUAL_PORT = 8750
PORTS_TRIED = 100


def listen(port: int | None, host: str = HOST) -> socket.socket:
    """On the port named, or else on the first that is free. Port 0 is any free one."""
    for number in range(USUAL_PORT, USUAL_PORT + PORTS_TRIED) if port is None else [port]:
        try:
            return socket.create_server((host, number))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise BadInput(f"{host} is not connected. Join the network again.") from None
            why = "is in use" if error.errno == errno.EADDRINUSE else "is not open to you"
    if port is None:
        return listen(0, host)
    raise BadInput(f"port {port} {why}. Name another, or none.", source="--port")


def listen_again(port: int | None, host: str, last: token_file.Pairing | None) -> socket.socket:
    if port is None and last is not None:
        with suppress(BadInput):
            return listen(last.port, host)
    return listen(port, host)


def serve(port: int | None, browser: bool, page: str = "") -> None:
    with listen(port) as listening:
        port = listening.getsockname()[1]
        address, app = f"http://{HOST}:{port}/{page}", application(port)
        print(f"Lonehand's table is at {address}", flush=True)
        print("Every game saves itself. Press Ctrl-C to stop.", file=sys.stderr)
        run(app, listening, address if browser else None)


def serve_lan(port: int | None, browser: bool, address: str | None, new_token: bool) -> None:
    chosen, others = addresses.choose(addresses.own_addresses(), address)
    last = token_file.last_pairing()
    with listen_again(port, str(chosen.ip), last) as listening:
        token = token_file.new_token() if new_token or last is None else last.token
        pairing = token_file.Pairing(token, listening.getsockname()[1])
        token_file.keep(pairing)
        link = f"http://{chosen.ip}:{pairing.port}/companion.html?{IN_THE_LINK}={token}"
        print(invitation(link, chosen, others, changed=last not in (None, pairing)), flush=True)
        show_code(link, Console(no_color=False))
        run(application(pairing.port, token), listening, link if browser else None)


class Server(uvicorn.Server):
    """It clears away the simulations as it stops, even at a second Ctrl-C or a SIGTERM."""

    def __init__(self, config: uvicorn.Config, simulations: Simulations) -> None:
        super().__init__(config)
        self.simulations = simulations

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().shutdown(sockets)
        finally:
            self.simulations.close()


def run(app: FastAPI, listening: socket.socket, to_open: str | None) -> None:
    # Without this, each small reply waits some 40 ms for the browser to acknowledge the last.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # No request is logged at this level, and so no token is.
    config = uvicorn.Config(
        app, log_level="warning", lifespan="off", ws="none", proxy_headers=False
    )
    if to_open:
        threading.Thread(target=webbrowser.open, args=[to_open], daemon=True).start()
    Server(config, app.state.simulations).run([listening])
