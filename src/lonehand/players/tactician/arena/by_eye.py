"""Moves and shots, weighed without playing them out. This is all of the quick tactician."""

from typing import Final

from lonehand.chainmail import prospects
from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import BOW
from lonehand.chainmail.field import CHARGE, STAND, Order, Shot, Way
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.chainmail.orders import MoveQuestion
from lonehand.core.odds import ROUNDING
from lonehand.players.fighter_moves import coming_through, easiest
from lonehand.players.tactician.arena import choices as aims
from lonehand.players.tactician.arena.character import Temper
from lonehand.players.tactician.arena.choices import Choice, ranked
from lonehand.players.tactician.arena.errands import leader_at_limit, turns_left
from lonehand.players.tactician.arena.moves import moves_for
from lonehand.players.tactician.arena.outlook import Outlook

FACINGS: Final = 3
TURNS_TO_CLOSE: Final = 4
"""He leaves himself this long to get at somebody before the turn limit."""
MOST_SHOTS: Final = 8
SECOND_SHOT: Final = 0.7
"""The chance that a bowman who stands gets it (4.6)."""


def quiet_turns(arena: Arena) -> int:
    return max(arena.turn - arena.last_threat - 1, 0)


def is_pressing(arena: Arena, side: int, temper: Temper) -> bool:
    """Has he waited long enough? Not if the turn limit is going to give him the game."""
    if leader_at_limit(arena) == side:
        return False
    patience = min(temper.patience, arena.book.stalemate_turns // 4)
    return quiet_turns(arena) >= patience or turns_left(arena) < TURNS_TO_CLOSE


def is_his_to_weigh(question: MoveQuestion) -> bool:
    """A man with no weapon and no errand has only to go and get one, if one lies about.

    Nor does he weigh the second half of a move.
    """
    arena, man = question.arena, question.man
    if man.share < 1.0:
        return False
    if man.kit.armed or man.kit.missile is not None:
        return True
    if arena.mission is not None and arena.mission.goals(man.id, man.id):
        return True
    return not any(heap.has_melee_weapon() for heap in arena.heaps)


def best_moves(
    question: MoveQuestion, field: MeasuredField, temper: Temper, most: int
) -> list[Choice]:
    """So many legal moves, the best first. Two of a sort come only after the best of each sort."""
    outlook = Outlook(question.arena, field.board, question.man)
    pressing = is_pressing(question.arena, question.man.id, temper)
    moves = [move for move in moves_for(question, outlook, pressing) if weigh(move, outlook, field)]
    firsts: list[Choice] = []
    seconds: list[Choice] = []
    for move in ranked(moves, temper.daring):
        is_first = move.aim == aims.CHARGING or all(move.aim != each.aim for each in firsts)
        if len(firsts) < most and (is_first or len(seconds) < most) and is_legal(question, move):
            (firsts if is_first else seconds).append(move)
    return ranked((firsts + seconds)[:most], temper.daring)


def is_legal(question: MoveQuestion, move: Choice) -> bool:
    return move.order is not None and not question.objection(move.order)


def weigh(move: Choice, outlook: Outlook, field: MeasuredField) -> bool:
    """False if it is a move to shoot, and he would have no shot."""
    order = move.order
    assert order is not None
    spot = move.spot = field.spot_after(order)
    met = field.board.in_melee_range(outlook.spot, spot.x, spot.y)
    if order.shoots:
        shots = field.shots_after(order)
        if not shots:
            return False
        move.shot = easiest(shots)
        weigh_shot(move, outlook, spot, move.shot)
    elif met:
        weigh_melee(move, outlook, spot, met)
    else:
        can_turn = order.kind == STAND and move.aim != aims.RELOADING
        if order.face is None and (can_turn or not field.board.book.turning_costs):
            face_the_worst(order, outlook, spot)
        move.worth, move.peril = outlook.worth(spot), outlook.peril
    return True


def weigh_melee(move: Choice, outlook: Outlook, spot: Spot, met: list[Way]) -> None:
    """He must come through against every man whom he meets there (A15)."""
    arena, man, order = outlook.arena, outlook.man, move.order
    lives, first = 1.0, met[0].foe
    for contact in met:
        foe = contact.foe
        way = Way(foe, 0.0, outlook.board.spots[foe.id].quarter_toward(spot.x, spot.y))
        way.height = contact.height
        chance = coming_through(arena, man, way)
        lives *= chance
        if order is not None and order.kind == CHARGE and order.foe is foe:
            move.odds, first = prospects.charging(arena, man, way), foe
    after = spot if arena.turn > 1 else outlook.spot  # In turn 1 nobody stays where he is.
    move.worth, move.peril = lives * outlook.worth(after, first), 1.0


def weigh_shot(choice: Choice, outlook: Outlook, spot: Spot, shot: Shot) -> None:
    target = outlook.board.spots[shot.target.id]
    spot.face(target.x, target.y)
    hit = choice.odds = prospects.chance_to_kill(shot)
    if shot.at_horse:
        hit *= prospects.chance_of_stunning(outlook.arena.book)
    if choice.order is not None and choice.order.kind == STAND and shot.missile.rate == BOW:
        hit += (1.0 - hit) * hit * SECOND_SHOT
    draws = outlook.man.shots == 0
    killed = outlook.worth(spot, shot.target, draws)
    choice.worth = hit * killed + (1.0 - hit) * outlook.worth(spot, None, draws)
    choice.peril = outlook.peril


def face_the_worst(order: Order, outlook: Outlook, spot: Spot) -> None:
    """He turns to one of the nearest few, if that leaves his back better covered (A8)."""
    best, dx, dy = outlook.safety(spot, None, False, 1.0), spot.dx, spot.dy
    for threat in outlook.threats[:FACINGS]:
        spot.face(threat.spot.x, threat.spot.y)
        safety = outlook.safety(spot, None, False, 1.0)
        if safety > best + ROUNDING:
            best, dx, dy, order.face = safety, spot.dx, spot.dy, threat.spot.man
    spot.dx, spot.dy = dx, dy


def best_shots(
    question: ShotQuestion, field: MeasuredField, temper: Temper, most: int
) -> list[Choice]:
    """So many of his shots, the best first. Holding his fire is one, while he has the patience."""
    arena, man = question.arena, question.man
    outlook = Outlook(arena, field.board, man)
    choices: list[Choice] = []
    shots = sorted([(shot.kills_on, shot.distance, at) for at, shot in enumerate(question.shots)])
    for _, _, at in shots[:MOST_SHOTS]:
        choices.append(Choice(aims.SHOOTING, None, question.shots[at]))
        weigh_shot(choices[-1], outlook, outlook.spot.clone(man), question.shots[at])
    if question.may_hold and not is_pressing(arena, man.id, temper):
        choices.append(Choice(aims.HOLDING_FIRE, None))
        choices[-1].worth, choices[-1].peril = outlook.worth(outlook.spot), outlook.peril
    return ranked(choices, temper.daring)[:most]
