"""R18: starting places by lot. And comrades who are listed as single men."""

from collections import Counter

import pytest

from lonehand.core.errors import BadInput

from support.arenas import man, scenario

MEN = [man(name, 5 + 10 * n, 5, kit=None, facing=90 * n) for n, name in enumerate("ABC")]


def figures(prepared, seed):
    return prepared.ruleset.figures(prepared.scenario.start(seed))


def test_every_order_is_as_likely_and_the_kits_are_the_seed_s_own():
    fixed, drawn = scenario(*MEN), scenario(*MEN, places_by_lot=True)
    orders = Counter()
    for seed in range(600):
        usual, men = figures(fixed, seed), figures(drawn, seed)
        assert [each.x for each in usual] == [5, 15, 25]
        assert sorted((e.x, e.facing) for e in men) == [(e.x, e.facing) for e in usual]
        assert [each.profile for each in men] == [each.profile for each in usual]
        orders[tuple(each.x for each in men)] += 1
    assert len(orders) == 6
    assert all(70 < count < 130 for count in orders.values())


def test_a_man_draws_only_among_those_with_a_base_like_his():
    drawn = scenario(*MEN, man("Giant", 30, 30, base=5), places_by_lot=True)
    assert {figures(drawn, seed)[3].x for seed in range(20)} == {30}


def test_comrades_are_given_different_weapons():
    pair = scenario(MEN[0], MEN[1] | {"comrade": "a"})
    for seed in range(30):
        one, other = pair.scenario.start(seed).men
        assert one.kit.weapon is not other.kit.weapon
    with pytest.raises(BadInput, match='men 1, comrade: unknown earlier man with no comrade "B"'):
        scenario(MEN[0] | {"comrade": "B"}, MEN[1])
