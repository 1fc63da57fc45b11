"""Figures on their bases."""

import math
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from lonehand.core.desk import Look
from lonehand.core.ruleset import Figure
from lonehand.files import scenarios
from lonehand.game.scene import Scene
from lonehand.render.art.badges import BADGES
from lonehand.render.art.liveries import colour, swatch
from lonehand.render.art.tokens import bearings, short_names, token
from lonehand.render.art.weapons import CLUB, weapon

MARKS = " ".join(Look.__doc__.split("among:")[1].split()).rstrip(".").split(", ")
CHAINMAIL, SHAKO = (scenarios.load(name, {}).tables for name in ("duel", "patrol"))
ARMORS = ["", "cuirass", "dragon hide", *(row["name"] for row in CHAINMAIL["armor"].values())]
WEAPONS = {"javelin", *SHAKO["weapons"]} | {
    row.get("name", name.replace("_", " "))
    for name, row in (CHAINMAIL["melee"] | CHAINMAIL["missile"]).items()
}


def shapes(markup):
    """What is left with no colours. It must be well-formed."""
    return tuple(
        (node.tag, *sorted(item for item in node.items() if item[0] not in ("fill", "stroke")))
        for node in ElementTree.fromstring(f"<g>{markup}</g>").iter()
    )


def all_differ(looks):
    tokens = [token(look, 0) for look in looks]
    return len({shapes(each.turning + each.upright) for each in tokens}) == len(looks)


def man(number, name="Abel", side="British", x=0.0, y=0.0, **more):
    return replace(Figure(number, name, side, "", True, "", x, y, 12.5), **more)


def scene(*figures, look=None):
    return Scene(["British", "French"], list(figures), [look or Look()] * len(figures), [])


def test_every_weapon_of_both_games_has_a_shape_of_its_own_held_or_slung():
    assert CLUB not in map(weapon, WEAPONS)
    assert all_differ([Look(), *map(Look, WEAPONS), *(Look(slung=name) for name in WEAPONS)])


def test_an_unknown_weapon_is_drawn_as_the_one_in_its_name_or_as_a_club():
    assert weapon("Bastard Sword") is weapon("sword")
    assert weapon("repeating crossbow") is weapon("light crossbow")
    assert weapon("<sling>") is CLUB


def test_armor_shield_and_horse_show_without_colour():
    both = (False, True)
    looks = [Look("sword", "", a, s, m) for a in ARMORS for s in both for m in both]
    assert all_differ(looks + [replace(look, barded=True) for look in looks if look.mounted])


def test_each_mark_has_a_badge_of_its_own_shape():
    assert set(MARKS) == set(BADGES)
    badges = [token(Look(marks=(mark,)), 0).upright for mark in [*MARKS, "cursed"]]
    outlines = {
        tuple(node.get("d") for node in ElementTree.fromstring(f"<g>{each}</g>").iter("path"))
        for each in badges
    }
    assert len(outlines) == len(badges)


def test_a_fallen_man_lies_down_on_foot_or_mounted():
    for look in (Look("musket"), Look("lance", mounted=True)):
        fallen = replace(look, marks=("fallen",))
        assert shapes(token(fallen, 0).turning) != shapes(token(look, 0).turning)


def test_sides_differ_in_colour_and_without_it():
    assert len({colour(side) for side in range(20)}) == 20
    assert len({shapes(swatch(side)) for side in range(40)}) == 40


def test_a_base_has_a_radius_of_one_and_needs_no_definitions():
    art = token(Look("pike", "sword", "plate", True, True, tuple(MARKS)), 7)
    rim = ElementTree.fromstring(f"<g>{art.turning}</g>")[0]
    assert (rim.tag, rim.get("r"), set(rim.keys())) == ("circle", "1", {"r", "fill"})
    assert not any(word in art.turning + art.upright for word in ("url(", "href", "class="))


@pytest.mark.parametrize("facing", [(0.0, -1.0), (1.0, 0.0), (-0.6, 0.8)])
def test_a_man_is_turned_to_his_facing(facing):
    angle = math.radians(bearings(scene(man(0, facing=facing)))[0])
    assert (math.sin(angle), -math.cos(angle)) == pytest.approx(facing, abs=0.002)


def test_with_no_facing_he_looks_at_the_enemy_in_play_or_the_one_he_fights():
    men = [
        man(0),
        man(1, side="French", x=-25.0),
        man(2, side="French", x=500.0, y=10.0),
        man(3, side="French", y=900.0, in_play=False),
    ]
    assert bearings(scene(*men))[0] == 90
    assert bearings(scene(*men, look=Look(marks=("engaged",))))[0] == 270
    assert bearings(scene(man(0), man(1, side="French", x=None, y=None))) == [0, 0]


def test_a_short_name_is_not_the_end_of_an_epithet():
    names = [
        "Lt Sharpe, officer",
        "Perkins the drummer boy",
        "3, bandaged head",
        "Hob (old)",
        "the Kid",
    ]
    short = short_names(scene(*(man(at, name) for at, name in enumerate(names))))
    assert short == ["Sharpe", "Perkins", "3", "Hob", "Kid"]


def test_short_names_are_short_and_never_shared():
    names = [
        "Lt Ward",
        "Tom Nash",
        "Sam Nash",
        "Sid Nash",
        "Voltigeur 12",
        "Beaumarchais",
        "Beaumanoir",
    ]
    short = short_names(scene(*(man(at, name) for at, name in enumerate(names))))
    assert short == ["Ward", "T.Nash", "S.Nash", "S.Nash2", "Volt12", "Beauma.", "Beauma.2"]
