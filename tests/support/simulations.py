"""Simulations for tests."""

import csv

from lonehand.analysis.ordering import setups_of


def setups(scenario, *variants, players=None, **options):
    return setups_of(scenario, players or {}, options, None, (), variants)


def games_of(result):
    """All of a result that does not depend on how the work was shared."""
    return result.as_dict() | {"seconds": 0, "workers": 0}


def rows_in(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
