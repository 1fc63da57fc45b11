"""A drag: the answer that it stands for, and where that answer would leave the men."""

from lonehand.core.compass import heading
from lonehand.core.desk import Drag, Offer, Preview
from lonehand.core.tolerance import short_of
from lonehand.core.wording import counted, listed
from lonehand.shako import verbs
from lonehand.shako.battle import Battle
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.desk.acting import in_step, movable
from lonehand.shako.desk.offering import ghosts_of, legal, moves_of, offer_of, typed
from lonehand.shako.desk.remarks import command_of, in_contact, sentence, targets_of
from lonehand.shako.desk.snaps import Landing, hindrance, landing, stick_for
from lonehand.shako.desk.supposing import after, board_of
from lonehand.shako.desk.threats import threats_to
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import NOT_WORTH_IT, Mover, Stride, mover_of
from lonehand.shako.measured.ranks import marching
from lonehand.shako.menus import surroundings
from lonehand.shako.soldiers import Activation, Soldier
from lonehand.shako.verbs import Action

FAR = 1e6
"""A pointer may be anywhere, but no table is so large."""


def dragged(question: ActionQuestion, drag: Drag) -> Preview:
    battle = question.battle
    act = next((each for each in movable(question) if each.man.id == drag.figure), None)
    if act is None:
        return Preview(refusal=f"{battle.men[drag.figure].name} cannot move now.")
    x, y = (round(max(-FAR, min(FAR, each)), 1) for each in (drag.x, drag.y))
    held, snap = Spot(act.man, float(x), float(y)), float(drag.snap)
    found = [marched(question, act, held, snap)] if in_step(question) else []
    if act is question.act:
        found.append(alone(question, held, snap))
    preview, *others = sorted(found, key=lambda each: not each.offers)
    for other in others:
        preview.offers += other.offers
    return preview


def alone(question: ActionQuestion, held: Spot, snap: float) -> Preview:
    mover = mover_of(board_of(question.battle), question.act, into_contact=True)
    rest = landing(mover, held, snap)
    if rest is None or (rest.stride.length < NOT_WORTH_IT and not rest.snapped):
        return stays(question.battle, held.man, rest)
    action = legal(question, worded(mover, rest.stride))
    if action is None:
        return stays(question.battle, held.man, rest)
    preview = previewed(question, action, mover, rest)
    if preview.offers[0].target is None:
        preview.offers[0].label = f"{held.man.name} alone" if in_step(question) else "Move here"
    return preview


def worded(mover: Mover, stride: Stride) -> str:
    """A charge is called one where that word gives the same move."""
    foe = stride.toward
    charge = None if foe is None else mover.into_contact(mover.board.spot(foe))
    if foe is not None and charge is not None and (charge.x, charge.y) == (stride.x, stride.y):
        return f"charge {foe.name}"
    return f"go {typed(stride.x, stride.y)}"


def marched(question: ActionQuestion, act: Activation, held: Spot, snap: float) -> Preview:
    """He is dragged, but the answer gives the place of the man whose action it is."""
    board, acts = board_of(question.battle), in_step(question)
    mover = mover_of(board, act)
    mover.ignoring = [each.man for each in acts]
    rest = landing(mover, held, snap)
    if rest is None or rest.stride.length < NOT_WORTH_IT:
        return stays(question.battle, act.man, rest)
    dx, dy = heading(mover.spot.x, mover.spot.y, rest.stride.x, rest.stride.y)
    rank = marching(board, acts, dx, dy, rest.stride.length)
    if rank.slowest is not None:
        slow = mover_of(board, acts[mover.ignoring.index(rank.slowest)])
        slow.ignoring = mover.ignoring
        why = hindrance(slow, slow.straight(dx, dy, rank.length + NOT_WORTH_IT), dx, dy)
        rest = Landing(rest.stride, hindrance=f"{rank.slowest.name} holds them back: {why}")
    guide = rank.strides[0]
    text = f"{verbs.MARCH} {typed(guide.x, guide.y)}"
    action = legal(question, text) if rank.length >= NOT_WORTH_IT else None
    if action is None:
        return stays(question.battle, act.man, rest)
    return previewed(question, action, mover, rest)


def stays(battle: Battle, man: Soldier, rest: Landing | None) -> Preview:
    why = "" if rest is None else rest.hindrance
    return Preview(refusal=sentence(battle, why or f"{man.name} stays where he is"))


def previewed(question: ActionQuestion, action: Action, mover: Mover, rest: Landing) -> Preview:
    """All is taken from the action as the rules have read it."""
    moves, offer = moves_of(question, action), offer_of(question, action)
    battle = after(question.battle, moves)
    stride = next(stride for act, stride in moves if act.man is mover.spot.man)
    man = battle.men[mover.spot.man.id]
    men = [man, *[battle.men[act.man.id] for act, _ in moves if act.man.id != man.id]]
    preview = Preview([offer], ghosts=ghosts_of(moves), ruler=ruler(mover, stride))
    preview.snapped, preview.threats = rest.snapped, threats_to(battle, men)
    preview.notes = [sentence(battle, rest.hindrance)] if rest.hindrance else []
    preview.notes += notes_on_the_place(battle, man)
    warn_of_the_edge(battle, men, preview, offer)
    return preview


def ruler(mover: Mover, stride: Stride) -> str:
    stick = stick_for(mover, stride)
    # A move that falls short is never shown as the whole stick.
    length = min(round(stride.length), round(stick) - short_of(stride.length, stick))
    cost = f", {counted(stride.cost, 'action')}" if stride.cost > mover.board.book.move_cost else ""
    slowed = "" if stride.through is None else f", slowed by {stride.through.name}"
    return f"{length} of {stick:.0f} mm{slowed}{cost}"


def notes_on_the_place(battle: Battle, man: Soldier) -> list[str]:
    notes = [sentence(battle, each) for each in in_contact(battle, man)]
    if not man.foes:
        notes.append(sentence(battle, surroundings(battle, man)))
    notes += targets_of(battle, man)
    if any(friend.leads for friend in battle.friends_of(man)) and not man.leads:
        notes.append(command_of(battle, man))
    if battle.mission is not None:
        piece = battle.pieces()[man.id]
        goals = battle.mission.goals(man.id, man.side)
        notes += [f"He is at {goal.name}." for goal in goals if goal.touches(piece)]
    return notes


def warn_of_the_edge(battle: Battle, men: list[Soldier], preview: Preview, offer: Offer) -> None:
    """A recoil is one base long (6.5). It matters only to a man who can be attacked."""
    board = board_of(battle)
    spots = [board.spot(man) for man in men if preview.threats or man.foes]
    near = [s.man.name for s in spots if not board.table.holds(s.x, s.y, 3.0 * s.radius)]
    if near:
        warning = f"A recoil here could take {listed(near)} off the table (6.5)."
        offer.warning = f"{offer.warning} {warning}".strip()
