"""A game played through the routes, as the page plays it."""

from support.servers import GameAtAPath, client


class Served(GameAtAPath):
    """`lines` is the log, put together from what each action sends."""

    def __init__(self, scenario="patrol", players=None, seed=3, server=None, **more):
        self.server = server or client()
        players = {"British": "human"} if players is None else players
        wanted = {"scenario": scenario, "players": players, "seed": seed, **more}
        self.lines = []
        self.take(self.server.post("/games", json=wanted))

    def take(self, response):
        assert response.is_success, response.text
        self.view = response.json()
        self.path = f"/games/{self.view['id']}"
        self.lines[self.view["log"]["from"] :] = self.view["log"]["lines"]
        return self

    def refusal(self, do, **more):
        """Its message, having checked that nothing changed."""
        before = self.get()
        response = self.post("actions", do=do, **more)
        assert response.status_code in (400, 422), response.text
        assert self.get() == before
        return response.json()["message"]

    def preview(self, of, **more):
        response = self.post("previews", of=of, **more)
        assert response.is_success, response.text
        return response.json()

    def play_on(self):
        while self.ask is None and not self.view["over"]:
            self.act("advance", pace="turn")
        return self

    def say(self, *answers):
        for answer in answers:
            self.act("answer", answer=answer).play_on()
        return self

    @property
    def ask(self):
        return self.view["ask"]

    def man(self, name):
        return next(each for each in self.view["scene"]["figures"] if each["name"] == name)

    def place(self, name):
        return self.man(name)["x"], self.man(name)["y"]

    def told(self, event):
        return [line for line in self.lines if line["event"] == event]

    def file(self, home):
        return home / "saves" / f"{self.view['id']}.jsonl"
