"""Squads from the ready-made profiles."""

from collections import Counter
from contextlib import suppress
from typing import Any

from lonehand.core import names
from lonehand.core.dice import SET_UP, Luck
from lonehand.core.errors import BadInput, at
from lonehand.core.recruiter import Depot, Levy, ReadyMade
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.wording import counted
from lonehand.shako.desk.aide_roster import any_rulebook
from lonehand.shako.desk.recruit_purse import Prices, spend
from lonehand.shako.profile_text import read_profile, write_profile
from lonehand.shako.profiles import Profile

USUAL_POINTS = 400  # 2.4
MOST_POINTS = 10_000
ANY_NATION = "Any nation"
POSTS = ("Leader", "NCO", "Musician", "Flag Bearer")
HOW = (
    "One nation, with one Leader, and at most one NCO, musician and flag bearer. It comes as near "
    "the points as it can, and is never over. Profiles with no points are left out."
)


class SquadRecruiter:
    def depot(self, tables: dict[str, Any]) -> Depot:
        profiles, rows = profiles_of(tables), tables["profiles"]["figures"]
        ready_made = [
            ReadyMade(
                name,
                nation_of(name),
                write_profile(profile).removesuffix(f", {profile.points} points"),
                profile.points,
                rows[name]["evidence"],
            )
            for name, profile in profiles.items()
        ]
        nations = list(cheapest_leaders(profiles))
        return Depot(HOW, ready_made, nations=nations, usual_points=USUAL_POINTS)

    def prices(self, tables: dict[str, Any], profiles: list[str]) -> list[int | None]:
        book, prices = any_rulebook(tables), {}
        for profile in set(profiles):
            with suppress(BadInput):
                prices[profile] = read_profile(book, profile).points
        return [prices.get(profile) for profile in profiles]

    def raised(self, tables: dict[str, Any], levy: Levy) -> str:
        if levy.men is not None:
            raise BadInput("a squad is raised by its points, not by a number of men.", ("men",))
        points = USUAL_POINTS if levy.points is None else levy.points
        if not 1 <= points <= MOST_POINTS:
            raise BadInput(f"a random squad has 1 to {MOST_POINTS:,} points.", ("points",))
        profiles, luck = profiles_of(tables), Luck(levy.seed, SET_UP)
        nations = nations_for(profiles, levy.nation, points)
        nation = nations[luck.below(len(nations))]
        leaders, *others, troops = prices_by_post(profiles, nation)
        men = spend(points, leaders, others, troops, luck)
        if len(men) > MOST_FIGURES:
            raise BadInput(f"that buys more than the limit of {MOST_FIGURES} figures.", ("points",))
        return f"{nation}\n" + "".join(f"{count}x {name}\n" for name, count in Counter(men).items())


def profiles_of(tables: dict[str, Any]) -> dict[str, Profile]:
    book = any_rulebook(tables)
    return {
        name: read_profile(book, row["is"]) for name, row in tables["profiles"]["figures"].items()
    }


def nation_of(name: str) -> str:
    nation, _, kind = name.partition(" ")
    return nation if kind else ANY_NATION


def cheapest_leaders(profiles: dict[str, Profile]) -> dict[str, int]:
    """2.5: only a nation that has a Leader with a price can raise a squad."""
    prices: dict[str, int] = {}
    for name, profile in profiles.items():
        if profile.leader and profile.points and (nation := nation_of(name)) != ANY_NATION:
            prices[nation] = min(profile.points, prices.get(nation, profile.points))
    return prices


def nations_for(profiles: dict[str, Profile], wanted: str | None, points: int) -> list[str]:
    prices = cheapest_leaders(profiles)
    if not prices:
        raise BadInput("no nation has a Leader with points, so no squad can be raised (2.5).")
    if wanted is not None:
        with at("nation"):
            nation = names.pick(wanted, prices, "nation with a priced Leader")
        prices = {nation: prices[nation]}
    if points < (least := min(prices.values())):
        raise BadInput(
            f"{counted(points, 'point')} will not buy a Leader (2.5). The cheapest costs {least}.",
            ("points",),
        )
    return [nation for nation, price in prices.items() if price <= points]


def prices_by_post(profiles: dict[str, Profile], nation: str) -> list[Prices]:
    """Those who can hold each of the posts, and last the rank and file."""
    prices: list[Prices] = [{} for _ in range(len(POSTS) + 1)]
    for name, profile in profiles.items():
        if profile.points and nation_of(name) in (nation, ANY_NATION):
            post = next((n for n, rule in enumerate(POSTS) if rule in profile.special), -1)
            prices[post][name] = profile.points
    return prices
