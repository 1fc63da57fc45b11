"""Men as the player enters them for a real table, and as they are printed."""

from dataclasses import replace

from lonehand.chainmail.armory import Armory
from lonehand.chainmail.arms import BANDS, Missile, Weapon
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import read_kit, write_kit
from lonehand.chainmail.men import Man
from lonehand.chainmail.sheets import ARMORS, bands
from lonehand.chainmail.troops import Troop
from lonehand.core import names
from lonehand.core.aide import Entrant, FigureCard
from lonehand.core.cards import Key, Pick
from lonehand.core.errors import BadInput, at
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.wording import capital, inches


def picks(armory: Armory) -> list[Pick]:
    def key(name: str) -> Key:
        return Key(name, capital(name))

    troops = [
        replace(key(troop.name), detail=f"{inches(troop.move)}, charge {inches(troop.charge)}")
        for troop in dict.fromkeys(armory.troops.values())
    ]
    arms = [key(arm.name) for arm in armory.arms]
    return [
        Pick("Troop type", troops),
        Pick("Armor", [key(armor.name) for armor in armory.armors]),
        Pick("Arms", arms, several=True, none="unarmed", columns=3),
    ]


def entrant_of(man: Man) -> Entrant:
    return Entrant(man.name, f"{man.troop.name}, {write_kit(man.kit)}")


def read_profile(armory: Armory, profile: str) -> tuple[Troop, Kit]:
    troop, _, kit = profile.replace(":", ",").replace(";", ",").partition(",")
    if not names.plain(troop) or names.plain(troop) in armory.items:
        raise BadInput('begin with the troop type, as in "heavy foot, chain, sword, shield".')
    found = armory.troop(troop.strip())
    if not names.plain(kit):
        raise BadInput(f'add his arms, as in "{found.name}, {found.arms[0]}".')
    return found, read_kit(armory, kit.strip(), found)


def enlist(armory: Armory, entrant: Entrant, others: list[Man]) -> Man:
    if len(others) >= MOST_FIGURES:
        raise BadInput(f"a game holds {MOST_FIGURES} men at most.")
    label = entrant.label.strip()
    names.check_new(label, [man.name for man in others])
    return Man(len(others), label, *read_profile(armory, entrant.profile))


def as_written(armory: Armory, entrants: list[Entrant]) -> list[dict[str, str]]:
    """As a scenario lists them under [[men]]."""
    men: list[Man] = []
    for number, entrant in enumerate(entrants):
        with at(number):
            men.append(enlist(armory, entrant, men))
    return [{"name": man.name, "troop": man.troop.name, "kit": write_kit(man.kit)} for man in men]


def figure_card(man: Man) -> FigureCard:
    troop, missile = man.troop, man.kit.missile
    lines = [
        f"{capital(troop.name)}: move {inches(troop.move)}, charge {inches(troop.charge)}",
        capital(write_kit(man.kit)),
    ]
    arms = [arm for arm in dict.fromkeys(man.kit.arms) if isinstance(arm, (Weapon, Missile))]
    rows = [["To kill", *ARMORS], *(numbers_of(arm) for arm in arms)] if arms else []
    boxes = ["Unloaded"] if missile is not None and missile.slow else []
    return FigureCard(man.name, "", lines, [*boxes, "Charged", "Dead"], rows)


def numbers_of(arm: Weapon | Missile) -> list[str]:
    if isinstance(arm, Weapon):
        return [f"{arm.name}, class {arm.weapon_class}", *map(str, arm.kills[: len(ARMORS)])]
    ranges = "/".join(inches(arm.limit(band)) for band in range(len(BANDS)))
    return [f"{arm.name}, {ranges}", *map(bands, arm.kills[: len(ARMORS)])]
