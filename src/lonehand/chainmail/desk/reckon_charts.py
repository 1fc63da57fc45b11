"""Weapon against armor: a duel in each cell."""

from functools import partial

from lonehand.chainmail.arms import Arm, Weapon
from lonehand.chainmail.bearing import Horse
from lonehand.chainmail.desk.reckon_duel import SPARES_AND_SHOTS, Meeting, carry_more
from lonehand.chainmail.desk.reckon_kits import write_duellist
from lonehand.chainmail.duel_report import every_opponent
from lonehand.chainmail.kit import Kit, packed
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.options import Notes
from lonehand.core.reckoner import Cell, Chart, Remark, cited, odds
from lonehand.core.wording import a

ENDS = ("Defender favored", "Attacker favored")
TWO_HANDED = (
    "A two-handed weapon leaves no hand for a shield. The attacker goes without his, and a dash "
    "marks a defender who could not have one."
)


def protections(book: Rulebook) -> dict[str, Kit]:
    """A man for each armor column, by the column's name."""
    kits = every_opponent(book)[book.weapons[0].name]
    bare = f"{book.armors[0].name} + "
    return {kit.protection(" + ").removeprefix(bare): kit for kit in kits if kit}


def against_everyone(meeting: Meeting, notes: Notes, attacker: Kit) -> Chart:
    foes = every_opponent(meeting.book)
    remarks = [Remark(meeting.in_words([attacker]))]
    remarks += [Remark(SPARES_AND_SHOTS)] if carry_more([attacker]) else []
    remarks.append(cited(notes, "A dash: that weapon leaves no hand for a shield.", "A14"))
    return Chart(
        f"The attacker's chance of winning with {write_duellist(attacker)}",
        "Defender's weapon",
        "Defender's armor",
        list(foes),
        list(protections(meeting.book)),
        [partial(cell, meeting, attacker, foe) for row in foes.values() for foe in row],
        "contest",
        ENDS,
        remarks,
        opens="duel",
    )


def every_weapon(
    meeting: Meeting, notes: Notes, armor: str, horse: Horse | None, foes_weapon: str
) -> Chart:
    book = meeting.book
    worn, foes = protections(book), every_opponent(book)[foes_weapon]
    weapons = book.weapons + (book.mounted_weapons if horse else [])
    kits = [armed_with(worn[armor], horse, weapon) for weapon in weapons]
    mounted = f"on {a(horse.described())}, " if horse else ""
    return Chart(
        f"The attacker's chance of winning with {worn[armor].protection()}, "
        f"{mounted}against the {foes_weapon}",
        "Attacker's weapon",
        "Defender's armor",
        [weapon.name for weapon in weapons],
        list(worn),
        [partial(cell, meeting, kit, foe) for kit in kits for foe in foes],
        "contest",
        ENDS,
        [Remark(meeting.in_words(kits)), cited(notes, TWO_HANDED, "A14")],
        opens="duel",
        marks_best=True,
    )


def armed_with(worn: Kit, horse: Horse | None, weapon: Weapon) -> Kit:
    arms: list[Arm] = [weapon] if worn.shield is None else [weapon, worn.shield]
    return packed(worn.bearing.riding(horse), arms)


def cell(meeting: Meeting, attacker: Kit, defender: Kit | None) -> Cell | None:
    if defender is None:
        return None
    wins, _ = meeting.chances(attacker, defender)
    kits = {"attacker": write_duellist(attacker), "defender": write_duellist(defender)}
    return Cell(odds("attacker", "Attacker wins", wins, "attacker"), values=kits)
