"""Shortest ways round obstacles that have been grown by a base's radius.

A shortest way is straight except where it wraps round a rounded corner. Each corner gets a ring of
24 posts just outside it, and the way is found by A* from post to post along tangents. Wrapping a
ring is 0.6% longer than the true arc. Links between posts are worked out when first needed.
"""

from math import sqrt
from typing import Final

from lonehand.core.geometry import NEVER, distance, tangents, through_circle, turn
from lonehand.core.routes import Leg, Route
from lonehand.core.shapes import Capsule, crosses
from lonehand.core.tolerance import HAIR, fits

POSTS: Final = 24
USUAL_DETOUR: Final = 6.0
"""In a base's radii. A search held to it leaves most corners out, and seldom has to be made again."""
COS_15: Final = (sqrt(6.0) + sqrt(2.0)) / 4.0
SIN_15: Final = (sqrt(6.0) - sqrt(2.0)) / 4.0
COS_7_5: Final = sqrt((1.0 + COS_15) / 2.0)
TAN_7_5: Final = SIN_15 / (1.0 + COS_15)
TAN_22_5: Final = sqrt(2.0) - 1.0
TAN_37_5: Final = COS_15 / (1.0 + SIN_15)


def nearest_post(dx: float, dy: float) -> int:
    """Which post of a ring lies nearest a direction. Post n is at 15 n degrees."""
    small, large = min(abs(dx), abs(dy)), max(abs(dx), abs(dy))
    post = 0
    if small > large * TAN_7_5:
        post = 1 if small <= large * TAN_22_5 else 2 if small <= large * TAN_37_5 else 3
    if abs(dy) > abs(dx):
        post = 6 - post
    if dx < 0.0:
        post = 12 - post
    return (POSTS - post) % POSTS if dy < 0.0 else post


class Post:
    def __init__(self, x: float, y: float, corner: "Corner", number: int) -> None:
        self.x = x
        self.y = y
        self.corner = corner
        self.number = number
        self.free = True
        self.links: list[Post] | None = None
        self.visit = 0
        self.previous: Post | None = None

    def is_behind_its_corner(self, x: float, y: float, short: float) -> bool:
        """Does the line from here to `short` of a point plainly cut the corner?"""
        corner, away = self.corner, distance(self.x, self.y, x, y)
        if away <= short + corner.radius:
            return False
        ahead = (corner.x - self.x) * (x - self.x) + (corner.y - self.y) * (y - self.y)
        aside = abs(turn(self.x, self.y, x, y, corner.x, corner.y))
        inside = corner.radius - 10.0 * HAIR
        return 0.0 < ahead < (away - short) * away and aside < inside * away


class Corner:
    def __init__(self, x: float, y: float, radius: float) -> None:
        self.x = x
        self.y = y
        self.radius = radius
        self.posts: list[Post] = []

    def set_posts(self) -> None:
        dx, dy = self.radius / COS_7_5, 0.0
        for number in range(POSTS):
            self.posts.append(Post(self.x + dx, self.y + dy, self, number))
            dx, dy = dx * COS_15 - dy * SIN_15, dy * COS_15 + dx * SIN_15

    def tangent_posts(self, x: float, y: float) -> tuple[Post, Post]:
        ax, ay, bx, by = tangents(x, y, self.x, self.y, self.radius)
        return self.posts[nearest_post(ax, ay)], self.posts[nearest_post(bx, by)]

    def beside(self, post: Post) -> tuple[Post, Post]:
        return self.posts[post.number - 1], self.posts[(post.number + 1) % POSTS]


class Lead:
    """A post that the search may go to next. `whole` is the least that the whole way can be."""

    def __init__(self, post: Post) -> None:
        self.post = post
        self.previous: Post | None = None
        self.so_far = 0.0
        self.whole = 0.0


