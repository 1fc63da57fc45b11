"""A painted miniature from above, facing up, on a base of radius 100."""

from lonehand.core.desk import Look
from lonehand.core.names import plain
from lonehand.core.shapes import Point
from lonehand.render.art.liveries import colour, trim
from lonehand.render.art.svg import (
    GOLD,
    INK,
    PAPER,
    ROUND,
    cased,
    disc,
    group,
    line,
    oval,
    pair,
    placed,
    shape,
)
from lonehand.render.art.weapons import DARK_WOOD, IRON, STEEL, WOOD, haft, weapon

SKIN = "#efbf94"
HIDE = "#a06a35"
MAIL = "#87929c"
FELT = "#26252b"
SHOULDERS = "M-58 14Q-58 -14 -26 -14H26Q58 -14 58 14Q56 42 0 44Q-56 42 -58 14Z"
HOLDS: dict[str, tuple[Point, float, Point, Point]] = {
    "one hand": ((48, -16), -24, (48, -16), (-46, -16)),
    "two hands": ((30, -12), -30, (38, 2), (12, -42)),
    "shoulder": ((26, -24), -20, (30, -14), (14, -52)),
    "bow": ((0, -56), 0, (12, -18), (-8, -62)),
}
"""Where the weapon is gripped, its slant, and where his right and left hands are."""


def miniature(look: Look, side: int) -> str:
    if "fallen" in look.marks or "stunned" in look.marks:
        lying = group(prone(look, side), transform="scale(.7)" if look.mounted else "")
        body = (horse(colour(side)) if look.mounted else "") + lying
    elif look.mounted:
        body = horse(colour(side), trim(side) if look.barded else "") + group(
            man(look, side), transform=placed(0, 2, scale=0.66)
        )
        body = group(body, transform=placed(0, 0, scale=horse_size(look)))
    else:
        body = oval(0, 24, 62, 35, INK, opacity=0.16, stroke="none") + man(look, side)
    return group(body, transform="scale(.01)", stroke=INK, stroke_width=3.5, **ROUND)


def horse_size(look: Look) -> float:
    """A medieval rider has a footman's base, so his horse overhangs it."""
    return 1.0 if armor_of(look) in ("uniform", "cuirass") else 1.4


def man(look: Look, side: int) -> str:
    held = weapon(look.weapon)
    grip, slant, right, left = HOLDS[held.hold if look.weapon else "one hand"]
    elbows = f"M44 16Q56 2 {pair(right)}M-44 16Q-46 -16 {pair(left)}"
    return "".join(
        [
            slung(look),
            drum(side) if "musician" in look.marks else "",
            cased(elbows, colour(side), 16, 3),
            group(torso(look, side), transform=placed(0, 6)),
            disc(*left, 10, SKIN),
            group(held.art, transform=placed(*grip, slant, held.size)) if look.weapon else "",
            disc(*right, 10, SKIN),
            group(head(look, side), transform=placed(0, 15)),
            group(shield(side), transform=placed(-54, -16, -20, 1.08)) if look.shield else "",
            flag(side) if "flag" in look.marks else "",
        ]
    )


def prone(look: Look, side: int) -> str:
    """Flat on his back across the base, his weapon beside him."""
    dropped = group(weapon(look.weapon).art, transform=placed(58, 26, 8, 0.7))
    body = [
        dropped if look.weapon else "",
        cased("M-10 14L-26 62M10 14L20 40L12 66", PAPER, 16, 4),
        line("M-27 66l-10 6M12 70l12 4", INK, 17),
        cased("M-20 -26L-50 -14L-62 -36M20 -26L44 -44", colour(side), 14, 4),
        disc(-63, -40, 8, SKIN) + disc(49, -48, 8, SKIN),
        shape("M-26 -34H26L20 22H-20Z", colour(side)),
        group(torso(look, side), transform=placed(0, -26, scale=0.52)),
        disc(0, -52, 17, SKIN),
        group(shield(side), transform=placed(-48, 24, 20, 0.7)) if look.shield else "",
    ]
    return group(*body, transform="rotate(62)")


def slung(look: Look) -> str:
    arm = weapon(look.slung)
    place = placed(0, 62, 180, 0.6) if arm.hold == "bow" else placed(26, 61, -88, 0.68)
    return group(arm.art, transform=place) if look.slung else ""


def armor_of(look: Look) -> str:
    """A man whose game knows no armor wears a uniform."""
    return {"": "uniform", "noarmor": "none"}.get(plain(look.armor), plain(look.armor))


