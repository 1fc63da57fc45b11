"""The companion's page on a small phone, worked by real taps, which are counted."""

PHONE = {"width": 360, "height": 640}
STEADYING_MS = 350
# As over plain HTTP, where a browser withholds these.
INSECURE = """
delete Navigator.prototype.wakeLock;
delete Navigator.prototype.clipboard;
delete Crypto.prototype.randomUUID;
"""
IDLE = '() => !document.body.classList.contains("busy")'
OUT_OF_VIEW = """() => {
  const hidden = (each) => {
    const { left, right, top, bottom, height } = each.getBoundingClientRect();
    const small = each.tagName === "BUTTON" && height < 44;
    return small || left < 0 || right > innerWidth || top < 0 || bottom > innerHeight;
  };
  const wanted = document.querySelectorAll("#order, #chores, #keys .primary, .faces button, .minor > *");
  const wide = [...document.querySelectorAll("html, main, .inside, .choice")].filter(
    (each) => each.scrollWidth > each.clientWidth,
  );
  return [...[...wanted].filter(hidden), ...wide].map((each) => each.textContent);
}"""


class Phone:
    def __init__(self, page, seed=2):
        self.page = page
        self.taps = 0
        page.add_init_script(INSECURE)
        page.add_init_script(f"Math.random = () => {seed + 0.5} / 1e9")
        page.clock.install()

    def open(self, query=""):
        self.page.goto(f"/companion.html{query}")
        self.page.wait_for_selector("main > *")
        return self

    def start(self, set_up):
        """Without the screens before it."""
        view = self.page.request.post("/api/v1/companion/games", data=set_up).json()
        return self.open(f"?game={view['id']}")

    def settle(self):
        """Until the server has answered, and the page takes taps again."""
        self.page.wait_for_function(IDLE)
        self.page.clock.fast_forward(STEADYING_MS)

    def tap(self, target):
        target.wait_for()
        self.settle()
        target.tap()
        self.taps += 1
        self.page.wait_for_function(IDLE)

    def press(self, words):
        sheets = self.page.locator("dialog[open]")
        within = sheets.last if sheets.count() else self.page
        self.tap(within.locator("button, a", has_text=words).first)

    def key(self, answer):
        return self.page.locator(f'#keys button[value="{answer}"]').first

    def face(self, die, face):
        return self.page.locator(".faces").nth(die).locator("button").nth(face - 1)

    def begin(self):
        self.press("Begin")
        self.page.wait_for_selector("#order")
        return self

    @property
    def path(self):
        return f"/api/v1/companion/games/{self.page.url.partition('game=')[2]}"

    def view(self):
        """As the server has it."""
        return self.page.request.get(self.path).json()

    def shown(self):
        return self.page.locator("#card").inner_text()

    def out_of_view(self):
        return self.page.evaluate(OUT_OF_VIEW)

    def give(self, card, answer):
        """Returns how many taps it took."""
        before, values = self.taps, answer.split("; ")
        if any(key["answer"] == answer for key in card["keys"]):
            self.tap(self.key(answer))
        elif card["dice"]:
            for die, face in enumerate(answer.split()):
                self.tap(self.face(die, int(face)))
        elif card["picks"][0]["several"]:
            pick = card["picks"][0]
            for value in sorted((set(values) - {pick["none"]}) ^ set(pick["ticked"])):
                self.tap(self.key(value))
            self.tap(self.page.locator(".confirm .primary"))
        else:
            for value in values:
                assert self.out_of_view() == []
                self.tap(self.page.locator(f'.choice button[value="{value}"]').first)
        return self.taps - before
