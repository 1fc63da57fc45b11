"""What is said of rows with chosen figures."""

import random

import pytest

from lonehand.analysis.balance.advice import advice_of
from lonehand.analysis.balance.doubts import edge_of, widest_quarrel
from lonehand.analysis.balance.results import Proposal
from lonehand.analysis.balance.verdicts import findings_of
from lonehand.analysis.findings import standing

from support.balances import HOLD, SQUADS, THIRD, evidence, row, written

QUICK, BOLD, SOLO = "tactician-quick", "tactician-quick-bold", "lone-shako"


@pytest.fixture
def said(tmp_path):
    def said(*rows, text=SQUADS, settled=True):
        return " ".join(findings_of(evidence(written(tmp_path, text), *rows), settled))

    return said


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        ([300, 300], "fair"),
        ([350, 250], "leans"),
        ([215, 385], "unfair"),
        ([27, 23], "undecided"),
        ([0, 0], "undecided"),
        ([600, 610, 590], "fair"),
        ([240, 240, 120], "unfair"),
        ([240, 180, 180], "leans"),
        ([20, 25, 15], "undecided"),
    ],
)
def test_fair_is_within_a_fifth_of_an_even_share_interval_and_all(wins, verdict):
    assert standing(dict(zip("ABC", wins, strict=False))) == verdict


def test_the_verdict_rests_on_the_bots_that_play_the_mission(said):
    text = said(
        row("written", SOLO, 180, 20),
        row("written", QUICK, 100, 100, draws=30, by_objective=150),
        row("written", BOLD, 104, 96, by_objective=120),
        text=SQUADS + HOLD,
    )
    assert text.startswith("It is fair, between 40% and 60%: Red won 51% (46 to 56).")
    assert f"430 games of {QUICK} and {BOLD}, which play the mission" in text
    assert "Draws (30)" in text
    assert "An objective decided 270 of 430" in text
    assert "lone-shako ignores the objectives" in text
    assert f"The verdict depends on the bot: Red won 90% (85 to 93) with {SOLO}, but 50%" in text
    assert "The bots that it rests on differ by no more than noise" in text


def test_blind_judges_are_warned_of_only_if_there_is_an_objective(said):
    assert "Beware: lone-shako ignores" in said(row("written", SOLO, 5, 5), text=SQUADS + HOLD)
    assert "ignore" not in said(row("written", SOLO, 5, 5))


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ((150, 50), "No two bots differ by more than noise"),
        ((195, 5), "Every bot tips it the same way"),
        ((70, 130), "Even the bots that it rests on disagree"),
    ],
)
def test_bots_that_differ(said, other, words):
    rows = row("written", QUICK, 140, 60), row("written", BOLD, *other)
    assert words in said(*rows)
    assert words not in said(*rows, settled=False)


@pytest.mark.parametrize(
    ("reds", "depends"), [((420, 580), False), ((650, 900), False), ((500, 700), True)]
)
def test_the_verdict_depends_on_the_bot_only_if_it_would_be_another(tmp_path, reds, depends):
    rows = [row("written", e, n, 1000 - n) for e, n in zip((QUICK, SOLO), reds, strict=True)]
    found = evidence(written(tmp_path, SQUADS), *rows)
    assert found.quarrel("written")
    assert found.depends_on_bot("written") == depends
    assert ("The verdict depends" in " ".join(findings_of(found, True))) == depends


def test_a_few_games_do_not_show_that_bots_agree(said):
    assert "Too few games were won to tell whether" in said(
        row("written", QUICK, 20, 0), row("written", SOLO, 0, 20)
    )


@pytest.mark.parametrize(("by_objective", "seldom"), [(9, True), (10, False)])
def test_an_objective_that_seldom_decides_is_pointed_out(said, by_objective, seldom):
    text = said(row("written", QUICK, 50, 50, by_objective=by_objective), text=SQUADS + HOLD)
    assert ("That is seldom" in text) == seldom


