"""Exact odds: against the known values, against icepool, and against play."""

import itertools
from collections import Counter
from fractions import Fraction

import icepool
import pytest

from lonehand.shako.field import Footing, Shot
from lonehand.shako.melee import FREE_HACK, ORDINARY, POWERFUL, Blow
from lonehand.shako.odds import activation_odds, odds_of
from lonehand.shako.profile_text import read_profile
from lonehand.shako.quality import to_activate
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Soldier

from support.battles import Play, figure, scenario
from support.skirmishes import duel, result

BOOK = duel().battle.book
HARMS = ["killed", "wounded", "falls", "recoils"]
COLUMNS = [*[f"defender_{h}" for h in HARMS], "tie", *[f"attacker_{h}" for h in reversed(HARMS)]]


def soldier(profile, side=0, fallen=False):
    man = Soldier(side, "Abe", side, read_profile(BOOK, f"Q4 {profile}"))
    man.fallen = fallen
    return man


def blow(attacker, defender, manner=ORDINARY, fallen=False):
    return Blow(BOOK, soldier(attacker), soldier(defender, 1, fallen), manner, Footing())


def possible(attack):
    odds = odds_of(attack)
    assert sum(odds.values()) == 1
    return {outcome: chance for outcome, chance in odds.items() if chance}


def by_icepool(a, b, edge=0, fallen=False, one_way=False, cuirass=False):
    """Each adds `a` or `b`. `edge` is 1 if the attacker has the better weapon, and -1 if not.

    It is the defender who may be `fallen` or wear a `cuirass`. None of the product's code is used.
    """

    def harm(won, lost, die, better, down):
        if lost <= 0 or won >= 3 * lost:
            return "killed"
        if won >= 2 * lost or down:
            return "wounded"
        return {1: "falls", -1: "recoils", 0: "recoils" if die % 2 else "falls"}[better]

    def outcome(mine, his):
        lead = mine + a - his - b
        if lead > (1 if cuirass else 0):
            return "defender_" + harm(mine + a, his + b, mine, edge, fallen)
        if lead >= 0 or one_way or (fallen and his < 6):
            return "tie"
        return "attacker_" + harm(his + b, mine + a, his, -edge, False)

    die = icepool.map(outcome, icepool.d6, icepool.d6)
    return {each: die.probability(each) for each in die.outcomes()}


@pytest.mark.parametrize(
    ("a", "b", "in_36ths"),
    [
        (2, 2, [0, 4, 6, 5, 6, 5, 6, 4, 0]),
        (3, 2, [1, 5, 9, 6, 5, 4, 5, 1, 0]),
        (4, 1, [7, 8, 7, 8, 3, 1, 2, 0, 0]),
        (0, 2, [0, 1, 3, 2, 4, 6, 5, 6, 9]),
    ],
)
def test_the_known_odds_of_hand_to_hand(a, b, in_36ths):
    odds = odds_of(blow(f"C{a} sword", f"C{b} sword"))
    assert [36 * odds[column] for column in COLUMNS] == in_36ths


@pytest.mark.parametrize(("needs", "chance"), [(2, "2/27"), (3, "7/27"), (4, "1/2")])
def test_the_known_odds_of_a_turnover_on_three_dice(needs, chance):
    man = Soldier(0, "Abe", 0, read_profile(BOOK, f"Q{needs} C2"))
    assert activation_odds(BOOK, to_activate(man, False), 3)[1] == Fraction(chance)


@pytest.mark.parametrize(
    ("special", "led", "bonus"), [("", False, 0), ("Elan", True, 2), ("Reluctant", False, -1)]
)
def test_every_activation_matches_icepool(special, led, bonus):
    for quality, dice in itertools.product(range(2, 7), (1, 2, 3)):
        passes = [face == 6 or (face > 1 and face + bonus >= quality) for face in range(1, 7)]
        actions = dice @ icepool.Die([int(each) for each in passes])
        expected = actions.mean(), (actions <= dice - 2).probability(True)
        man = Soldier(0, "Abe", 0, read_profile(BOOK, f"Q{quality} C2 {special}"))
        assert activation_odds(BOOK, to_activate(man, led), dice) == expected


@pytest.mark.parametrize(
    ("mine", "his", "manner", "more", "less", "situation"),
    [
        ("sword", "sword", ORDINARY, 0, 0, {}),
        ("sword, Weak", "sword, Weak", POWERFUL, -1, -2, {}),
        ("sword", "pistol", ORDINARY, 0, 0, {"edge": 1}),
        ("sword", "lance, Mounted", ORDINARY, 0, 1, {"edge": -1}),
        ("sword", "sword, Cuirass", ORDINARY, 0, 0, {"cuirass": True}),
        ("sword", "sword", FREE_HACK, 0, 0, {"one_way": True}),
        ("sword", "sword", ORDINARY, 2, 0, {"fallen": True}),
        ("pistol", "axe, Cuirass", POWERFUL, 2, -1, {"fallen": True, "edge": -1, "cuirass": True}),
    ],
)
def test_every_blow_matches_icepool(mine, his, manner, more, less, situation):
    for a, b in itertools.product(range(5), repeat=2):
        attack = blow(f"C{a} {mine}", f"C{b} {his}", manner, situation.get("fallen", False))
        assert possible(attack) == by_icepool(a + more, b + less, **situation), (a, b)


@pytest.mark.parametrize(("weapon", "bands"), [("musket", [2, 0, -2]), ("pistol", [1, -1])])
@pytest.mark.parametrize("fallen", [False, True])
def test_every_shot_and_volley_matches_icepool(weapon, bands, fallen):
    shooter, target = soldier(f"C2 {weapon}"), soldier("C2 sword, Cuirass", 1, fallen)
    covers = {"": 0, "light": -1, "heavy": -2}
    for band, cover, aimed, men in itertools.product(
        range(len(bands)), covers, (False, True), (1, 5)
    ):
        fire = Fire(BOOK, [Shot(shooter, target, band, cover, None)] * men, aimed)
        a, b = 2 + bands[band] + covers[cover], 2 - aimed - (men - 1)
        assert possible(fire) == by_icepool(a, b, fallen=fallen, one_way=True), (a, b)


def test_the_odds_are_what_the_36_throws_give_in_play():
    prepared = scenario(
        [figure("Abe", 500, 500, "Q4 C3 sword")], [figure("Rex", 525, 500, "Q4 C2 rifle")]
    )
    played = Counter()
    for mine, his in itertools.product(range(1, 7), repeat=2):
        told = result(Play(prepared).activate("Abe", 1).say("attack Rex", mine, his))
        outcome = told.replace("Abe ", "attacker_").replace("Rex ", "defender_")
        played[outcome.replace("nothing", "tie")] += Fraction(1, 36)
    assert played == possible(blow("C3 sword", "C2 rifle"))
