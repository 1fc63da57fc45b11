import math

import pytest

from support.battles import FOOT, LONG, MEDIUM, SHORT, area, figure
from support.squad_desks import Desk, exact

LEADER = figure("Ward", 500, 600, "Q3 C2 sword, Leader")
ABEL = figure("Abel", 500, 500)
FAR_OFF = [figure("Blanc", 1900, 100)]


def reasons(offer):
    return [[(each.value, each.reason) for each in part.modifiers] for part in offer.sums]


def test_those_yet_to_act_are_picked_by_a_click_inside_the_leaders_zone_or_not():
    desk = Desk([LEADER, ABEL, figure("Cole", 900, 500), figure("Dunn", 950, 500)], FAR_OFF)
    panel = desk.activate("Dunn", 1).say("done").panel()
    assert panel.picks
    assert [(each.label, each.detail[:8]) for each in panel.offers[:-1]] == [
        ("Ward", "needs 3+"),
        ("Abel", "needs 3+"),
        ("Cole", "needs 4+"),
    ]
    (zone,) = panel.outlines
    assert {round(math.dist(point, (500, 600)) - FOOT / 2) for point in zone.points} == {LONG}


def test_three_dice_turn_over_half_the_time_on_q4_and_a_leader_makes_it_26_percent():
    alone = Desk([ABEL], FAR_OFF).say("activate Abel").offer("3 dice")
    assert exact(alone) == {
        "3 actions": "1/8",
        "2 actions": "3/8",
        "1 action, and a turnover": "3/8",
        "No action, and a turnover": "1/8",
    }
    assert "50% risk" in alone.detail
    assert [each.tone for each in alone.chances] == ["good", "good", "bad", "bad"]
    led = Desk([LEADER, ABEL], FAR_OFF).say("activate Abel")
    assert reasons(led.offer("3 dice")) == [[(1, "Leader")]]
    assert [each.detail.partition(", ")[2][:8] for each in led.panel().offers] == [
        "no risk",
        "11% risk",
        "26% risk",
    ]


@pytest.mark.parametrize(
    ("y", "terrain", "why"),
    [
        (600 - FOOT - LONG - 10, [], "he is 10 mm beyond Ward's range"),
        (500, [area("building", 400, 540, 600, 560)], "hidden from Ward by the building"),
    ],
)
def test_a_man_out_of_command_is_told_why(y, terrain, why):
    desk = Desk([LEADER, figure("Abel", 500, y)], FAR_OFF, terrain).say("activate Abel")
    assert why in desk.panel().notes[0]


def test_the_reach_is_cut_short_by_broken_ground_and_by_buildings():
    terrain = [area("brush", 520, 400, 700, 600), area("building", 400, 450, 450, 550)]
    (reach,) = Desk([ABEL], FAR_OFF, terrain).activate("Abel", 1).panel().outlines
    assert {(500 + SHORT, 500), (450 + FOOT / 2, 500), (500, 500 - MEDIUM)} <= set(reach.points)


def test_a_shot_shows_both_sides_modifiers_and_each_outcome():
    desk = Desk([ABEL], [figure("Blanc", 500, 200)], [area("brush", 450, 150, 550, 250)])
    aimed = desk.activate("Abel", 2).offer("Aim at Blanc")
    assert reasons(aimed) == [
        [(2, "Combat"), (0, "musket in band 2"), (-1, "light cover")],
        [(2, "Combat"), (-1, "aimed shot")],
    ]
    assert exact(aimed) == {
        "Blanc is killed": "1/18",
        "Blanc is wounded": "1/9",
        "Blanc falls": "1/6",
        "Blanc recoils": "1/12",
        "A miss": "7/12",
    }


def test_equal_totals_do_not_share_their_odds_when_a_cuirass_or_a_weapon_differs():
    red = [
        figure("Blanc", 500, 500 - FOOT),
        figure("Colin", 500, 500 + FOOT, "Q4 C2 musket, Cuirass"),
        figure("Dumas", 500 + FOOT, 500, "Q4 C2 pistol"),
    ]
    desk = Desk([ABEL], red).activate("Abel", 1)
    blanc, colin, dumas = (exact(each) for each in desk.panel().offers[:3])
    assert (blanc["No harm done"], colin["No harm done"]) == ("1/9", "7/36")
    assert "Blanc recoils" in blanc and "Dumas recoils" not in dumas


def test_each_free_hack_is_offered_with_its_odds():
    red = [figure("Blanc", 500, 500 - FOOT), figure("Colin", 500 + FOOT, 500, "Q4 C3 sword")]
    desk = Desk([ABEL], red).activate("Abel", 2)
    leaving = desk.drop("Abel", 420, 560).offers[0]
    panel = desk.panel()
    assert (panel.picks, [each.label for each in panel.offers]) == (True, ["Blanc", "Colin"])
    assert reasons(panel.offers[1]) == [[(3, "Combat")], [(2, "Combat"), (-1, "outnumbered")]]
    both = math.prod(each.chances[0].chance for each in panel.offers)
    assert leaving.chances[0].chance == pytest.approx(both)


def test_a_fallen_man_can_only_stand_up_and_cannot_be_dragged():
    desk = Desk([ABEL], [figure("Blanc", 500, 500 - FOOT)]).activate("Abel", 3)
    panel = desk.say("attack Blanc", 3, 4).panel()
    assert ([each.label for each in panel.offers], panel.movable) == (["Stand up", "Done"], [])
    assert desk.drag("Abel", 500, 600).refusal == "Abel cannot move now."


def test_odd_names_stay_as_they_are_written():
    name = '<img src=x onerror=alert(1)> & "*_|['
    desk = Desk([figure("de Lacy", 500, 500)], [figure(name, 500, 400)]).activate("de Lacy", 2)
    assert desk.consider("de Lacy").notes[0].startswith("de Lacy: loaded")
    labels = [each.label for each in desk.consider(name).offers]
    assert labels == [f"Shoot at {name}", f"Aim at {name}", f"Charge {name}"]
    desk.drop("de Lacy", 500, 400)
    assert desk.man("de Lacy").foes == [desk.man(name)]
