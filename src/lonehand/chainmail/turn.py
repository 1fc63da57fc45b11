"""The turn (1.4, 10.4): moves, missiles, melees, the second shot. And the halt (10.9)."""

from lonehand.chainmail import fatigue
from lonehand.chainmail.arena import (
    FIGHTS_ONLY,
    FIRST_MOVE_DICE,
    JOINING,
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
from lonehand.chainmail.battle.first_move import dice_for_first_side
from lonehand.chainmail.battle.joining import join_melees
from lonehand.chainmail.battle.melees import fight_next
from lonehand.chainmail.battle.morale import check_morale
from lonehand.chainmail.battle.moves import begin_moves_of_side, move_all_at_once, move_next_of_side
from lonehand.chainmail.battle.pairing_off import pair_off
from lonehand.chainmail.events import Halt, Rises
from lonehand.chainmail.fights_only import settle_next
from lonehand.chainmail.gates import batter_gates
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.melees import fight, next_bout
from lonehand.chainmail.men import NOBODY, Man
from lonehand.chainmail.missiles import FIRST, SECOND, missile_fire, reload
from lonehand.chainmail.movement import dice_for_first_move, move_next, move_together
from lonehand.core.events import End, TurnBegins
from lonehand.core.objectives import NONE, Verdict
from lonehand.core.referee import Referee
from lonehand.core.state import STALEMATE, State, TurnSequence


class ArenaTurn(TurnSequence):
    def take_step(self, state: State, referee: Referee) -> None:
        assert isinstance(state, Arena)
        arena, standing = state, state.standing
        if arena.phase == MELEES:
            if not take_a_step_of_melee(arena, referee):
                arena.phase = SECOND_SHOT
        elif arena.phase == MOVES:
            if not take_a_step_of_moving(arena, referee):
                arena.phase = MISSILES
        elif arena.phase == MISSILES:
            missile_fire(arena, FIRST, referee)
            reload(arena, referee)
            if arena.gates:
                batter_gates(arena, referee)
            arena.phase = JOINING if arena.armies else MELEES
        elif arena.phase == JOINING:
            join_melees(arena, referee)
            pair_off(arena)
            arena.phase = MELEES
        elif arena.phase == SECOND_SHOT:
            missile_fire(arena, SECOND, referee)
            count_the_dead(arena, standing, referee)
            end_turn(arena, referee)
        elif arena.phase in (NEW_TURN, NEW_TURN_OF_FIGHTS, PUT_OFF[NEW_TURN]):
            begin_turn(arena, referee)
        elif arena.phase == FIRST_MOVE_DICE:
            begin_moves(arena, referee)
        elif arena.phase == MUSTER:
            take_the_field(arena, referee)
        elif (verdict := settle_next(arena, referee)) is not None:
            halt(arena, verdict, referee)
        count_the_dead(arena, standing, referee)
        halt_if_decided(arena, referee)


def take_a_step_of_melee(arena: Arena, referee: Referee) -> bool:
    """False if none is left this turn."""
    if arena.armies:
        return fight_next(arena, referee)
    bout = next_bout(arena)
    if bout is not None:
        fight(arena, bout, referee)
    return bout is not None


def take_a_step_of_moving(arena: Arena, referee: Referee) -> bool:
    """Returns whether any is left to move."""
    if arena.book.simultaneous:
        move_all_at_once(arena, referee)
    elif arena.sides_to_move:
        move_next_of_side(arena, referee)
    elif arena.turn == 1 and not arena.armies:
        move_together(arena, referee)
    elif arena.to_move:
        move_next(arena, referee)
    return len(arena.to_move) > 0 or len(arena.sides_to_move) > 0


def count_the_dead(arena: Arena, stood: int, referee: Referee) -> None:
    """1.7: morale is tested as soon as the step is over in which the men fell."""
    may_have_fallen = arena.standing < stood or arena.phase == NEW_TURN  # By the umpire's hand.
    if arena.book.morale and may_have_fallen and not (arena.over or arena.is_decided()):
        check_morale(arena, referee)


def halt_if_decided(arena: Arena, referee: Referee) -> None:
    if arena.is_decided() and not arena.over and not arena.is_fights_only():
        halt(arena, arena.last_standing(), referee)


def take_the_field(arena: Arena, referee: Referee) -> None:
    for man in arena.men:
        if man.alive:
            arena.engage(man, arena.field.starting_foes(man), closed=False, referee=referee)
    arena.turn = 1
    arena.phase = NEW_TURN


def begin_turn(arena: Arena, referee: Referee) -> None:
    if referee.listening:
        referee.tell(TurnBegins(arena.turn, rule=rule_of_the_turn(arena)))
    for man in arena.men:
        man.new_turn()
    arena.field.new_turn()
    for man in arena.men:
        if man.stunned > 0 and man.alive:
            come_round(arena, man, referee)
    if arena.phase == NEW_TURN:
        begin_moves(arena, referee)
    else:
        arena.phase = FIGHTS_ONLY if arena.phase == NEW_TURN_OF_FIGHTS else PUT_OFF[FIRST_MOVE_DICE]


def rule_of_the_turn(arena: Arena) -> str:
    return "1.5" if arena.book.simultaneous else "1.4" if arena.armies else "10.4"


def come_round(arena: Arena, man: Man, referee: Referee) -> None:
    """8.4: another of his turns of stunning has gone by."""
    man.stunned -= 1
    if man.stunned == 0:
        man.rise()
        if referee.listening:
            referee.tell(Rises(man.id, rule="8.4"))
        arena.meet_those_in_range(man, referee)


def begin_moves(arena: Arena, referee: Referee) -> None:
    if arena.armies and not arena.book.simultaneous:
        dice_for_first_side(arena, referee)
        begin_moves_of_side(arena, referee)
    elif arena.turn > 1 and not arena.armies:
        dice_for_first_move(arena, referee)
    arena.phase = MOVES


def end_turn(arena: Arena, referee: Referee) -> None:
    if arena.is_decided():
        return
    for man in arena.men if arena.book.fatigue else []:
        if man.alive:
            fatigue.end_the_turn(man, referee)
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
    if arena.armies or arena.gates:
        return ""
    for man in men:
        for foe in men:
            if foe is not man and arena.field.has_way(man, foe):
                return ""
    return "no man has a way to another"


def halt(arena: Arena, verdict: Verdict, referee: Referee) -> None:
    champion = None if verdict.winner == NONE or arena.armies else arena.men[verdict.winner]
    arena.over = True
    arena.winner = None if verdict.winner == NONE else verdict.winner
    arena.reason = verdict.reason
    if referee.listening:
        kills = [(deed.man, deed.other) for deed in arena.deeds if deed.other != NOBODY]
        if champion is None:
            referee.tell(
                Halt(None, None, None, kills, rule=verdict.rule if arena.armies else "10.9")
            )
        else:
            referee.tell(
                Halt(
                    champion.id,
                    champion.troop.name,
                    write_kit(champion.kit, champion.troop),
                    kills,
                    rule="10.9",
                )
            )
        winner = None if verdict.winner == NONE else arena.sides()[verdict.winner]
        referee.tell(End(winner, verdict.reason, rule=verdict.rule))
