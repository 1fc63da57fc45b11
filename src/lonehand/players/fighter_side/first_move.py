"""Whether a side that has won the dice moves first (1.4)."""

from typing import Final

from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.core.geometry import NEVER
from lonehand.players.fighter_side.outlook import may_charge
from lonehand.players.fighter_side.reckoning import is_shooter

IN_FORCE: Final = 0.7
"""With a smaller share of its men in the charge, the side that moves after it gangs up on them."""


def moves_first(question: FirstMoveQuestion, field: MeasuredField) -> bool:
    board = field.board
    own = [spot for spot in board.living if spot.side == question.side and not is_shooter(spot.man)]
    chargers = 0
    for spot in own:
        foes = board.nearest(spot, NEVER, 2)
        chargers += int(any(may_charge(board, spot, foe.x, foe.y, foe.radius) for foe in foes))
    if chargers > 0 and float(chargers) >= IN_FORCE * float(len(own)):
        question.reason = "his side moves first, to strike first: it can charge in force."
        return True
    few = f"only {chargers} of {len(own)} could charge" if chargers else "it has no charge to make"
    question.reason = f"his side moves {question.later}, to answer the enemy's moves: {few}."
    return False
