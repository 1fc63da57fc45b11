"""Seeded scenarios that no designer would write: cramped tables, mixed bases, odd kits."""

from contextlib import suppress

from lonehand.core.errors import BadInput

from support.arenas import rulebook, scenario

TROOPS = ["light foot", "armored foot", "Swiss", "longbowman", "heavy crossbowman", "arquebusier"]
ARMS = [weapon.name for weapon in rulebook().weapons] + ["longbow", "javelin", "shield"]


def random_arena(chance, **options):
    size = chance.randint(10, 40), chance.randint(10, 30)

    def points(count):
        return [[chance.uniform(0, side) for side in size] for _ in range(count)]

    def piece():
        shapes = [
            {"at": points(1)[0], "radius": chance.choice([0.3, 1, 3])},
            {"line": points(2), "width": chance.choice([0.1, 1, 2])},
            {"outline": points(3)},
        ]
        return {"kind": chance.choice(["wall", "bog", "stream"]), **chance.choice(shapes)}

    def warrior():
        drawn = {"troop": chance.choice(TROOPS), "base": chance.choice([0.2, 1, 1, 3])}
        kit = [*chance.sample(ARMS, 2), chance.choice(["leather", "plate"])]
        return drawn | chance.choice([{}, {"kit": ", ".join(kit)}, {"at": points(1)[0]}])

    for _ in range(100):
        men = [warrior() for _ in range(chance.randint(2, 7))]
        terrain = [piece() for _ in range(chance.randint(0, 5))]
        with suppress(BadInput):  # An illegal kit, or a man in a wall.
            return scenario(*men, terrain=terrain, size=size, **options)
    raise AssertionError("no random scenario was accepted")