def torso(look: Look, side: int) -> str:
    coat = shape(SHOULDERS, colour(side))
    match armor_of(look):
        case "none":
            return coat
        case "uniform":
            belts = line("M-30 -11L24 40M30 -11L-24 40", PAPER, 8, stroke_linecap="butt")
            return coat + belts + epaulettes(GOLD if "leader" in look.marks else PAPER)
        case "cuirass":
            plates = "M-40 -10Q0 -34 40 -10V34Q0 60 -40 34Z"
            return coat + shape(plates, STEEL) + line("M-32 -8V32M32 -8V32", GOLD, 6)
        case "leather":
            jerkin = shape("M-42 -12H42V36Q0 52 -42 36Z", HIDE)
            return coat + jerkin + line("M-32 -4V32M32 -4V32", PAPER, 4, stroke_dasharray="4 8")
        case "chain":
            rows = "M-42 -4H42M-50 7H50M-48 18H50M-42 29H44"
            return shape(SHOULDERS, MAIL) + line(rows, "#2c333a", 6, stroke_dasharray="0 11")
        case "plate":
            lames = line("M-50 -6Q-62 14 -50 34M50 -6Q62 14 50 34", MAIL, 3)
            pauldrons = oval(-45, 14, 23, 27, STEEL) + oval(45, 14, 23, 27, STEEL)
            return shape(SHOULDERS, STEEL) + pauldrons + lames
    return shape(SHOULDERS, IRON) + line("M-44 0V26M-32 -6V32M44 0V26M32 -6V32", PAPER, 4)


def epaulettes(paint: str) -> str:
    return line("M-52 6V20M52 6V20", paint, 8)


def head(look: Look, side: int) -> str:
    match armor_of(look):
        case "none":
            hair = shape("M-23 -4Q-12 -16 0 -9Q12 -16 23 -4A23 25 0 1 1 -23 -4Z", DARK_WOOD)
            return oval(0, -4, 21, 24, SKIN) + hair
        case "uniform" if "leader" in look.marks:
            bicorne = shape("M-44 4Q0 -48 44 4Q0 36 -44 4Z", FELT, stroke=GOLD)
            return bicorne + oval(0, -8, 7, 14, PAPER, stroke="none")
        case "uniform":
            peak = shape("M-17 -12Q0 -44 17 -12Z", INK)
            crown = disc(0, 0, 22, FELT) + disc(0, 0, 16, "#47464f", stroke="none")
            return peak + crown + disc(0, -17, 7, GOLD, stroke_width=2)
        case "cuirass":
            return disc(0, 0, 23, GOLD) + shape("M0 -28Q14 0 6 56H-6Q-14 0 0 -28Z", FELT)
        case "leather":
            return disc(0, 0, 23, "#c98f4e") + line("M0 -23V23M-23 0H23", DARK_WOOD, 4)
        case "plate":
            helm = shape("M0 -38L22 -12A25 25 0 1 1 -22 -12Z", STEEL)
            return (
                helm
                + line("M-13 -13L0 -22L13 -13", INK, 5)
                + oval(0, 18, 8, 20, colour(side), stroke_width=2)
            )
    cap = disc(0, 0, 24, IRON) + shape("M0 0L-19 -9A21 21 0 0 1 4 -21Z", MAIL, stroke="none")
    return cased("M0 -20V-32", MAIL, 5, 3) + cap + disc(0, 0, 7, colour(side), stroke_width=2)


def shield(side: int) -> str:
    heater = "M-27 -32H27V0Q26 26 0 40Q-26 26 -27 0Z"
    return shape(heater, colour(side)) + line("M0 -26V31M-21 -6H21", trim(side), 9)


def drum(side: int) -> str:
    skin = disc(-38, -34, 25, GOLD) + disc(-38, -34, 17, PAPER, stroke_width=2)
    return skin + line("M-46 -16L-34 -40", WOOD, 5)


def flag(side: int) -> str:
    cloth = shape("M0 -96Q-16 -106 -32 -96T-62 -96V-46Q-46 -36 -32 -46T0 -46Z", colour(side))
    lozenge = shape("M-31 -92L-7 -71L-31 -50L-55 -71Z", trim(side), stroke="none")
    return group(cloth, lozenge, haft(24, 100, GOLD, 5), transform=placed(-46, -14, 4))


def horse(cloth: str, barding: str = "") -> str:
    """A barded one wears a trapper of the `cloth`, with a cross of the other colour, and steel."""
    bay = "#b0703a"
    trapper = shape(
        "M0 -54Q40 -50 38 -14L44 52Q36 84 0 84Q-36 84 -44 52L-38 -14Q-40 -50 0 -54Z", cloth
    )
    trapper += line("M0 34V78M-34 58H34", barding, 9)
    return "".join(
        [
            shape("M0 68Q-16 84 -4 102Q14 88 0 68Z", FELT),
            shape(
                "M0 -52Q27 -48 26 -14Q24 12 30 44Q30 78 0 78Q-30 78 -30 44Q-24 12 -26 -14Q-27 -48 0 -52Z",
                bay,
            ),
            trapper if barding else shape("M-32 -14H32V42L0 48L-32 42Z", cloth),
            shape(
                "M-17 -30L-12 -64L-22 -62L-15 -78L-9 -106Q0 -114 9 -106L15 -78L22 -62L12 -64L17 -30",
                STEEL if barding else bay,
            ),
            line("M0 -68V-26", IRON if barding else DARK_WOOD, 8),
            line("M0 -100V-82", IRON if barding else PAPER, 5),
        ]
    )
