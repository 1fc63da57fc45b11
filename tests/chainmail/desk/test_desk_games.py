"""Whole games in which every answer comes from a panel, a drag or a selection."""

import random
from collections import Counter

from lonehand.chainmail.snapshot import snapshot
from lonehand.core.desk import Drag
from lonehand.files import scenarios
from lonehand.game.session import Game

from support.arena_desk import DESK, check_ghost, check_odds, check_roll, check_sum, point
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


def all_offered(game, chance):
    question, arena = game.question, game.view
    before = snapshot(arena)
    panel = DESK.panel(question, arena)
    assert panel.offers and question.figure in panel.acting
    assert len({offer.answer for offer in panel.offers}) == len(panel.offers)
    pick = chance.choice([man.id for man in arena.men if man.alive])
    offers = panel.offers + DESK.consider(question, arena, [pick]).offers
    for figure in panel.movable * 3:
        preview = DESK.drag(question, arena, Drag(figure, *point(game, figure, chance), 0.5))
        assert bool(preview.offers) != bool(preview.refusal)
        assert preview.offers or "(10.3)" in preview.refusal or "no way" in preview.refusal
        assert not preview.offers or preview.ghosts == preview.offers[0].ghosts
        offers += preview.offers * 2
    for offer in offers:
        question.read(offer.answer)
        check_odds(offer)
    assert snapshot(arena) == before
    return offers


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
