"""Whole battles between sides, in which every answer comes from a panel, a drag or a selection."""

import random
from collections import Counter

import pytest

from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.missiles import PASSING
from lonehand.chainmail.snapshot import snapshot
from lonehand.core.desk import Drag
from lonehand.game import overrides
from lonehand.game.session import Game

from support.arena_desk import DESK, check_odds, check_roll, point
from support.arenas import of
from support.small_battles import random_battle

SEEDS = (3, 6, 8, 9)
MOST_QUESTIONS = 45
BLOWS = ("parry", "aim", "next blow", "horse's target")


def all_offered(game, chance):
    question, arena = game.question, game.view
    before = snapshot(arena)
    panel = DESK.panel(question, arena)
    assert panel.offers
    assert len({offer.answer for offer in panel.offers}) == len(panel.offers)
    own = chance.sample(panel.movable, min(len(panel.movable), chance.choice([1, 1, 3])))
    anybody = chance.choice([man.id for man in arena.men if man.alive and man.id not in own])
    offers = list(panel.offers)
    for selected in (own, [*own, anybody]):
        offers += DESK.consider(question, arena, selected).offers
    for _ in own[:1] * 2:
        preview = DESK.drag(
            question, arena, Drag(own[0], *point(game, own[0], chance), 0.5, own[1:])
        )
        assert bool(preview.offers) != bool(preview.refusal)
        assert not preview.offers or preview.ghosts == preview.offers[0].ghosts
        offers += preview.offers
    for offer in offers:
        question.read(offer.answer)
        if offer.chances and question.name not in (*BLOWS, "parry or lead", "target"):
            check_odds(offer)
    assert snapshot(arena) == before
    return offers


def check_ghosts(offer, men, before, events):
    """Each man ends where his ghost did."""
    later = ("side_moves", "melee", "turn", "joins_melee")
    ends = [at for at, each in enumerate(events) if each["event"] in later and at > 1]
    moves = of(events[: min(ends, default=None)], "move")
    ghosts = {ghost.figure: ghost.way[-1] for ghost in offer.ghosts}
    places = {each["figure"]: (each["x"], each["y"]) for each in moves if each["figure"] in men}
    for man in men:
        assert places.get(man, before[man]) == pytest.approx(ghosts.get(man, before[man]), abs=0.01)
    return len(ghosts)


def rule_on_somebody(game, chance):
    man = chance.choice(game.view.men)
    conditions = game.prepared.ruleset.umpire.conditions(game.checkpoint.state, man.id)
    condition = chance.choice(conditions).name
    overrides.change_state(game, man.id, condition)
    return condition


def play(seed, save=False, umpired=0.0):
    """Returns the game, and how many promises of each kind were checked."""
    chance, checked, shots = random.Random(seed), Counter(), {}
    game = Game.new(random_battle(seed), seed, {"all": "human"}, save=save)
    game.run()
    for _ in range(MOST_QUESTIONS):
        if not game.over and chance.random() < umpired:
            checked[rule_on_somebody(game, chance)] += 1
            shots.clear()
            game.run()
        if game.over:
            break
        question, told = game.question, len(game.events())
        before = [(spot.x, spot.y) for spot in game.view.field.board.spots]
        offer = chance.choice(all_offered(game, chance))
        order = question.read(offer.answer)
        assert DESK.offer(question, game.view, offer.answer).label
        game.answer(offer.answer)
        game.run()
        events = game.events()[told:]
        held_up = not game.over and game.question.name == PASSING
        if isinstance(question, SideMoveQuestion) and not (question.secret or held_up):
            men = [each.man.id for each in [order, *(order.others or [])]]
            checked["group" if men[1:] else "move"] += check_ghosts(offer, men, before, events)
        elif question.name == "join" and order is not None:
            checked["join"] += check_ghosts(offer, [question.figure], before, events)
        elif question.name in BLOWS:
            blows = [each for each in events if each["event"] in ("blow", "horse_blow")]
            if blows and (question.name != "next blow" or "aim" not in blows[0]):
                check_roll(offer, blows[0])
                checked[question.name] += 1
        elif question.name.endswith(("shot", "throw")):
            shots[question.figure] = offer
        for event in of(events, "shot"):
            if (shown := shots.pop(event["figure"], None)) and shown.sums:
                check_roll(shown, event)
                checked["shot"] += 1
    return game, checked


def test_what_the_desk_offers_a_side_is_legal_and_is_what_then_happens():
    checked = sum((play(seed)[1] for seed in SEEDS), Counter())
    assert {"move", "group", "join", "aim", "parry", "shot"} <= set(checked)


def test_a_battle_with_rulings_resumes_where_it_stopped_and_can_be_undone_to_its_start(tmp_path):
    game, _ = play(3, tmp_path / "game.jsonl", umpired=0.4)
    resumed = Game.resume(tmp_path / "game.jsonl")
    assert snapshot(resumed.checkpoint.state) == snapshot(game.checkpoint.state)
    while resumed.record.can_undo():
        resumed.undo()
    resumed.find_question()
    assert DESK.panel(resumed.question, resumed.view).offers
    assert all(man.alive for man in resumed.view.men)
