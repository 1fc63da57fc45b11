"""Gates, riders and the litter of a battle, in the picture and on the text map."""

from lonehand.chainmail.field import Gate
from lonehand.files import scenarios
from lonehand.game.scene import scene_of
from lonehand.game.session import Game
from lonehand.render.svg_map import key, picture
from lonehand.render.text_map import MARKERS, SYMBOLS, text_map


def test_a_gate_shows_its_hits_and_whether_it_was_opened_or_broken():
    prepared = scenarios.load("gatehouse", {})
    table, arena = prepared.table, prepared.scenario.start(1)
    pictures, maps, keys = set(), [], []
    for hits, opened in [(0, False), (1, False), (2, False), (1, True), (3, True)]:
        arena.gates[0] = Gate(0, "the gate", hits, opened)
        scene = scene_of(prepared, arena)
        maps.append("\n".join(text_map(table, scene.figures, scene.markers, [])))
        keys += [name for name, _ in key(table, scene) if name.endswith(" gate")]
        for each in scene.markers:
            each.label = ""
        pictures.add(picture(table, scene))
    assert len(pictures) == 5
    assert keys == ["battered gate", "battered gate", "open gate", "broken gate"]
    assert ["|||" in each for each in maps] == [True, False, False, False, False]
    assert "the gate: 2 of 3 hits" in maps[2]


def test_each_kind_of_ground_for_a_battle_has_a_symbol_of_its_own():
    kinds = ["rampart", "earthwork", "ladder", "stairs", "gate", "road", "rough", "ditch", "ford"]
    used = [*SYMBOLS.values(), *MARKERS.values(), *"<>^?"]
    assert [used.count(SYMBOLS[kind]) for kind in kinds] == [1] * len(kinds)


def test_the_key_to_a_raid_has_riders_and_leaders_and_its_text_map_has_no_litter():
    prepared = scenarios.load("raid", {})
    game = Game.new(prepared, 1, dict.fromkeys(prepared.scenario.start(1).sides(), "fighter"))
    game.run()
    scene = scene_of(prepared, game.view)
    named = {name for name, _ in key(prepared.table, scene)}
    assert {"mounted", "leader", "stunned", "dropped arms"} <= named and "in command" not in named
    assert "arms" not in "".join(text_map(prepared.table, scene.figures, scene.markers, []))
    assert {each.kind for each in scene.markers} & {"arms", "litter"} == {"litter"}
