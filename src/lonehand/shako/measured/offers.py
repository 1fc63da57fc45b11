"""A player's moves: those worth offering, and any that he types."""

import re
from typing import Final

from lonehand.core import names
from lonehand.core.compass import heading
from lonehand.core.errors import Refused
from lonehand.core.geometry import distance
from lonehand.core.places import Place
from lonehand.core.tolerance import told_apart, within
from lonehand.shako.field import March, Pace
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.cover import nearest_cover
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import NOT_WORTH_IT, Stride, mover_of, wary_gap
from lonehand.shako.measured.ranks import marching
from lonehand.shako.naming import named
from lonehand.shako.soldiers import Activation, Soldier

ADVANCES_OFFERED: Final = 2
NUMBER: Final = r"[0-9]{1,6}(?:\.[0-9]{1,9})?"
POINT: Final = rf"\(?({NUMBER})[\s,]+({NUMBER})\)?"
COVER_WITHIN: Final = 3
"""Cover is offered within so many moves."""


class Offers:
    """Each method gives one kind of move, or None if he cannot make it."""

    def __init__(self, board: Board, act: Activation, goals: list[Place]) -> None:
        self.board = board
        self.act = act
        self.goals = goals
        self.spot = board.spot(act.man)
        self.mover = mover_of(board, act)
        self.enemies = board.nearest_first(self.spot, board.enemies(act.man))
        self.friends = [
            other
            for other in board.spots
            if other.man.in_play and other.man.side == act.man.side and other is not self.spot
        ]

    def charge(self, foe: Spot) -> Stride | None:
        stride = mover_of(self.board, self.act, into_contact=True).into_contact(foe)
        return written(stride, f"charge {foe.man.name}", "charges", foe.man)

    def advance(self, foe: Spot, by: str = "") -> Stride | None:
        mover = mover_of(self.board, self.act)
        if by:
            mover.stick = min(mover.stick, float(by))
        text = f"advance {foe.man.name}" + (f" by {by}" if by else "")
        return written(mover.up_to(foe, wary_gap(self.board)), text, "moves", foe.man)

    def join(self, friend: Spot) -> Stride | None:
        stride = self.mover.into_contact(friend) or self.mover.up_to(friend, 0.0)
        return written(stride, f"join {friend.man.name}", "moves", friend.man)

    def go(self, x: float, y: float, text: str) -> Stride | None:
        mover = mover_of(self.board, self.act, into_contact=True)
        stride = mover.to_point(x, y)
        if stride is None or stride.length == 0.0:
            stride = self.mover.toward(x, y, 0.0)
        return written(stride, f"go {text}", "moves", None)

    def make_for(self, goal: Place) -> Stride | None:
        spot = self.spot
        x, y = goal.nearest_point(spot.x, spot.y, spot.radius)
        stride = self.mover.toward(x, y, 0.0) or self.mover.toward(x, y, goal.size() + spot.radius)
        return written(stride, f"go {goal.name}", "moves", None)

    def cover(self) -> Stride | None:
        board, enemy = self.board, self.enemies[0]
        if self.act.man.foes or board.land.cover(self.spot, enemy) is not None:
            return None
        nook, strides = nearest_cover(board, self.act, enemy, COVER_WITHIN * self.mover.stick)
        if nook is None:
            return None
        strides[0].aim = nook.patch.name
        return written(strides[0], "cover", "goes for cover", None)

    def back(self) -> Stride | None:
        enemy = self.enemies[0]
        return written(self.mover.away_from(enemy.x, enemy.y), "back", "falls back", enemy.man)

    def all(self) -> list[Pace]:
        spot, foes = self.spot, self.act.man.foes
        strides = [self.charge(foe) for foe in self.enemies if foe.man not in foes]
        if not foes:
            strides += [self.advance(foe) for foe in self.enemies[:ADVANCES_OFFERED]]
        strides += [self.make_for(goal) for goal in self.goals]
        back = self.back()
        strides += [self.cover(), back if back is not None and self._is_safer(back) else None]
        friends = self.board.nearest_first(spot, self.friends)
        for friend in friends[:1] + [each for each in friends[1:] if each.man.leads][:1]:
            if not within(spot.gap_to(friend), 0.0):
                strides.append(self.join(friend))
        return [stride for stride in strides if stride is not None]

    def _is_safer(self, stride: Stride) -> bool:
        there = Spot(self.act.man, stride.x, stride.y)
        return self.board.gap_to_the_enemy(there) > self.board.gap_to_the_enemy(self.spot)

    def read(self, verb: str, rest: str) -> Stride:
        if verb in ("go", "move", "make for"):
            stride = self._read_go(rest)
        elif verb == "charge":
            stride = self._read_charge(self._named(self.enemies, rest, "enemy"))
        elif verb == "join":
            stride = self.join(self._named(self.friends, rest, "friend of his"))
        elif verb == "advance":
            part = re.fullmatch(rf"(.+?)\s+by\s+({NUMBER})(?:\s*mm)?", rest, re.IGNORECASE)
            if part is None and re.search(r"(?i)\sby\s+[0-9]", rest):
                raise Refused('give the distance in mm, as in "by 50".')
            whole = part is None or any(foe.man.name == rest for foe in self.enemies)
            name, by = (rest, "") if whole or part is None else (str(part[1]), str(part[2]))
            stride = self.advance(self._named(self.enemies, name, "enemy"), by)
        else:
            stride = self.cover() if verb == "cover" else self.back()
        if stride is None:
            raise Refused(
                f"{self.act.man.name} is there already, or terrain or other figures bar the way."
            )
        return stride

    def _named(self, spots: list[Spot], name: str, what: str) -> Spot:
        if not name and spots:
            return self.board.nearest(self.spot, spots)
        everybody = [spot.man for spot in self.board.spots]
        return self.board.spot(named(everybody, [spot.man for spot in spots], name, what))

    def _read_charge(self, foe: Spot) -> Stride:
        stride, gap = self.charge(foe), self.spot.gap_to(foe)
        if foe.man in self.act.man.foes:
            raise Refused(f"he touches {foe.man.name} already.")
        if stride is None and not within(gap, self.mover.stick):
            away, stick = told_apart(gap, self.mover.stick)
            raise Refused(f"{foe.man.name} is {away} mm away, and one move is {stick} mm.")
        if stride is None:
            raise Refused(
                f"no straight move reaches {foe.man.name}: broken ground, terrain or other figures "
                "are in the way."
            )
        return stride

    def _read_go(self, rest: str) -> Stride | None:
        for goal in self.goals:
            if goal.name.strip() == rest:
                return self.make_for(goal)
        rest = re.sub(r"(?i)^(to|for)\s+", "", rest)
        point = re.fullmatch(POINT, rest)
        if point is not None:
            x, y = on_the_table(self.board, self.spot, float(point[1]), float(point[2]))
            return self.go(x, y, f"{point[1]} {point[2]}")
        if not self.goals or not re.search(r"[^\W\d]", rest):
            raise Refused('give a point in mm from the left and the top, as in "go 450 300".')
        goals = {re.sub(r"^the ", "", goal.name): goal for goal in self.goals}
        return self.make_for(names.begun(re.sub(r"(?i)^the ", "", rest), goals, "objective"))


