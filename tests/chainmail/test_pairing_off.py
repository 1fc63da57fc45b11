"""Who fights whom, when many are in melee range (R20)."""

from support.side_scripts import SideScript
from support.small_battles import battle, figure


def red(*ys):
    return [
        figure(name, 10, y, facing=90) for name, y in zip(("Ann", "Bea", "Dot"), ys, strict=False)
    ]


def blue(*ys):
    return [figure(name, 20, y, facing=270) for name, y in zip(("Bob", "Cy"), ys, strict=False)]


def pairs(script):
    script.until("melee")
    bouts = [bout for bout in script.arena.bouts if bout.paired]
    return sorted(" ".join(sorted([bout.attacker.name, bout.defender.name])) for bout in bouts)


def in_contact(reds, blues, **options):
    return battle([{**man, "at": [17, man["at"][1]]} for man in reds], blues, **options)


def test_two_against_two_make_two_single_combats():
    assert pairs(SideScript(in_contact(red(20, 21), blue(20, 21)))) == ["Ann Bob", "Bea Cy"]


def test_a_charger_fights_the_man_whom_he_charged():
    script = SideScript(battle(red(20, 22), blue(20, 22)), ["Ann: charge Bob; Bea: charge Cy"])
    assert pairs(script) == ["Ann Bob", "Bea Cy"]


def test_a_man_who_is_left_over_makes_it_two_on_one():
    found = pairs(SideScript(in_contact(red(20, 21, 22), blue(20.5, 21.5))))
    assert [pair.split()[0] for pair in found if "Dot" not in pair] == ["Ann", "Bea"]
    assert len(found) == 3
    assert {"Bob", "Cy"} <= set(" ".join(found).split())


def test_one_left_over_draws_off_a_foe_who_is_one_of_several():
    """Bea reaches only Bob, and Cy only Ann."""
    script = SideScript(in_contact(red(20, 18), blue(19, 22)))
    assert pairs(script) == ["Ann Cy", "Bea Bob"]


def test_every_melee_is_fought_before_the_survivors_pair_off_again():
    dice = {"blow": ["6 6", "1 1", "6 6"]}
    script = SideScript(in_contact(red(20, 21), blue(20, 21)), dice=dice)
    assert script.blows(4) == ["Ann Bob", "Bea Cy", "Cy Bea", "Ann Cy"]
    assert script.arena.turn == 1


def test_with_one_round_a_turn_the_survivors_meet_in_the_next_turn():
    sides = in_contact(red(20, 21), blue(20, 21), melee_length="one_round")
    script = SideScript(sides, dice={"blow": ["6 6", "1 1", "6 6"]})
    assert script.blows(4)[-1] == "Ann Cy"
    assert script.arena.turn >= 2


def test_friends_side_by_side_never_fight_but_men_of_three_sides_all_do():
    sides = battle(red(20, 22), [figure("Bob", 30, 20)], [figure("Cy", 33, 20)])
    assert pairs(SideScript(sides)) == ["Bob Cy"]


def test_a_newcomer_draws_a_foe_off_even_from_a_melee_under_way():
    blues = [*blue(20), figure("Cy", 16, 29)]
    sides = battle(red(20, 22), blues, melee_length="one_round")
    script = SideScript(sides, ["all: charge Bob"], ["", "Cy: charge Bea"]).through(2)
    assert "Cy Bea" in script.names(script.events("blow")[3:], "figure", "target")
