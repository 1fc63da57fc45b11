import pytest

from support.battles import FOOT, area, figure
from support.squad_desks import Desk

ABEL = figure("Abel", 500, 500)
BLANC = figure("Blanc", 500, 200)
LINE = [(500, 500), (500, 200)]


def across(kind):
    return [area(kind, 400, 300, 600, 400)]


@pytest.mark.parametrize(
    ("blue", "red", "terrain", "why", "blocked"),
    [
        ([], [], across("building"), "Blanc is hidden from Abel by the building (5.8)", LINE),
        ([], [], across("wood"), "Blanc is hidden from Abel by the wood (5.9)", LINE),
        ([], [], across("hill"), "Blanc is hidden from Abel by the hill (R3)", LINE),
        ([figure("Cole", 505, 400)], [], [], "Cole is in Abel's line of fire (7.7)", LINE),
        ([figure("Cole", 500 + FOOT, 200)], [], [], "Blanc is in hand-to-hand (7.7)", []),
        ([], [figure("Colin", 700, 500)], [], "Colin is closer, and stands in the open (7.7)", []),
    ],
)
def test_an_enemy_who_cannot_be_shot_says_why(blue, red, terrain, why, blocked):
    desk = Desk([ABEL, *blue], [BLANC, *red], terrain).say("activate Abel")
    assert desk.consider("Blanc").notes[0] == f"No shot from here: {why}."
    preview = desk.say(1, 6).consider("Blanc")
    assert (preview.notes[0], preview.blocked) == (f"No shot: {why}.", blocked)
    assert [offer.label for offer in preview.offers] == ["Advance on Blanc"]


def test_an_enemy_out_of_range_is_measured():
    desk = Desk([figure("Abel", 500, 500, "Q4 C2 pistol")], [BLANC]).activate("Abel", 1)
    assert desk.consider("Blanc").notes[:2] == [
        "No shot: Blanc is 275 mm away, and Abel's pistol carries 150 mm (7.2).",
        "No charge: Blanc is 275.0 mm away, and one move is 120.0 mm.",
    ]


def test_an_empty_weapon_is_the_reason_given():
    desk = Desk([ABEL], [BLANC]).activate("Abel", 2).say("shoot Blanc", 1, 6)
    assert desk.consider("Blanc").notes[0] == "No shot: Abel's weapon is empty."


def test_with_nothing_to_offer_the_reason_is_a_refusal():
    desk = Desk([ABEL], [figure("Blanc", 500, 500 - FOOT)]).activate("Abel", 2)
    assert [each.answer for each in desk.consider("Blanc").offers] == [
        "attack Blanc",
        "power Blanc",
    ]
    desk.say("attack Blanc", 3, 3).activate("Blanc", 3).say("attack Abel", 3, 3)
    preview = desk.consider("Abel")
    assert (preview.offers, preview.refusal) == (
        [],
        "No attack: Blanc has made his one attack (4.9).",
    )


def test_while_picking_a_man_anyone_can_be_asked_about():
    desk = Desk([ABEL, figure("Ward", 500, 600, "Q3 C2 sword, Leader")], [BLANC])
    own = desk.consider("Abel")
    assert own.notes[:2] == [
        "Abel: loaded, 275 mm from Blanc.",
        "He activates on 3+ (Q4, +1 Leader). In command (4.5).",
    ]
    assert [each.answer for each in own.offers] == ["activate Abel"]
    assert list(desk.threats(own)) == [("Blanc", "shoot")]
    assert "Of those yet to act, Abel could shoot at him." in desk.consider("Blanc").notes
    assert "has acted" in desk.activate("Abel", 1).say("done").consider("Abel").refusal
