"""Coming between a page and the server.

Chromium now and then misses or loses a request that is made just as interception is switched on or
off. So a wire is laid before the page is opened, and stays.
"""

import time

SECONDS_TO_WAIT = 20


class Wire:
    """It carries the requests that match `pattern`, and none while it is `cut`."""

    def __init__(self, page, pattern):
        assert page.url == "about:blank", "lay the wire before the page is opened"
        self.cut = False
        self._page = page
        self._handlers = []
        self._held = []
        page.route(pattern, lambda route: self._carry(route))

    def _carry(self, route):
        if self.cut:
            route.abort()
        elif self._handlers:
            self._handlers.pop(0)(route)
        else:
            route.continue_()

    def answer_next(self, reply):
        self._handlers.append(lambda route: route.fulfill(json=reply))

    def hold_next(self):
        self._handlers.append(self._held.append)

    def held(self):
        """The request that was held back, once it has come."""
        deadline = time.monotonic() + SECONDS_TO_WAIT
        while not self._held:
            assert time.monotonic() < deadline, "the page made no such request"
            self._page.wait_for_timeout(10)
        return self._held.pop(0)
