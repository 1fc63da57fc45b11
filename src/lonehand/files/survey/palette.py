"""What the editor offers for one game, under the house rules in force."""

from typing import Any

from lonehand.core.ruleset import Ruleset
from lonehand.core.wording import capital
from lonehand.files.house_rules.reading import in_force
from lonehand.files.rulebooks import notes_of
from lonehand.files.scenarios import VERSION

LINES = {"wall": 0.4, "hedge": 0.5, "fence": 0.2, "stream": 1.2, "river": 2.4}
LINES |= {"road": 3.0, "ditch": 1.5, "earthwork": 2.0, "rampart": 3.0}
LINES |= {"ladder": 1.0, "stairs": 1.0, "gate": 0.5}
CIRCLES = {"column": 0.8}
"""How wide each usually is, or its radius, in bases. Any other kind is drawn by its outline."""
OUTLINES = {"building": 2.0, "bridge": 1.6, "ford": 1.6, "hill": 4.0}
USUAL_RADIUS = 3.2
GATE = 1.5
"""Its width, in the largest of the usual bases."""


def palette_of(ruleset: Ruleset) -> dict[str, Any]:
    tables, notes = in_force(ruleset.name).tables(), notes_of(ruleset.name)
    options = notes.defaults()
    palette = ruleset.surveyor.palette(tables, options)
    measure, size = ruleset.measure(tables, options, options), palette.sizes[0]
    blank = {"version": VERSION, "ruleset": ruleset.name, "title": "", "terrain": []}
    return {
        "unit": measure.unit,
        "least_side": measure.least_side,
        "most_side": measure.most_side,
        "thinnest": measure.thinnest,
        "step": palette.step,
        "gate": rounded(GATE * palette.bases[-1].width, palette.bases[0].width),
        "sizes": palette.sizes,
        "forces": palette.forces,
        "terrain": [
            drawn(kind, palette.bases[0].width) | {"effects": effects}
            for kind, effects in palette.effects.items()
        ],
        "troops": [
            {"name": name, "label": capital(name), "fights": name in palette.troops}
            for name in palette.troops + palette.leavers
        ],
        "options": notes.options,
        "blank": blank | {"table": {"width": size.width, "depth": size.depth}} | palette.blank,
    }


def drawn(kind: str, base: float) -> dict[str, Any]:
    shape = "line" if kind in LINES else "circle" if kind in CIRCLES else "outline"
    size = (LINES | CIRCLES | OUTLINES).get(kind, USUAL_RADIUS) * base
    return {"kind": kind, "label": capital(kind), "shape": shape, "size": rounded(size, base)}


def rounded(length: float, base: float) -> float:
    """To a whole millimetre, or a tenth of an inch."""
    return round(length) if base >= 5 else round(length, 1)
