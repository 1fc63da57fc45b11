"""Natural ground. Each painter first lays down the true shape, since the rules measure to it."""

from lonehand.render.art.patches import SHADOW, Patch
from lonehand.render.art.svg import placed

TIERS = ["#a3ad64", "#b1b770", "#bfc07d", "#ccc98c"]


def hill(patch: Patch) -> str:
    """Stepped, like a hill cut from foam."""
    parts = [patch.shadow(4), patch.edged(TIERS[0], "#66602f", 1.5)]
    for tier, colour in enumerate(TIERS[1:], start=1):
        inset = patch.depth * 0.22 * tier
        parts += [
            patch.core(inset, SHADOW, opacity=0.2, transform=placed(2, 2.4)),
            patch.core(inset - 0.7, "#847f43"),
            patch.core(inset, colour),
        ]
    return "".join(parts) + patch.texture("flock")


def wood(patch: Patch) -> str:
    floor = patch.edged("#5d7238", "#2c3f1b", 1.6) + patch.texture("flock")
    size = min(19, max(patch.depth, 5))
    undergrowth = patch.plant("bush", patch.scatter(size * 1.7, size / 3), size / 3.4)
    return floor + undergrowth + patch.plant("tree", patch.scatter(size * 1.45, size * 0.85), size)


def brush(patch: Patch) -> str:
    floor = patch.edged("#b3a863", "#6b6230") + patch.texture("flock")
    return floor + patch.plant("bush", patch.scatter(16, 7), min(7.5, max(patch.depth, 3)))


def rocks(patch: Patch) -> str:
    floor = patch.edged("#a39d86", "#59554a") + patch.texture("pebbles")
    size = min(10, max(patch.depth * 0.7, 3))
    small = patch.plant("boulder", patch.scatter(size * 1.7, size / 2), size * 0.4)
    return floor + small + patch.plant("boulder", patch.scatter(size * 2, size), size)


def marsh(patch: Patch) -> str:
    floor = patch.edged("#71835a", "#3b4c33", 1.4) + patch.texture("flock")
    pools = patch.plant("pool", patch.scatter(31, 15), min(13, patch.depth * 0.6))
    return floor + pools + patch.plant("reeds", patch.scatter(21, 7), 6.5)


def hedge(patch: Patch) -> str:
    size = min(max(patch.depth * 1.25, 3), 9)
    row = patch.thin and patch.radius < 9
    places = [at for at, _ in patch.along(size * 1.2)] if row else patch.scatter(size, size * 0.7)
    return patch.shadow(3) + patch.edged("#2f5324", "#1d3517") + patch.plant("tree", places, size)


def bank(patch: Patch) -> str:
    """It goes under all water, so that two waters that meet run together."""
    return (
        patch.paint("#6f7a42", 5, opacity=0.45)
        + patch.paint("#c5b684", 3)
        + patch.paint("#3d4f4c", 0.8)
    )


def water(patch: Patch, tones: list[str]) -> str:
    """`tones` go from the shallows to the middle."""
    deeper = (
        patch.core(patch.depth * 0.75 * step / len(tones), tone)
        for step, tone in enumerate(tones[1:], start=1)
    )
    return patch.paint(tones[0]) + "".join(deeper) + patch.texture("ripples")


def river(patch: Patch) -> str:
    return water(patch, ["#4f8ba3", "#427e9b", "#387292", "#306789"])


def stream(patch: Patch) -> str:
    return water(patch, ["#8dbdbf", "#78b0bc", "#69a5b8"]) + patch.texture("pebbles", opacity=0.3)


def ford(patch: Patch) -> str:
    return patch.paint("#a3c0b2") + patch.texture("pebbles") + patch.texture("ripples")


def unknown(patch: Patch) -> str:
    return patch.edged("#b9a67c", "#4d412b", 1.4) + patch.texture("hatching")
