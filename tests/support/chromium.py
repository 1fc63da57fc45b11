"""Debian's Chromium, under Playwright."""

import os
import shutil

QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 820, "height": 1180}


def chromium():
    """The headless shell takes half the time of the whole browser."""
    names = [
        os.environ.get("LONEHAND_CHROMIUM", ""),
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
    ]
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium(), args=QUIET)
