"""What is drawn round a figure: his reach, his range bands and a Leader's zone."""

from math import cos, sin, tau

from lonehand.core.desk import Outline
from lonehand.core.shapes import Point
from lonehand.core.wording import millimetres
from lonehand.shako.battle import Battle
from lonehand.shako.command import can_command, command_range
from lonehand.shako.desk.supposing import board_of
from lonehand.shako.field import UNASKED
from lonehand.shako.measured.mover import mover_of
from lonehand.shako.soldiers import Activation, Soldier

RAYS = [(cos(tau * at / 120), sin(tau * at / 120)) for at in range(120)]


def ring(battle: Battle, man: Soldier, reach: float) -> list[Point]:
    """A base that touches it is within `reach` of his (1.7). It keeps to the table."""
    board = board_of(battle)
    spot, table = board.spot(man), board.table
    far = spot.radius + reach
    points = [(spot.x + dx * far, spot.y + dy * far) for dx, dy in RAYS]
    return [
        (round(min(max(x, 0.0), table.width), 1), round(min(max(y, 0.0), table.depth), 1))
        for x, y in points
    ]


def command_zones(battle: Battle, men: list[Soldier]) -> list[Outline]:
    zones = []
    for leader in filter(can_command, men):
        reach = command_range(battle, leader, UNASKED)
        label = f"{leader.name}'s command: {reach.words}, in sight"
        zones.append(Outline("command", label, ring(battle, leader, reach.mm)))
    return zones


def range_bands(battle: Battle, man: Soldier) -> list[Outline]:
    firearm = man.profile.firearm
    assert firearm is not None
    return [
        Outline("range", f"{band.value:+} {band.reason}", ring(battle, man, firearm.band.mm * at))
        for at, band in enumerate(firearm.bands, start=1)
    ]


def reach_of(battle: Battle, act: Activation) -> Outline:
    """Where one move can take the centre of his base. Friends do not bound it (5.6)."""
    mover = mover_of(board_of(battle), act, into_contact=True)
    mover.ignoring = battle.friends_of(act.man)
    ends = [mover.straight(dx, dy, mover.stick) for dx, dy in RAYS]
    points = [(round(end.x, 1), round(end.y, 1)) for end in ends]
    return Outline("move", f"One move: {millimetres(mover.stick)}", points)
