"""What the player does by hand between two steps: he deploys, or rules as umpire (U1)."""

from functools import partial

from lonehand.core.errors import BadInput, Refused
from lonehand.core.events import Aside, Placed, Ruled
from lonehand.core.geometry import distance
from lonehand.core.names import clipped
from lonehand.core.objectives import NONE, Verdict
from lonehand.core.referee import Referee
from lonehand.core.state import State
from lonehand.core.umpire import Condition, Zone
from lonehand.core.wording import listed
from lonehand.files.scenarios import Prepared
from lonehand.game.entries import Place, Ruling
from lonehand.game.placing import Placing, one_figure


def enact(ruling: Ruling, prepared: Prepared, state: State, referee: Referee) -> None:
    if ruling.kind in ("seats", "fork"):
        referee.tell(Aside(ruling.kind, ruling.note))
    elif state.over:
        raise Refused("the game is over. Undo, or play on from an earlier point of its replay.")
    elif ruling.kind == "state":
        impose(ruling, prepared, state, referee)
    elif ruling.kind in ("mode", "join", "end") and prepared.table is not None:
        raise Refused("this game is played on the screen.")
    elif ruling.kind in ("mode", "join"):
        hand_out(ruling, prepared, state, referee)
    elif ruling.kind == "end":
        call_off(ruling, prepared, state, referee)
    else:
        if ruling.kind == "deploy" and state.steps > 0:
            raise Refused("the battle has begun.")
        placing = placing_in(prepared, state, deploying=ruling.kind == "deploy")
        for figure in placing.lifted([place.figure for place in ruling.places]):
            if ruling.kind == "move":
                referee.tell(Ruled(figure.id, f"{figure.name} is moved.", rule="U1"))
        set_down(ruling.places, placing, prepared, state, referee)


def hand_out(ruling: Ruling, prepared: Prepared, state: State, referee: Referee) -> None:
    aide = prepared.ruleset.aide
    try:
        if ruling.entrant is not None:
            aide.join(state, ruling.entrant, referee)
        aide.hand_out(state, ruling.sides, ruling.light)
    except BadInput as error:
        raise Refused(error.cause) from None
    if ruling.kind == "mode":
        you = f"You play {listed(ruling.sides)}. " if ruling.sides else ""
        referee.tell(Aside("mode", f"{you}{(aide.light if ruling.light else aide.full).label}."))


def call_off(ruling: Ruling, prepared: Prepared, state: State, referee: Referee) -> None:
    left = {side: at for at, side in enumerate(state.sides()) if state.in_play(at)}
    if ruling.sides and ruling.sides[0] not in left:
        raise Refused(f'"{clipped(ruling.sides[0])}" is no side that is still in the fight.')
    winner = left[ruling.sides[0]] if ruling.sides else NONE
    prepared.ruleset.aide.call_off(state, Verdict(winner, "called by the player", "U1"), referee)


def placing_in(prepared: Prepared, state: State, deploying: bool = False) -> Placing:
    zones: dict[str, Zone] | None = None
    if deploying:
        zones = {state.sides()[zone.side]: zone for zone in prepared.scenario.zones()}
    obstacle_at = partial(prepared.ruleset.umpire.obstacle_at, state)
    return Placing(prepared.table, obstacle_at, prepared.ruleset.figures(state), zones)


def set_down(
    places: list[Place], placing: Placing, prepared: Prepared, state: State, referee: Referee
) -> None:
    if why := placing.objection(places):
        raise Refused(why)
    for place in places:
        base, x, y = placing.base(place.figure), place.x, place.y
        name, manner, rule = base.figure.name, "umpire", "U1"
        if placing.zones is not None:
            manner, rule = "deploy", placing.zones[base.figure.side].rule
        far = distance(base.x, base.y, x, y)
        note = f"{name} is set down at ({x:.1f}, {y:.1f})."
        referee.tell(
            Placed(place.figure, x, y, [(x, y)], far, manner, None, [], None, note, rule=rule)
        )
        prepared.ruleset.umpire.put(state, place.figure, x, y, referee)


def condition_named(name: str, figure: int, prepared: Prepared, state: State) -> Condition:
    for condition in prepared.ruleset.umpire.conditions(state, figure):
        if condition.name == name:
            return condition
    raise Refused(f'{prepared.ruleset.figures(state)[figure].name} cannot be ruled "{name}" now.')


def state_ruling(figure: int, name: str, prepared: Prepared, state: State) -> Ruling:
    """A man who returns to play comes back as near as he can to where he was lost."""
    placing = placing_in(prepared, state)
    base = placing.base(figure)
    returns = condition_named(name, figure, prepared, state).returns_to_play
    return Ruling("state", [placing.near(figure, base.x, base.y)] if returns else [], figure, name)


def impose(ruling: Ruling, prepared: Prepared, state: State, referee: Referee) -> None:
    figure = one_figure(prepared.ruleset.figures(state), ruling.figure)
    condition = condition_named(ruling.condition, figure.id, prepared, state)
    referee.tell(Ruled(figure.id, f"{figure.name} {condition.outcome}.", rule="U1"))
    if ruling.places:
        set_down(ruling.places, placing_in(prepared, state), prepared, state, referee)
    prepared.ruleset.umpire.impose(state, figure.id, condition.name, referee)
