"""The sentences of a summary."""

from dataclasses import replace
from fractions import Fraction
from math import comb

import pytest

import lonehand
from lonehand.analysis.findings import chance_of_at_least, many_sides
from lonehand.files.scenarios import locate
from lonehand.render.simulation import as_html

from support.made_up_results import summary
from support.simulations import setups


@pytest.mark.parametrize(
    ("count", "games", "each"),
    [(5, 60, "1/14"), (60, 60, "1/14"), (56, 60, "13/14"), (1, 1, "1/3")],
)
def test_the_tail_is_the_binomial_s(count, games, each):
    each = Fraction(each)
    exact = sum(
        comb(games, n) * each**n * (1 - each) ** (games - n) for n in range(count, games + 1)
    )
    assert chance_of_at_least(count, games, float(each)) == pytest.approx(
        float(exact), rel=1e-6, abs=0
    )


@pytest.mark.parametrize(
    ("wins", "uneven"),
    [
        ([40] + [0] * 13, True),
        ([0] + [30] * 13, True),
        ([14] + [5] * 190 + [4] * 9, False),  # Luck gives one of 200 so many in one run of eight.
        ([1, 0, 0], False),
    ],
)
def test_sides_are_called_uneven_only_beyond_luck(wins, uneven):
    sides = [f"Man {number}" for number in range(len(wins))]
    found = replace(summary(sides=sides), wins=dict(zip(sides, wins, strict=True)))
    assert many_sides(found).startswith("The sides are not even") == uneven


def test_a_figure_has_his_troop_type_and_his_kit_unless_the_seed_picks_it(tmp_path):
    path = tmp_path / "three.toml"
    path.write_text(locate("duel").read_text() + '[[men]]\nname = "Ned"\ntroop = "light foot"\n')
    result = lonehand.simulate(path, 2, seed=1, workers=1)
    profiles = {man.name: man.profile for man in result.figures}
    assert profiles["Bertram"] == "armored foot: halberd, mace, chain"
    assert profiles["Ned"] == "light foot"
    best = max(result.wins, key=result.wins.get)
    assert f"{best} ({profiles[best]}) won most" in result.findings[0]
    assert f">{profiles['Bertram']}<" in as_html(result, setups(str(path)))