def test_luck_makes_five_like_bots_differ_in_about_one_run_of_twenty():
    luck, runs = random.Random(1), 3000
    rows = [row("written", "", won, 200 - won) for won in range(201)]

    def five():
        return [rows[luck.getrandbits(200).bit_count()] for _ in range(5)]

    assert 0.03 < sum(bool(widest_quarrel(five(), 5)) for _ in range(runs)) / runs < 0.06


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (140, 140, "The edge lies in the forces. Playing from each end in turn, Red won 70%"),
        (60, 140, "the first move. Playing from each end in turn, Red won 50%"),
        (60, 140, "Whoever had the end and role of Blue won 70%"),
        (100, 170, "Both the forces and the ground give an edge, and they pull against each other"),
        (105, 98, "Neither the forces nor the ground"),
    ],
)
def test_a_swap_tells_the_forces_from_the_ground(said, before, after, words):
    rows = row("written", QUICK, before, 200 - before), row("swapped", QUICK, after, 200 - after)
    assert words in said(*rows)


def test_the_two_ends_count_alike_though_one_has_more_games():
    edge = edge_of({"Red": 900, "Blue": 100}, {"Red": 50, "Blue": 50})
    assert (edge.forces.value, edge.ground.value) == pytest.approx((0.7, 0.7))


def test_three_squads_cannot_be_swapped(said):
    text = said(row("written", QUICK, 240, 240, 120), text=SQUADS + THIRD)
    assert "An even share is 33.3%, and we call 27% to 40% fair" in text
    assert "only two squads can change ends, and there are 3" in text


@pytest.mark.parametrize(
    ("reds", "words"),
    [
        ((80, 20), "The better bot wins from either side"),
        ((90, 70), "The edge of Red holds"),
        ((55, 20), "The better bot wins more, though"),
        ((55, 50), "Neither the side nor the bot"),
    ],
)
def test_two_bots_change_sides(said, reds, words):
    mixed = [
        row("mixed", SOLO, red, 100 - red, players={side: QUICK})
        for side, red in zip(("Red", "Blue"), reds, strict=True)
    ]
    assert words in said(row("written", QUICK, 50, 50), *mixed)


@pytest.mark.parametrize(
    ("wins", "draws", "words"),
    [
        ((80, 20), 0, "A silly plan pays: just sitting still wins 80%"),
        ((56, 44), 0, "No side clearly beats"),
        ((4, 0), 96, "No side clearly beats"),
    ],
)
def test_a_silly_plan_pays_only_if_it_wins_most_games(said, wins, draws, words):
    still = row("silly", QUICK, *wins, draws=draws, players={"Red": "idle"})
    assert words in said(row("written", QUICK, 50, 50), still)


@pytest.mark.parametrize(
    ("wins", "words"),
    [
        ((300, 300), "Leave the forces as they are."),
        ((35, 25), "No change is proposed: it may be fair"),
        ((350, 250), "No change is proposed: it may be fair"),
        ((500, 100), "No change of forces can be fielded."),
    ],
)
def test_noise_is_never_recommended(tmp_path, wins, words):
    found = evidence(written(tmp_path, SQUADS), row("written", QUICK, *wins))
    assert advice_of(found, [], None, over=True)[0].startswith(words)
    assert advice_of(found, [], None, over=False) == []


@pytest.mark.parametrize(
    ("red", "words"),
    [
        (390, "Red won 65% (61 to 69), which is outside 40% to 60%"),
        (345, "which is within 40% to 60%, but not by more than luck could give"),
    ],
)
def test_a_pick_that_fails_on_fresh_seeds_is_not_recommended(tmp_path, red, words):
    rows = row("written", QUICK, 500, 100), row("changed", QUICK, red, 600 - red)
    pick = Proposal("remove Cole", "Take Cole", 1, 26, 600, rows[1].shares, False, None)
    first, second = advice_of(evidence(written(tmp_path, SQUADS), *rows), [], pick, over=True)
    assert first.startswith("No change is recommended")
    assert words in second
