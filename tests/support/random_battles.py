"""Random tables for the squad game: crowded terrain, mixed bases, every special rule."""

import random

from lonehand.core.errors import BadInput
from lonehand.files.rulebooks import notes_of
from lonehand.files.scenarios import prepare

from support.battles import TABLES
from support.conformance import random_options


def random_battle(seed):
    chance = random.Random(seed)
    options = random_options(notes_of("shako"), chance) | {"stalemate_turns": 12}
    while True:
        try:
            return prepare("random", random_data(chance), TABLES, options, False)
        except BadInput:  # Somebody was put in a building or on another.
            continue


def random_data(chance):
    width, depth = chance.choice([400, 600, 900]), chance.choice([400, 600])

    def point():
        return [chance.randrange(0, width + 1, 5), chance.randrange(0, depth + 1, 5)]

    def piece():
        x, y = point()
        right, bottom = (
            min(x + chance.randint(20, 150), width),
            min(y + chance.randint(20, 150), depth),
        )
        shapes = [
            {"at": [x, y], "radius": chance.choice([5, 30, 70])},
            {
                "line": [point() for _ in range(chance.randint(2, 3))],
                "width": chance.choice([4, 10, 40]),
            },
            {"outline": [[x, y], [right, y], [right, bottom], [x, bottom]]},
        ]
        return {"kind": chance.choice(list(TABLES["terrain"])), **chance.choice(shapes)}

    def figures():
        special = chance.sample(list(TABLES["special"])[:25], chance.randint(0, 3))
        return {
            "quality": chance.randint(2, 5),
            "combat": chance.randint(0, 4),
            "weapons": chance.sample(list(TABLES["weapons"]), chance.randint(0, 2)),
            "special": special + chance.choice([[], [], ["Mounted"], ["Leader"]]),
            "count": chance.choice([1, 1, 3]),
            **({"at": point()} if chance.random() < 0.5 else {}),
        }

    objectives = [
        {"kind": "hold", "name": "the spot", "at": point(), "radius": 40, "turns": 8},
        {
            "kind": "search",
            "name": "it",
            "radius": 60,
            "sites": [{"name": n, "at": point()} for n in "ab"],
        },
        {"kind": "exit", "edge": "left", "side": "Blue", "figures": 2},
    ]
    return {
        "ruleset": "shako",
        "table": {"width": width, "depth": depth},
        "terrain": [piece() for _ in range(chance.randint(0, 8))],
        "objectives": chance.sample(objectives, chance.randint(0, 2)),
        "squads": [
            {"name": name, "figures": [figures() for _ in range(chance.randint(2, 4))]}
            for name in ["Blue", "Red", "Green"][: chance.choice([2, 2, 3])]
        ],
    }
