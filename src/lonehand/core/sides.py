"""The sides of a game and their figures, as far as objectives and simulations need to know them."""

from typing import Final

from lonehand.core.memory import Memory
from lonehand.core.referee import Referee

MOST_FIGURES: Final = 500


class Piece:
    """A figure. He is `free` if he stands and is in no fight. On a real table he is not `placed`."""

    def __init__(self, id: int, name: str, side: int, in_play: bool, free: bool) -> None:
        self.id = id
        self.name = name
        self.side = side
        self.in_play = in_play
        self.free = free
        self.placed = False
        self.x = 0.0
        self.y = 0.0
        self.radius = 0.0

    def place(self, x: float, y: float, radius: float) -> None:
        self.placed = True
        self.x = x
        self.y = y
        self.radius = radius


class Outfit:
    """What a figure wears and carries, by name."""

    def __init__(self, weapons: list[str], armor: str, leader: bool) -> None:
        self.weapons = weapons
        self.armor = armor
        self.leader = leader


class Sides:
    def sides(self) -> list[str]:
        raise NotImplementedError

    def in_play(self, side: int) -> bool:
        raise NotImplementedError

    def pieces(self) -> list[Piece]:
        """Every figure, by id. One who is out of play keeps his last place."""
        raise NotImplementedError

    def outfit(self, figure: int) -> Outfit:
        raise NotImplementedError

    def memory(self) -> Memory | None:
        """What the player has said of the table, if it is a real one."""
        return None

    def score(self, side: int) -> int:
        """What decides a game that reaches its turn limit."""
        raise NotImplementedError

    def march_off(self, figure: int, referee: Referee) -> None:
        """He leaves the table of his own will. Needed only where a side has several figures."""
        raise NotImplementedError
