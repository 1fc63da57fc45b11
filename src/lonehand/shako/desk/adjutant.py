"""The squads in a variant of a scenario."""

import itertools
from collections import Counter
from dataclasses import replace
from typing import Any

from lonehand.core import names
from lonehand.core.adjutant import Deployed
from lonehand.core.errors import BadInput
from lonehand.core.objectives import NONE
from lonehand.core.shapes import Point
from lonehand.shako.desk.parade import Parade
from lonehand.shako.forces import Figures, Forces
from lonehand.shako.muster import profile_of
from lonehand.shako.profile_text import write_profile
from lonehand.shako.soldiers import Soldier

NEW_MAN = "Recruit"


class SquadAdjutant:
    def reinforced(
        self, game: Deployed, side: int, count: int, like: dict[str, Any] | None
    ) -> Forces:
        """They fall in beside their like, unless the squad is left to deploy by itself."""
        parade = Parade(game)
        forces, squad = parade.written_out(), parade.squads[side]
        commonest = least_missed_first(squad)[0]
        entry = parade.entry_of(commonest) if like is None else Figures(**like)
        profile = profile_of(parade.book, entry)
        alike = [man for man in squad if write_profile(man.profile) == write_profile(profile)]
        beside = parade.place_of(alike[-1] if alike else commonest)
        taken = {names.plain(man.name) for man in parade.men}
        numbered = (f"{NEW_MAN} {number}" for number in itertools.count(1))
        free = (name for name in numbered if names.plain(name) not in taken)
        for number, name in enumerate(itertools.islice(free, count), start=len(parade.men)):
            man = Soldier(number, name, side, profile)
            place = parade.set_down_near(man, beside, side) if parade.has_places(side) else None
            forces.squads[side].figures.append(replace(entry, name=name, at=place))
        return forces

    def profiles(self, game: Deployed) -> list[str]:
        return [write_profile(man.profile) for man in Parade(game).men]

    def to_spare(self, game: Deployed, side: int) -> list[int]:
        return [man.id for man in least_missed_first(Parade(game).squads[side])]

    def without(self, game: Deployed, men: list[int]) -> Forces:
        parade = Parade(game)
        forces = parade.written_out()
        for squad, own in zip(forces.squads, parade.squads, strict=True):
            squad.figures = [parade.entry_of(man) for man in own if man.id not in men]
        return forces

    def replaced(self, game: Deployed, man: int, like: dict[str, Any]) -> Forces:
        parade = Parade(game)
        forces, old = parade.written_out(), parade.men[man]
        entry = replace(Figures(**like), name=old.name, at=parade.entry_of(old).at)
        forces.squads[old.side].figures[parade.squads[old.side].index(old)] = entry
        return forces

    def stand_ins(self, game: Deployed) -> list[list[str]]:
        """The kinds of private in his own squad, since the player has such figures."""
        parade = Parade(game)
        kinds = [
            list(dict.fromkeys(write_profile(m.profile) for m in by_kind(squad) if is_private(m)))
            for squad in parade.squads
        ]
        return [kinds[man.side] if is_private(man) else [] for man in parade.men]

    def swapped(self, game: Deployed) -> Forces:
        parade = Parade(game)
        if len(parade.squads) != 2:
            raise BadInput(f"only two squads can change ends, and there are {len(parade.squads)}.")
        forces, places = parade.written_out(), exchanged_places(parade)
        for side, squad in enumerate(forces.squads):
            squad.edge, squad.zone = parade.edges[1 - side], game.forces.squads[1 - side].zone
            squad.figures = [
                replace(parade.entry_of(man), at=places.get(man.id)) for man in parade.squads[side]
            ]
        if parade.first != NONE:
            forces.first = forces.squads[1 - parade.first].name
        return forces


def least_missed_first(squad: list[Soldier]) -> list[Soldier]:
    """The commonest kind, from the end of the list; NCOs and Leaders last."""
    counts = Counter(write_profile(man.profile) for man in squad)
    return sorted(squad, key=lambda m: (rank_of(m), -counts[write_profile(m.profile)], -m.id))


def opposite_numbers(squad: list[Soldier], others: list[Soldier]) -> dict[int, Soldier]:
    """Leader for Leader and NCO for NCO, then kind for kind, while there are any."""
    opposite: dict[int, Soldier] = {}
    left = by_kind(others)
    for by_rank in (True, False):
        for man in by_kind(squad):
            fitting = [other for other in left if not by_rank or rank_of(other) == rank_of(man)]
            if fitting and man.id not in opposite:
                opposite[man.id] = fitting[0]
                left.remove(fitting[0])
    return opposite


def by_kind(squad: list[Soldier]) -> list[Soldier]:
    """The commonest kind first, so that one squad's line takes the place of the other's."""
    kinds = [kind for kind, _ in Counter(write_profile(m.profile) for m in squad).most_common()]
    return sorted(squad, key=lambda man: kinds.index(write_profile(man.profile)))


def rank_of(man: Soldier) -> tuple[bool, bool]:
    return man.profile.leader, man.profile.nco


def is_private(man: Soldier) -> bool:
    return not (any(rank_of(man)) or man.profile.musician or man.profile.flag_bearer)


def exchanged_places(parade: Parade) -> dict[int, Point]:
    """Of those who are not left to deploy. One who has no room in his place stands near it."""
    wanted: list[tuple[Soldier, Point]] = []
    left_over: list[tuple[Soldier, Point]] = []
    for squad, others in zip(parade.squads, reversed(parade.squads), strict=True):
        opposite, commonest = opposite_numbers(squad, others), least_missed_first(others)[0]
        for man in squad:
            other = opposite.get(man.id, commonest)
            if parade.entry_of(other).at is not None:
                (wanted if man.id in opposite else left_over).append((man, parade.place_of(other)))
    parade.clear_the_table()
    places = {man.id: place for man, place in wanted if parade.set_down(man, place)}
    for man, place in wanted + left_over:
        if man.id not in places:
            places[man.id] = parade.set_down_near(man, place, 1 - man.side)
    return places
