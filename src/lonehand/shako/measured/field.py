"""The field that answers by geometry."""

from lonehand.core.places import Place
from lonehand.core.referee import Referee
from lonehand.core.sides import Piece
from lonehand.core.tolerance import within
from lonehand.shako.field import DONE, Field, Footing, March, Pace, Shot
from lonehand.shako.intentions import Advanced, Charged, Goal, Quarry, Refuge, TookCover
from lonehand.shako.measured import advances, charges, cover, fire, ranks, retreats
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import Stride, make
from lonehand.shako.measured.offers import Offers, read_march
from lonehand.shako.rulebook import Length
from lonehand.shako.soldiers import Activation, Soldier


class MeasuredField(Field):
    def __init__(self, board: Board) -> None:
        super().__init__(knows_places=True)
        self.board = board

    def clone(self, men: list[Soldier]) -> "MeasuredField":
        board = self.board
        spots: list[Spot] = []
        for spot in board.spots:
            twin = Spot(men[spot.man.id], spot.x, spot.y)
            twin.began_x, twin.began_y = spot.began_x, spot.began_y
            spots.append(twin)
        return MeasuredField(Board(board.land, board.nooks, spots))

    def place(self, pieces: list[Piece]) -> None:
        for spot in self.board.spots:
            pieces[spot.man.id].place(spot.x, spot.y, spot.radius)

    def new_turn(self) -> None:
        self.board.new_turn()

    def recount(self) -> None:
        self.board.recount()

    def near(
        self, man: Soldier, others: list[Soldier], reach: Length, in_sight: bool, referee: Referee
    ) -> list[Soldier]:
        board = self.board
        spot = board.spot(man)
        return [
            other
            for other in others
            if within(spot.gap_to(board.spot(other)), reach.mm)
            and (not in_sight or board.land.sees(spot, board.spot(other)))
        ]

    def enemy_within(self, man: Soldier, reach: Length, referee: Referee) -> bool:
        spot = self.board.spot(man)
        return any(within(spot.gap_to(enemy), reach.mm) for enemy in self.board.enemies(man))

    def nearest_the_enemy(self, men: list[Soldier], referee: Referee) -> Soldier:
        return self.board.nearest_the_enemy(men, referee)

    def touching(self, men: list[Soldier], referee: Referee) -> list[list[Soldier]]:
        return ranks.touching(self.board, men)

    def footing(
        self, attacker: Soldier, defender: Soldier, free_hack: bool, referee: Referee
    ) -> Footing:
        return self.footing_at(self.board.spot(attacker), self.board.spot(defender), free_hack)

    def footing_at(self, one: Spot, other: Spot, free_hack: bool) -> Footing:
        """For an attacker and a defender who stand, or might stand, in these places."""
        board, land, footing = self.board, self.board.land, Footing()
        footing.attacker_higher = land.is_higher(one, other)
        footing.defender_higher = land.is_higher(other, one)
        footing.obstacle = land.defends_an_obstacle(other, one)
        footing.broken = land.is_rough(one) or land.is_rough(other)
        footing.ambush = not free_hack and land.is_hidden(
            board.spot_at_first(one.man), board.spot_at_first(other.man)
        )
        return footing

    def shots(self, shooter: Soldier, referee: Referee) -> list[Shot]:
        return fire.shots(self.board, self.board.spot(shooter))

    def volleys(self, shooters: list[Soldier], referee: Referee) -> list[list[Shot]]:
        return fire.volleys(self.board, [self.board.spot(man) for man in shooters])

    def closest_shot(self, shooter: Soldier, referee: Referee) -> list[Shot]:
        shots = self.shots(shooter, referee)
        if len(shots) < 2:
            return shots
        targets = [shot.target for shot in shots]
        return [shots[targets.index(self.board.closest(shooter, targets, referee))]]

    def closest_volley(self, shooters: list[Soldier], referee: Referee) -> list[Shot]:
        return fire.closest_volley(self.board, [self.board.spot(man) for man in shooters])

    def recoil(self, loser: Soldier, winner: Soldier, referee: Referee) -> str:
        return retreats.recoil(self.board, loser, winner, referee)

    def flee(self, man: Soldier, so_many: int, referee: Referee) -> str:
        for _ in range(so_many):
            how = retreats.flee(self.board, man, referee)
            if how != DONE:
                return how
        return DONE

    def paces(self, act: Activation, goals: list[Place]) -> list[Pace]:
        return Offers(self.board, act, goals).all()

    def read_pace(self, act: Activation, verb: str, rest: str, goals: list[Place]) -> Pace:
        return Offers(self.board, act, goals).read(verb, rest)

    def read_march(self, acts: list[Activation], rest: str) -> March:
        return read_march(self.board, acts, rest)

    def go(self, act: Activation, pace: Pace, referee: Referee) -> None:
        assert isinstance(pace, Stride)
        make(self.board, act, pace, referee)

    def regroup(self, acts: list[Activation], referee: Referee) -> None:
        ranks.regroup(self.board, acts, referee)

    def charge(self, act: Activation, quarry: Quarry, referee: Referee) -> Charged:
        return charges.charge(self.board, act, quarry, referee)

    def advance(self, act: Activation, goals: list[Goal], referee: Referee) -> Advanced:
        return advances.advance(self.board, [act], goals, referee)

    def march(self, acts: list[Activation], goals: list[Goal], referee: Referee) -> Advanced:
        return advances.march(self.board, acts, goals, referee)

    def take_cover(
        self, act: Activation, refuge: Refuge, more_to_do: bool, referee: Referee
    ) -> TookCover:
        return cover.take_cover(self.board, act, refuge, referee)
