"""The mustered men, from whom each game of a scenario starts."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.asked.field import AskedField
from lonehand.chainmail.battle.sides import Side
from lonehand.chainmail.field import Field, Gate
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.measured.atlas import OPENING_PAGES, Atlas
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.opening import Opening
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import NOBODY, Man
from lonehand.chainmail.rulebook import Rulebook
from lonehand.chainmail.troops import Troop
from lonehand.core.dice import SET_UP, Luck
from lonehand.core.memory import Memory
from lonehand.core.terrain import Table
from lonehand.core.umpire import Zone
from lonehand.core.wording import the

LOTS: Final = 1
"""Places are drawn apart from kits, so that a seed gives the same kits either way."""


class Recruit:
    """`kits` are those that he may be given. `comrade` is the other man of his unit."""

    def __init__(self, name: str, troop: Troop, kits: list[Kit], radius: float) -> None:
        self.name = name
        self.troop = troop
        self.kits = kits
        self.radius = radius
        self.side = NOBODY
        self.comrade: Recruit | None = None
        self.x = 0.0
        self.y = 0.0
        self.facing: tuple[float, float] | None = None

    def is_mounted(self) -> bool:
        return self.kits[0].bearing.horse is not None


class Lineup:
    """Names are the same in every game. Kits left open, and places by lot, vary with the seed."""

    def __init__(
        self, book: Rulebook, table: Table | None, recruits: list[Recruit], notes: list[str]
    ) -> None:
        self.book = book
        self.table = table
        self.recruits = recruits
        self.notes = notes
        self.armies: list[Side] = []
        self.zones: list[Zone] = []
        self.atlas = Atlas()
        self._opening_atlas = Atlas(OPENING_PAGES)
        self._opening: Opening | None = None

    def start(self, seed: int) -> Arena:
        kits = self.kits(seed)
        men = [enlisted(self.book, at, each, kits[at]) for at, each in enumerate(self.recruits)]
        return Arena(self.book, men, self._field(men, seed), self.armies, self.gates())

    def gates(self) -> list[Gate]:
        """All shut. At a real table, a castle is taken to have one."""
        if self.table is None:
            return [Gate(0, "the gate", 0, False)] if any(s.castle for s in self.armies) else []
        return [Gate(at, the(gate.name), 0, False) for at, gate in enumerate(self.table.gates)]

    def kits(self, seed: int) -> list[Kit]:
        luck = Luck(seed, SET_UP)
        kits: list[Kit] = []
        for recruit in self.recruits:
            kits.append(self._kit_for(recruit, kits, luck))
        return kits

    def _kit_for(self, recruit: Recruit, given: list[Kit], luck: Luck) -> Kit:
        """10.1: kit varies within the type, and the men of one unit differ."""
        kits = recruit.kits
        comrade = recruit.comrade
        if comrade is not None and len(kits) > 1:
            place = self._place_of(comrade)
            if place < len(given) or len(comrade.kits) == 1:
                other = given[place] if place < len(given) else comrade.kits[0]
                kits = [kit for kit in kits if kit.weapon is not other.weapon] or kits
        return kits[luck.below(len(kits))]

    def _place_of(self, recruit: Recruit) -> int:
        place = 0
        while self.recruits[place] is not recruit:
            place += 1
        return place

    def _by_lot(self, seed: int) -> list[Recruit]:
        """R18: whose place each man takes. It is drawn among those with bases like his own."""
        luck = Luck(seed, SET_UP)
        luck.seek(LOTS, 0)
        left = list(self.recruits)
        drawn: list[Recruit] = []
        for recruit in self.recruits:
            fitting = [
                other
                for other in left
                if other.radius == recruit.radius and other.is_mounted() == recruit.is_mounted()
            ]
            drawn.append(fitting[luck.below(len(fitting))])
            left.remove(drawn[-1])
        return drawn

    def _field(self, men: list[Man], seed: int) -> Field:
        table = self.table
        if table is None:
            return AskedField(self.book, men, Memory())
        if self.book.places_by_lot:
            return MeasuredField(self._board(table, men, self._by_lot(seed)))
        if self.armies:
            return MeasuredField(self._board(table, men, self.recruits))
        if self._opening is None:
            self._opening = Opening(self._board(table, [man.clone() for man in men], self.recruits))
        board = self._board(table, men, self.recruits)
        board.atlas = self._opening_atlas
        return MeasuredField(board, self._opening)

    def _board(self, table: Table, men: list[Man], places: list[Recruit]) -> Board:
        spots: list[Spot] = []
        for man in men:
            recruit = places[man.id]
            dx, dy = recruit.facing or (0.0, -1.0)
            ways = table.ways(recruit.radius, man.kit.bearing.horse is not None)
            spots.append(Spot(man, ways, recruit.x, recruit.y, dx, dy))
            if recruit.facing is None:
                spots[-1].face(table.width / 2.0, table.depth / 2.0)
        return Board(self.book, table, self.atlas, spots, [])


def enlisted(book: Rulebook, number: int, recruit: Recruit, kit: Kit) -> Man:
    man = Man(number, recruit.name, recruit.troop, kit)
    if not kit.plain:
        man.troop = book.riding(man.kind, kit.bearing.horse)
    if recruit.side != NOBODY:
        man.side = recruit.side
    return man
