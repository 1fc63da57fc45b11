"""Small pictures that say what the art means."""

from dataclasses import replace
from functools import lru_cache

from lonehand.core.desk import Look
from lonehand.core.routes import Ground
from lonehand.core.ruleset import GateMarker, Marker
from lonehand.core.shapes import Shape
from lonehand.core.terrain import Feature, Table
from lonehand.game.scene import Scene
from lonehand.render.art import traces
from lonehand.render.art.badges import BADGES, badge
from lonehand.render.art.liveries import EARTH
from lonehand.render.art.markers import BASE, marker
from lonehand.render.art.miniatures import horse_size, miniature
from lonehand.render.art.svg import INK, ROUND, document, group, tag
from lonehand.render.art.terrain import CLOTH, painted
from lonehand.render.art.weapons import weapon

Entry = tuple[str, str]
SIZE = 32
WIDTHS = {"wall": 5.0, "hedge": 5.0, "fence": 2.0, "stream": 10.0, "river": 17.0}
WIDTHS |= {"road": 14.0, "ditch": 11.0, "earthwork": 14.0, "ladder": 13.0, "stairs": 13.0}
GATE = Shape([(8.0, 38.0), (56.0, 38.0)], 5.0, False)
WORDING = {"nco": "NCO", "flag": "flag bearer", "empty": "needs loading", "acted": "has acted"}
MARKERS = {"arms": "dropped arms", "litter": "dropped arms", "horse": "horse left standing"}


def key(table: Table, scene: Scene) -> list[Entry]:
    """The grounds, markers, marks, armors and weapons that this game can show."""
    grounds = dict.fromkeys(each.ground.name for each in table.features)
    looks = scene.looks
    armors = dict.fromkeys(look.armor for look in looks if look.armor)
    weapons = sorted({name for look in looks for name in (look.weapon, look.slung) if name})
    uniform = next(iter(armors)) if all(look.armor for look in looks) and armors else ""
    entries = [(name, sample(name)) for name in grounds]
    signs = {each.kind: each for each in scene.markers}
    entries += [(MARKERS.get(kind, kind), sign(each)) for kind, each in signs.items()]
    entries += [
        (WORDING.get(mark, mark), icon(badge(mark), 50)) for mark in marks_of(scene, weapons)
    ]
    entries += [(armor, figure(Look(armor=armor))) for armor in armors]
    if any(look.shield for look in looks):
        entries.append(("shield", figure(Look(armor=uniform, shield=True))))
    for name, barded in (("mounted", False), ("on a barded horse", True)):
        if any(look.mounted and look.barded == barded for look in looks):
            entries.append((name, figure(Look(armor=uniform, mounted=True, barded=barded))))
    return entries + [(name, arm(name)) for name in weapons]


def marks_of(scene: Scene, weapons: list[str]) -> list[str]:
    """Those on show, and those that may come. Men who have a facing need no command, and
    are never knocked down, but may be thrown from a horse.
    """
    faced = any(each.facing is not None for each in scene.figures)
    shown = {mark for look in scene.looks for mark in look.marks}
    may_come = {
        "acted": True,
        "engaged": True,
        "empty": any(weapon(name).loads for name in weapons),
        "fallen": not faced,
        "stunned": faced and any(look.mounted for look in scene.looks),
        "in command": "leader" in shown and not faced,
        "carrying": any(each.kind == "objective" for each in scene.markers),
    }
    return [mark for mark in BADGES if mark in shown or may_come.get(mark)]


def trace_key() -> list[Entry]:
    cloth = tag("rect", width=64, height=28, rx=4, fill=CLOTH)
    entries = []
    for kind, meaning in traces.KINDS.items():
        points = [(32.0, 14.0)] if kind == "loss" else [(8.0, 14.0), (54.0, 14.0)]
        art = cloth + "".join(traces.drawn(kind, 0, points, 0))
        entries.append((meaning, document(art, (0, 0, 64, 28), width=64, height=28)))
    return entries


def icon(art: str, reach: float) -> str:
    return document(art, (-reach, -reach, 2 * reach, 2 * reach), width=SIZE, height=SIZE)


@lru_cache(maxsize=256)
def figure(look: Look) -> str:
    """Without his base, so that his kit shows large."""
    backing = tag("rect", x=-2, y=-2, width=4, height=4, fill=EARTH)
    return icon(backing + miniature(look, 0), 1.1 * horse_size(look) if look.mounted else 0.85)


@lru_cache(maxsize=64)
def arm(name: str) -> str:
    held = weapon(name)
    place = {"bow": "", "two hands": "rotate(45)scale(1.02)translate(0 36)"}
    art = group(held.art, transform=place.get(held.hold, "rotate(45)scale(1.1)translate(0 32)"))
    art = group(art, transform="scale(.8)") if held is weapon("lance") else art
    backing = tag("rect", x=-80, y=-80, width=160, height=160, fill=CLOTH)
    return icon(backing + group(art, stroke=INK, stroke_width=3.5, **ROUND), 80)


def sign(shown: Marker) -> str:
    if isinstance(shown, GateMarker):
        return sample("gate", marker(replace(shown, label=shown.kind, shape=GATE), BASE))
    art = marker(Marker(shown.kind, "", 0, 0.45 if shown.kind == "objective" else 0), 1)
    return icon(art, {"horse": 1.5, "litter": 0.7}.get(shown.kind, 0.95))


@lru_cache(maxsize=64)
def sample(name: str, on_top: str = "") -> str:
    kind = Ground(name, False, False, 1.0, 0.0)
    kind.raised = kind.sheer = name == "rampart"
    if kind.name == "gate":
        shape = GATE
    elif kind.name in WIDTHS:
        shape = Shape([(0.0, 40.0), (64.0, 24.0)], WIDTHS[kind.name], False)
    elif kind.name in ("building", "rampart"):
        shape = Shape([(7.0, 13.0), (55.0, 13.0), (55.0, 49.0), (7.0, 49.0)], 0.0, True)
    else:
        shape = Shape([(31.0, 31.0)], 27.0, False)
    art = painted(Table(64.0, 64.0, [Feature(kind, shape, kind.name)]), 1.0)
    return document(art + on_top, (0, 0, 64, 64), width=SIZE, height=SIZE)
