"""A simulation's results with chosen figures, for testing how they are shown."""

from dataclasses import replace

from lonehand.analysis import results
from lonehand.analysis.results import Difference, Estimate, Group
from lonehand.analysis.setups import AS_WRITTEN, Setup
from lonehand.files.scenarios import load


def about(value, spread=0.03):
    return Estimate(value, value - spread, value + spread)


def setup(scenario="ford"):
    return Setup(AS_WRITTEN, load(scenario, {}), {})


def group(name, survived=0.5, **more):
    return Group(name, 100, about(survived), about(0.4), about(1.2), about(0.1), about(0.2), **more)


def summary(name="Ned", sides=("British", "French")):
    """`name` stands wherever a user's words can."""
    share, example = about(0.9 / len(sides), 0.001), results.Example(7, name, name, 3)
    losses = results.EarlyLosses(name, about(0.1), about(0.2), about(0.05), None)
    return results.Summary(
        label=name,
        scenario=name,
        games=1000,
        wins=dict.fromkeys(sides, 900 // len(sides)),
        draws=60,
        capped=39,
        errors=1,
        digest="0123abcd",
        findings=[name],
        shares=results.Shares(
            dict.fromkeys(sides, share), about(0.06), about(0.039), about(0.001, 0)
        ),
        endings={name: 1000},
        length=results.Length(about(3), 3, 2, 4, [0, 50, 200, 500, 200, 50]),
        steps=9000,
        first_move=results.FirstMove(900, about(0.5), 0.5, None, name),
        early_routs=results.EarlyRouts(3, about(0.1), [losses]),
        figures=[group(name, side=sides[0], profile=name), group("Tom", side=sides[-1])],
        weapons=[group(name), group("sword")],
        armor=[group(name), group("plate")],
        places=[group(name, at=(10, 10)), group("there", 0.2, at=(20, 15))],
        examples=results.Examples(example, example, example, None),
        crashes=[results.Crash(9, name, name)],
        players={sides[0]: "rush", name: "idle"},
        options={},
        house_rules=[name],
        warnings=[name],
    )


def difference(change, more_than_noise, name="British", kind="wins"):
    return Difference(kind, name, 0.4, 0.4 + change, about(change), more_than_noise)


def variant(*differences, name="swap"):
    real = any(each.more_than_noise for each in differences)
    more = {"changed": 900, "ended_otherwise": 300, "more_than_noise": real, "verdict": name}
    return results.Variant(**vars(summary(name)), **more, differences=list(differences))


def simulation(*variants, name="Ned", sides=("British", "French"), **changes):
    run = {"seed": 1, "wanted": 2000, "stopped": name, "seconds": 1.0, "workers": 1}
    whole = results.Simulation(**vars(summary(name, sides)), **run, variants=list(variants))
    return replace(whole, **changes)
