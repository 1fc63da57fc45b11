"""The charts draw their figures to scale, whatever the names."""

from itertools import pairwise
from xml.etree import ElementTree

import pytest

from lonehand.analysis.results import Estimate, Length
from lonehand.files.scenarios import load
from lonehand.render.charts import columns, intervals, places, scales

from support.made_up_results import about, group

HOSTILE = '"><script>alert(1)</script>&\x07\ufffe'


def found(markup, name):
    return ElementTree.fromstring(markup).findall(f".//{{*}}{name}")


@pytest.mark.parametrize("top", [0, 0.004, 0.07, 0.3, 0.6, 0.79, 0.81, 1])
@pytest.mark.parametrize("steps", [2, 4])
def test_a_scale_of_shares_holds_its_values_and_stops_at_the_whole(top, steps):
    scale = scales.from_zero([top], most_steps=steps)
    assert top <= scale.high + 1e-9 <= 1 + 1e-9
    assert 2 <= len(scale.ticks()) <= steps + 1
    assert all(len(scale.lettered(tick)) <= 4 for tick in scale.ticks())


def test_a_bar_ends_at_its_estimate_and_its_whisker_spans_the_interval():
    drawn = intervals.bar(Estimate(0.4, 0.3, 0.55), scales.from_zero([1]))
    assert found(drawn, "rect")[0].get("width") == "40%"
    assert ("30%", "55%") in [(each.get("x1"), each.get("x2")) for each in found(drawn, "line")]


def test_a_change_stands_about_zero_and_is_hollow_within_noise():
    scale = scales.about_zero([-0.2, 0.05])
    real, noise = (found(intervals.change(about(-0.1), scale, it), "circle")[0] for it in (1, 0))
    assert (real.get("cx"), scale.at(0)) == ("25%", "50%")
    assert noise.get("fill") == scales.CARD != real.get("fill")


@pytest.mark.parametrize("games", [[3], [0, 5], [0, 1, 9, 0, 2], [0, *[1] * 999, 400]])
def test_the_histogram_counts_every_game_once_in_fifty_columns_at_most(games):
    turn = len(games) - 1
    drawn = columns.histogram(Length(about(turn), turn, turn, turn, games))
    counts = [int(each.text.split(": ")[1].split()[0]) for each in found(drawn, "title")]
    assert sum(counts) == sum(games)
    assert len(counts) <= 50


def test_a_ranking_puts_the_highest_first_and_names_stay_text():
    drawn = columns.ranking([("Low", about(0.1)), (HOSTILE, about(0.6))], "Wins")
    assert [each.text[:10] for each in found(drawn, "title")] == ['"><script>', "Low: 10.0%"]
    assert not found(drawn, "script")


def test_a_place_is_drawn_where_it_is_on_a_table_that_the_scale_has_zoomed():
    prepared = load("ford", {"scale": "15mm"})
    size, table = prepared.heading.table, prepared.table
    assert table.width != size.width
    drawn = places.on_the_table([group(HOSTILE, at=(size.width / 2, size.depth / 4))], prepared)
    spot = next(each for each in found(drawn, "g") if "<script>" in each.findtext("{*}title", ""))
    assert spot.get("transform").startswith(f"translate({table.width / 2:g} {table.depth / 4:g})")


def test_more_survival_is_always_darker_so_the_map_reads_without_colour():
    shades = [bytes.fromhex(places.shade(step / 20)[1:]) for step in range(21)]
    lightness = [0.2126 * red + 0.7152 * green + 0.0722 * blue for red, green, blue in shades]
    assert all(before > after for before, after in pairwise(lightness))
