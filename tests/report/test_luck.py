import math
from itertools import product

import pytest

from lonehand.chainmail.desk import luck as arena_luck
from lonehand.game import overrides
from lonehand.render.report.annals import Annals
from lonehand.render.report.contents import Report
from lonehand.render.report.luck import fortune
from lonehand.shako.desk import luck

from support import arenas
from support.arenas import Script, bots_play, man
from support.battles import Play, figure, scenario


def fortunes(game):
    return [side.fortune for side in Report(game.record).sides]


def first_side(game):
    annals = Annals(game.record)
    own = {each.id for each in annals.scene.figures if each.side == annals.scene.sides[0]}
    trials = [each for turn in annals.turns for each in annals.chronicler.trials(turn.chapter)]
    return fortune([each for each in trials if each.figure in own], annals.chronicler.stakes)


def brawl():
    blue = [figure("Abel", 200, 150), figure("Nash", 240, 150, "Q3 C3 sword")]
    red = [figure("Blanc", 200, 300), figure("Kasza", 240, 175, "Q4 C2 sword, Cuirass")]
    return scenario(blue, red, size=(450, 450), more={"turn_limit": 8})


def duel():
    archer = man("Ann", 5, 5, "longbow, sword, chain", "longbowman")
    return arenas.scenario(archer, man("Bob", 18, 5, "mace, chain"))


@pytest.mark.parametrize(
    ("prepare", "bot", "stakes"), [(brawl, "lone-shako", 8), (duel, "fighter", 3)]
)
def test_fair_dice_show_no_luck_on_average_and_the_spread_that_is_claimed(prepare, bot, stakes):
    prepared, games = prepare(), 100
    found = [first_side(bots_play(prepared, bot, seed)) for seed in range(games)]
    for stake in prepared.ruleset.chronicler.stakes[:stakes]:
        kinds = [each.kinds[stake] for each in found if stake in each.kinds]
        spread = math.sqrt(sum(each.variance for each in kinds))
        assert abs(sum(each.got - each.expected for each in kinds)) < 3 * spread, stake
    overall = [each.overall for each in found]
    claimed = sum(each.variance for each in overall)
    assert abs(sum(each.got - each.expected for each in overall)) < 3 * math.sqrt(claimed)
    assert 0.7 < sum((each.got - each.expected) ** 2 for each in overall) / claimed < 1.4
    assert sum(each.tail <= 0.1 for each in overall) < 0.27 * games


def test_the_chance_of_a_run_of_dice_is_exact():
    play = Play(scenario([figure("Abel", 100, 100, "Q5 C2 sword")], [figure("Blanc", 900, 900)]))
    overall = fortunes(play.say("activate Abel", 3, "5 6 2").game)[0].overall
    passes = [sum(face >= 5 for face in dice) for dice in product(range(1, 7), repeat=3)]
    assert (overall.got, overall.expected) == (2, pytest.approx(1))
    assert overall.as_good == pytest.approx(sum(count >= 2 for count in passes) / 216)
    assert overall.as_bad == pytest.approx(sum(count <= 2 for count in passes) / 216)


def test_loaded_dice_make_one_squad_lucky_and_the_other_unlucky():
    red = [figure("Blanc", 400, 100), figure("Far", 1900, 1900), figure("Off", 1800, 1900)]
    play = Play(scenario([figure("Abel", 100, 100)], red))
    play.activate("Abel", 3).say("shoot Blanc", 6, 1, "done", "activate Far", 3, "1 1 1")
    blue, red = fortunes(play.game)
    assert blue.overall.verdict == "Very lucky: the chance of rolling this well was 1 in 72."
    assert red.overall.verdict == "Very unlucky: the chance of rolling this badly was 1 in 72."
    assert (blue.kinds[luck.FELLED].tone, red.kinds[luck.LOST].tone) == ("lucky", "unlucky")


def test_loaded_dice_make_one_fighter_lucky_and_the_other_unlucky():
    prepared = arenas.scenario(man("Ann", 5, 5, "dagger"), man("Bob", 7, 5, "sword, plate"))
    ann, bob = fortunes(Script(prepared, dice={"blow": ["6 6"]}).through(1).game)
    assert (ann.overall.grade, bob.overall.grade) == ("lucky", "unlucky")
    # From the rear, a dagger kills through plate on 11 or 12.
    assert ann.kinds[arena_luck.STRUCK].expected == pytest.approx(3 / 36)


def test_a_shot_at_a_man_whom_the_umpire_laid_down_has_the_odds_of_a_fallen_target():
    play = Play(scenario([figure("Abel", 100, 100)], [figure("Blanc", 400, 100)]))
    overrides.change_state(play.game, 1, "fallen")
    play.game.run()
    play.activate("Abel", 1).say("shoot Blanc", 1, 6)
    assert fortunes(play.game)[0].kinds[luck.FELLED].expected == pytest.approx(15 / 36)
