"""Panels and selections: the weapons compared, the odds before a roll, and why there is no shot."""

import math

import pytest

from support.arena_desk import Seat, chances, labels
from support.arenas import column, man, wall

ANN, FAR = man("Ann", 10, 20), man("Far", 58, 38)
ARCHER = man("Ann", 10, 20, "longbow", "longbowman")
ODD_NAME = '<img src=x onerror=alert(1)> & "*_|['


def reach_of(panel, kind):
    """How far the outline lies from (10, 20): to the right, below, to the left and above."""
    (points,) = [each.points for each in panel.outlines if each.kind == kind]
    return [round(math.dist(point, (10, 20)), 1) for point in points[:: len(points) // 4]]


def test_the_outlines_of_his_reach_respect_the_ground_and_the_tables_edge():
    bog = {"kind": "bog", "outline": [[12, 0], [30, 0], [30, 40], [12, 40]]}
    panel = Seat(ANN, FAR, terrain=[bog, wall((0, 24), (12, 24))]).panel()
    assert reach_of(panel, "move") == [5.5, 3.2, 9, 9]
    assert reach_of(panel, "charge") == [2, 3.2, 9.5, 12]


def test_the_outline_goes_on_behind_a_column_that_he_can_walk_round():
    right, *_ = reach_of(Seat(ANN, FAR, terrain=[column(14, 20, 1)]).panel(), "move")
    assert 8.2 <= right <= 8.5


def test_a_man_in_a_bog_has_no_charge_to_outline():
    bog = {"kind": "bog", "outline": [[5, 5], [30, 5], [30, 35], [5, 35]]}
    assert [each.kind for each in Seat(ANN, FAR, terrain=[bog]).panel().outlines] == ["move"]


def test_a_shooter_is_shown_his_range():
    panel = Seat(ARCHER, man("Bob", 30, 20), at="shot", must_charge=False).panel()
    assert [(each.label, each.points[0]) for each in panel.outlines] == [
        ('short range 7"', (17.5, 20)),
        ('medium range 14"', (24.5, 20)),
        ('long range 21"', (31.5, 20)),
    ]


def test_standing_is_offered_unless_a_note_gives_the_rule_against_it():
    assert "Stand" in labels(Seat(ANN, FAR, must_charge=False).panel())
    panel = Seat(ANN, FAR).panel()
    assert "Stand" not in labels(panel) and "nearer to some enemy" in panel.notes[0]


def test_the_nearest_charges_are_buttons_and_any_other_comes_by_pointing():
    ring = [man(f"M{n}", *at) for n, at in enumerate([(20, 20), (10, 9), (10, 32), (20, 30)])]
    seat = Seat(ANN, *ring)
    assert labels(seat.panel()) == ["Charge M0", "Charge M1", "Charge M2"]
    assert seat.panel().notes[0] == "Ann can charge, so he must (10.3)."
    assert labels(seat.consider(4)) == ["Charge M3"]


def test_each_carried_weapon_is_compared_with_the_opponents():
    seat = Seat(man("Ann", 10, 20, "pike, dagger"), man("Bob", 50, 20, "two-handed sword"))
    heading, pike, dagger = seat.consider(1).rows
    assert heading == ["Weapon", "Needs", "Bob needs", "First blow", "Blows", "To win"]
    assert pike[:5] == ["Pike", "8", "6", "Ann, later Bob", "1 to 1"]
    assert dagger[:5] == ["Dagger", "6", "6", "Bob, later Ann", "3 to 1"]


def test_the_odds_of_a_charge_are_those_of_the_rounds_summed():
    """Maces need 8, so he who leads every round wins (5/12) / (1 - (7/12)^2) = 12/19."""
    seat = Seat(
        man("Ann", 10, 20, "mace"),
        man("Bob", 24, 20, "mace", facing=270),
        turn=2,
        must_charge=False,
    )
    (charge,) = [offer for offer in seat.panel().offers if offer.heading == "Charge"]
    assert [each.roll for each in charge.sums] == ["2d6, needing 8"] * 2
    assert chances(charge) == {"Ann wins the melee": "12/19", "Bob wins it": "7/19"}
    assert charge.rows[1][-1] == "63%"


def test_drawing_in_melee_carries_a_warning_and_shows_the_blow_from_the_rear():
    panel = Seat(man("Ann", 10, 20, "sword, mace"), man("Bob", 13, 20), at="draw").panel()
    keep, draw = panel.offers
    assert (labels(panel), panel.handing_over) == (
        ["Keep the sword", "Draw the mace"],
        "fight it out",
    )
    assert not keep.warning and "attacked from the rear (10.6)" in draw.warning
    (blow,) = draw.sums
    assert (blow.who, [each.rule for each in blow.modifiers]) == ("Bob's sword", ["6.5"])


@pytest.mark.parametrize(("breaks", "odds"), [("exact", "5/36"), ("any_saved", "11/36")])
def test_a_parry_shows_the_chances_of_death_and_of_a_break(breaks, odds):
    men = ANN, man("Bob", 13, 20, "two-handed sword")
    _, parry = Seat(*men, at="parry", weapon_breaks=breaks).panel().offers
    assert [(each.value, each.rule) for each in parry.sums[0].modifiers] == [(-2, "7.3")]
    assert chances(parry)["This blow kills Ann"] == "5/12"
    assert chances(parry)["It breaks Ann's sword"] == odds


def test_throwing_his_only_weapon_carries_a_warning():
    _, throw = Seat(man("Ann", 10, 20, "spear"), man("Bob", 13, 20), at="throw").panel().offers
    assert "no weapon left" in throw.warning and chances(throw)["The throw kills Bob"] == "13/18"


def test_the_losers_arms_are_offered_with_the_limits_that_bind():
    men = man("Ann", 10, 20, "sword, mace"), man("Bob", 13, 20, "flail"), FAR
    panel = Seat(*men, at="take", dice={"blow": ["6 6"]}).panel()
    assert "Take flail" in labels(panel)
    assert "Of weapons of class 3 to 7 a man carries 2 (10.5)." in panel.notes


@pytest.mark.parametrize(
    ("others", "terrain", "why"),
    [
        ([man("Bob", 40, 20)], [], 'out of range: 29.0" away, and the longbow reaches 21.0" (4.2)'),
        ([man("Bob", 30, 20), man(ODD_NAME, 20, 20)], [], f"behind {ODD_NAME}, who blocks"),
        (
            [man("Bob", 30, 20)],
            [column(20, 20) | {"name": "statue"}],
            "hidden by the statue (10.8)",
        ),
        (
            [man("Bob", 30, 20, "sword, plate, shield")],
            [],
            "cannot be killed by the longbow at long",
        ),
    ],
)
def test_pointing_at_a_man_who_cannot_be_shot_says_why_and_shows_the_line(others, terrain, why):
    men = ARCHER, *others, man("Mark", 10, 35)
    preview = Seat(*men, terrain=terrain, at="shot", must_charge=False).consider(1)
    assert preview.offers == [] and why in preview.refusal
    assert preview.blocked == [(10, 20), tuple(others[0]["at"])]
    preview = Seat(*men, terrain=terrain, must_charge=False).consider(1)
    assert any(why in note for note in preview.notes) and preview.blocked


def test_nobody_shoots_into_a_melee_or_with_an_empty_crossbow():
    men = man("Bob", 25, 20), man("Cy", 28, 20), man("Mark", 10, 35)
    assert "(4.11)" in Seat(ARCHER, *men, at="shot", must_charge=False).consider(1).refusal
    crossbow = man("Ann", 10, 20, "heavy crossbow", "heavy crossbowman")
    answers = {"Ann shot": ["heavy crossbow at #1"]}
    options = {"must_charge": False, "shooter_draws_charge": False}
    seat = Seat(crossbow, men[0], turn=2, answers=answers, **options)
    assert "Ann cannot shoot: he must reload (4.6)." in seat.consider(1).notes
    assert "Stand and reload" in labels(seat.panel())


def test_a_pass_through_shot_is_only_at_the_mover_in_his_arc():
    men = ARCHER | {"facing": 90}, man("Bob", 30, 20), man("Cy", 25, 28), man("Di", 10, 35)
    answers = {"Bob move": ["advance Ann"]}
    seat = Seat(*men, at="pass-through shot", answers=answers, must_charge=False)
    assert labels(seat.consider(1)) == ["Shoot Bob"]
    assert "(4.8)" in seat.consider(2).refusal and "(4.10)" in seat.consider(3).refusal


def test_cover_is_a_modifier_with_its_rule():
    seat = Seat(
        ARCHER, man("Bob", 30, 20), terrain=[column(27, 21.7)], at="shot", must_charge=False
    )
    shot, _ = seat.panel().offers
    assert [vars(each) for each in shot.sums[0].modifiers] == [
        {"value": -1, "reason": "cover", "rule": "10.8"}
    ]
    assert chances(shot) == {"Ann kills Bob": "5/12", "Ann misses": "7/12"}
    assert shot.sums[0].roll == "2d6, needing 7, so 8 on the dice"


def test_an_order_given_in_secret_changes_nothing_that_the_next_man_is_shown():
    def shown(order):
        seat = Seat(ANN, man("Bob", 24, 20), answers={"Ann move": [order]}, must_charge=False)
        seat.script.to("Bob move")
        return seat.panel(), seat.consider(0)

    assert shown("charge Bob") == shown("stand")
