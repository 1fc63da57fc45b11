"""Which side moves first (1.4, R19)."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.events import OrderOfMoves, SidesDice
from lonehand.chainmail.men import Man
from lonehand.chainmail.movement import ranked
from lonehand.core.questions import Question
from lonehand.core.referee import Referee


class FirstMoveQuestion(Question[bool]):
    """Will the side that won the dice move first? `man` only stands for it."""

    def __init__(self, arena: Arena, man: Man, sides: int) -> None:
        super().__init__("move first", man.id, man.side)
        self.arena = arena
        self.later = "second" if sides == 2 else "last"

    def options(self) -> list[bool]:
        return [True, False]

    def write(self, answer: bool) -> str:
        return "first" if answer else self.later


def dice_for_first_side(arena: Arena, referee: Referee) -> None:
    """A side's dice are those of its first man, dead or alive."""
    sides = arena.sides_in_play()
    rollers = [arena.all_of(side)[0].id for side in sides]
    dice: dict[int, list[int]] = {}
    by_dice = ranked(rollers, dice, referee)
    order = [arena.men[man].side for man in by_dice]
    if referee.listening:
        referee.tell(SidesDice(list(order), [dice[man] for man in by_dice], rule="1.4"))
    winner = order[0]
    first = referee.ask(FirstMoveQuestion(arena, arena.men_of(winner)[0], len(sides)))
    if referee.listening:
        referee.tell(OrderOfMoves(winner, first, rule="1.4"))
    if not first:
        order.append(order.pop(0))
    if arena.turn == 1:
        referee.moves_first(order[0], order)
    arena.sides_to_move = order[::-1]
