"""The ground, whole pictures and their keys."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from lonehand.core.routes import Ground
from lonehand.core.ruleset import Marker
from lonehand.core.shapes import Shape
from lonehand.core.terrain import Feature, Table
from lonehand.files import scenarios
from lonehand.game.scene import Scene, scene_of
from lonehand.render.art.markers import marker
from lonehand.render.art.terrain import PAINTERS, ground
from lonehand.render.svg_map import Trace, ground_defs, key, picture, trace_key

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '<img src=x onerror=alert(1)> & "*_|[ ]]>'
TRACES = ["move", "flight", "shot", "hit", "fight", "loss", "ruled"]
SHAPES = {
    "circle": ([(40.0, 40.0)], 20.0, False),
    "speck": ([(0.0, 0.0)], 0.05, False),
    "line": ([(10.0, 10.0), (10.0, 10.0), (60.0, 20.0), (10.0, 10.0)], 1.0, False),
    "concave": ([(0.0, 0.0), (0.0, 90.0), (90.0, 90.0), (20.0, 70.0)], 0.0, True),
    "flat": ([(0.0, 0.0), (10.0, 10.0), (20.0, 20.0)], 0.0, True),
    "crossed": ([(0.0, 0.0), (50.0, 50.0), (50.0, 0.0), (0.0, 50.0), (0.0, 0.0)], 0.0, True),
}


def start(name):
    prepared = scenarios.load(name, {})
    return prepared.table, scene_of(prepared, prepared.scenario.start(1))


def feature(kind, shape="circle", name=""):
    return Feature(Ground(kind, False, False, 1.0, 0.0), Shape(*SHAPES[shape]), name or kind)


def parsed(markup):
    return ElementTree.fromstring(markup.encode())


def texts(markup, tag):
    return [node.text for node in parsed(markup).iter(SVG + tag)]


def ids(markup):
    return re.findall(r' id="([^"]+)"', markup)


def references(markup):
    return set(re.findall(r'(?:url\(|href=")#?([^)"]+)', markup))


def colourless(markup):
    return re.sub(r'"#[0-9a-f]{6}"|\bg[0-9a-f]{8}|<title>.*?</title>', "", markup)


@pytest.mark.parametrize("name", scenarios.built_in_names())
def test_a_picture_is_one_small_document_that_stands_alone(name):
    table, scene = start(name)
    whole = picture(table, scene, unit="mm")
    tags = {node.tag.removeprefix(SVG) for node in parsed(whole).iter()}
    assert whole.startswith("<svg ") and not tags & {"script", "style", "filter", "image"}
    assert sorted(references(whole)) == sorted(ids(whole))
    assert len(ground(table)) < 60_000
    assert picture(*start(name), unit="mm") == whole
    for _, small in key(table, scene):
        assert parsed(small).tag == SVG + "svg" and references(small) <= set(ids(small))


def test_bases_are_true_to_size_and_place_and_men_out_of_play_are_not_drawn():
    table, scene = start("outpost")
    scene.figures[1] = replace(scene.figures[1], in_play=False)
    drawn = {
        node.findtext(SVG + "title"): [
            float(n) for n in re.findall(r"[\d.]+", node.get("transform"))
        ]
        for node in parsed(picture(table, scene)).findall(f"{SVG}g[{SVG}title]")
    }
    assert drawn == {
        man.name: pytest.approx([man.x, man.y, man.radius], abs=0.001)
        for man in scene.figures
        if man.in_play
    }


@pytest.mark.parametrize("name", ["duel", "patrol"])
def test_every_kind_of_ground_in_the_rules_has_a_painter(name):
    assert set(scenarios.load(name, {}).tables["terrain"]) <= set(PAINTERS)


@pytest.mark.parametrize("shape", SHAPES)
def test_any_kind_of_ground_can_have_any_shape(shape):
    kinds = [kind or "lava" for kind in PAINTERS]
    art = ground(Table(100.0, 1000.0, [feature(kind, shape) for kind in kinds]))
    assert [node.text for node in parsed(art).iter("title")] == kinds
    assert not re.search(r'nan|inf|(width|\br)="-', art)


def test_kinds_of_ground_differ_without_colour():
    kinds = [kind for kind in PAINTERS if kind not in ("bog", "pond")]
    arts = {colourless(ground(Table(300.0, 300.0, [feature(kind)]))) for kind in kinds}
    assert len(arts) == len(kinds)


def test_a_feature_is_painted_to_its_true_outline_in_any_unit():
    for side in (100.0, 3000.0):
        scenery = parsed(ground(Table(side, side, [feature("river")])))[1]
        scale = float(scenery.get("transform").removeprefix("scale(").rstrip(")"))
        water = scenery.find("g[title]/circle")
        true = [float(water.get(each)) * scale for each in ("cx", "cy", "r")]
        assert true == pytest.approx([40, 40, 20], abs=0.02)


def test_different_tables_share_no_id():
    assert not set(ids(ground(start("patrol")[0]))) & set(ids(ground(start("ford")[0])))


def test_pictures_can_share_one_ground():
    table, scene = start("ford")
    light, shared = picture(table, scene, shared_ground=True), ground_defs(table)
    assert ground(table) in shared and parsed(shared).get("width") == "0"
    assert not ids(light) and references(light) == {ids(shared)[0]}


@pytest.mark.parametrize(
    ("name", "shown"), [(HOSTILE, HOSTILE), ("a\x00\ud800\uffff", r"a\x00\ud800\uffff")]
)
def test_names_stay_text(name, shown):
    _, scene = start("duel")
    scene.figures[0] = replace(scene.figures[0], name=name)
    scene.markers += [Marker(kind, name, 5, 5, 2) for kind in ("objective", "arms", name)]
    table = Table(99.0, 99.0, [feature(name)])
    whole = picture(table, scene, [Trace("loss", 0, [(9, 9)], name)], unit=name)
    assert texts(whole, "title").count(shown) == 6
    assert {shown, f"20 {shown}"} <= set(texts(whole, "text"))
    assert all(parsed(small).tag == SVG + "svg" for _, small in key(table, scene))


def test_names_can_be_left_off():
    table, scene = start("duel")
    assert texts(picture(table, scene), "text") == ["Aldric", "Bertram"]
    assert texts(picture(table, scene, names=False), "text") == []


def test_an_objective_is_ringed_at_its_true_radius():
    art = parsed(marker(Marker("objective", "the well", 10, 20, 70), 12.5))
    assert art.get("transform") == "translate(10 20)scale(0.125)"
    assert float(art.find("circle").get("r")) * 0.125 == 70


def test_an_objective_s_name_is_legible_on_a_900_mm_table_shown_640_pixels_wide():
    text = parsed(marker(Marker("objective", "the well", 10, 20, 70), 12.5)).find("text")
    scale = float(re.search(r"scale\((.*?)\)", text.get("transform"))[1]) * 0.125
    assert float(text.get("font-size")) * scale * 640 / 900 >= 13


def test_a_view_crops_the_picture_and_names_only_the_men_in_it():
    table, scene = start("duel")
    man = scene.figures[0]
    cropped = picture(table, scene, view=(man.x - 2, man.y - 2, 4, 4))
    box = [float(each) for each in parsed(cropped).get("viewBox").split()]
    assert box == [man.x - 2, man.y - 2, 4, 4]
    assert texts(cropped, "text") == [man.name]


def test_traces_differ_without_colour_and_may_have_no_length():
    table, empty = Table(90.0, 90.0, []), Scene([], [], [], [])
    pictures = [picture(table, empty, [Trace(kind, 0, [(9, 9), (50, 9)])]) for kind in TRACES]
    assert len({colourless(each) for each in [*pictures, picture(table, empty)]}) == 8
    stubs = [Trace(kind, 0, [(5, 5)] * count) for kind in TRACES for count in range(3)]
    assert parsed(picture(table, empty, stubs)).tag == SVG + "svg"
    assert len({colourless(small) for _, small in trace_key()}) == len(TRACES)


def test_the_key_holds_what_this_game_can_show():
    duel, ford = ({label for label, _ in key(*start(name))} for name in ("duel", "ford"))
    assert {"column", "chain", "shield", "sword", "engaged"} <= duel
    assert {"river", "objective", "leader", "fallen", "needs loading", "musket"} <= ford
    assert not duel & {"river", "leader", "fallen", "musket"} and "chain" not in ford
