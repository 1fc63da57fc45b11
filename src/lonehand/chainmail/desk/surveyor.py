"""Chainmail in the scenario editor."""

from typing import Any

from lonehand.chainmail.battle.muster import SidesRoll, drill_of
from lonehand.chainmail.desk.looks import look_in
from lonehand.chainmail.forces import Forces
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.muster import MusterRoll
from lonehand.chainmail.recruits import Lineup, Recruit
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.deployment import Deployment
from lonehand.core.errors import Place
from lonehand.core.grounds import Grounds
from lonehand.core.options import Value
from lonehand.core.ruleset import Tables
from lonehand.core.squad_survey import parties_of
from lonehand.core.surveyor import Base, Faults, Finding, Palette, Party, Roll, Size, Standing
from lonehand.core.terrain import Table
from lonehand.core.wording import capital, inches

SIZES = [
    Size(f"{w // 12} x {d // 12} ft", w, d) for w, d in ((48, 36), (36, 24), (24, 24), (72, 48))
]
MOST_WORK = 6000
"""Men to be placed, times the men and pieces that each must keep clear of."""
MOST_POINTS = 600
"""Of terrain, beyond which finding each man a way to the others takes too long."""


class ArenaSurveyor:
    def palette(self, tables: Tables, options: dict[str, Value]) -> Palette:
        book = Rulebook(tables, options)
        troops = dict.fromkeys(troop.name for troop in book.troops.values())
        return Palette(
            forces="units",
            blank={"units": []},
            step=0.5,
            sizes=SIZES,
            effects={kind: effects_of(row, book) for kind, row in tables["terrain"].items()},
            bases=[Base("a base", book.base)],
            span=40 * book.base,
            depth_to_deploy=0,
            troops=list(troops),
            leavers=[each for each in book.leavers if f"{each}s" not in book.leavers],
        )

    def roll(
        self,
        tables: Tables,
        options: dict[str, Value],
        table: Table,
        forces: Forces,
        faults: Faults,
    ) -> Roll:
        book = Rulebook(tables, options, between_sides=bool(forces.squads))
        if forces.squads:
            return roll_of_sides(book, table, forces, faults)
        muster = MusterRoll(book, table, forces, faults)
        muster.call()
        recruits = muster.recruits
        rest = len(recruits) - len(muster.placed)
        points = sum(len(each.shape.capsules) for each in table.features)
        if rest and (
            points > MOST_POINTS or rest * (len(recruits) + len(table.features)) > MOST_WORK
        ):
            text = (
                "The men whom the muster places are not shown or checked: it would take too long."
            )
            faults.found.append(Finding("note", text))
        else:
            muster.place_the_rest()
        kits = Lineup(book, table, recruits, []).kits(0)
        men = [
            standing(man, side, kits[side], muster.entries.get(man), table)
            for side, man in enumerate(recruits)
            if man in muster.placed
        ]
        return Roll([Party(man.name, 1) for man in recruits], men, muster.notes)


def roll_of_sides(book: Rulebook, table: Table, forces: Forces, faults: Faults) -> Roll:
    grounds = Grounds(Deployment(drill_of(book), table, 1.0))
    muster = SidesRoll(book, grounds, forces, faults)
    muster.call()
    kits = Lineup(book, table, muster.recruits, []).kits(0)
    men = [
        standing(man, man.side, kits[number], muster.entries[number], table)
        for number, man in enumerate(muster.recruits)
        if number in grounds.deployment.spots
    ]
    return Roll(parties_of(muster, grounds), men)


def standing(man: Recruit, side: int, kit: Kit, place: Place | None, table: Table) -> Standing:
    entry = {"troop": man.troop.name, "kit": write_kit(kit, man.troop)}
    arms = entry["kit"] if len(man.kits) == 1 else "kit picked by the seed"
    facing = man.facing or (table.width / 2 - man.x, table.depth / 2 - man.y)
    profile, look = f"{man.troop.name}: {arms}", look_in(kit, bow_in_hand=False)
    return Standing(place, man.name, profile, side, man.x, man.y, man.radius, look, facing, entry)


def effects_of(row: dict[str, Any], book: Rulebook) -> str:
    if row.get("gate"):
        return (
            "A wall until a castle's defender opens it, or it takes "
            f"{book.gate_strength} hits of {book.gate_blow} or more on 2d6 (R27, ours)."
        )
    ours = " (R26, ours)" if row.get("raised") or row.get("ladder") else ""
    return f"{capital('; '.join(movement_in(row)))}. {sight_in(row)}{ours}."


def movement_in(row: dict[str, Any]) -> list[str]:
    if row.get("solid"):
        return ["impassable"]
    speed, crossing = row.get("speed", 1), row.get("crossing", 0)
    share = "half speed" if speed == 0.5 else f"{speed:.0%} of a move"
    effects = {
        "reached only by a ladder or stairs": row.get("sheer"),
        "a way up a rampart, on foot": row.get("ladder"),
        share + (" uphill" if row.get("uphill_only") else ""): speed < 1,
        f"{inches(crossing)} of a move to cross": crossing and not row.get("whole_turn"),
        "a whole turn to cross": row.get("whole_turn"),
        "no charge": speed < 1 or crossing or row.get("no_charge"),
        "a way over a river or a stream": row.get("over_water"),
        "a rider who keeps to it goes further": row.get("road"),
    }
    return [words for words, holds in effects.items() if holds] or ["open ground"]


def sight_in(row: dict[str, Any]) -> str:
    if row.get("raised"):
        return "A man on it fights from above, and has cover from below"
    if row.get("opaque"):
        return "Blocks sight, and gives cover"
    return "Hides nobody; " + ("stops indirect fire" if row.get("overhead") else "no cover")
