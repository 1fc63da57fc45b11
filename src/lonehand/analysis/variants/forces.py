"""The changes to who fights, and where: add, remove, replace and swap."""

from typing import Any

from lonehand.analysis.setups import Setup
from lonehand.analysis.variants import terrain
from lonehand.analysis.variants.remaking import remade, with_players_who_are_left
from lonehand.analysis.variants.wording import count_in, pair, parted, quoted, unquoted
from lonehand.core import names
from lonehand.core.adjutant import Deployed
from lonehand.core.errors import BadInput
from lonehand.core.phrases import Lexicon
from lonehand.core.quartermaster import Description
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.wording import counted, some_of
from lonehand.files import scenarios
from lonehand.files.checking import as_written, keys_of
from lonehand.files.rosters.naming import NAMELESS
from lonehand.files.scenarios import Prepared

MOST_LISTED = 40


def add(setup: Setup, words: str) -> Setup:
    prepared, ruleset = setup.prepared, setup.prepared.ruleset
    side, count, profile = men_in(setup, words, "add")
    if len(ruleset.figures(prepared.scenario.start(0))) + count > MOST_FIGURES:
        raise BadInput(f"a scenario may have {MOST_FIGURES} figures at most.")
    like, warnings = entry_for(prepared, profile, setup.sides()[side]) if profile else (None, [])
    setup = with_forces(setup, ruleset.adjutant.reinforced(deployed(prepared), side, count, like))
    setup.prepared.warnings += warnings
    return setup


def replace_man(setup: Setup, words: str) -> Setup:
    prepared, ruleset = setup.prepared, setup.prepared.ruleset
    name, profile = pair(words, "replace NAME = PROFILE")
    man = names.find(name, men_by_name(prepared), "man")
    side = ruleset.figures(prepared.scenario.start(0))[man].side
    like, warnings = entry_for(prepared, profile, side)
    setup = with_forces(setup, ruleset.adjutant.replaced(deployed(prepared), man, like))
    setup.prepared.warnings += warnings
    return setup


def entry_for(prepared: Prepared, profile: str, side: str) -> tuple[dict[str, Any], list[str]]:
    """Such a man as a scenario lists him, less his name; and the warnings of reading him."""
    man = described(prepared, profile, side)
    entry = prepared.ruleset.quartermaster.listed(man, "", man.points)[1]
    return names.without(entry, "name"), man.warnings


def remove(setup: Setup, words: str) -> Setup:
    prepared, ruleset = setup.prepared, setup.prepared.ruleset
    if not words:
        raise BadInput(f"name a man or a piece of terrain. {what_there_is(prepared)}")
    men, pieces = men_by_name(prepared), terrain.by_name(prepared)
    name, by_number = unquoted(words), len(parted(words, "=")) > 1
    piece = names.key_in(pieces, name) or names.key_in(pieces, terrain.without_the(name))
    if not by_number and (man := names.key_in(men, name)):
        gone = [men[man]]
    elif not by_number and piece:
        as_they_stand = ruleset.adjutant.without(deployed(prepared), [])
        return with_forces(setup, as_they_stand, terrain.without(prepared, pieces[piece]))
    elif by_number or words[0].isdecimal():
        gone = to_be_spared(setup, *men_in(setup, words, "remove"))
    elif side := names.key_in(setup.sides(), name):
        raise BadInput(f"say how many, as in: remove {quoted(side)}=1")
    elif alike := terrain.of_kind(prepared, name):
        raise BadInput(f"say which: {some_of(alike, MOST_LISTED)}.")
    else:
        unknown = names.unknown(name, [*men, *pieces], "man or piece of terrain")
        raise BadInput(f"{unknown.partition(' Choose from')[0]} {what_there_is(prepared)}")
    forces = ruleset.adjutant.without(deployed(prepared), gone)
    return with_players_who_are_left(with_forces(setup, forces))


def swap(setup: Setup, words: str) -> Setup:
    if words and names.plain(words) not in ("sides", "ends", "places"):
        raise BadInput("nothing should follow it.")
    prepared = setup.prepared
    try:
        forces = prepared.ruleset.adjutant.swapped(deployed(prepared))
        return with_forces(setup, forces, with_roles_exchanged(prepared.data, setup.sides()))
    except BadInput as error:
        raise BadInput(f"the sides cannot be swapped: {error}") from None


