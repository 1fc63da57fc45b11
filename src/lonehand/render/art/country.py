"""Natural ground. Each painter first lays down the true shape, since the rules measure to it."""

from lonehand.core.shapes import Point
from lonehand.render.art.patches import Patch
from lonehand.render.art.plants import SHADOW
from lonehand.render.art.svg import line, placed, polar, shape, smooth

TIERS = ["#9cab5c", "#adb668", "#bec177", "#cfcc8a"]


def hill(patch: Patch) -> str:
    """Stepped, like a hill cut from foam, with a mapmaker's hachures round its foot."""
    parts = [patch.shadow(5), patch.edged(TIERS[0], "#5f5a2b", 1.4), hachures(patch)]
    for tier, colour in enumerate(TIERS[1:], start=1):
        inset = patch.depth * (0.04 + 0.21 * tier)
        if patch.thin:
            parts += [patch.core(inset - 0.8, "#7a753c"), patch.core(inset, colour)]
        elif len(ring := patch.contour(inset)) > 2:
            parts.append(terrace(ring, colour))
    return "".join(parts) + patch.texture("flock")


def terrace(ring: list[Point], colour: str) -> str:
    d = smooth(ring)
    shadow = shape(d, SHADOW, opacity=0.22, transform=placed(2.4, 3))
    light = shape(d, "#f3efb9", opacity=0.55, transform=placed(-1.3, -1.5))
    return shadow + light + shape(d, colour, stroke="#7a753c", stroke_width=0.7)


def hachures(patch: Patch) -> str:
    """A dashed stroke along the outline, of which only the inner half shows."""
    if patch.thin:
        return ""
    dashes = {"stroke_dasharray": "0.9 5", "stroke_linecap": "butt", "clip_path": patch.clip()}
    return line(patch.outline(), "#5f5a2b", min(patch.depth * 0.3, 16), opacity=0.5, **dashes)


def bed(patch: Patch, colour: str, edge: str, texture: str = "flock") -> str:
    """A flocked board of the true shape, blended into the cloth."""
    blend = patch.paint(edge, 4, opacity=0.13) + patch.fringe(colour, 5)
    return blend + patch.edged(colour, edge, 1.1) + patch.texture(texture)


def wood(patch: Patch) -> str:
    """Its edge is stitched over whatever boughs overhang it."""
    size = min(18, max(patch.depth * (1 if patch.thin else 0.5), 5))
    trees = patch.plant("tree", patch.scatter(size * 1.25, size * 0.9), size)
    stitches = line(patch.outline(), "#c3d08c", 0.9, stroke_dasharray="3 3.5", opacity=0.8)
    return bed(patch, "#587034", "#2c3f1b") + trees + ("" if patch.thin else stitches)


def brush(patch: Patch) -> str:
    floor = bed(patch, "#b3aa64", "#6b6230")
    return floor + patch.plant("bush", patch.scatter(15, 7), min(8, max(patch.depth, 3)))


def rocks(patch: Patch) -> str:
    floor = bed(patch, "#a39d86", "#59554a", "pebbles")
    size = min(10, max(patch.depth * 0.7, 3))
    small = patch.plant("boulder", patch.scatter(size * 1.7, size / 2), size * 0.4)
    return floor + small + patch.plant("boulder", patch.scatter(size * 2, size), size)


def marsh(patch: Patch) -> str:
    floor = bed(patch, "#748560", "#3b4c33")
    pools = patch.plant("pool", patch.scatter(38, 19), min(15, patch.depth * 0.5))
    return floor + pools + patch.plant("reeds", patch.scatter(20, 8), 7)


def hedge(patch: Patch) -> str:
    size = min(max(patch.depth * 1.4, 3), 9)
    if patch.thin and patch.radius < 9:
        steps = patch.along(size * 1.3)
        places = [polar(patch.random.uniform(0, 360), size / 5, at) for at, _ in steps]
    else:
        places = patch.scatter(size, size * 0.7)
    return patch.shadow(3) + patch.edged("#2f5324", "#1d3517") + patch.plant("tree", places, size)


def bank(patch: Patch) -> str:
    """It goes under all water, so that two waters that meet run together."""
    turf = patch.paint("#4f6b33", 8, opacity=0.2) + patch.fringe("#5f7d3a", 12)
    sand = patch.paint("#bfb080", 2.2) + patch.fringe("#bfb080", 7)
    return turf + sand + patch.paint("#3d4f4c", 0.7)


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
    return (
        patch.paint("#8db8b6")
        + patch.core(patch.depth * 0.3, "#a6c2b2")
        + patch.texture("pebbles")
        + patch.texture("ripples")
    )


def road(patch: Patch) -> str:
    """It has no hard edge, so that two roads that meet run together."""
    ruts = patch.core(patch.depth * 0.45, "#b7a072") + patch.core(patch.depth * 0.62, "#cbb88a")
    track = patch.paint("#cbb88a") + (ruts if patch.thin else "")
    return track + patch.texture("pebbles", opacity=0.3)


def verge(patch: Patch) -> str:
    return patch.fringe("#a59c62", 6) + patch.paint("#8d7c4e", 0.9)


def rough(patch: Patch) -> str:
    floor = bed(patch, "#9c8f5a", "#5d4f2c", "pebbles")
    stones = patch.plant("boulder", patch.scatter(20, 6), min(3.2, patch.depth))
    return floor + patch.plant("reeds", patch.scatter(17, 6), 5) + stones


def ditch(patch: Patch) -> str:
    """Darker as it deepens."""
    tones = enumerate(["#6f5c37", "#54452a", "#3a3120"], start=1)
    slopes = "".join(patch.core(patch.depth * 0.24 * step, tone) for step, tone in tones)
    return patch.fringe("#7b8445", 5) + patch.edged("#8c7848", "#4d412b") + slopes


def earthwork(patch: Patch) -> str:
    """Paler toward its top, with hachures down its slopes."""
    ticks = line(
        patch.outline(), "#54401f", min(patch.depth * 0.9, 16), opacity=0.7,
        stroke_dasharray="1.3 4", stroke_linecap="butt", clip_path=patch.clip(),
    )  # fmt: skip
    top = patch.core(min(patch.depth * 0.45, 8), "#cdb27a")
    return (
        patch.shadow(5) + patch.edged("#a3824c", "#54401f") + ticks + top + patch.texture("flock")
    )


def unknown(patch: Patch) -> str:
    return patch.edged("#b9a67c", "#4d412b", 1.4) + patch.texture("hatching")
