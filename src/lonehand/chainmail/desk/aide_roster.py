"""Men as the player enters them for a real table, and as they are printed."""

from dataclasses import replace
from typing import Any

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.armory import Armory
from lonehand.chainmail.arms import BANDS, HORSE, Missile, Weapon
from lonehand.chainmail.battle.morale import will_test
from lonehand.chainmail.battle.muster import split_profile
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import BERSERK, LEADS, read_kit, write_kit
from lonehand.chainmail.men import Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.chainmail.sheets import ARMORS, bands
from lonehand.chainmail.troops import Troop
from lonehand.core import names
from lonehand.core.aide import Entrant, FigureCard, squads_of
from lonehand.core.cards import Key, Pick
from lonehand.core.errors import BadInput, at
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.wording import capital, counted, inches


def picks(armory: Armory) -> list[Pick]:
    def key(name: str) -> Key:
        return Key(name, capital(name))

    troops = [
        replace(key(troop.name), detail=f"{inches(troop.move)}, charge {inches(troop.charge)}")
        for troop in dict.fromkeys(armory.troops.values())
    ]
    arms = [key(arm.name) for arm in armory.arms]
    ranks = [Key("", "Neither"), key(LEADS), key(BERSERK)]
    return [
        Pick("Troop type", troops),
        Pick("Armor", [key(armor.name) for armor in armory.armors]),
        Pick("Arms", arms, several=True, none="unarmed", columns=3),
        Pick("Leader or berserker", ranks),
    ]


def profile_of(man: Man) -> str:
    return f"{man.kind.name}, {write_kit(man.kit, man.kind)}"


def entrant_of(arena: Arena, man: Man) -> Entrant:
    return Entrant(man.name, profile_of(man), side_of(arena, man))


def side_of(arena: Arena, man: Man) -> str:
    return arena.armies[man.side].name if arena.armies else ""


def read_profile(armory: Armory, profile: str) -> tuple[Troop, Kit]:
    """A figure's arms are there to be seen, so none are left to chance."""
    troop, kit = split_profile(armory, profile)
    if not kit:
        raise BadInput(f'add his arms, as in "{troop.name}, {troop.arms[0]}".')
    return troop, read_kit(armory, kit, troop)


def enlist(armory: Armory, entrant: Entrant, others: list[Man]) -> Man:
    if len(others) >= MOST_FIGURES:
        raise BadInput(f"a game holds {MOST_FIGURES} men at most.")
    label = entrant.label.strip()
    names.check_new(label, [man.name for man in others])
    man = Man(len(others), label, *read_profile(armory, entrant.profile))
    man.troop = armory.riding(man.kind, man.kit.bearing.horse)
    return man


def as_written(armory: Armory, entrants: list[Entrant]) -> dict[str, Any]:
    """As a scenario lists them: under [[squads]] if they have sides, and else under [[men]]."""
    men: list[Man] = []
    for number, entrant in enumerate(entrants):
        with at(number):
            men.append(enlist(armory, entrant, men))
    written = [
        {"name": man.name, "troop": man.kind.name, "kit": write_kit(man.kit, man.kind)}
        for man in men
    ]
    if any(entrant.side.strip() for entrant in entrants):
        return {"units": [], "men": [], "squads": squads_of(entrants, written)}
    return {"units": [], "men": written, "squads": []}


def figure_card(arena: Arena, man: Man) -> FigureCard:
    troop, missile, horse = man.troop, man.kit.missile, man.kit.bearing.horse
    pace = f"{capital(troop.name)}: move {inches(troop.move)}, charge {inches(troop.charge)}"
    tests = arena.armies and will_test(arena, man.side) and not man.kit.bearing.berserker
    lines = [
        pace + (f", morale {troop.morale}" if tests else ""),
        capital(write_kit(man.kit, troop)),
        *modifiers_in_words(arena.book, man),
    ]
    mounts = any(each.kit.bearing.horse is not None for each in arena.foes_of(man))
    columns = ARMORS[:HORSE] + ["horse", "barded horse"] * mounts
    arms = [arm for arm in dict.fromkeys(man.kit.arms) if isinstance(arm, (Weapon, Missile))]
    rows = [numbers_of(arm)[: len(columns) + 1] for arm in arms]
    if horse is not None and horse.blows:
        label = f"{horse.name}, {counted(horse.blows, 'blow')}"
        rows.append([label, *map(str, horse.weapon.kills[:HORSE]), *["-", "-"] * mounts])
    boxes = ["Unloaded"] if missile is not None and missile.slow else []
    boxes += ["Charged", *["Unhorsed", "Stunned"] * (horse is not None)]
    boxes += [*["Tired"] * arena.book.fatigue, "Dead"]
    rows = [["To kill", *columns], *rows] if rows else []
    return FigureCard(man.name, side_of(arena, man), lines, boxes, rows)


def modifiers_in_words(book: Rulebook, man: Man) -> list[str]:
    bearing, lines = man.kit.bearing, []
    if bearing.horse is not None:
        lines.append(
            f"Against foot: {book.rider_in_round_1.value:+} in round 1, then {book.rider.value:+}; "
            f"they strike him at {book.against_a_rider.value:+}"
        )
    if bearing.leader:
        lines.append(f"Leader: {book.leader.value:+}, and counts as {man.kit.protection()}")
    if bearing.berserker:
        lines.append(f"Berserker: {book.berserker.value:+}, and counts as {man.kit.protection()}")
    return lines


def numbers_of(arm: Weapon | Missile) -> list[str]:
    if isinstance(arm, Weapon):
        return [f"{arm.name}, class {arm.weapon_class}", *map(str, arm.kills)]
    ranges = "/".join(inches(arm.limit(band)) for band in range(len(BANDS)))
    return [f"{arm.name}, {ranges}", *map(bands, arm.kills)]
