"""The editor's page, used by mouse as a player uses it."""

import tomllib

from support.tabletop import Tabletop

KEPT = """() => {
  const id = new URLSearchParams(location.search).get("draft");
  return JSON.parse(localStorage.getItem(`editor.1.draft.${id}`)).scenario;
}"""


class DrawingBoard:
    """Its points are the table's, and not the screen's."""

    def __init__(self, page, query):
        self.page = page
        self.table = Tabletop(page)
        page.goto(f"/editor.html?{query}")
        self.wait()

    def wait(self):
        self.page.locator('#studio[aria-busy="false"]').wait_for()
        return self

    def draft(self):
        """What a reload would bring back."""
        return self.page.evaluate(KEPT)

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name).first

    def press(self, *names, within="body"):
        for name in names:
            self.button(name, within).click()
            self.wait()
        return self

    def tab(self, name):
        return self.press(name, within="#tabs")

    def take(self, kind):
        self.page.locator(f'.kinds [name="{kind}"]').click()
        return self.wait()

    def click(self, *points):
        for point in points:
            self.page.mouse.click(*self.table.on_screen(*point))
        return self.wait()

    def hold(self, *points):
        first, *rest = (self.table.on_screen(*point) for point in points)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)

    def drag(self, *points):
        self.hold(*points)
        self.page.mouse.up()
        return self.wait()

    def pull(self, handle, right, down):
        """A handle or a man, by so many pixels."""
        box = handle.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.table.drag((x, y), (x + right, y + down))
        return self.wait()

    def type(self, label, words, within="body"):
        field = self.page.locator(within).get_by_label(label).first
        field.fill(words)
        field.press("Tab")
        return self.wait()

    def paste(self, button, text):
        self.button(button).click()
        self.page.locator("dialog textarea").fill(text)
        self.button("Use these men").click()
        self.page.locator("dialog").wait_for(state="detached")
        return self.wait()

    def download(self):
        self.button("Download").click()
        with self.page.expect_download() as coming:
            self.button("Download the file").click()
        return tomllib.loads(coming.value.path().read_text("utf-8"))
