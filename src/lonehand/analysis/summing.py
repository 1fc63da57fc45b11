"""From a tally of games to its summary."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import Literal, get_args

from lonehand.analysis.findings import findings_of
from lonehand.analysis.intervals import Mean, Sums, share
from lonehand.analysis.results import (
    Crash,
    EarlyLosses,
    EarlyRouts,
    Estimate,
    Example,
    Examples,
    FirstMove,
    Group,
    Length,
    Shares,
    Summary,
)
from lonehand.analysis.setups import Setup
from lonehand.analysis.tallies import Ending, Facet, Tally
from lonehand.analysis.variants.forces import deployed
from lonehand.files.survey.survey import survey

MeasureName = Literal["survived", "won", "kills", "never_acted", "never_fought"]
"""In the order of `Counts.listed`."""

EARLY = 0.5
"""The part of a game of median length that counts as early."""


class Cast:
    """What a summary says of its set-up, whatever the games."""

    def __init__(self, setup: Setup) -> None:
        prepared = setup.prepared
        start = prepared.scenario.start(0)
        self.label = setup.label
        self.prepared = prepared
        self.bots = setup.bots()
        self.sides = list(self.bots)
        self.pieces = start.pieces()
        self.profiles = prepared.ruleset.adjutant.profiles(deployed(prepared))
        men = Counter(piece.side for piece in self.pieces)
        self.squads = sorted(side for side in men if men[side] > 1)
        self.blind = setup.blind(self.bots.values())
        self.house_rules = prepared.house.lines()
        findings = survey(prepared.data, bots_known=True).findings
        amiss = [each.text for each in findings if each.level != "error"]
        self.warnings = list(dict.fromkeys(prepared.warnings + amiss))

    def as_written(self, point: tuple[float, float]) -> tuple[float, float]:
        """In the scenario's own units, whatever the scale that it is played at."""
        zoom = self.prepared.plan.zoom
        return round(point[0] / zoom, 1), round(point[1] / zoom, 1)


def summary_of(cast: Cast, tally: Tally, crashes: list[Crash]) -> Summary:
    outcomes, reasons = Counter[str](), Counter[str]()
    for ending, games in tally.endings.items():
        outcomes[ending.outcome] += games
        reasons[ending.reason] += games
    wins = tally.wins(cast.sides)
    others = [outcomes["draw"], outcomes["capped"], outcomes["error"]]
    length = length_of(tally)
    summary = Summary(
        label=cast.label,
        scenario=cast.prepared.name,
        games=tally.games,
        wins=wins,
        draws=others[0],
        capped=others[1],
        errors=others[2],
        digest=tally.hex_digest(),
        findings=[],
        shares=Shares(
            {name: share(won, tally.games) for name, won in wins.items()},
            *(share(count, tally.games) for count in others),
        ),
        endings=dict(sorted(reasons.items(), key=lambda each: (-each[1], each[0]))),
        length=length,
        steps=tally.steps,
        first_move=first_move_of(cast, tally),
        early_routs=early_routs_of(cast, tally, length) if cast.squads and length else None,
        figures=figures_of(cast, tally),
        weapons=ranked(tally, "weapon"),
        armor=ranked(tally, "armor"),
        places=places_of(cast, tally),
        examples=examples_of(cast, tally, length),
        crashes=list(crashes),
        players={side: str(kind) for side, kind in cast.bots.items()},
        options=dict(cast.prepared.options),
        house_rules=list(cast.house_rules),
        warnings=list(cast.warnings),
    )
    summary.findings = findings_of(summary, cast.blind)
    return summary


def length_of(tally: Tally) -> Length | None:
    """Of all the games that did not crash."""
    by_turn = Counter[int]()
    for ending, count in tally.endings.items():
        if ending.outcome != "error":
            by_turn[ending.turns] += count
    if not by_turn:
        return None
    games, played = [by_turn[turn] for turn in range(max(by_turn) + 1)], by_turn.total()
    total, squared = (sum(turn**power * by_turn[turn] for turn in by_turn) for power in (1, 2))
    median, short, long = (
        next(turn for turn, over in enumerate(accumulate(games)) if 10 * over >= tenths * played)
        for tenths in (5, 1, 9)
    )
    return Length(Mean.of(total, squared, played).estimate(), median, short, long, games)


