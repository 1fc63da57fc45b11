"""The tactician at the head of a side, and among riders, gates and ramparts in the arena."""

import pytest

from lonehand import catalog
from lonehand.chainmail.rolls import BLOW
from lonehand.core.dice import BOTS, Dice, Luck
from lonehand.core.questions import Player
from lonehand.core.recording import RecordingReferee
from lonehand.game.hints import hint_for
from lonehand.game.own_bots.entering import entered
from lonehand.game.played import play_unrecorded
from lonehand.game.replay import check
from lonehand.game.session import Game
from lonehand.players.tactician.arena.character import BATTLE_EFFORTS, Effort
from lonehand.players.tactician.arena.player import ArenaTactician
from lonehand.players.tactician.battle.command import Commander
from lonehand.players.tactician.styles import SOUND, TEMPERAMENTS

from support.arenas import bots_play, man, of, scenario
from support.small_battles import area, battle, figure, line, random_battle

BOT = catalog.bots(catalog.ruleset("chainmail"))
SEQUENCES = pytest.mark.parametrize("sequence", ["alternating", "simultaneous"])
HILL = {"kind": "hold", "name": "the hill", "at": [30, 10], "radius": 3, "turns": 2}


def hasty(temperament="steady"):
    """It thinks of every plan, and hardly tries them."""
    bot = ArenaTactician(SOUND, temperament)
    bot.commander = Commander(Effort(20, 0, 2, 1, 60), bot.temper)
    return bot


def skirmish(sequence="alternating", **keys):
    red = [figure("Tom", 24, 8, "sword, chain"), figure("Wat", 36, 8, "short bow, dagger")]
    blue = [figure("Ann", 24, 28, "spear, leather"), figure("Bob", 32, 28, "mace, chain")]
    return battle(red, blue, keys=keys, turn_sequence=sequence)


def answers_of(game):
    return [each for stretch in game.record.stretches for each in stretch.answers]


@pytest.mark.parametrize("seed", range(1, 9 if catalog.is_compiled() else 2))
def test_its_orders_are_legal_and_each_has_a_reason(seed, monkeypatch):
    bots = BOT | {"tactician": hasty(TEMPERAMENTS[seed % 3])}
    monkeypatch.setattr(catalog, "bots", lambda _: bots)
    game = Game.new(random_battle(seed), seed, {"all": "tactician-quick-bold", "Red": "tactician"})
    while not game.over and game.view.turn <= (3 if catalog.is_compiled() else 1):
        game.advance("step")
    choices = [each for each in answers_of(game) if not each.is_roll()]
    unexplained = {(each.question, each.answer) for each in choices if not each.reason}
    assert unexplained <= {("pass-through shot", "hold")}  # It is asked at every move.
    assert any("trials" in each.reason for each in choices)
    check(game.record)


@SEQUENCES
def test_its_recorded_game_is_its_batch_game(sequence, monkeypatch):
    bots = BOT | {"tactician": hasty()}
    monkeypatch.setattr(catalog, "bots", lambda _: bots)
    prepared = skirmish(sequence, objectives=[HILL])
    recorded = bots_play(prepared, "tactician").view
    batch = play_unrecorded(prepared, 1, [hasty()] * 2)
    assert prepared.ruleset.snapshot(recorded) == prepared.ruleset.snapshot(batch)


def test_trials_find_that_a_side_which_wins_at_the_limit_should_run():
    red = [figure("Tom", 30, 20, "dagger", "light foot")]
    blue = [figure("Ann", 30, 31, "two-handed sword, plate")]
    keys = {"turn_limit": 1, "wins_at_limit": "Red"}
    prepared = battle(red, blue, keys=keys, turn_sequence="simultaneous")
    game = bots_play(prepared, "rush", Red="tactician")
    assert "all fall back" in of(game.events(), "reason")[0]["text"]
    assert (game.view.winner, of(game.events(), "contact")) == (0, [])


@pytest.mark.parametrize(
    ("temperament", "own", "foes", "order"),
    [
        ("cautious", "dagger", ["sword, plate"], "stand"),
        ("bold", "sword, chain, shield", ["sword, chain"] * 3, "charge"),
    ],
)
def test_without_trials_temperament_tells_in_whether_a_man_charges(temperament, own, foes, order):
    blue = [figure(f"Foe {at}", 30 + 2 * at, 28, kit) for at, kit in enumerate(foes)]
    prepared = battle([figure("Tom", 30, 20, own)], blue, turn_sequence="simultaneous")
    game = bots_play(prepared, "rush", Red=f"tactician-quick-{temperament}")
    assert answers_of(game)[0].answer.startswith(order)


