"""Games in which every answer comes from the desk: what it shows must be what then happens."""

import json
import random
from dataclasses import asdict

import pytest

from lonehand.files import scenarios
from lonehand.game.session import Game

from support.invariants import check_state
from support.random_battles import random_battle
from support.squad_desks import random_drag, random_selection


def all_offers(game, chance):
    """Those of the panel, and those of a few drags and selections."""
    desk, question, battle = game.prepared.ruleset.desk, game.question, game.view
    panel = desk.panel(question, battle)
    previews = [desk.consider(question, battle, random_selection(battle, question.side, chance))]
    for _ in range(2 if panel.movable else 0):
        preview = desk.drag(question, battle, random_drag(battle, panel, chance))
        assert bool(preview.offers) != bool(preview.refusal)
        assert not preview.offers or preview.ghosts == preview.offers[0].ghosts
        previews.append(preview)
    json.dumps([asdict(each) for each in [panel, *previews]], allow_nan=False)
    assert panel.prompt and panel.offers
    assert len({offer.answer for offer in panel.offers}) == len(panel.offers)
    if question.name in ("who acts", "action"):
        assert {"end turn", "done"} & {offer.answer for offer in panel.offers}
    return panel.offers, [offer for preview in previews for offer in preview.offers]


def keenly(listed, found, chance):
    """Attacks and orders are favoured, so that games come to blows and groups march."""
    keen = [offer for offer in listed if offer.heading in ("Shoot", "Hand-to-hand", "Order")]
    going_on = [offer for offer in listed if offer.answer not in ("end turn", "done")]
    return chance.choice(chance.choice([keen, keen, found, found, going_on]) or found or listed)


def check_the_ghosts(offer, events):
    """Only a free hack can keep a man from the place that was shown."""
    moves = [event for event in events if event["event"] == "move" and event["rule"][0] == "5"]
    if moves or not offer.sums:
        made = [(move["figure"], [(move["x"], move["y"])]) for move in moves]
        assert made == [(ghost.figure, ghost.way) for ghost in offer.ghosts]


def check_the_sums(offer, events):
    shown = [[asdict(modifier) for modifier in each.modifiers] for each in offer.sums]
    rolls = [event for event in events if event["event"] in ("activation", "fight", "shot")]
    if not shown or (not rolls and len(shown) > 2):  # He has yet to choose among free hacks.
        return
    if rolls[0]["event"] == "activation":
        assert shown == [rolls[0]["bonuses"]]
        assert offer.sums[0].roll.endswith(f"needing {rolls[0]['needs']}+")
    else:
        assert shown == [throw["modifiers"] for throw in rolls[0]["throws"]]


def play_by_the_desk(prepared, seed, most_answers):
    chance, ruleset = random.Random(seed), prepared.ruleset
    game = Game.new(prepared, seed, {"all": "human"})
    game.run()
    for _ in range(most_answers):
        if game.over:
            break
        before, told = ruleset.snapshot(game.view), len(game.events())
        listed, found = all_offers(game, chance)
        assert ruleset.snapshot(game.view) == before
        for offer in listed + found:
            game.question.read(offer.answer)
            assert len({each.label for each in offer.chances}) == len(offer.chances)
            assert not offer.chances or sum(each.chance for each in offer.chances) == pytest.approx(
                1
            )
        offer, asked = keenly(listed, found, chance), game.question.name
        game.answer(offer.answer)
        game.run()
        if asked == "action":
            check_the_ghosts(offer, game.events()[told:])
        check_the_sums(offer, game.events()[told:])
        if game.over or game.question.name == "who acts":
            check_state(prepared, game.view)
    return game


@pytest.mark.parametrize("seed", range(4))
def test_a_random_table_is_played_to_its_end_as_the_desk_shows_it(seed):
    assert play_by_the_desk(random_battle(seed), seed, 3000).over


def test_the_patrol_is_played_as_the_desk_shows_it():
    game = play_by_the_desk(scenarios.load("patrol", {}), 1, 200)
    assert {"order", "move", "shot"} <= {event["event"] for event in game.events()}
