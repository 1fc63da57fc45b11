"""The command line, run as a user runs it."""

import os
import subprocess
import sys


def lonehand(*arguments, typed="", python=sys.executable, cwd=None, **environment):
    return subprocess.run(
        [python, "-m", "lonehand", *map(str, arguments)],
        input=typed,
        capture_output=True,
        text=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        timeout=120,
    )


def refusal(*arguments):
    """The one message that bad input gets."""
    result = lonehand(*arguments)
    assert result.returncode == 2, result.stderr
    assert result.stdout == ""
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr
