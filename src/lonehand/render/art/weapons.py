"""Weapons, each gripped at (0, 0) and pointing up, on a base of radius 100.

They are drawn far stouter than life, as a sculptor makes them, so as to read at arm's length.
"""

from dataclasses import dataclass

from lonehand.core.names import plain
from lonehand.render.art.svg import GOLD, PAPER, cased, disc, group, line, placed, shape, star

STEEL = "#f1f5f8"
IRON = "#5d666f"
WOOD = "#9a5f2a"
PALE_WOOD = "#d9a55b"
DARK_WOOD = "#5e3417"


@dataclass(frozen=True)
class Weapon:
    """`hold` is "one hand", "two hands", "bow" or "shoulder". A shot can leave one empty if it `loads`."""

    art: str
    hold: str = "one hand"
    loads: bool = False

    @property
    def size(self) -> float:
        return 1.0 if self.hold == "two hands" else 1.1


def haft(butt: int, tip: int, wood: str = WOOD, width: int = 8) -> str:
    return cased(f"M0 {butt}V{-tip}", wood, width, 3)


def blade(length: int, half: int, guard: int, grip: int = 16) -> str:
    edge = shape(f"M{-half} -14V{18 - length}L0 {-length}L{half} {18 - length}V-14Z", STEEL)
    return haft(grip, 10, DARK_WOOD) + edge + cased(f"M{-guard} -14H{guard}", GOLD, 6, 3)


def leaf(tip: int, length: int, half: int) -> str:
    widest = length * 2 // 3
    return shape(f"M0 {-tip}l{half} {widest}L0 {length - tip}L{-half} {widest - tip}Z", STEEL)


