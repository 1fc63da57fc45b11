"""The field that answers by asking. No place is ever known."""

from lonehand.core.errors import Refused
from lonehand.core.memory import Memory
from lonehand.core.places import Place
from lonehand.core.referee import Referee
from lonehand.shako.asked import charges, marksmen, moves, places, retreats, shots
from lonehand.shako.asked.table import RealTable
from lonehand.shako.field import Field, Footing, Pace, Shot
from lonehand.shako.intentions import Advanced, Charged, Goal, Quarry, Refuge, TookCover
from lonehand.shako.rulebook import Length
from lonehand.shako.soldiers import Activation, Soldier


class AskedField(Field):
    """A question's `intention` holds the arguments of the call that asks it."""

    def __init__(self, table: RealTable) -> None:
        super().__init__(knows_places=False)
        self.table = table

    def clone(self, men: list[Soldier]) -> "AskedField":
        return AskedField(RealTable(self.table.book, men, self.table.memory.clone()))

    def memory(self) -> Memory | None:
        return self.table.memory

    def new_turn(self) -> None:
        places.note_the_fights(self.table)
        self.table.memory.doubt(marksmen.THIS_TURN)

    def new_step(self, side: int) -> None:
        self.table.allow_for_his_moves(side)

    def near(
        self, man: Soldier, others: list[Soldier], reach: Length, in_sight: bool, referee: Referee
    ) -> list[Soldier]:
        return places.near(self.table, man, others, reach, in_sight, referee)

    def enemy_within(self, man: Soldier, reach: Length, referee: Referee) -> bool:
        return places.enemy_within(self.table, man, reach, referee)

    def nearest_the_enemy(self, men: list[Soldier], referee: Referee) -> Soldier:
        return places.nearest_the_enemy(self.table, men, referee)

    def touching(self, men: list[Soldier], referee: Referee) -> list[list[Soldier]]:
        group = places.largest_group(self.table, men, referee)
        return [group] if group else []

    def footing(
        self, attacker: Soldier, defender: Soldier, free_hack: bool, referee: Referee
    ) -> Footing:
        return places.footing(self.table, attacker, defender, free_hack, referee)

    def shots(self, shooter: Soldier, referee: Referee) -> list[Shot]:
        return shots.line_up(self.table, [shooter], False, referee)

    def volleys(self, shooters: list[Soldier], referee: Referee) -> list[list[Shot]]:
        volley = shots.line_up(self.table, shooters, False, referee)
        return [volley] if volley else []

    def closest_shot(self, shooter: Soldier, referee: Referee) -> list[Shot]:
        return shots.line_up(self.table, [shooter], True, referee)

    def closest_volley(self, shooters: list[Soldier], referee: Referee) -> list[Shot]:
        return shots.line_up(self.table, shooters, True, referee)

    def recoil(self, loser: Soldier, winner: Soldier, referee: Referee) -> str:
        return retreats.recoil(self.table, loser, winner, referee)

    def flee(self, man: Soldier, so_many: int, referee: Referee) -> str:
        return retreats.flee(self.table, man, so_many, referee)

    def paces(self, act: Activation, goals: list[Place]) -> list[Pace]:
        return [Pace("move", act.book.move_cost)]

    def read_pace(self, act: Activation, verb: str, rest: str, goals: list[Place]) -> Pace:
        if verb != "move":
            raise Refused('at a real table, type "move" and move the figure yourself.')
        return self.paces(act, goals)[0]

    def go(self, act: Activation, pace: Pace, referee: Referee) -> None:
        retreats.change_contact(self.table, act.man, [], referee, moves=True)
        act.pay_for_move(pace.cost)

    def regroup(self, acts: list[Activation], referee: Referee) -> None:
        moves.regroup(self.table, acts, referee)

    def charge(self, act: Activation, quarry: Quarry, referee: Referee) -> Charged:
        return charges.charge(self.table, act, quarry, referee)

    def advance(self, act: Activation, goals: list[Goal], referee: Referee) -> Advanced:
        return moves.advance(self.table, act, goals, referee)

    def march(self, acts: list[Activation], goals: list[Goal], referee: Referee) -> Advanced:
        return moves.march(self.table, acts, goals, referee)

    def take_cover(
        self, act: Activation, refuge: Refuge, more_to_do: bool, referee: Referee
    ) -> TookCover:
        return moves.take_cover(self.table, act, refuge, more_to_do, referee)


def table_of(field: Field) -> RealTable:
    assert isinstance(field, AskedField)
    return field.table