def on_the_table(board: Board, spot: Spot, x: float, y: float) -> tuple[float, float]:
    """The nearest place to a typed point that holds his whole base."""
    table = board.table
    if x > table.width or y > table.depth:
        raise Refused(f"the table is {table.width:g} by {table.depth:g} mm.")
    return table.nearest_on(x, y, spot.radius)


def read_march(board: Board, acts: list[Activation], rest: str) -> March:
    guide, point = board.spot(acts[0].man), re.fullmatch(POINT, re.sub(r"(?i)^to\s+", "", rest))
    if point is None:
        raise Refused(f'give the point that {guide.man.name} makes for, as in "march 450 300".')
    x, y = on_the_table(board, guide, float(point[1]), float(point[2]))
    dx, dy = heading(guide.x, guide.y, x, y)
    rank = marching(board, acts, dx, dy, distance(guide.x, guide.y, x, y))
    if rank.length < NOT_WORTH_IT:
        if rank.slowest is None:
            raise Refused(f"{guide.man.name} is there already.")
        raise Refused(f"terrain or other figures bar the way for {rank.slowest.name}.")
    moves: list[tuple[Activation, Pace]] = [(acts[at], rank.strides[at]) for at in rank.front_first]
    return March(f"march {point[1]} {point[2]}", moves)


def written(stride: Stride | None, text: str, manner: str, toward: Soldier | None) -> Stride | None:
    if stride is not None:
        stride.made_as(manner, toward).text = text
    return stride