class Search:
    """The first `count` of its leads are open. The rest are kept to be written over."""

    def __init__(self) -> None:
        self.number = 0
        self.count = 0
        self._leads: list[Lead] = []
        self._to_x = 0.0
        self._to_y = 0.0
        self._longest = 0.0

    def begin(self, to_x: float, to_y: float, longest: float) -> None:
        self.number += 1
        self.count = 0
        self._to_x, self._to_y, self._longest = to_x, to_y, longest

    def add(self, post: Post, previous: Post | None, x: float, y: float, so_far: float) -> None:
        """The post, as reached from (x, y) after `so_far`."""
        if not post.free or post.visit == self.number:
            return
        so_far += distance(x, y, post.x, post.y)
        whole = so_far + distance(post.x, post.y, self._to_x, self._to_y)
        if whole <= self._longest:
            if self.count == len(self._leads):
                self._leads.append(Lead(post))
            lead = self._leads[self.count]
            lead.post, lead.previous, lead.so_far, lead.whole = post, previous, so_far, whole
            self.count += 1

    def take_best(self) -> Lead:
        """It holds until another is added."""
        leads, best, least = self._leads, 0, NEVER
        for index, lead in enumerate(leads):
            if index == self.count:
                break
            if lead.whole < least:
                best, least = index, lead.whole
        self.count -= 1
        found = leads[best]
        leads[best] = leads[self.count]
        leads[self.count] = found
        return found


