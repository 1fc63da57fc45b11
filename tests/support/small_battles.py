"""Small battles between sides: set positions, and random ones with every kind of man and ground."""

import random

from lonehand.core.errors import BadInput
from lonehand.files.scenarios import prepare

from support.arenas import TABLES


def figure(name, x, y, kit="sword", troop="heavy foot", **more):
    return {"name": name, "at": [x, y], "kit": kit, "troop": troop, **more}


def side(name, *figures, **more):
    return {"name": name, "figures": list(figures), **more}


def battle(*sides, terrain=(), size=(60, 40), tables=TABLES, asked=False, keys=None, **options):
    """A list of figures stands for a side: Red, Blue, Green. `keys` are the scenario's others."""
    squads = [
        each if isinstance(each, dict) else side(name, *each)
        for name, each in zip(("Red", "Blue", "Green", "Gold"), sides, strict=False)
    ]
    data = {
        "ruleset": "chainmail",
        "table": {"width": size[0], "depth": size[1]},
        "squads": squads,
        "terrain": list(terrain),
        **(keys or {}),
    }
    return prepare("test", data, tables, options, asked)


def line(kind, *points, width=1.0, **more):
    return {"kind": kind, "line": [list(point) for point in points], "width": width, **more}


def area(kind, left, top, right, bottom, **more):
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return {"kind": kind, "outline": corners, **more}


CASTLE = [
    area("rampart", 0, 18, 17, 21),
    line("rampart", (22, 19.5), (39, 19.5), width=3),
    line("gate", (17, 19.5), (20.5, 19.5), width=0.5),
    line("ladder", (8, 20.5), (8, 23)),
    line("ladder", (30, 20.5), (30, 23)),
    line("stairs", (14, 16.5), (14, 18.5)),
]
COUNTRY = [
    line("road", (20, 0), (20, 40), width=3),
    line("river", (0, 20), (17, 20), width=1.5),
    line("stream", (24, 21), (40, 18)),
    {"kind": "hill", "at": [31, 13], "radius": 4},
    {"kind": "earthwork", "at": [9, 27], "radius": 2},
    {"kind": "column", "at": [24, 25], "radius": 1},
    area("wood", 5, 9, 12, 15),
    area("rough", 27, 25, 34, 30),
    line("ditch", (12, 24), (17, 25)),
]
TROOPS = [
    *(row.get("name", key) for key, row in TABLES["troop"].items()),
    "light horse, horse bow, dagger, leather",
    "knight, lance, plate, shield, barding, leader",
    "light foot, battle axe, berserker",
    "archer, short bow, no dagger, leader",
    "heavy foot, unarmed, chain",
]


def random_battle(seed, **options):
    chance = random.Random(seed)
    options = {
        "turn_sequence": chance.choice(["alternating", "simultaneous"]),
        "melee_length": chance.choice(["to_the_death", "one_round"]),
        "blow_order": chance.choice(["alternate", "all_at_once"]),
        "turning_costs": chance.random() < 0.2,
        "fatigue": chance.random() < 0.5,
        "morale": chance.random() < 0.7,
        "stalemate_turns": 6,
    } | options
    terrain = chance.choice([[], CASTLE, COUNTRY])
    while True:
        sides = [
            side(
                name,
                *(
                    {"profile": chance.choice(TROOPS), "count": chance.randint(1, 3)}
                    for _ in range(3)
                ),
                castle=name == "Blue" and terrain is CASTLE,
            )
            for name in ["Red", "Blue", "Green"][: chance.choice([2, 2, 3])]
        ]
        try:
            return battle(*sides, terrain=terrain, size=(40, 40), **options)
        except BadInput as error:
            if "no room" not in str(error):
                raise