def with_roles_exchanged(data: dict[str, Any], sides: list[str]) -> dict[str, Any]:
    """A side's part in the mission goes to the side that takes its place."""
    opposite = dict(zip(sides, reversed(sides), strict=True))

    def other(side: str) -> str:
        return names.find(side, opposite, "side")

    def exchanged(table: dict[str, Any]) -> dict[str, Any]:
        new = {key: other(table[key]) for key in ("side", "wins_at_limit") if table.get(key)}
        homes = {other(side): edge for side, edge in table.get("edges", {}).items()}
        return table | new | ({"edges": homes} if homes else {})

    goals = [exchanged(goal) for goal in data.get("objectives", [])]
    return exchanged(data) | ({"objectives": goals} if goals else {})


def men_in(setup: Setup, words: str, verb: str) -> tuple[int, int, str]:
    """The side, the count and the profile in "SIDE=2 PROFILE", or in the arena "2 KIT"."""
    parts, side = parted(words, "=", 1), 0
    if setup.prepared.in_squads:
        sides = setup.sides()
        if len(parts) == 1 and not names.key_in(sides, words):
            raise BadInput(f"begin with a side, as in: {verb} {quoted(sides[0])}=2")
        side, words = sides.index(names.pick(unquoted(parts[0]), sides, "side")), "".join(parts[1:])
    elif len(parts) > 1:
        raise BadInput(f"each man is his own side here, so name none: {verb} 2")
    count, profile = count_in(words)
    return side, count or 1, unquoted(profile)


def described(prepared: Prepared, profile: str, side: str) -> Description:
    """As a roster would read him. The side's name helps to choose between nations."""
    return prepared.ruleset.quartermaster.open(prepared.tables).read(profile, NAMELESS, side)


def to_be_spared(setup: Setup, side: int, count: int, profile: str) -> list[int]:
    prepared, ruleset, name = setup.prepared, setup.prepared.ruleset, setup.sides()[side]
    men = ruleset.adjutant.to_spare(deployed(prepared), side)
    if profile and not prepared.in_squads:
        raise BadInput(f"kits may vary with the seed, so name each man. {what_there_is(prepared)}")
    if profile:
        profiles = [man.profile for man in ruleset.aide.entrants(prepared.scenario.start(0))]
        kinds = {profiles[man] for man in men}
        alike = such_kinds(prepared, kinds, profile, name)
        men = [man for man in men if profiles[man] in alike]
        if len(men) < count:
            raise BadInput(
                f"{name} has {counted(len(men), 'such figure')}. Its kinds are: "
                f"{'; '.join(sorted(kinds))}."
            )
    elif len(men) <= count:
        whose = name if prepared.in_squads else "the arena"
        raise BadInput(f"that would leave nobody: {whose} has {counted(len(men), 'figure')}.")
    return men[:count]


def such_kinds(prepared: Prepared, kinds: set[str], profile: str, side: str) -> set[str]:
    """A bare troop type, with which a kind begins, stands for its men in any kit."""
    wanted = described(prepared, profile, side)
    return {
        kind
        for kind in kinds
        if described(prepared, kind, side).facts == wanted.facts
        or (wanted.source and Lexicon({kind.partition(",")[0]: True}).get(profile))
    }


def men_by_name(prepared: Prepared) -> dict[str, int]:
    """A surname will do, if it is one man's alone and no terrain's."""
    men = {man.name: man.id for man in prepared.ruleset.figures(prepared.scenario.start(0))}
    surnames = {name: name.split()[-1] for name in men if name[-1].isalpha()}
    taken = [names.plain(each) for each in [*men, *surnames.values(), *terrain.by_name(prepared)]]
    return men | {e: men[name] for name, e in surnames.items() if taken.count(names.plain(e)) == 1}


def what_there_is(prepared: Prepared) -> str:
    men = [man.name for man in prepared.ruleset.figures(prepared.scenario.start(0))]
    pieces = some_of(terrain.labels(prepared), MOST_LISTED) or "none"
    return f"Men: {some_of(men, MOST_LISTED)}. Terrain: {pieces}."


def deployed(prepared: Prepared) -> Deployed:
    assert prepared.table is not None
    forces = scenarios.in_shape(prepared.data, prepared.ruleset)[2]
    return Deployed(prepared.tables, prepared.options, prepared.table, forces, prepared.plan.zoom)


def with_forces(setup: Setup, forces: object, data: dict[str, Any] | None = None) -> Setup:
    schema = setup.prepared.ruleset.forces_schema
    rest = names.without(data or setup.prepared.data, *keys_of(schema))
    return remade(setup, rest | as_written(schema, forces))
