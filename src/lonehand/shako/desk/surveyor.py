"""The squad game in the scenario editor."""

from typing import Any

from lonehand.core.deployment import Deployment
from lonehand.core.grounds import Grounds, middle
from lonehand.core.options import Value
from lonehand.core.ruleset import Tables
from lonehand.core.squad_survey import parties_of
from lonehand.core.surveyor import Base, Faults, Finding, Palette, Roll, Size, Standing
from lonehand.core.terrain import Table
from lonehand.core.umpire import Zone
from lonehand.core.wording import capital
from lonehand.shako.desk.looks import look_before_play
from lonehand.shako.forces import Forces
from lonehand.shako.muster import MusterRoll, drill_of, unenforced
from lonehand.shako.profile_text import on_his_card
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.sheets import effects
from lonehand.shako.soldiers import Soldier

MORE_SIZES = [
    Size("3 x 2 ft", 900, 600),
    Size("4 x 4 ft", 1200, 1200),
    Size("6 x 4 ft", 1800, 1200),
]


class SquadSurveyor:
    def palette(self, tables: Tables, options: dict[str, Value]) -> Palette:
        book = Rulebook(tables, options)
        sizes = [
            Size(
                f"{row['table']} mm square, for {scale}",
                row["table"],
                row["table"],
                {"scale": scale},
            )
            for scale, row in tables["scales"].items()
        ]
        more = [
            Size(f"{e.label}, for 28mm", e.width, e.depth, {"scale": "28mm"}) for e in MORE_SIZES
        ]
        return Palette(
            forces="squads",
            blank={"squads": [{"name": name, "figures": []} for name in ("British", "French")]},
            step=5,
            sizes=sizes + more,
            effects={kind: effects_of(row) for kind, row in tables["terrain"].items()},
            bases=[Base("a foot base", book.foot_base), Base("a horse's base", book.horse_base)],
            span=tables["scales"][options["scale"]]["table"],
            depth_to_deploy=book.deployment.mm,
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
        grounds = Grounds(Deployment(drill_of(book), table, 1.0))
        muster = MusterRoll(book, grounds, forces, faults)
        muster.call()
        roll, spots = Roll(), grounds.deployment.spots
        for man in muster.men:
            if spot := spots.get(man.id):
                card, look = on_his_card(man.profile), look_before_play(man)
                entry = muster.entries[man.id]
                roll.men.append(
                    Standing(entry, man.name, card, man.side, spot.x, spot.y, spot.radius, look)
                )
        roll.sides = parties_of(muster, grounds)
        for side, (party, zone) in enumerate(zip(roll.sides, grounds.zones(), strict=True)):
            squad = [man for man in muster.men if man.side == side]
            prices = [man.profile.points for man in squad if man.profile.points is not None]
            party.points = sum(prices) if squad and len(prices) == len(squad) else None
            faults.found += leaderless(muster, squad, zone)
        for note, man in unenforced(book, muster.men):
            point = (spots[man.id].x, spots[man.id].y) if man.id in spots else None
            faults.found.append(Finding("note", note, muster.entries[man.id], point))
        return roll


def effects_of(row: dict[str, Any]) -> str:
    lacks = "" if row.get("cover") else " No cover."
    lacks += "" if any(map(row.get, ("opaque", "trees", "hill"))) else " Does not block sight."
    return f"{capital(effects(row) or 'open ground')}.{lacks}"


def leaderless(muster: MusterRoll, squad: list[Soldier], zone: Zone) -> list[Finding]:
    if not squad or any(man.profile.leader for man in squad):
        return []
    side = squad[0].side
    nco = next((man for man in squad if man.profile.nco), None)
    lack = f"{nco.name} will lead (R10)" if nco else "nobody has a Leader's bonus or group orders"
    text = f"{muster.sides[side]}: no Leader, though the book asks for one (2.5), so {lack}."
    point = middle((zone.left, zone.top, zone.right, zone.bottom))
    return [Finding("warning", text, ("squads", side), point)]
