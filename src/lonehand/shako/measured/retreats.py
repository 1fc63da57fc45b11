"""Moves that nobody chooses: a recoil (6.5, R6) and flight (10.3, 10.4, R7)."""

from typing import Final

from lonehand.core.compass import fan, heading, turned
from lonehand.core.geometry import point_to_segment, through_circle
from lonehand.core.places import ANY_EDGE, edge_point
from lonehand.core.referee import Referee
from lonehand.core.tolerance import HAIR, short_of, within
from lonehand.shako.field import CUT_OFF, DONE, NO_ROOM, OFF_THE_TABLE
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import BRINK, NOT_WORTH_IT, Mover, Stride
from lonehand.shako.soldiers import Soldier

VEERS: Final = fan(6)
ROUND_TERRAIN: Final = 4
"""Only an enemy turns him further than this: he does not run along a river's bank."""


def recoil(board: Board, loser: Soldier, winner: Soldier, referee: Referee) -> str:
    spot, other = board.spot(loser), board.spot(winner)
    dx, dy = heading(other.x, other.y, spot.x, spot.y)
    length, blocked = 2.0 * spot.radius, False
    for each in board.spots:
        ahead = (each.x - spot.x) * dx + (each.y - spot.y) * dy
        if each.man.in_play and each is not spot and ahead > HAIR:
            apart = spot.radius + each.radius
            enter, leave = through_circle(spot.x, spot.y, dx, dy, each.x, each.y, apart)
            if short_of(enter, length) and leave - enter > BRINK:
                length = max(enter, 0.0)
                blocked = each.man.side == loser.side or each.man in loser.foes or each.man.fallen
    room = board.table.ways(spot.radius).room(spot.x, spot.y, dx, dy, length)
    if short_of(room, length):
        return OFF_THE_TABLE if runs_off(board, spot, dx, dy, room) else NO_ROOM
    if blocked:
        return NO_ROOM
    x, y = spot.x + dx * length, spot.y + dy * length
    board.put(loser, x, y, "recoils", winner, None, "6.5", referee)
    return DONE


def runs_off(board: Board, spot: Spot, dx: float, dy: float, length: float) -> bool:
    """Would a little more of this move take his base over the table's edge?"""
    further = length + NOT_WORTH_IT
    return not board.table.holds(spot.x + dx * further, spot.y + dy * further, spot.radius)


def flee(board: Board, man: Soldier, referee: Referee) -> str:
    spot, table = board.spot(man), board.table
    mover = Mover(board, spot, board.book.crawl_cost, 0.0)
    x, y = edge_point(ANY_EDGE, spot.x, spot.y, spot.radius, table.width, table.depth)
    out_x, out_y = edge_point(ANY_EDGE, spot.x, spot.y, 0.0, table.width, table.depth)
    dx, dy = heading(spot.x, spot.y, out_x, out_y)
    round_a_corner = None if mover.ways.is_clear(spot.x, spot.y, x, y) else mover.toward(x, y, 0.0)
    if round_a_corner is not None:
        dx, dy = heading(spot.x, spot.y, round_a_corner.x, round_a_corner.y)
    cut_off = False
    for steps in VEERS:
        if abs(steps) > ROUND_TERRAIN and not cut_off:
            break
        ux, uy = turned(dx, dy, steps)
        stride = mover.straight(ux, uy, mover.stick)
        if steps == 0 and round_a_corner is not None:
            stride = round_a_corner
        if passes_an_enemy(board, spot, stride, ux, uy):
            cut_off = True
        elif leaves(board, mover, stride, ux, uy):
            return OFF_THE_TABLE
        elif stride.length >= NOT_WORTH_IT:
            board.put(man, stride.x, stride.y, "flees", None, stride.through, "10.3", referee)
            return DONE
    return CUT_OFF if cut_off else DONE


def leaves(board: Board, mover: Mover, stride: Stride, dx: float, dy: float) -> bool:
    """He has come to the edge with some of his stick to spare."""
    stick, length = mover.stick if stride.through is None else mover.broken_stick, stride.uncrowded
    return short_of(length, stick) and runs_off(board, mover.spot, dx, dy, length)


def passes_an_enemy(board: Board, spot: Spot, stride: Stride, dx: float, dy: float) -> bool:
    """He may run from enemies who are near, but may not come near one, or nearer."""
    for enemy in board.enemies(spot.man):
        ahead = (enemy.x - spot.x) * dx + (enemy.y - spot.y) * dy
        if ahead > HAIR and not enemy.man.fallen:
            nearest = point_to_segment(enemy.x, enemy.y, spot.x, spot.y, stride.x, stride.y)
            if within(nearest - spot.radius - enemy.radius, board.book.fleeing_past_an_enemy.mm):
                return True
    return False