def test_in_a_great_battle_it_leaves_all_to_fighter():
    count = BATTLE_EFFORTS[SOUND].most_men // 2 + 1
    host = [{"profile": "heavy foot, sword", "count": count}]
    prepared, moves = battle(host, host), []
    for kind in ("tactician", "fighter"):
        game = Game.new(prepared, 1, {"all": kind})
        for _ in range(4):
            game.advance("step")
        moves.append([(each.answer, each.reason) for each in answers_of(game)])
    assert moves[0] == moves[1]


class Told(Player):
    def __init__(self, text):
        super().__init__("told")
        self.text = text

    def decide(self, question, luck):
        return question.read(self.text)


def blue_s_orders(red, dice, peeks=False):
    """Red has given its own in secret. One who `peeks` reports all that he could have seen."""
    prepared, dice = skirmish("simultaneous"), Dice(dice)
    state, players, answers = prepared.scenario.start(1), [Told(red), hasty()], []
    while not answers:
        referee = RecordingReferee(
            dice, Luck(1, BOTS), [], lambda question: players[question.side],
            lambda *_: False, lambda _: None,
        )  # fmt: skip
        prepared.ruleset.sequence.step(state, referee)
        answers = referee.answers
    if peeks:
        return answers[0].text, *[dice.throw(BLOW, 2) for _ in range(4)]
    return tuple((each.text, each.reason) for each in answers if each.figure >= 2)


def test_neither_the_dice_to_come_nor_the_enemy_s_secret_orders_sway_it():
    cases = [("all: stand", 1), ("all: stand", 2), ("all: advance", 1), ("stand", 1)]
    (orders,) = {blue_s_orders(*case) for case in cases}
    assert "trials" in orders[0][1]
    assert len({blue_s_orders(*case, peeks=True) for case in cases}) == len(cases)


@SEQUENCES
def test_a_side_can_be_played_from_hints(sequence, monkeypatch):
    bots = BOT | {"tactician": hasty()}
    monkeypatch.setattr(catalog, "bots", lambda _: bots)
    game = Game.new(skirmish(sequence), 1, {"all": "human"})
    game.run()
    while not game.over:
        hint = hint_for(game)
        assert hint.label
        assert hint.reason or hint.answer == "hold"
        game.answer(hint.answer)
        game.run()
    assert game.view.reason == bots_play(skirmish(sequence), "tactician").view.reason


@SEQUENCES
def test_a_bot_of_one_s_own_can_order_a_whole_side_to_the_objective(sequence):
    def to_the_hill(situation):
        if situation.question != "move":
            return situation.ask("fighter")
        assert {each.name for each in situation.enemies} <= {"Ann", "Bob"}
        return f"all: toward {situation.goals[0].x} {situation.goals[0].y}"

    game = bots_play(skirmish(sequence, objectives=[HILL]), "idle", Red=entered(to_the_hill))
    assert (game.view.winner, game.view.reason) == (0, "held the hill")


def test_in_the_arena_he_batters_a_gate_to_get_at_his_man():
    castle = [
        area("rampart", 0, 18, 17, 21),
        area("rampart", 21, 18, 40, 21),
        line("gate", (17, 19.5), (21, 19.5), width=0.5),
    ]
    men = man("Tom", 19, 30, "battle axe, plate"), man("Ann", 19, 5, "dagger")
    game = bots_play(scenario(*men, terrain=castle, size=(40, 40)), "idle", Tom="tactician-quick")
    assert any("batter the gate" in each["text"] for each in of(game.events(), "reason"))
    assert game.view.winner == 0


@pytest.mark.parametrize("kind", ["tactician-quick", "tactician"])
def test_in_the_arena_he_fights_riders_and_leaders(kind):
    men = (
        man("Tom", 10, 10, "longbow, sword, leader", "longbowman"),
        man("Ann", 40, 10, "lance, sword, chain", "medium horse"),
    )
    game = bots_play(scenario(*men), kind)
    assert game.view.reason == "last man standing"
    check(game.record)
