"""The server, started as a user starts it; and a client that needs no socket."""

import os
import subprocess
import sys
from contextlib import contextmanager

from starlette.testclient import TestClient

from lonehand.web.app import application


def client():
    return TestClient(application(8750), base_url="http://127.0.0.1:8750/api/v1")


@contextmanager
def running(home, *flags, python=sys.executable):
    """Yields the process and its address."""
    command = [python, "-m", "lonehand", "serve", "--no-browser", *flags]
    environment = os.environ | {"LONEHAND_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()