def spiked(x: int, y: int, size: int) -> str:
    spikes = shape(star(8, size, size * 0.55), STEEL) + disc(0, 0, size // 3, IRON, stroke="none")
    return group(spikes, transform=placed(x, y))


def bow(half: int, limbs: str, wood: str) -> str:
    """`limbs` runs from the left tip to the right one."""
    string = line(f"M{-half} 18L0 44L{half} 18", DARK_WOOD, 3)
    arrow = cased("M0 44V-36", PAPER, 3, 2) + leaf(54, 22, 8)
    return string + cased(f"M{-half} 18{limbs}", wood, 9, 3) + arrow


def crossbow(half: int, prod: str, extra: str = "") -> str:
    string = line(f"M{-half} -36L0 -14L{half} -36", DARK_WOOD, 3)
    limbs = cased(f"M{-half} -36Q0 -78 {half} -36", prod, 8, 3)
    return string + extra + haft(24, 66, WOOD, 11) + limbs


def gun(muzzle: int, wood: str = WOOD, extra: str = "") -> str:
    stock = shape(f"M-11 32L-8 4V{16 - muzzle}H8V4L11 32Z", wood)
    return extra + stock + cased(f"M0 -12V{-muzzle}", STEEL, 5, 2)


AXE = haft(18, 78) + shape("M-6 -76H8L30 -88Q42 -64 30 -40L8 -56H-6Z", STEEL)
BITS = "M0 -74L-24 -92Q-44 -64 -24 -36L0 -56L24 -36Q44 -64 24 -92Z"
HALBERD = "M0 -82L30 -94Q38 -72 30 -52L0 -64L-26 -76Z"
GLAIVE = "M-7 -54V-124Q26 -100 17 -66L6 -54Z"
PENNON = shape("M0 -124H48L32 -109L48 -94H0Z", PAPER)
VAMPLATE = shape("M0 -40L17 -12H-17Z", STEEL)
BAYONET = shape("M3 -72V-90L8 -108L13 -88V-72Z", STEEL)
STIRRUP = cased("M-10 -62V-82H10V-62M-20 14H20", IRON, 4, 3)
MATCH = cased("M6 -6Q34 -8 24 -34", PAPER, 4, 2) + disc(24, -36, 7, "#f2641e")
SLING = cased("M6 -62Q38 -34 10 14", "#3f7a3a", 6, 2)
BELL = shape("M-5 -44L-18 -82H18L5 -44Z", GOLD)

WEAPONS = {
    "dagger": Weapon(blade(58, 7, 11, 12)),
    "sword": Weapon(blade(98, 8, 19)),
    "two-handed sword": Weapon(blade(120, 11, 29, 30), "two hands"),
    "hand axe": Weapon(haft(14, 56) + shape("M-5 -56H6L24 -64Q32 -46 24 -30L6 -42H-5Z", STEEL)),
    "axe": Weapon(AXE),
    "battle axe": Weapon(haft(20, 84) + shape(BITS, STEEL)),
    "mace": Weapon(
        haft(16, 60, IRON)
        + shape("M0 -88L18 -76V-58L0 -46L-18 -58V-76ZM-6 -82V-52M6 -82V-52", STEEL)
    ),
    "morning star": Weapon(haft(18, 60) + spiked(0, -72, 29)),
    "flail": Weapon(
        haft(18, 52) + cased("M0 -54Q-4 -92 -36 -78", IRON, 2, 2) + spiked(-44, -66, 22)
    ),
    "spear": Weapon(haft(70, 80) + leaf(112, 42, 13)),
    "javelin": Weapon(haft(48, 70, PALE_WOOD, 5) + shape("M0 -96L11 -66L0 -72L-11 -66Z", STEEL)),
    "pole arm": Weapon(haft(76, 70) + shape(GLAIVE, STEEL), "two hands"),
    "halberd": Weapon(haft(76, 90) + shape(HALBERD, STEEL) + leaf(124, 40, 8), "two hands"),
    "lance": Weapon(PENNON + haft(70, 130, PALE_WOOD, 9) + leaf(156, 30, 10) + VAMPLATE),
    "pike": Weapon(haft(104, 120, PALE_WOOD, 6) + leaf(138, 24, 8), "two hands"),
    "bow": Weapon(bow(52, "Q0 -34 52 18", PALE_WOOD), "bow"),
    "short bow": Weapon(bow(46, "Q0 -34 46 18", WOOD), "bow"),
    "longbow": Weapon(bow(80, "Q0 -38 80 18", PALE_WOOD), "bow"),
    "horse bow": Weapon(bow(48, "Q-30 -30 0 -4Q30 -30 48 18", WOOD), "bow"),
    "composite bow": Weapon(
        bow(56, "l-12 -14l12 14Q-32 -32 0 -6Q32 -32 56 18l12 -14", "#a8322a"), "bow"
    ),
    "light crossbow": Weapon(crossbow(38, PALE_WOOD), "shoulder", loads=True),
    "heavy crossbow": Weapon(crossbow(52, STEEL, STIRRUP), "shoulder", loads=True),
    "arquebus": Weapon(gun(84, DARK_WOOD, MATCH), "shoulder", loads=True),
    "musket": Weapon(gun(80, WOOD, BAYONET), "shoulder", loads=True),
    "rifle": Weapon(gun(86, DARK_WOOD, SLING), "shoulder", loads=True),
    "carbine": Weapon(gun(64), "shoulder", loads=True),
    "blunderbuss": Weapon(gun(60) + BELL, "shoulder", loads=True),
    "pistol": Weapon(
        cased("M12 14Q0 10 0 -8V-30", WOOD, 11, 3) + cased("M0 -18V-54", STEEL, 5, 3), loads=True
    ),
}
CLUB = Weapon(shape("M-5 18L-12 -70Q0 -90 12 -70L5 18Z", WOOD))
KNOWN = {plain(name): each for name, each in WEAPONS.items()} | {
    "crossbow": WEAPONS["light crossbow"]
}


def weapon(name: str) -> Weapon:
    """One that a house rule adds is drawn as the longest known name within its own, or as a club."""
    within = [known for known in KNOWN if known in plain(name)]
    return KNOWN[max(within, key=len)] if within else CLUB
