"""Whole games in which every answer comes from a panel, a drag or a selection."""

import math
import random
from collections import Counter
from itertools import accumulate

import pytest

from lonehand.chainmail.snapshot import snapshot
from lonehand.core.desk import Drag
from lonehand.files import scenarios
from lonehand.game.session import Game

from support.arena_desk import DESK
from support.arenas import of
from support.random_arenas import random_arena

OPTIONS = [
    {},
    {"must_charge": False},
    {"turning_costs": True},
    {"turning_costs": True, "must_charge": False, "shooter_draws_charge": False},
    {"melee_length": "one_round", "weapon_breaks": "any_saved", "rear_bonus": 2},
    {"blow_order": "all_at_once", "light_weapon_leads": False, "found_weapons": False},
]
MOST_QUESTIONS = 60


def point(game, chance):
    """Near himself, an enemy or some dropped arms, or anywhere on the table or off it."""
    board = game.view.field.board
    own = board.spots[game.question.figure]
    places = [(spot.x, spot.y) for spot in board.spots] + board.heaps
    (x, y), spread = chance.choice(
        [((own.x, own.y), 6), (chance.choice(places), 2), ((20, 15), 30)]
    )
    return chance.gauss(x, spread), chance.gauss(y, spread)


def all_offered(game, chance):
    question, arena = game.question, game.view
    before = snapshot(arena)
    panel = DESK.panel(question, arena)
    assert panel.offers and question.figure in panel.acting
    assert len({offer.answer for offer in panel.offers}) == len(panel.offers)
    pick = chance.choice([man.id for man in arena.men if man.alive])
    offers = panel.offers + DESK.consider(question, arena, [pick]).offers
    for figure in panel.movable * 3:
        preview = DESK.drag(question, arena, Drag(figure, *point(game, chance), 0.5))
        assert bool(preview.offers) != bool(preview.refusal)
        assert preview.offers or "(10.3)" in preview.refusal or "no way" in preview.refusal
        assert not preview.offers or preview.ghosts == preview.offers[0].ghosts
        offers += preview.offers * 2
    for offer in offers:
        question.read(offer.answer)
        check_odds(offer)
    assert snapshot(arena) == before
    return offers


def check_odds(offer):
    """The headline shows when the rest is folded, the bar is whole, and the table agrees."""
    assert all(0 <= each.chance <= 1 for each in offer.chances)
    if offer.chances:
        assert offer.detail.startswith(offer.chances[0].percent)
        assert pytest.approx(1) in accumulate(each.chance for each in offer.chances)
    if offer.rows and "the table of weapons does not" not in offer.detail:
        assert offer.chances[0].percent in [row[-1] for row in offer.rows]


def check_ghost(offer, start, moves):
    """Unless a shot stops him halfway, he ends where the ghost did."""
    if moves and moves[-1]["stopped_by"] == "halfway":
        return False
    end = (moves[-1]["x"], moves[-1]["y"]) if moves else start
    assert math.dist(end, offer.ghosts[0].way[-1] if offer.ghosts else start) < 0.01
    return True


def check_sum(shown, event):
    assert shown.who.endswith(event["weapon"])
    dice = event["needs"] - sum(each["value"] for each in event["modifiers"])
    so = f", so {dice} on the dice" if event["modifiers"] else ""
    assert shown.roll == f"2d6, needing {event['needs']}{so}"
    assert [vars(each) for each in shown.modifiers] == event["modifiers"]


def check_roll(offer, event):
    (shown,) = offer.sums
    check_sum(shown, event)
    bonus = sum(each.value for each in shown.modifiers)
    kills = sum(a + b + bonus >= event["needs"] for a in range(1, 7) for b in range(1, 7)) / 36
    (shown_kills,) = [each.chance for each in offer.chances if " kills " in each.label]
    late = sum(each.chance for each in offer.chances if "too late" in each.label)
    assert shown_kills == pytest.approx(kills * (1 - late))


def play(prepared, seed):
    """Returns how many promises of each kind were checked against what then happened."""
    chance, checked = random.Random(seed), Counter()
    game = Game.new(prepared, seed, {"all": "human"})
    game.run()
    shots = {}
    for _ in range(MOST_QUESTIONS):
        if game.over:
            break
        question, turn, told = game.question, game.view.turn, len(game.events())
        spot = game.view.field.board.spots[question.figure]
        offer = chance.choice(all_offered(game, chance))
        game.answer(offer.answer)
        game.run()
        events = game.events()[told:]
        if question.name == "move" and turn > 1:
            this_move = events[
                : next(
                    (at for at, each in enumerate(events) if each["event"] in ("melee", "turn")),
                    None,
                )
            ]
            moves = [each for each in of(this_move, "move") if each["figure"] == question.figure]
            checked["move"] += check_ghost(offer, (spot.x, spot.y), moves)
        elif question.name.startswith("parry"):
            check_roll(offer, of(events, "blow")[0])
            checked["blow"] += 1
        elif question.name in ("ready", "draw") and of(events, "blow"):
            check_sum(offer.sums[0], of(events, "blow")[0])
            checked["weapon"] += 1
        elif question.name.endswith(("shot", "throw")) and offer.sums:
            shots[question.figure] = offer
        for event in of(events, "shot"):
            if event["figure"] in shots:
                check_roll(shots.pop(event["figure"]), event)
                checked["shot"] += 1
        for event in of(events, "hasty_shot"):
            if not event["shoots"]:
                shots.pop(event["figure"], None)
    return checked


def test_what_the_desk_offers_is_legal_and_is_what_then_happens():
    checked = Counter()
    for seed, options in enumerate(OPTIONS):
        checked += play(random_arena(random.Random(seed), **options), seed)
    for seed, options in enumerate(OPTIONS[::3]):
        checked += play(scenarios.load("arena", options), seed)
    assert set(checked) == {"move", "blow", "weapon", "shot"}
