"""The turn (10.4): move, missiles, melees, the second shot. And the halt (10.9)."""

from lonehand.chainmail.arena import (
    FIGHTS_ONLY,
    FIRST_MOVE_DICE,
    MELEES,
    MISSILES,
    MOVES,
    MUSTER,
    NEW_TURN,
    NEW_TURN_OF_FIGHTS,
    PUT_OFF,
    SECOND_SHOT,
    Arena,
)
from lonehand.chainmail.events import Halt
from lonehand.chainmail.fights_only import settle_next
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.melees import fight, next_bout
from lonehand.chainmail.men import NOBODY
from lonehand.chainmail.missiles import FIRST, SECOND, missile_fire, reload
from lonehand.chainmail.movement import dice_for_first_move, move_next, move_together
from lonehand.core.events import End, TurnBegins
from lonehand.core.objectives import NONE, Verdict
from lonehand.core.referee import Referee
from lonehand.core.state import STALEMATE, State, TurnSequence


class ArenaTurn(TurnSequence):
    def take_step(self, state: State, referee: Referee) -> None:
        assert isinstance(state, Arena)
        arena = state
        if arena.phase == MELEES:
            bout = next_bout(arena)
            if bout is None:
                arena.phase = SECOND_SHOT
            else:
                fight(arena, bout, referee)
        elif arena.phase == MOVES:
            if arena.turn == 1:
                move_together(arena, referee)
            elif arena.to_move:
                move_next(arena, referee)
            if not arena.to_move:
                arena.phase = MISSILES
        elif arena.phase == MISSILES:
            missile_fire(arena, FIRST, referee)
            reload(arena, referee)
            arena.phase = MELEES
        elif arena.phase == SECOND_SHOT:
            missile_fire(arena, SECOND, referee)
            end_turn(arena, referee)
        elif arena.phase in (NEW_TURN, NEW_TURN_OF_FIGHTS, PUT_OFF[NEW_TURN]):
            begin_turn(arena, referee)
        elif arena.phase == FIRST_MOVE_DICE:
            begin_moves(arena, referee)
        elif arena.phase == MUSTER:
            take_the_field(arena, referee)
        elif (verdict := settle_next(arena, referee)) is not None:
            halt(arena, verdict, referee)
        halt_if_decided(arena, referee)


def halt_if_decided(arena: Arena, referee: Referee) -> None:
    if arena.standing <= 1 and not arena.over and not arena.is_fights_only():
        halt(arena, arena.last_standing(), referee)


def take_the_field(arena: Arena, referee: Referee) -> None:
    for man in arena.men:
        if man.alive:
            arena.engage(man, arena.field.starting_foes(man), closed=False, referee=referee)
    arena.turn = 1
    arena.phase = NEW_TURN


def begin_turn(arena: Arena, referee: Referee) -> None:
    if referee.listening:
        referee.tell(TurnBegins(arena.turn, rule="10.4"))
    for man in arena.men:
        man.new_turn()
    arena.field.new_turn()
    if arena.phase == NEW_TURN:
        begin_moves(arena, referee)
    else:
        arena.phase = FIGHTS_ONLY if arena.phase == NEW_TURN_OF_FIGHTS else PUT_OFF[FIRST_MOVE_DICE]


def begin_moves(arena: Arena, referee: Referee) -> None:
    if arena.turn > 1:
        dice_for_first_move(arena, referee)
    arena.phase = MOVES


def end_turn(arena: Arena, referee: Referee) -> None:
    if arena.standing <= 1:
        return
    verdict = arena.judge_turn(NONE, referee)
    reason = stalemate(arena) if arena.last_threat < arena.turn else ""
    if verdict is not None:
        halt(arena, verdict, referee)
    elif reason:
        halt(arena, Verdict(NONE, f"{STALEMATE}: {reason}", "R12"), referee)
    else:
        arena.turn += 1
        arena.phase = NEW_TURN


def stalemate(arena: Arena) -> str:
    """Why nobody can win, if that is so, after a turn in which nobody was in danger (R12)."""
    if arena.turn - arena.last_threat >= arena.book.stalemate_turns:
        return f"no blow or shot that could kill in {arena.book.stalemate_turns} turns"
    men = [man for man in arena.men if man.alive]
    if arena.mission is not None or any(man.kit.missile is not None for man in men):
        return ""
    if not any(man.kit.armed for man in men) and not any(heap.has_weapon() for heap in arena.heaps):
        return "nobody has a weapon"
    for man in men:
        for foe in men:
            if foe is not man and arena.field.has_way(man, foe):
                return ""
    return "no man has a way to another"


def halt(arena: Arena, verdict: Verdict, referee: Referee) -> None:
    champion = None if verdict.winner == NONE else arena.men[verdict.winner]
    arena.over = True
    arena.winner = None if champion is None else champion.id
    arena.reason = verdict.reason
    if referee.listening:
        kills = [(deed.man, deed.other) for deed in arena.deeds if deed.other != NOBODY]
        if champion is None:
            referee.tell(Halt(None, None, None, kills, rule="10.9"))
        else:
            referee.tell(
                Halt(champion.id, champion.troop.name, write_kit(champion.kit), kills, rule="10.9")
            )
        winner = None if champion is None else champion.name
        referee.tell(End(winner, verdict.reason, rule=verdict.rule))
