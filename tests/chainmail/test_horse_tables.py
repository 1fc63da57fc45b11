"""The horse, prone and mounted columns, against the second copy of the tables."""

import csv
from pathlib import Path

from lonehand.chainmail.arms import BARDED_HORSE, CANNOT_KILL, HORSE
from lonehand.chainmail.bearing import PRONE
from lonehand.chainmail.blows import number_for
from lonehand.chainmail.bout import AT_HORSE
from lonehand.chainmail.kit_text import read_kit

from support.arenas import rulebook

BOOK = rulebook()


def rows(name):
    with (Path(__file__).parent.parent / "data" / f"chainmail-{name}.csv").open() as file:
        return list(csv.DictReader(file))


def test_every_weapon_has_its_numbers_against_a_horse_bare_and_barded():
    riders = [read_kit(BOOK, f"sword, plate, {horse}") for horse in ("horse", "barded horse")]
    for row in rows("melee"):
        numbers = [number_for(BOOK.arm(row["weapon"]), rider, AT_HORSE) for rider in riders]
        assert numbers == [int(row["horse"]), int(row["horse_barded"])]


def test_only_the_marked_weapons_do_better_against_a_prone_man_in_plate():
    for text, column in (("sword, plate", "plate"), ("sword, plate, shield", "plate_shield")):
        kit = read_kit(BOOK, text)
        prone = kit.borne(kit.bearing.having(PRONE, True))
        for row in rows("melee"):
            number = int(row["prone_plate_kill"] or row[column])
            assert number_for(BOOK.arm(row["weapon"]), prone) == number


def test_every_missile_has_its_numbers_against_a_horse_bare_and_barded():
    columns = {"horse": HORSE, "horse_barded": BARDED_HORSE}
    horses = [row for row in rows("missile") if row["armor"] in columns]
    assert len(horses) == 14
    for row in horses:
        missile, column = BOOK.arm(row["weapon"]), columns[row["armor"]]
        assert [missile.kills_on(column, band) for band in range(3)] == [
            int(row[f"kill_{band}"] or CANNOT_KILL) for band in ("short", "medium", "long")
        ]


def test_every_type_on_foot_or_on_a_horse_has_its_move_road_bonus_and_charge():
    for row in [row for row in rows("movement") if row["charge_in"]]:
        troop = BOOK.troop(row["troop"])
        assert [troop.move, troop.road, troop.charge] == [
            int(row[key]) for key in ("move_in", "road_bonus_in", "charge_in")
        ]
