"""Set-ups to vary, and what can be seen of them."""

from lonehand.analysis.setups import AS_WRITTEN, Setup
from lonehand.files import scenarios
from lonehand.files.rulebooks import tables_of

LINE, OFFICER = "British line infantry", "British line officer"


def built_in(name, players=(), settings=(), **more):
    return Setup(AS_WRITTEN, scenarios.load(str(name), dict(settings), **more), dict(players))


def written(**data):
    prepared = scenarios.prepare("test", data, tables_of(data["ruleset"]), {}, asked=False)
    return Setup(AS_WRITTEN, prepared, {})


def squads(*sides, **more):
    return written(ruleset="shako", table={"width": 600, "depth": 600}, squads=list(sides), **more)


def squad(name, *figures, **more):
    return {"name": name, "figures": [{"profile": LINE} | each for each in figures], **more}


def figures(setup, seed=1):
    return list(setup.prepared.ruleset.figures(setup.prepared.scenario.start(seed)))


def places(setup):
    return {man.name: (round(man.x, 6), round(man.y, 6)) for man in figures(setup)}
