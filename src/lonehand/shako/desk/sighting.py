"""Why a man cannot shoot at an enemy, from the tests that decide it."""

from lonehand.core.shapes import Point
from lonehand.core.tolerance import told_apart
from lonehand.core.wording import listed
from lonehand.shako.measured import fire
from lonehand.shako.measured.board import Board
from lonehand.shako.soldiers import Soldier


def barred(board: Board, man: Soldier, foe: Soldier) -> tuple[str, list[Point]]:
    """What range and sight have against the shot, if anything, and the line if that is blocked."""
    shooter, target, firearm = board.spot(man), board.spot(foe), man.profile.firearm
    assert firearm is not None
    bar = fire.bar_to(board, shooter, target, firearm.range)
    line = [(shooter.x, shooter.y), (target.x, target.y)]
    if bar == fire.ENGAGED:
        return f"{foe.name} is in hand-to-hand (7.7)", []
    if bar == fire.OUT_OF_RANGE:
        away, reach = told_apart(shooter.gap_to(target), firearm.range)
        away, reach = away.removesuffix(".0"), reach.removesuffix(".0")
        return (
            f"{foe.name} is {away} mm away, and {man.name}'s {firearm.name} carries {reach} mm (7.2)",
            [],
        )
    if screen := fire.screen_between(board, shooter, target):
        return f"{screen.man.name} is in {man.name}'s line of fire (7.7)", line
    if bar == fire.HIDDEN:
        hiding = board.land.in_the_way(shooter, target)
        rule = "5.9" if hiding[0].trees else "R3" if hiding[0].hill else "5.8"
        names = listed(list(dict.fromkeys(each.name for each in hiding)))
        return f"{foe.name} is hidden from {man.name} by {names} ({rule})", line
    return "", []


def no_shot(board: Board, men: list[Soldier], foe: Soldier) -> tuple[str, list[Point]]:
    """For one man, or a volley: all must have the shot, and one must be free to pick it (R9)."""
    for man in men:
        why, line = barred(board, man, foe)
        if why:
            return why, line
    allowed = [[shot.target for shot in fire.shots(board, board.spot(man))] for man in men]
    if any(foe in targets for targets in allowed):
        return "", []
    return f"{allowed[0][-1].name} is closer, and stands in the open (7.7)", []
