"""What is there only for speed must give what the plain way gives."""

import itertools
import random

import pytest

from lonehand import catalog
from lonehand.chainmail.bearing import bearing_of
from lonehand.chainmail.blows import parry_open_to
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.duel import BEST, Duel, begin, duellists
from lonehand.chainmail.field import FRONT, LEFT, REAR
from lonehand.chainmail.kit import Kit, packed
from lonehand.chainmail.measured.crowd import Crowd
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.odds import odds_for
from lonehand.chainmail.spoils import TakeQuestion, in_order
from lonehand.core.geometry import NEVER, distance
from lonehand.core.odds import Solver
from lonehand.core.referee import BatchReferee
from lonehand.files import scenarios
from lonehand.game.played import play_unrecorded

from support.arenas import column, man, rulebook, scenario
from support.random_arenas import random_arena


def fighters(prepared, state):
    return [catalog.bots(prepared.ruleset)["fighter"]] * len(state.men)


def crowded_arena():
    chance = random.Random(1)
    kits = ["sword, chain", "longbow, dagger", "spear, leather", "mace, plate"]
    men = [
        man(
            f"Man {n}", 4 + n % 8 * 8 + chance.random(), 4 + n // 8 * 8, kits[n % 4], base=1 + n % 2
        )
        for n in range(64)
    ]
    return scenario(*men, terrain=[column(16, 16), column(40, 32)], size=(66, 66))


def test_a_crowd_finds_all_who_touch_a_box_however_they_have_moved():
    chance, spots = random.Random(2), crowded_arena().scenario.start(0).field.board.spots
    crowd = Crowd(spots)
    for _ in range(200):
        spot = chance.choice(spots)
        spot.x, spot.y = chance.uniform(0, 66), chance.uniform(0, 66)
        spot.man.alive = chance.random() < 0.9
        crowd.moved(spot)
        x, y = chance.uniform(0, 66), chance.uniform(0, 66)
        touching = [
            each
            for each in spots
            if each.man.alive and max(abs(each.x - x), abs(each.y - y)) <= 8 + each.radius
        ]
        found = crowd.within(x - 8, y - 8, x + 8, y + 8)
        assert [each for each in found if each in touching] == touching
        assert all(each.man.alive and max(abs(each.x - x), abs(each.y - y)) < 10 for each in found)


def test_the_nearest_are_the_same_in_a_crowd_and_as_it_thins():
    prepared = crowded_arena()
    state = prepared.scenario.start(3)
    board, referee = state.field.board, BatchReferee(3, fighters(prepared, state))
    assert board.is_crowded()
    while state.standing > 30:
        prepared.ruleset.sequence.step(state, referee)
        living = [spot for spot in board.spots if spot.man.alive]
        assert board.living == living
        spot = living[state.steps % len(living)]
        gaps = sorted(spot.gap_to(other) for other in living if other is not spot)
        found = [spot.gap_to(other) for other in board.nearest(spot, NEVER, 5)]
        assert found == pytest.approx(gaps[:5], abs=1e-5)


def shape_of(route):
    if route is None:
        return None
    return [(leg.x, leg.y, leg.length) for leg in route.legs], route.cost(route.length)


@pytest.mark.parametrize("seed", range(12))
def test_a_plain_or_remembered_route_is_the_one_that_a_search_finds(seed):
    board = random_arena(random.Random(seed)).scenario.start(0).field.board
    for spot, foe in [*itertools.permutations(board.spots, 2)] * 2:
        ends = spot.x, spot.y, foe.x, foe.y, board.reach(spot, foe)
        assert shape_of(board.quickest_route(spot, foe)) == shape_of(spot.ways.quickest(*ends))
        for longest in (distance(*ends[:4]), NEVER):
            found = board.dry_route(spot, foe, longest)
            assert shape_of(found) == shape_of(spot.ways.dry(*ends, longest))


