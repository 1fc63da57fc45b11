"""A simulation's results as HTML, and the verdict of a run on fresh seeds."""

import re

import pytest

from lonehand.render.simulation import as_html, results
from lonehand.render.simulation.confirming import confirmation
from lonehand.render.simulation.numbers import percent

from support.made_up_results import difference, group, setup, simulation, variant

HOSTILE = "\"'><script>x</script>{{ 7 * 7 }}"


@pytest.fixture(scope="module")
def ford():
    return setup()


@pytest.mark.parametrize("sides", [2, 20])
def test_names_stay_text_in_the_report_and_on_the_page(ford, sides):
    changed = variant(difference(0.1, True, HOSTILE), name=HOSTILE)
    found = simulation(changed, name=HOSTILE, sides=[f"{HOSTILE}{n}" for n in range(sides)])
    for page in (as_html(found, [ford] * 2, found), results(found, [ford] * 2, first=found)):
        assert "<script" not in page
        assert "\"'>" not in page
        assert page.count("&lt;script&gt;x&lt;/script&gt;{{ 7 * 7 }}") > 15


def test_the_report_refers_to_nothing_outside_itself_and_has_every_variant_in_full(ford):
    page = as_html(simulation(variant(difference(0.1, True))), [ford] * 2)
    targets = set(re.findall(r'(?:href="|src="|url\()([^")]+)[")]', page.split("</style>")[1]))
    assert targets
    assert targets <= {f"#{name}" for name in re.findall(r' id="([^"]+)"', page)}
    assert page.count("<h2>Who wins</h2>") == 2
    assert "<button" not in page


def test_of_500_figures_the_two_ends_show_and_the_rest_wait_for_the_last_game(ford):
    men = [group(f"Man {n}.", 0.1 + n / 1000) for n in range(500)]
    found = simulation(figures=men)

    def rows(playing):
        part = results(found, [ford], playing=playing).split('id="by-figure"')[1].split("</section")
        return [int(n) for n in re.findall(r'"row">Man (\d+)', part[0])]

    ends = [499, 498, 497, 496, 495, 4, 3, 2, 1, 0]
    assert rows(playing=True) == ends
    assert rows(playing=False) == [*ends, *range(500)]


def test_a_run_with_no_games_still_has_a_report(ford):
    page = as_html(simulation(games=0, stopped="cancelled"), [ford])
    assert "0 games" in page
    assert "Who wins" not in page


@pytest.mark.parametrize(
    ("first", "fresh", "verdict"),
    [
        ((0.1, True), (0.08, True), "The difference held."),
        ((0.1, True), (0.02, False), "The difference did not hold."),
        ((0.1, True), (-0.1, True), "The difference did not hold."),
        ((0.01, False), (0.01, False), "No more than noise, both times."),
        (
            (0.01, False),
            (0.1, True),
            "The first run found only noise, so there was nothing to confirm.",
        ),
    ],
)
def test_a_difference_holds_if_it_is_beyond_noise_the_same_way_twice(first, fresh, verdict):
    assert confirmation(variant(difference(*first)), variant(difference(*fresh))).verdict == verdict


def test_each_difference_is_retried_against_its_own_like():
    first = variant(difference(0.1, True), difference(-0.1, True, "French"))
    fresh = variant(difference(-0.01, False, "French"), difference(0.1, True))
    assert confirmation(first, fresh).verdict == "Of 2 differences, 1 held and 1 did not."


def test_a_rare_thing_is_not_rounded_to_never():
    assert [percent(each) for each in (0, 1e-5, 0.4567, 1 - 1e-5, 1)] == [
        "0%", "0.001%", "45.7%", "99.999%", "100%",
    ]  # fmt: skip
