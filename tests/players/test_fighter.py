import pytest

from lonehand import catalog
from lonehand.files import scenarios
from lonehand.game.played import play_unrecorded

from support.arenas import Script, bots_play, column, man, of, scenario


def choice(script, label, turn=1):
    """What the fighter answers to that question, and why."""
    script.to(label, turn)
    script.game.hand_over()
    script.game.run()
    record = script.game.record
    answers = [
        each for part in (*record.stretches, *filter(None, [record.open])) for each in part.answers
    ]
    return next((each.answer, each.reason) for each in answers if each.by == "fighter")


def test_it_charges_the_man_it_is_likeliest_to_beat():
    men = man("Ann", 20, 20), man("Bob", 28, 20, "flail, plate"), man("Cal", 10, 20, "mace")
    assert choice(Script(scenario(*men)), "Ann move")[0] == "charge #2"


def test_it_allows_for_the_spear_that_would_be_thrown_at_it():
    men = (
        man("Ann", 20, 20),
        man("Bob", 28, 20, "mace, spear", facing=270),
        man("Cal", 10, 20, "mace", facing=90),
    )
    assert choice(Script(scenario(*men)), "Ann move")[0] == "charge #2"


@pytest.mark.parametrize(("armor", "weapon"), [("plate, shield", "mace"), ("no armor", "sword")])
def test_it_readies_the_weapon_that_suits_the_armor(armor, weapon):
    men = man("Ann", 10, 10, "sword, mace"), man("Bob", 13, 10, f"sword, {armor}", facing=270)
    assert choice(Script(scenario(*men)), "Ann ready")[0] == weapon


@pytest.mark.parametrize(("weapon", "answer"), [("dagger", "yes"), ("sword", "no")])
def test_it_parries_only_when_that_pays(weapon, answer):
    men = man("Ann", 10, 10), man("Bob", 13, 10, weapon, facing=270)
    assert choice(Script(scenario(*men)), "Bob parry")[0] == answer


def test_it_takes_the_better_weapon_and_the_shield():
    men = (
        man("Ann", 10, 10, "dagger"),
        man("Bob", 13, 10, "mace, shield"),
        man("Cal", 55, 35, "sword, plate"),
    )
    script = Script(scenario(*men), dice={"blow": ["6 6"]})
    assert choice(script, "Ann take")[0] == "mace, dagger, shield"


def test_it_takes_cover_from_an_archer():
    men = man("Ann", 10, 12, troop="armored foot"), man("Bob", 31, 10, "longbow")
    script = Script(scenario(*men, terrain=[column(16, 9)]))
    answer, reason = choice(script, "Ann move")
    assert answer.startswith("go ")
    assert reason.startswith("he takes cover: 0% to be shot there")


def test_it_gives_one_line_of_reason_for_each_choice():
    for seed in range(4):
        game = bots_play(scenarios.load("arena-20", {}), "fighter", seed)
        choices = [
            each
            for stretch in game.record.stretches
            for each in stretch.answers
            if each.by == "fighter"
        ]
        assert len(of(game.events(), "reason")) == len(choices) > 50
        assert all(each.reason and "\n" not in each.reason for each in choices)


def test_one_fighter_among_eleven_rush_men_wins_more_than_his_share_and_more_than_idle():
    prepared = scenario(
        *[man(f"Man {n}", 6 + n % 4 * 16, 4 + n // 4 * 16, "sword, chain") for n in range(12)]
    )
    bots, games = catalog.bots(prepared.ruleset), 600

    def wins(kind):
        seats = (
            [bots[kind if n == seed % 12 else "rush"] for n in range(12)] for seed in range(games)
        )
        return sum(
            play_unrecorded(prepared, seed, players).winner == seed % 12
            for seed, players in enumerate(seats)
        )

    assert wins("fighter") > max(1.25 * games / 12, wins("idle"))


def test_mirrored_men_come_out_even():
    prepared = scenario(man("Ann", 18, 20), man("Bob", 42, 20), terrain=[column(30, 20)])
    bots = [catalog.bots(prepared.ruleset)["fighter"]] * 2
    assert sum(
        play_unrecorded(prepared, seed, bots).winner == 0 for seed in range(600)
    ) == pytest.approx(300, abs=40)
