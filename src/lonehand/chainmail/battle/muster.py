"""From a scenario's squads to the sides on the field (R19)."""

from collections import Counter

from lonehand.chainmail.armory import Armory
from lonehand.chainmail.battle.sides import Side
from lonehand.chainmail.forces import Figures, Forces
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.kit_text import read_kit, troop_for
from lonehand.chainmail.muster import heading_of, kits_for, radius_of, usual_kits
from lonehand.chainmail.recruits import Lineup, Recruit
from lonehand.chainmail.rulebook import Rulebook
from lonehand.chainmail.troops import Troop
from lonehand.core import names
from lonehand.core.deployment import Deployment, Drill, Footprint
from lonehand.core.errors import BadInput, at
from lonehand.core.events import Briefing, Event
from lonehand.core.grounds import Grounds
from lonehand.core.squads import SquadRoll
from lonehand.core.surveyor import STRICT, Faults
from lonehand.core.terrain import Table
from lonehand.core.wording import inches, listed

AWAY_FROM = {"bottom": (0.0, -1.0), "top": (0.0, 1.0), "left": (1.0, 0.0), "right": (-1.0, 0.0)}


def muster_sides(book: Rulebook, table: Table | None, forces: Forces) -> Lineup:
    grounds = None if table is None else Grounds(Deployment(drill_of(book), table, 1.0))
    roll = SidesRoll(book, grounds, forces, STRICT)
    roll.call()
    lineup = Lineup(book, table, roll.recruits, [])
    lineup.armies = [
        Side(name, s.castle) for name, s in zip(roll.sides, forces.squads, strict=True)
    ]
    lineup.zones = [] if grounds is None else grounds.zones()
    return lineup


def drill_of(book: Rulebook) -> Drill:
    """Men who are given no place stand a base apart."""
    return Drill("inches", book.deployment, inches(book.deployment), book.base, "R19", "R19")


class SidesRoll(SquadRoll[Figures]):
    def __init__(
        self, book: Rulebook, grounds: Grounds | None, forces: Forces, faults: Faults
    ) -> None:
        super().__init__(forces.squads, grounds, faults)
        self.book = book
        self.recruits: list[Recruit] = []
        self._forces = forces

    def call(self) -> None:
        """Each faces away from his side's edge, unless the scenario turns him."""
        if self._forces.men or self._forces.units:
            cause = (
                "list the men under [[squads]] for a battle, or else under [[men]] and [[units]]."
            )
            self.faults.add(cause, ("men" if self._forces.men else "units",))
        super().call()
        if self._grounds is not None:
            for number, spot in self._grounds.deployment.spots.items():
                recruit = self.recruits[number]
                recruit.x, recruit.y = spot.x, spot.y
                recruit.facing = recruit.facing or AWAY_FROM[self._grounds.edges[spot.side]]

    def enlist(self, entry: Figures, men: list[Footprint]) -> None:
        troop, kits = troop_and_kits(self.book, entry)
        radius = radius_of(self.book, entry.base)
        for man in men:
            recruit = Recruit(man.name, troop, kits, radius)
            recruit.side = man.side
            recruit.facing = None if entry.facing is None else heading_of(entry.facing)
            man.radius, man.mounted = radius, recruit.is_mounted()
            self.recruits.append(recruit)


def troop_and_kits(book: Armory, entry: Figures) -> tuple[Troop, list[Kit]]:
    """With no kit, he may have any that is usual for his type. With no type, see R17."""
    if entry.profile is not None:
        if entry.troop is not None or entry.kit is not None:
            raise BadInput('give either a "profile", or a "troop" and a "kit".')
        with at("profile"):
            troop, kit = split_profile(book, entry.profile)
            return troop, kits_for(book, troop, kit) if kit else usual_kits(book, troop)
    if entry.troop is None:
        if entry.kit is None:
            raise BadInput('give a "troop", such as "heavy foot", and if you like a "kit".')
        with at("kit"):
            found = read_kit(book, entry.kit)
        return troop_for(book, found), [found]
    with at("troop"):
        troop = book.troop(entry.troop)
    with at("kit"):
        return troop, (
            usual_kits(book, troop) if entry.kit is None else kits_for(book, troop, entry.kit)
        )


def split_profile(book: Armory, profile: str) -> tuple[Troop, str]:
    """The troop type that it begins with, and the kit that follows, if any does."""
    troop, _, kit = profile.replace(":", ",").replace(";", ",").partition(",")
    if not names.plain(troop) or names.plain(troop) in book.items:
        raise BadInput('begin with the troop type, as in "heavy foot, chain, sword, shield".')
    try:
        return book.troop(troop.strip()), kit.strip() if names.plain(kit) else ""
    except BadInput as error:
        raise BadInput(f"{error.cause} A profile begins with the troop type.") from None


def strength(troops: list[Troop]) -> str:
    kinds = Counter(troop.name for troop in troops)
    men = "one man" if len(troops) == 1 else f"{len(troops)} men"
    return f"{men} ({', '.join(f'{kind} {count}' for kind, count in kinds.items())})"


def briefing_of(lineup: Lineup) -> list[Event]:
    notes: list[Event] = []
    for number, side in enumerate(lineup.armies):
        troops = [recruit.troop for recruit in lineup.recruits if recruit.side == number]
        notes.append(Briefing(f"{side.name}: {strength(troops)}.", rule="R19"))
    castles = [side.name for side in lineup.armies if side.castle]
    if castles and lineup.book.morale:
        note = f"Defending a castle, and so never testing morale: {listed(castles)}."
        notes.append(Briefing(note, rule="8.8"))
    return notes
