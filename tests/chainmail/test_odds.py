import itertools
import math
from fractions import Fraction

import icepool
import pytest

from lonehand import catalog
from lonehand.chainmail.duel_report import at_the_start, chances, report
from lonehand.chainmail.kit_text import read_kit
from lonehand.chainmail.odds import odds_for
from lonehand.game.played import play_unrecorded

from support.arenas import man, rulebook, scenario

BOOK = rulebook()


def duel(attacker, defender, parry, quarter="front", charge=False, book=BOOK):
    kits = read_kit(book, attacker), read_kit(book, defender)
    return chances(book, at_the_start(book, *kits, quarter, charge), parry)


@pytest.mark.parametrize(
    ("attacker", "defender", "situation", "parry", "wins"),
    [
        ("sword", "sword", {}, "never", "12/17"),
        ("two-handed sword", "dagger", {}, "never", "1620/8027"),
        ("two-handed sword", "dagger", {}, "always", "90/439"),
        ("dagger", "two-handed sword", {}, "never", "719305/2600748"),
        ("sword, leather", "dagger", {}, "never", "1553/2448"),
        ("spear, chain, shield", "sword, chain, shield", {}, "never", "234/1099"),
        ("spear, chain, shield", "sword, chain, shield", {"charge": True}, "never", "30767/118692"),
        ("mace, chain", "sword, plate", {"quarter": "rear"}, "never", "1837/1962"),
        ("flail, chain", "mace, chain", {}, "always", "289/432"),
    ],
)
def test_the_reference_duels(attacker, defender, situation, parry, wins):
    assert duel(attacker, defender, parry, **situation) == (Fraction(wins), 1 - Fraction(wins))


def test_two_daggers_in_plate_who_always_parry_fight_for_ever_but_not_if_they_want_to_win():
    assert duel("dagger, plate", "dagger, plate", "always") == (0, 0)
    assert sum(duel("dagger, plate", "dagger, plate", "best")) == 1


def test_the_rulings_on_order_give_the_dagger_28_80_or_98_in_a_hundred():
    def dagger_wins(**options):
        return round(100 * duel("two-handed sword", "dagger", "never", book=rulebook(**options))[1])

    assert dagger_wins(light_weapon_leads=False) == 28
    assert dagger_wins() == 80
    assert dagger_wins(blow_order="all_at_once") == 98


def by_icepool(attacker, defender):
    """Nobody parries. Written from the rulebook, with none of the product's melee code."""
    weapons = attacker.weapon, defender.weapon
    needs = weapons[0].kills[defender.column], weapons[1].kills[attacker.column]
    lighter = weapons[0].weapon_class - weapons[1].weapon_class
    blows = [1 + (-lighter >= 4) + (-lighter >= 8), 1 + (lighter >= 4) + (lighter >= 8)]
    first = int(lighter <= -2 or lighter >= 4)
    later = 1 if lighter >= 2 else 0 if lighter <= -2 else first

    def one_round(leader, otherwise):
        turns = itertools.zip_longest([leader] * blows[leader], [1 - leader] * blows[1 - leader])
        for who in reversed([who for pair in turns for who in pair if who is not None]):
            otherwise = (2 @ icepool.d6 >= needs[who]).if_else(who, otherwise)
        return otherwise

    return one_round(first, one_round(later, 2).reroll([2], depth="inf")).probability(0)


@pytest.mark.parametrize("armor", [("no armor", "plate"), ("chain", "leather")])
def test_every_pair_of_weapons_matches_icepool(armor):
    for one, other in itertools.product(BOOK.weapons, repeat=2):
        kits = f"{one.name}, {armor[0]}", f"{other.name}, {armor[1]}"
        expected = by_icepool(*[read_kit(BOOK, kit) for kit in kits])
        assert duel(*kits, "never") == (expected, 1 - expected)


def test_best_play_of_an_even_parry_matches_a_hand_calculation():
    # Sword against dagger: the dagger parries round 1's blow if that pays, and then always leads.
    sword, parried, dagger = Fraction(21, 36), Fraction(10, 36), Fraction(26, 36)
    leading = dagger / (1 - (1 - dagger) * (1 - sword))
    without = (1 - sword) * (dagger + (1 - dagger) * leading)
    assert (1 - parried) * leading > without
    assert duel("sword", "dagger", "best")[1] == (1 - parried) * leading


def test_no_choice_reported_as_best_has_a_better_one_and_ties_do_not_parry():
    for one, other in itertools.product(BOOK.weapons[::2], repeat=2):
        kits = read_kit(BOOK, f"{one.name}, chain"), read_kit(BOOK, f"{other.name}, plate")
        for decision in report(BOOK, at_the_start(BOOK, *kits, "front", False), "best").decisions:
            assert decision.chosen == decision.chances.index(max(decision.chances))


@pytest.mark.parametrize("quarter", ["front", "left", "rear"])
def test_the_bots_cache_holds_the_exact_odds(quarter):
    kits = [
        "dagger",
        "dagger, leather",
        "sword, chain",
        "spear, chain, shield",
        "mace, plate",
        "pike",
    ]
    for one, other in itertools.product(kits, repeat=2):
        pairing = odds_for(BOOK).pairing(read_kit(BOOK, one), read_kit(BOOK, other))
        exact = duel(one, other, "best", quarter, charge=True)[0]
        assert pairing.opening(quarter, True) == pytest.approx(float(exact), abs=1e-9)


def test_the_odds_agree_with_play():
    kits, games = ("halberd, chain", "two daggers, leather"), 1500
    prepared = scenario(
        man("Ann", 10, 10, kits[0], facing=90), man("Bob", 13, 10, kits[1], facing=270)
    )
    bots = [catalog.bots(prepared.ruleset)["fighter"]] * 2
    share = sum(play_unrecorded(prepared, seed, bots).winner == 0 for seed in range(games)) / games
    expected = float(duel(*kits, "best")[0] + duel(*kits[::-1], "best")[1]) / 2
    assert share == pytest.approx(expected, abs=3.5 * math.sqrt(0.25 / games))
