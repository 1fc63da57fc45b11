"""The table page, used by mouse as a player uses it."""

from urllib.parse import parse_qs, urlparse

AT_REST = """(before) => {
  const { state, dropping } = document.body.dataset;
  const moving = document.getElementById("ask").dataset.kind === "bots"
    && !document.querySelector("#next.primary");
  return state && state !== before && dropping === undefined && !moving;
}"""


class Tabletop:
    def __init__(self, page, pace="instant"):
        self.page = page
        page.emulate_media(reduced_motion="reduce")
        page.add_init_script(f"localStorage.pace ??= '{pace}'")

    def start(self, scenario="patrol", players=None, seed=3, **more):
        players = {"British": "human"} if players is None else players
        wanted = {"scenario": scenario, "players": players, "seed": seed, **more}
        game = self.page.request.post("/api/v1/games", data=wanted).json()
        self.page.goto(f"/table.html?game={game['id']}")
        return self.wait()

    @property
    def id(self):
        return parse_qs(urlparse(self.page.url).query)["game"][0]

    def view(self):
        """What the server holds."""
        return self.page.request.get(f"/api/v1/games/{self.id}").json()

    def man(self, name):
        return next(each for each in self.view()["scene"]["figures"] if each["name"] == name)

    def told(self, event):
        return [line for line in self.view()["log"]["lines"] if line["event"] == event]

    def state(self):
        return self.page.evaluate("document.body.dataset.state")

    def wait(self, before=None):
        """Until the page is at rest, in another state than the one `before`."""
        self.page.wait_for_function(AT_REST, arg=before, timeout=60_000)
        return self

    def does(self, action, *arguments):
        before = self.state()
        action(*arguments)
        return self.wait(before)

    def press(self, *labels):
        for label in labels:
            self.does(self.button(label).click)
        return self

    def button(self, label):
        return self.page.get_by_role("button", name=label).first

    def on_screen(self, x, y):
        return self.page.evaluate(
            """([x, y]) => {
              const at = new DOMPoint(x, y).matrixTransform(document.getElementById("table").getScreenCTM());
              return [at.x, at.y];
            }""",
            [x, y],
        )

    def over(self, man):
        man = self.man(man) if isinstance(man, str) else man
        return self.on_screen(man["x"], man["y"])

    def click(self, man):
        self.page.mouse.click(*self.over(man))

    def hold(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)

    def drag(self, start, end):
        self.hold(start, end)
        self.page.mouse.up()
