"""Chainmail in the scenario editor."""

from typing import Any

from lonehand.chainmail.desk.looks import look_in
from lonehand.chainmail.forces import Forces
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.muster import MusterRoll
from lonehand.chainmail.recruits import Lineup, Recruit
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.errors import Place
from lonehand.core.options import Value
from lonehand.core.ruleset import Tables
from lonehand.core.surveyor import Base, Faults, Finding, Palette, Party, Roll, Size, Standing
from lonehand.core.terrain import Table
from lonehand.core.wording import inches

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
            effects={kind: effects_of(row) for kind, row in tables["terrain"].items()},
            bases=[Base("a base", book.base)],
            span=40 * book.base,
            depth_to_deploy=0,
            troops=[*troops, *(each for each in book.leavers if f"{each}s" not in book.leavers)],
        )

    def roll(
        self,
        tables: Tables,
        options: dict[str, Value],
        table: Table,
        forces: Forces,
        faults: Faults,
    ) -> Roll:
        book = Rulebook(tables, options)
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


def standing(man: Recruit, side: int, kit: Kit, entry: Place | None, table: Table) -> Standing:
    arms = write_kit(kit) if len(man.kits) == 1 else "kit picked by the seed"
    facing = man.facing or (table.width / 2 - man.x, table.depth / 2 - man.y)
    profile, look = f"{man.troop.name}: {arms}", look_in(kit, bow_in_hand=False)
    return Standing(entry, man.name, profile, side, man.x, man.y, man.radius, look, facing)


def effects_of(row: dict[str, Any]) -> str:
    speed, crossing = row.get("speed", 1), row.get("crossing", 0)
    moving = ["Half speed" if speed == 0.5 else f"{speed:.0%} of a move"] if speed < 1 else []
    moving += [f"{inches(crossing)} of a move to cross"] if crossing else []
    words = "; ".join([*moving, "no charge"]) if moving else "Open ground"
    sight = "Blocks sight, and gives cover" if row.get("opaque") else "Hides nobody; no cover"
    return f"{'Impassable' if row.get('solid') else words}. {sight}."
