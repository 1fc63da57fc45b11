"""Fitting a photo of a real table to the editor's."""

import base64
import struct

import pytest

RED, GREEN, BLUE, BLACK = [255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0]
ASKEW = [(0.3, 0.2), (0.7, 0.2), (0.9, 0.8), (0.1, 0.8)]
PAINT = """([quarters, kind]) => {
  const canvas = Object.assign(document.createElement("canvas"), {width: 1000, height: 500});
  const pen = canvas.getContext("2d");
  for (const [colour, points] of quarters) {
    pen.fillStyle = `rgb(${colour})`;
    pen.fill(new Path2D(`M${points.map(([x, y]) => [1000 * x, 500 * y]).join("L")}`));
  }
  return canvas.toDataURL(kind).split(",")[1];
}"""
FIT = """async ([content, padding]) => {
  const {fitPhoto} = await import("/js/editor/photo/fit.js");
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  window.fitted = fitPhoto(new File([bytes, new Uint8Array(padding)], "table.jpg"), 1200, 600);
}"""
ROUND_THE_MIDDLE = """async () => {
  const picture = Object.assign(new Image(), {src: await fitted});
  await picture.decode();
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const at = ([x, y]) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)];
  const colours = [[780, 380], [820, 380], [820, 420], [780, 420]].map(at);
  return [picture.width, picture.height, colours.map((rgb) => rgb.map((n) => 255 * (n > 127)))];
}"""


@pytest.fixture
def page(page):
    page.goto("/odds.html")
    for name in ("dialog", "photo"):
        page.add_style_tag(url=f"/css/{name}.css")
    return page


def photograph(page, corners, horizon, kind):
    """A table in four colours, whose middle line is seen at the height `horizon`."""
    (left, top), (right, _), (near_right, bottom), (near_left, _) = corners
    inset = left + (near_left - left) * (horizon - top) / (bottom - top)
    west, east, middle = (inset, horizon), (1 - inset, horizon), (0.5, horizon)
    quarters = [
        [RED, [(left, top), (0.5, top), middle, west]],
        [GREEN, [(0.5, top), (right, top), east, middle]],
        [BLUE, [middle, east, (near_right, bottom), (0.5, bottom)]],
        [BLACK, [west, middle, (0.5, bottom), (near_left, bottom)]],
    ]
    return base64.b64decode(page.evaluate(PAINT, [quarters, f"image/{kind}"]))


def from_above(page, kind):
    return photograph(page, [(0, 0), (1, 0), (1, 1), (0, 1)], 0.5, kind)


def offer(page, content, padding=0):
    page.evaluate(FIT, [base64.b64encode(content).decode(), padding])


def drag(page, corner, x, y):
    page.get_by_label(f"{corner} corner").hover()
    box = page.locator(".photo-marker canvas").bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
    page.mouse.up()


def used(page):
    page.get_by_text("Use this photo").click()
    return page.evaluate(ROUND_THE_MIDDLE)


def test_the_middle_of_a_table_seen_at_an_angle_becomes_the_middle_of_the_picture(page):
    offer(page, photograph(page, ASKEW, 0.4, "png"))  # Its diagonals cross at 0.4.
    drag(page, "Top left", 0.9, 0.9)
    assert page.get_by_text("Use this photo").is_disabled()
    corners = ("Top left", "Top right", "Bottom right", "Bottom left")
    for corner, place in zip(corners, ASKEW, strict=True):
        drag(page, corner, *place)
    page.get_by_text("Quarter turn").click()
    assert used(page) == [1600, 800, [BLACK, RED, GREEN, BLUE]]


def test_a_photo_from_above_needs_no_dragging_and_stands_as_the_camera_was_held(page):
    upside_down = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 3, 0, 0)
    exif = b"\xff\xe1" + struct.pack(">H", len(upside_down) + 2) + upside_down
    jpeg = from_above(page, "jpeg")
    offer(page, jpeg[:2] + exif + jpeg[2:])
    assert used(page) == [1600, 800, [BLUE, BLACK, RED, GREEN]]


def test_arrow_keys_move_a_corner(page):
    offer(page, from_above(page, "webp"))
    for corner in ("Top left", "Bottom left") * 4:
        page.get_by_label(f"{corner} corner").press("Shift+ArrowRight")
    assert used(page)[2] == [GREEN, GREEN, BLUE, BLUE]


def test_a_file_that_will_not_do_is_refused_with_its_reason(page):
    png = from_above(page, "png")
    for content, padding, reason in [
        (png, 20_000_000, "20 MB at most"),
        (
            png[:16] + struct.pack(">II", 60_000, 60_000),
            0,
            "3,600 million pixels. The limit is 100",
        ),
        (b"\xff\xd8\xff\xc0\0\x11\x08\xff\xff\xff\xff", 0, "4,295 million pixels"),
        (png[:30], 0, "cannot be read as a picture"),
        (b"\xff\xd8\xff", 0, "cannot be read as a picture"),
        (b"Sergeant Q3 C3", 0, "cannot be read as a picture"),
    ]:
        offer(page, content, padding)
        assert reason in page.locator("dialog [role=alert]").inner_text()
        page.keyboard.press("Escape")
        assert page.evaluate("fitted") is None
