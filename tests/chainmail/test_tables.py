"""The data file, against a second copy of the tables and against published figures."""

import csv
from pathlib import Path
from statistics import mean

import pytest

from lonehand.chainmail.arms import CANNOT_KILL, COLUMNS
from lonehand.chainmail.rolls import BLOW
from lonehand.files.rulebooks import notes_of

from support.arenas import TABLES, rulebook

BOOK = rulebook()


def rows(name):
    with (Path(__file__).parent.parent / "data" / f"chainmail-{name}.csv").open() as file:
        return list(csv.DictReader(file))


def test_the_melee_table_is_whole():
    for row in rows("melee"):
        entry = TABLES["melee"][row["weapon"]]
        assert entry["class"] == int(row["class"])
        assert entry["kills"] == {column: int(row[column]) for column in COLUMNS}


def test_the_missile_table_is_whole():
    for row in rows("missile"):
        missile = BOOK.arm(row["weapon"])
        assert missile.reach == int(row["max_range_in"])
        assert [missile.band(float(row[key])) for key in ("short_to_in", "medium_to_in")] == [0, 1]
        if row["armor"] in COLUMNS:
            numbers = [missile.kills_on(COLUMNS.index(row["armor"]), band) for band in range(3)]
            assert numbers == [
                int(row[f"kill_{band}"] or CANNOT_KILL) for band in ("short", "medium", "long")
            ]


def test_every_foot_troop_has_its_move_and_charge():
    for row in rows("movement")[:10]:
        troop = BOOK.troop(row["troop"])
        assert (troop.move, troop.charge) == (int(row["move_in"]), int(row["charge_in"]))


def test_the_spear_kills_least_often_and_the_two_handed_sword_most():
    means = {w.name: mean(map(BLOW.chance_to_reach, w.kills[: len(COLUMNS)])) for w in BOOK.weapons}
    assert (min(means, key=means.get), max(means, key=means.get)) == ("spear", "two-handed sword")
    assert means["spear"] == pytest.approx(0.229, abs=5e-4)
    assert means["two-handed sword"] == pytest.approx(0.733, abs=5e-4)


def test_leather_differs_from_no_armor_only_against_dagger_and_sword():
    assert [w.name for w in BOOK.weapons if w.kills[0] != w.kills[1]] == ["dagger", "sword"]


def test_every_option_names_a_listed_rule():
    notes = notes_of("chainmail")
    assert {option.rule for option in notes.options} <= {rule.id for rule in notes.rules}
