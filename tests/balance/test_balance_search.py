"""The changes of forces that are tried, and the search among them, against made-up results."""

from math import exp

import pytest

from lonehand.analysis.balance.remedies import Remedy, fielded, remedies
from lonehand.analysis.balance.search import search

from support.balances import DUEL, SQUADS, THIRD, written

RED_LEADS = {"Red": 480, "Blue": 120}


def singly(setup, wins):
    return {each.variant(): each for each in remedies(setup, wins) if each.men == 1}


def test_men_who_are_alike_in_two_squads_go_by_their_own_squad_s_name_for_them(tmp_path):
    text = SQUADS.replace("Q4 C2 musket, 26 points", "British line infantry")
    text = text.replace('"Red"', '"British"').replace('"Blue"', '"French"')
    found = singly(written(tmp_path, text), {"British": 480, "French": 120})
    assert found["remove Cole"].words() == "Take Cole (British line infantry) from British"
    assert "add French=1 French line infantry" in found


def test_the_weak_gain_and_the_strong_lose_but_never_a_leader(tmp_path):
    setup = written(tmp_path, SQUADS)
    found = singly(setup, RED_LEADS)
    assert {text: each.points for text, each in found.items()} == {
        "remove Cole": 26,
        "remove Dunn": 50,
        "replace Dunn = Q4 C2 musket, 26 points": 24,
        "add Blue=1 Q4 C2 musket, 26 points": 26,
    }
    assert all(fielded(setup, each) for each in found.values())
    assert not any("Lt " in each.variant() for each in remedies(setup, RED_LEADS))


def test_no_man_is_used_twice(tmp_path):
    texts = [each.variant() for each in remedies(written(tmp_path, SQUADS), RED_LEADS)]
    assert "remove Cole; remove Brown; remove Abel" in texts
    assert max(text.count("Dunn") for text in texts) == 1


def test_a_squad_is_not_taken_over_its_points(tmp_path):
    setup = written(tmp_path, SQUADS.replace('60 points" }', '330 points" }'))
    assert fielded(setup, singly(setup, RED_LEADS)["add Blue=1 Q4 C2 musket, 26 points"]) is None


def test_a_duellist_has_one_thing_in_his_kit_changed(tmp_path):
    found = singly(written(tmp_path, DUEL), {"Rich": 80, "Poor": 20})
    for kit in ("sword, plate", "sword, no armor, shield", "mace, no armor"):
        assert f"replace Poor = heavy foot: {kit}" in found
    assert "replace Poor = heavy foot: mace, plate" not in found


def searched(setup, lead, for_a_point, refused=lambda remedy: False):
    """Each side's odds grow with its points. The wins are those to be expected."""
    tries = []

    def wins(steps, games):
        gains = {side: lead.get(side, 0.0) for side in setup.sides()}
        for step, times in steps:
            gains[step.side] += for_a_point * times * (26 if step.gain is None else step.gain)
        whole = sum(map(exp, gains.values()))
        return {side: round(games * exp(gain) / whole) for side, gain in gains.items()}

    def play(remedy):
        tries.append(remedy)
        return None if refused(remedy) else wins(remedy.steps, 60)

    return search(remedies(setup, wins((), 600)), {Remedy(): wins((), 600)}, 20, play), tries


@pytest.mark.parametrize(
    ("lead", "men", "points"), [(0.6, 1, (24, 26)), (1.2, 1, (50,)), (1.8, 2, (76,))]
)
def test_the_fewest_men_that_will_do_are_found_in_few_tries(tmp_path, lead, men, points):
    pick, tries = searched(written(tmp_path, SQUADS), {"Red": lead}, 0.024)
    assert pick.men == men
    assert pick.points in points
    assert len(tries) <= 10


def test_what_cannot_be_fielded_is_not_picked(tmp_path):
    def refused(remedy):
        return "Dunn" in remedy.variant()

    pick, _ = searched(written(tmp_path, SQUADS), {"Red": 1.2}, 0.024, refused)
    assert (pick.men, pick.points, refused(pick)) == (2, 52, False)


def test_nothing_is_picked_if_men_make_no_difference(tmp_path):
    assert searched(written(tmp_path, SQUADS), {"Red": 2.0}, 0.0)[0] is None


def test_of_three_squads_the_weak_one_is_helped(tmp_path):
    pick, _ = searched(written(tmp_path, SQUADS + THIRD), {"Green": -1.25}, 0.024)
    assert pick.variant() == "add Green=2 Q4 C2 musket"
    assert pick.words() == "Add 2 men (Q4 C2 musket) to Green"