def first_move_of(cast: Cast, tally: Tally) -> FirstMove | None:
    """Each game is set against an even share among those who might have moved first in it.

    Where the dice's winner chooses, one side may nearly always move first. Its own strength must then
    not pass for the move's, so each game is set against its mover's share of all the wins.
    """
    games = tally.first_moves.total()
    if not games:
        return None
    wins, even = 0, 0.0
    for (contenders, one_won, mover_won), count in sorted(tally.first_moves.items()):
        wins += mover_won * count
        even += one_won / contenders * count
    movers = tally.first_movers
    lopsided = bool(cast.squads) and share(max(movers.values()), games).low > 1 / len(cast.sides)
    fixed = all(contenders == 1 for contenders, _, _ in tally.first_moves)
    if fixed or (lopsided and len(movers) == 1):
        always = cast.sides[next(iter(movers))]
        return FirstMove(games, share(wins, games), 1 / len(cast.sides), None, always)
    if lopsided:
        by_side = tally.wins(cast.sides)
        even = sum(count * by_side[cast.sides[side]] for side, count in movers.items()) / games
    won, even_share = share(wins, games), even / games
    advantage = Estimate(won.value - even_share, won.low - even_share, won.high - even_share)
    return FirstMove(games, won, even_share, advantage, None)


def early_routs_of(cast: Cast, tally: Tally, length: Length) -> EarlyRouts:
    early, games = max(1, int(length.median * EARLY)), sum(length.by_turn)
    sides = []
    for side in cast.squads:
        routs = [
            (leaderless, won, count)
            for (routed, turn, leaderless, won), count in tally.routs.items()
            if routed == side and turn <= early
        ]
        routed = sum(count for _, _, count in routs)
        sides.append(
            EarlyLosses(
                cast.sides[side],
                share(routed, games),
                share(sum(tally.leaders_lost[side, turn] for turn in range(early + 1)), games),
                share(sum(count for leaderless, _, count in routs if leaderless), games),
                share(sum(count for _, won, count in routs if won), routed) if routed else None,
            )
        )
    any_routed = sum(tally.first_routs[turn] for turn in range(early + 1))
    return EarlyRouts(early, share(any_routed, games), sides)


def measure_of(sums: list[int], name: MeasureName) -> Sums:
    at = 4 + 3 * get_args(MeasureName).index(name)
    return Sums(*sums[:3], *sums[at : at + 3])


def group_of(name: str, sums: list[int]) -> Group:
    return Group(
        name,
        sums[1],
        measure_of(sums, "survived").share(),
        measure_of(sums, "won").share(),
        measure_of(sums, "kills").per_man(),
        measure_of(sums, "never_acted").share(),
        measure_of(sums, "never_fought").share(),
    )


def figures_of(cast: Cast, tally: Tally) -> list[Group]:
    figures = []
    for piece in cast.pieces:
        sums, point = tally.groups.get(("figure", piece.id)), (piece.x, piece.y)
        if sums and sums[0]:
            at = cast.as_written(point) if tally.groups.get(("place", point)) == sums else None
            side, profile = cast.sides[piece.side], cast.profiles[piece.id]
            figures.append(replace(group_of(piece.name, sums), side=side, at=at, profile=profile))
    return figures


def ranked(tally: Tally, facet: Facet) -> list[Group]:
    groups = [group_of(str(key), sums) for (of, key), sums in tally.groups.items() if of == facet]
    return sorted(groups, key=lambda group: (-group.survived.value, group.name))


def places_of(cast: Cast, tally: Tally) -> list[Group]:
    places = []
    points = {key: sums for (_, key), sums in tally.groups.items() if isinstance(key, tuple)}
    for point in sorted(points):
        x, y = cast.as_written(point)
        places.append(replace(group_of(f"[{x:g}, {y:g}]", points[point]), at=(x, y)))
    return places


def examples_of(cast: Cast, tally: Tally, length: Length | None) -> Examples:
    """The typical game has the commonest result and ending, and is nearest the median length."""

    def best(endings: list[Ending], by: Callable[[Ending], int]) -> Example | None:
        if not endings:
            return None
        ending = min(endings, key=lambda each: (by(each), tally.first_seeds[each]))
        winner = cast.sides[ending.winner] if ending.outcome == "win" else None
        return Example(tally.first_seeds[ending], winner, ending.reason, ending.turns)

    played = [each for each in tally.endings if each.outcome != "error"]
    kinds = Counter[tuple[int, str]]()
    for each in played:
        kinds[each.winner, each.reason] += tally.endings[each]
    most, median = max(kinds.values(), default=0), length.median if length else 0
    usual = [each for each in played if kinds[each.winner, each.reason] == most]
    return Examples(
        typical=best(usual, lambda each: abs(each.turns - median)),
        shortest=best(played, lambda each: each.turns),
        longest=best(played, lambda each: -each.turns),
        stalled=best([each for each in played if each.outcome == "capped"], lambda each: 0),
    )
