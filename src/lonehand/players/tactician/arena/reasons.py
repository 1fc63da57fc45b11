"""Why he chose as he did, in one line that also serves a player as a hint."""

from typing import Final

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.field import ADVANCE, FRONT, GO, REAR, Order, Shot
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.tactics import next_charge
from lonehand.core.geometry import NEVER
from lonehand.core.wording import counted, inches, percent, the
from lonehand.players.tactician.arena import choices as aims
from lonehand.players.tactician.arena.by_eye import TURNS_TO_CLOSE, is_pressing, quiet_turns
from lonehand.players.tactician.arena.character import Temper
from lonehand.players.tactician.arena.choices import Choice
from lonehand.players.tactician.arena.errands import leader_at_limit, turns_left

MUCH_EASIER: Final = 0.1


def why_move(question: MoveQuestion, board: Board, moves: list[Choice], temper: Temper) -> str:
    best, arena = moves[0], question.arena
    line = f"he {words_for(best, arena, board)[0]}"
    if best.order is not None and best.order.face is not None:
        name = best.order.face.name
        line += f", facing {'him' if line.endswith(f' {name}') else name}"
    if best.aim in (aims.CLOSING, aims.STALKING) and is_pressing(arena, question.side, temper):
        line = f"{why_pressing(arena, temper)}, so {line}"
    elif best.aim in (aims.WAITING, aims.SHIFTING) and leader_at_limit(arena) == question.side:
        line = f"he stands to win at the turn limit, so {line}"
    elif best.aim == aims.CHARGING and question.must_charge():
        if len(moves) == 1:
            return f"{line}: he can, so he must (10.3)."
        line = f"he may not hang back (10.3), so {line}"
    return line + figures(moves, arena, board)


def why_shot(arena: Arena, board: Board, shots: list[Choice]) -> str:
    return f"he {words_for(shots[0], arena, board)[0]}{figures(shots, arena, board)}"


def why_pressing(arena: Arena, temper: Temper) -> str:
    if temper.patience == 0:
        return "he is too bold to hang back"
    if turns_left(arena) < TURNS_TO_CLOSE:
        return f"the game ends after turn {arena.turn + turns_left(arena)}"
    if quiet_turns(arena) == 0:
        return "a stalemate would soon be called"
    return f"nobody has been in danger for {counted(quiet_turns(arena), 'turn')}"


def figures(choices: list[Choice], arena: Arena, board: Board) -> str:
    """His chance of the game by the best choice, beside that by the next."""
    best = choices[0]
    how = f"In {counted(best.trials, 'trial')}" if best.trials else "By eye"
    line = f". {how} his chance of winning the game is {about(best.worth)}"
    if len(choices) == 1:
        return f"{line}."
    second = choices[1]
    other = words_for(second, arena, board)[1]
    if best.aim == second.aim == aims.SHIFTING:
        other = "the next best place"
    elif best.aim == second.aim == aims.CHARGING and second.odds > best.odds + MUCH_EASIER:
        other = f"{other} (an easier fight, at {percent(second.odds)})"
    return line + beside(best, second, f"for {other}")


def beside(best: Choice, second: Choice, when: str) -> str:
    """The end of a sentence that has given the best choice's chance. `when` names the second."""
    if percent(second.worth) == percent(best.worth):
        return f", and much the same {when}."
    if second.worth > best.worth:
        bent = "keener on a fight" if best.peril > second.peril else "too wary for that"
        return f"; it is {percent(second.worth)} {when}, but he is {bent}."
    return f", against {percent(second.worth)} {when}."


def about(chance: float) -> str:
    figure = percent(min(chance, 0.995))
    return f"about {figure}" if figure[0].isdigit() else figure


def words_for(choice: Choice, arena: Arena, board: Board) -> tuple[str, str]:
    """What he does, to follow "he"; and its name, for when he does something else."""
    order, aim = choice.order, choice.aim
    if choice.shot is not None:
        return shot_words(choice, choice.shot)
    if order is None:
        return "holds his fire", "holding his fire"
    if aim == aims.ON_ERRAND:
        goes = order.kind == GO
        return (
            f"{'goes' if goes else 'stays'} {choice.errand}",
            f"{'going' if goes else 'staying'} {choice.errand}",
        )
    if aim == aims.WAITING:
        others = " to let the others fight" if arena.standing > 2 else ""
        return f"hangs back{others}", "hanging back"
    if aim == aims.RELOADING:
        return "stays to reload", "reloading"
    if aim == aims.SHELTERING:
        return "takes cover from the shooting", "taking cover"
    if order.gate is not None:
        gate = the(order.gate.name)
        return f"goes to batter {gate}, having no way to anybody", f"battering {gate}"
    if order.foe is None:
        assert choice.spot is not None
        return place_words(board, board.spots[order.man.id], choice.spot)
    foe = order.foe.name
    if aim == aims.STALKING:
        charge = inches(next_charge(order.foe))
        return f"closes on {foe} but stays outside his charge of {charge}", f"stalking {foe}"
    if aim == aims.CLOSING:
        return f"makes straight for {foe}", f"making for {foe}"
    return charge_words(choice, order, arena)


def charge_words(choice: Choice, order: Order, arena: Arena) -> tuple[str, str]:
    foe = order.foe
    assert foe is not None
    mark = foe.name if choice.quarter == FRONT else f"{foe.name}'s {choice.quarter}"
    unless = " if he lives through his other melee" if foe.foes else ""
    unless = " as he now stands" if arena.turn == 1 else unless
    return f"charges {mark} ({percent(choice.odds)} to beat him{unless})", f"a charge on {mark}"


def shot_words(choice: Choice, shot: Shot) -> tuple[str, str]:
    target = f"{shot.target.name}'s horse" if shot.at_horse else shot.target.name
    order, odds = choice.order, f"(his best shot is {percent(choice.odds)} to kill {target})"
    if order is None:
        return f"shoots at {target} ({percent(choice.odds)} to kill)", f"a shot at {target}"
    if order.kind == GO:
        return f"falls back to shoot {odds}", "falling back to shoot"
    if order.kind == ADVANCE:
        return f"closes half a move to shoot {odds}", "closing to shoot"
    return f"stands to shoot {odds}", "standing to shoot"


def place_words(board: Board, here: Spot, there: Spot) -> tuple[str, str]:
    """A place is told by the man who will be nearest to it."""
    others = [spot for spot in board.living if spot is not here]
    nearest = others[0]
    for spot in others:
        if there.gap_to(spot) < there.gap_to(nearest):
            nearest = spot
    foe, gap = nearest.man, there.gap_to(nearest)
    behind = nearest.quarter_toward(there.x, there.y) == REAR and gap <= here.man.troop.charge
    place = f"{inches(gap)} {'behind' if behind else 'from'} {foe.name}"
    if gap > foe.troop.move + foe.troop.charge:
        return f"keeps out of the way, {place}", "keeping out of the way"
    if gap > here.gap_to(board.nearest(here, NEVER, 1)[0]):
        return f"draws off to {place}", f"drawing off to {place}"
    return f"works round to {place}", f"working round to {place}"
