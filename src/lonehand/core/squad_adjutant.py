"""The [[squads]] of either game, in a variant of a scenario."""

import itertools
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lonehand.core import names
from lonehand.core.adjutant import Deployed
from lonehand.core.errors import BadInput
from lonehand.core.parade import Member, Parade
from lonehand.core.shapes import Point

NEW_MAN = "Recruit"


class SquadAdjutant:
    def __init__(self, parade: Callable[[Deployed], Parade]) -> None:
        self._parade = parade

    def reinforced(self, game: Deployed, side: int, count: int, like: dict[str, Any] | None) -> Any:
        """They fall in beside their like, unless the squad is left to deploy by itself."""
        parade = self._parade(game)
        forces, squad = parade.written_out(), parade.squads[side]
        model = least_missed_first(squad)[0]
        entry = parade.entry_of(model) if like is None else parade.entry_like(like, model)
        kind = parade.kind_of(entry)
        model = next((man for man in reversed(squad) if man.kind.profile == kind.profile), model)
        taken = {names.plain(man.name) for man in parade.men}
        numbered = (f"{NEW_MAN} {number}" for number in itertools.count(1))
        free = (name for name in numbered if names.plain(name) not in taken)
        for number, name in enumerate(itertools.islice(free, count), start=len(parade.men)):
            man, beside = Member(number, name, side, kind), parade.place_of(model)
            place = parade.set_down_near(man, beside, side) if parade.has_places(side) else None
            forces.squads[side].figures.append(replace(entry, name=name, at=place))
        return forces

    def profiles(self, game: Deployed) -> list[str]:
        return [man.kind.profile for man in self._parade(game).men]

    def to_spare(self, game: Deployed, side: int) -> list[int]:
        return [man.id for man in least_missed_first(self._parade(game).squads[side])]

    def without(self, game: Deployed, men: list[int]) -> Any:
        parade = self._parade(game)
        forces = parade.written_out()
        for squad, own in zip(forces.squads, parade.squads, strict=True):
            squad.figures = [parade.entry_of(man) for man in own if man.id not in men]
        return forces

    def replaced(self, game: Deployed, man: int, like: dict[str, Any]) -> Any:
        parade = self._parade(game)
        forces, old = parade.written_out(), parade.men[man]
        entry = replace(parade.entry_like(like, old), name=old.name, at=parade.entry_of(old).at)
        forces.squads[old.side].figures[parade.squads[old.side].index(old)] = entry
        return forces

    def stand_ins(self, game: Deployed) -> list[list[str]]:
        """The kinds of private in his own squad, since the player has such figures."""
        parade = self._parade(game)
        kinds = [
            list(dict.fromkeys(man.kind.profile for man in by_kind(squad) if man.kind.private))
            for squad in parade.squads
        ]
        return [kinds[man.side] if man.kind.private else [] for man in parade.men]

    def swapped(self, game: Deployed) -> Any:
        parade = self._parade(game)
        if len(parade.squads) != 2:
            raise BadInput(f"only two squads can change ends, and there are {len(parade.squads)}.")
        forces, entries = parade.written_out(), exchanged_entries(parade)
        for squad, men in zip(forces.squads, parade.squads, strict=True):
            squad.figures = [entries[man.id] for man in men]
        parade.exchange_parts(forces)
        return forces


def least_missed_first(squad: list[Member]) -> list[Member]:
    """The commonest kind, from the end of the list; those of rank last."""
    counts = Counter(man.kind.profile for man in squad)
    return sorted(squad, key=lambda man: (man.kind.rank, -counts[man.kind.profile], -man.id))


def opposite_numbers(squad: list[Member], others: list[Member]) -> dict[int, Member]:
    """Rank for rank and rider for rider, then kind for kind, while there are any."""
    likenesses: list[Callable[[Member], object]] = [
        lambda man: (man.kind.rank, man.kind.mounted),
        lambda man: man.kind.rank,
        lambda man: None,
    ]
    opposite: dict[int, Member] = {}
    left = by_kind(others)
    for likeness, man in itertools.product(likenesses, by_kind(squad)):
        fitting = [other for other in left if likeness(other) == likeness(man)]
        if fitting and man.id not in opposite:
            opposite[man.id] = fitting[0]
            left.remove(fitting[0])
    return opposite


def by_kind(squad: list[Member]) -> list[Member]:
    """The commonest kind first, so that one squad's line takes the place of the other's."""
    kinds = [kind for kind, _ in Counter(man.kind.profile for man in squad).most_common()]
    return sorted(squad, key=lambda man: kinds.index(man.kind.profile))


def exchanged_entries(parade: Parade) -> dict[int, Any]:
    """One who has no room in his new place stands near it."""
    entries: dict[int, Any] = {}
    wanted: list[tuple[Member, Point]] = []
    left_over: list[tuple[Member, Point]] = []
    for squad, others in zip(parade.squads, reversed(parade.squads), strict=True):
        opposite, commonest = opposite_numbers(squad, others), least_missed_first(others)[0]
        for man in squad:
            other = opposite.get(man.id, commonest)
            entries[man.id] = parade.in_the_place_of(man, other)
            if parade.entry_of(other).at is not None:
                (wanted if man.id in opposite else left_over).append((man, parade.place_of(other)))
    parade.clear_the_table()
    places = {man.id: place for man, place in wanted if parade.set_down(man, place)}
    for man, place in wanted + left_over:
        if man.id not in places:
            places[man.id] = parade.set_down_near(man, place, 1 - man.side)
    return {man: replace(entry, at=places.get(man)) for man, entry in entries.items()}
