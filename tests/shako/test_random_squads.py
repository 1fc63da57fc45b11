import itertools

import pytest

from lonehand import catalog
from lonehand.core.errors import BadInput
from lonehand.core.recruiter import Levy
from lonehand.files.rulebooks import tables_of

RECRUITER = catalog.ruleset("shako").recruiter
TABLES = tables_of("shako")
LISTED = {man.name: man for man in RECRUITER.depot(TABLES).ready_made}
POSTS = ("NCO", "Musician", "Flag Bearer")


def raised(tables=TABLES, **levy):
    nation, *lines = RECRUITER.raised(tables, Levy(**levy)).splitlines()
    counted = [line.split("x ", 1) for line in lines]
    return nation, [name for count, name in counted for _ in range(int(count))]


def with_profiles(**profiles):
    figures = {name.replace("_", " "): {"is": profile} for name, profile in profiles.items()}
    return TABLES | {"profiles": {"figures": figures}}


def possible_totals(nation, most):
    men = [man for man in LISTED.values() if man.points and man.heading in (nation, "Any nation")]
    holders = [[man.points for man in men if post in man.profile] for post in ("Leader", *POSTS)]
    troops = [m.points for m in men if not any(post in m.profile for post in ("Leader", *POSTS))]
    commands = itertools.product(holders[0], *([0, *prices] for prices in holders[1:]))
    totals = set(map(sum, commands))
    for total in range(most):
        if total in totals:
            totals |= {total + price for price in troops}
    return totals


@pytest.mark.parametrize("nation", ["British", "French"])
def test_a_random_squad_comes_as_near_its_points_as_it_can_and_is_never_over(nation):
    totals = possible_totals(nation, 450)
    for points in [*range(60, 200, 3), 400, 449]:
        _, men = raised(seed=points, points=points, nation=nation)
        assert sum(LISTED[man].points for man in men) == max(n for n in totals if n <= points)


def test_a_random_squad_is_of_one_nation_with_one_leader_and_one_man_at_most_in_each_post():
    squads = [raised(seed=seed) for seed in range(40)]
    for nation, men in squads:
        cards = [LISTED[man].profile for man in men]
        assert {LISTED[man].heading for man in men} <= {nation, "Any nation"}
        assert sum("Leader" in card for card in cards) == 1
        assert all(sum(post in card for card in cards) <= 1 for post in POSTS)
    assert {nation for nation, _ in squads} == {"British", "French"}
    assert len({tuple(men) for _, men in squads}) > 30
    assert squads[7] == raised(seed=7)


def test_a_nation_whose_leader_is_too_dear_is_not_drawn():
    tables = with_profiles(
        Austrian_officer="Q3 C2 Leader, 50 points",
        Austrian_fusilier="Q4 C2 musket, 20 points",
        Russian_officer="Q3 C2 Leader, 100 points",
    )
    for seed in range(8):
        _, men = raised(tables, seed=seed, points=99)
        assert men == ["Austrian officer", "Austrian fusilier", "Austrian fusilier"]


@pytest.mark.parametrize(
    ("levy", "cause"),
    [
        ({"points": 59}, "59 points will not buy a Leader .* costs 60"),
        ({"points": 10**9}, "1 to 10,000 points"),
        ({"nation": "Frensh"}, 'nearest is "French"'),
        ({"men": 10}, "raised by its points"),
        ({"tables": with_profiles(Swiss_guard="Q3 C2 Leader")}, "no nation has a Leader"),
        (
            {
                "tables": with_profiles(A_chief="Q3 C2 Leader, 1 point", A_man="Q6 C0, 1 point"),
                "points": 501,
            },
            "limit of 500 figures",
        ),
    ],
)
def test_a_squad_that_cannot_be_raised_is_refused_with_the_reason(levy, cause):
    with pytest.raises(BadInput, match=cause):
        raised(seed=1, **levy)