def ways_on(field, men):
    return [
        [
            (way.foe, way.length, way.quarter)
            for way in field.charges(each) + field.approaches(each, 1)
        ]
        for each in men
        if each.alive
    ]


@pytest.mark.parametrize("change", ["none", "place", "facing", "death", "last turn's charge"])
def test_the_opening_is_used_only_while_nothing_has_changed(change):
    lineup = scenarios.load("arena-20", {}, house_rules="none").scenario
    first, state = lineup.start(0), lineup.start(1)
    ways_on(first.field, first.men)
    field, target = state.field, state.field.charges(state.men[0])[0].foe
    spot = field.spot(target)
    if change == "place":
        field.board.put(spot, spot.x + 0.5, spot.y)
    elif change == "facing":
        spot.dx, spot.dy = -spot.dx, -spot.dy
    elif change == "death":
        state.remove(target)
    for each in state.men:
        each.charged_last_turn = change == "last turn's charge"
    assert ways_on(field, state.men) == ways_on(MeasuredField(field.board), state.men)


def may_parry(book, one, other):
    attacker, defender = duellists(book, one, other)
    defender.blows = 1
    return parry_open_to(book, Bout(attacker, defender), attacker, defender) is not None


@pytest.mark.parametrize("gaps", [(2, 4, 8, -2), (3, 2, 5, 0), (5, 6, 8, -2)])
def test_pairings_that_share_their_odds_would_have_the_same_if_solved_apart(gaps):
    book, chance = rulebook(), random.Random(4)
    book.first_blow_gap, book.two_blows_gap, book.three_blows_gap, book.no_parry_gap = gaps
    odds, shared = odds_for(book), {}
    kits = [
        Kit(bearing_of(armor), [weapon, *other], weapon)
        for armor, weapon in itertools.product(book.armors, book.weapons)
        for other in ([], [book.arm("dagger")], [book.arm("hand axe")], [book.arm("shield")])
        if not (other and weapon.two_handed)
    ]
    for _ in range(3000):
        one, other = chance.choice(kits), chance.choice(kits)
        shared.setdefault(odds.pairing(one, other), []).append((one, other))
    for pairs in shared.values():
        assert len({may_parry(book, one, other) for one, other in pairs}) == 1
    last_met = [
        pairs[-1] for pairs in shared.values() if pairs[0][0].weapon is not pairs[-1][0].weapon
    ]
    assert len(last_met) > 60
    for one, other in last_met[:60]:
        quarter, charge = chance.choice([FRONT, LEFT, REAR]), chance.random() < 0.5
        bout = begin(Bout(*duellists(book, one, other)), quarter, charge)
        apart = Solver(exact=False).wins(Duel(book, bout, BEST, may_change=False))[0]
        assert odds.pairing(one, other).opening(quarter, charge) == pytest.approx(apart, abs=1e-9)


def test_what_a_man_carries_away_is_what_he_would_pack_and_then_put_in_order():
    arena = scenarios.load("arena", {}, house_rules="none").scenario.start(0)
    taker, chance = arena.men[0], random.Random(2)
    for _ in range(300):
        wanted = chance.choices(arena.book.arms, k=chance.randrange(12))
        quick = TakeQuestion(arena, taker, [], wanted).carrying(wanted)
        plain = in_order(packed(taker.kit.bearing, wanted))
        assert (quick.arms, quick.weapon) == (plain.arms, plain.weapon)
        assert plain.arms == sorted(
            plain.arms, key=lambda arm: (arm is not plain.weapon, arm.number)
        )


def test_a_game_does_not_depend_on_those_played_before_it():
    def last_of(seeds):
        prepared = scenarios.load("arena", {}, house_rules="none")
        bots = fighters(prepared, prepared.scenario.start(0))
        return prepared.ruleset.snapshot(
            [play_unrecorded(prepared, seed, bots) for seed in seeds][-1]
        )

    assert last_of([5]) == last_of([3, 4, 5])
