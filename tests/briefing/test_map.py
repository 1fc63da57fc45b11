"""The measured map and its list, held against the scenario's file."""

import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from lonehand.files.scenarios import built_in_names, load
from lonehand.render.briefing import as_html

from support.reports import Page

SVG = "{http://www.w3.org/2000/svg}"
POINT = re.compile(r"\(([\d.]+), ([\d.]+)\)")
TAPES = {"shako": [10, 25.4], "chainmail": [1]}
SCALES = [(name, {}, 1) for name in built_in_names()] + [("ford", {"scale": "15mm"}, 120 / 180)]


def rows_of(html):
    listed = html.partition('<table class="items">')[2].partition("</table>")[0]
    return [" ".join(Page(row).text.split()) for row in listed.split("<tr>")[2:]]


def map_of(html):
    return ElementTree.fromstring(re.search("<svg.*</svg>", html, re.DOTALL)[0])


def labels_of(html):
    return {
        label[1].text: [float(label[0].get(key)) for key in ("x", "y", "width", "height")]
        for label in map_of(html).findall(f"{SVG}g[@class='label']")
    }


def arena_with(tmp_path, terrain):
    men = "men = [{troop = 'archer', at = [2, 2]}, {troop = 'archer', at = [3.1, 2]}]"
    path = tmp_path / "mine.toml"
    path.write_text(
        f"ruleset = 'chainmail'\ntable = {{width = 48, depth = 36}}\n{men}\n"
        f"terrain = [{', '.join(terrain)}]"
    )
    return as_html(load(str(path), {}))


@pytest.mark.parametrize(("name", "settings", "zoom"), SCALES)
def test_the_list_gives_each_point_of_the_file_on_each_tape(name, settings, zoom):
    prepared = load(name, settings)
    pieces, rows = prepared.data["terrain"], rows_of(as_html(prepared))
    for piece, row in zip(pieces, rows[: len(pieces)], strict=True):
        points = piece.get("line") or piece.get("outline") or [piece["at"]]
        tapes = TAPES[prepared.ruleset.name]
        wanted = [length * zoom / tape for tape in tapes for point in points for length in point]
        listed = [float(length) for point in POINT.findall(row) for length in point]
        assert listed == pytest.approx(wanted, abs=0.051)


def test_a_piece_is_listed_with_its_kind_effects_and_size():
    rows = rows_of(as_html(load("ford", {})))
    assert rows[6].startswith("7 The willows (wood) [SoBH] Broken ground")
    assert "17.5 \N{MULTIPLICATION SIGN} 14 cm" in rows[6]
    assert "12.1 \N{MULTIPLICATION SIGN} 0.8 cm" in rows[9] and "21 cm across" in rows[10]
    assert rows[11].startswith("A Objective: the ford 14 cm across") and "(40, 45) cm" in rows[11]


@pytest.mark.parametrize(("scale", "millimetres"), [("28mm", 400), ("40mm", 400 * 240 / 180)])
def test_an_objective_lies_where_both_rulers_say(scale, millimetres):
    html = as_html(load("ford", {"scale": scale}))
    left, _, width, _ = labels_of(html)["A"]
    rulers = {}
    for figure in map_of(html).findall(f"{SVG}text"):
        if at := re.fullmatch(r"translate\(([\d.]+) ([-\d.]+)\)", figure.get("transform")):
            rulers[10 if float(at[2]) < 0 else 25.4] = int(figure.text), float(at[1])
    assert len(rulers) == 2
    for unit, (last, x) in rulers.items():
        assert (left + width / 2) / x * last * unit == pytest.approx(millimetres, abs=0.1)


def test_each_edge_is_named_for_the_side_that_deploys_along_it():
    text = Page(as_html(load("ford", {}))).text
    assert "Top edge: French" in text and "Bottom edge: British" in text
    assert "Left edge:" not in text


def test_no_label_touches_another_and_those_with_no_room_are_counted(tmp_path):
    heap = [f"{{kind = 'bog', at = [{8 + n / 50}, 8], radius = 0.5}}" for n in range(80)]
    html = arena_with(tmp_path, heap)
    labels = labels_of(html)
    assert len(labels) > 25 and f"no room for {82 - len(labels)} of its labels" in html
    for (x, y, wide, high), (x2, y2, wide2, high2) in combinations(labels.values(), 2):
        assert max(x - x2 - wide2, x2 - x - wide, y - y2 - high2, y2 - y - high) > -0.001


def test_an_outline_of_many_points_is_listed_by_some_of_them(tmp_path):
    ring = [[20 + 5 * math.cos(n / 10), 20 + 5 * math.sin(n / 10)] for n in range(62)]
    (row,) = rows_of(arena_with(tmp_path, [f"{{kind = 'bog', outline = {ring}}}"]))
    assert "10 of 62 points" in row and len(POINT.findall(row)) == 10