class Wayfinder:
    """Finds ways for bases of one size. It is not safe to share between threads."""

    def __init__(
        self,
        obstacles: list[Capsule],
        screens: list[Capsule],
        width: float,
        depth: float,
        base: float,
    ) -> None:
        self.obstacles = obstacles
        self._screens = screens
        self._width = width
        self._depth = depth
        self._base = base
        self._search = Search()
        self._corners: list[Corner] = []
        ends = {(each.ax, each.ay, each.radius): None for each in obstacles}
        ends.update({(each.bx, each.by, each.radius): None for each in obstacles})
        for x, y, radius in ends:
            corner = Corner(x, y, radius)
            corner.set_posts()
            out = radius / COS_7_5
            near = [each for each in obstacles if each.near_box(x - out, y - out, x + out, y + out)]
            for post in corner.posts:
                covered = crosses(near, post.x, post.y, post.x, post.y, -HAIR)
                post.free = self.on_table(post.x, post.y) and not covered
            self._corners.append(corner)

    def on_table(self, x: float, y: float) -> bool:
        return fits(x, self._base, self._width) and fits(y, self._base, self._depth)

    def _well_on_table(self, x: float, y: float) -> bool:
        base = self._base
        return base <= x <= self._width - base and base <= y <= self._depth - base

    def clear(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        return not crosses(self.obstacles, x0, y0, x1, y1, -HAIR)

    def unhindered(
        self, x: float, y: float, to_x: float, to_y: float, short: float
    ) -> Route | None:
        """The `way` along a line that is known to be clear, unless it would end off the table."""
        leg = Leg(x, y, to_x, to_y)
        share = share_to_go(leg.length, short)
        leg.length *= share
        ends_on_table = self.on_table(x + (to_x - x) * share, y + (to_y - y) * share)
        return Route(leg) if ends_on_table else None

    def way(
        self, x: float, y: float, to_x: float, to_y: float, short: float, longest: float
    ) -> Route | None:
        """The shortest way to come within `short` of a point and in sight of it.

        None if there is no way, or if it is longer than `longest`.
        """
        last = self._last_leg(x, y, to_x, to_y, short)
        if last is not None:
            return Route(last)
        longest += short + HAIR
        likely = distance(x, y, to_x, to_y) + USUAL_DETOUR * self._base
        route = self._way_round(x, y, to_x, to_y, short, min(longest, likely))
        if route is None and likely < longest:
            route = self._way_round(x, y, to_x, to_y, short, longest)
        return route

    def _way_round(
        self, x: float, y: float, to_x: float, to_y: float, short: float, longest: float
    ) -> Route | None:
        search = self._search
        search.begin(to_x, to_y, longest)
        for corner in self._corners:
            past = distance(x, y, corner.x, corner.y) + distance(corner.x, corner.y, to_x, to_y)
            if past - 2.0 * corner.radius / COS_7_5 <= longest:
                one, other = corner.tangent_posts(x, y)
                search.add(one, None, x, y, 0.0)
                search.add(other, None, x, y, 0.0)
        on_table = self._well_on_table(to_x, to_y)
        while search.count > 0:
            lead = search.take_best()
            post, so_far = lead.post, lead.so_far
            if post.visit == search.number:
                continue
            if lead.previous is None and not self.clear(x, y, post.x, post.y):
                continue
            post.visit = search.number
            post.previous = lead.previous
            if not (on_table and post.is_behind_its_corner(to_x, to_y, short)):
                last = self._last_leg(post.x, post.y, to_x, to_y, short)
                if last is not None:
                    return route_back(post, x, y, last)
            for other in self._links(post):
                search.add(other, post, post.x, post.y, so_far)
        return None

    def _last_leg(self, x: float, y: float, to_x: float, to_y: float, short: float) -> Leg | None:
        """The base must fit until it is `short` of the point; from there a clear line will do."""
        whole = distance(x, y, to_x, to_y)
        share = share_to_go(whole, short)
        end_x, end_y = x + (to_x - x) * share, y + (to_y - y) * share
        if not self.on_table(end_x, end_y):
            return self._along_the_edge(x, y, to_x, to_y, short)
        if not self._arrives(x, y, end_x, end_y, to_x, to_y, short):
            return None
        leg = Leg(x, y, to_x, to_y)
        leg.length = whole * share
        return leg

    def _along_the_edge(
        self, x: float, y: float, to_x: float, to_y: float, short: float
    ) -> Leg | None:
        """The point is too near the edge for this base, which makes for the closest that is not."""
        base = self._base
        leg = Leg(
            x, y, min(max(to_x, base), self._width - base), min(max(to_y, base), self._depth - base)
        )
        enter, _ = through_circle(x, y, leg.dx, leg.dy, to_x, to_y, short)
        if not 0.0 < enter <= leg.length:
            return None
        leg.length = enter
        end_x, end_y = x + leg.dx * enter, y + leg.dy * enter
        return leg if self._arrives(x, y, end_x, end_y, to_x, to_y, short) else None

    def _arrives(
        self, x: float, y: float, end_x: float, end_y: float, to_x: float, to_y: float, short: float
    ) -> bool:
        return self.clear(x, y, end_x, end_y) and not (
            short > 0.0 and crosses(self._screens, end_x, end_y, to_x, to_y, HAIR)
        )

    def _links(self, post: Post) -> list[Post]:
        if post.links is None:
            before, after = post.corner.beside(post)
            others = [before, after]
            for corner in self._corners:
                if corner is not post.corner:
                    for other in corner.tangent_posts(post.x, post.y):
                        if wraps(post, other, before, after):
                            others.append(other)
            post.links = [
                other
                for other in others
                if other.free and self.clear(post.x, post.y, other.x, other.y)
            ]
        return post.links


def share_to_go(whole: float, short: float) -> float:
    return (whole - short) / whole if whole > short else 0.0


def wraps(post: Post, other: Post, before: Post, after: Post) -> bool:
    """Does the line to `other` leave the post's ring at a tangent?"""
    one = turn(post.x, post.y, other.x, other.y, before.x, before.y)
    two = turn(post.x, post.y, other.x, other.y, after.x, after.y)
    return one * two > 0.0 or min(abs(one), abs(two)) < HAIR


def route_back(post: Post, x: float, y: float, last: Leg) -> Route:
    first = last
    while post.previous is not None:
        first = leg_before(first, post.previous.x, post.previous.y, post)
        post = post.previous
    if distance(x, y, post.x, post.y) > HAIR:
        first = leg_before(first, x, y, post)
    return Route(first)


def leg_before(rest: Leg, x: float, y: float, post: Post) -> Leg:
    leg = Leg(x, y, post.x, post.y)
    leg.next = rest
    return leg
