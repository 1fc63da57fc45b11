"""One server and one browser for all these tests. Any error in the console fails the test."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from support.chromium import LAPTOP, chromium, launch
from support.servers import running

NO_BROWSER = "no browser: `apt install chromium`, or name one in LONEHAND_CHROMIUM"
PATIENCE = 20_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def browser():
    if chromium() is None:
        (pytest.fail if os.environ.get("LONEHAND_BROWSER") == "1" else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="package")
def served_home(tmp_path_factory):
    return tmp_path_factory.mktemp("served")


@pytest.fixture(scope="package")
def address(browser, served_home):
    with running(served_home, "--port", "0") as (server, address):
        yield address
        server.terminate()  # So that it removes its simulations' files.
        server.wait(20)


@pytest.fixture
def errors():
    """What the console has shown. A test that expects a refusal takes it out."""
    shown = []
    yield shown
    assert shown == []


@pytest.fixture
def new_page(browser, address, errors):
    contexts = []

    def new_page(viewport=LAPTOP, **settings):
        contexts.append(browser.new_context(base_url=address, viewport=viewport, **settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
