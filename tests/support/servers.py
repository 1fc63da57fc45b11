"""The server, started as a user starts it; and a client that needs no socket."""

import os
import subprocess
import sys
from contextlib import contextmanager

from starlette.testclient import TestClient

from lonehand.web.app import application


def client(under="v1"):
    return TestClient(application(8750), base_url=f"http://127.0.0.1:8750/api/{under}")


def page_client():
    """For the routes that only the page uses."""
    return client("page")


@contextmanager
def running(home, *flags, python=sys.executable):
    """Yields the process and its address. Its simulations have one worker, to spare the other tests."""
    command = [python, "-m", "lonehand", "serve", "--no-browser", *flags]
    environment = os.environ | {"LONEHAND_HOME": str(home), "LOKY_MAX_CPU_COUNT": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()


class GameAtAPath:
    """It has a `server`, a `path` and the latest `view`, which `take` reads from a response."""

    def post(self, route="actions", **body):
        return self.server.post(f"{self.path}/{route}", json={"state": self.view["state"], **body})

    def get(self, route=""):
        response = self.server.get(self.path + route)
        assert response.is_success, response.text
        return response.json()

    def act(self, do, **more):
        return self.take(self.post(do=do, **more))
