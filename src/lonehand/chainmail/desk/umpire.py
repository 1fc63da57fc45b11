"""What the player may change by hand in the arena (U1, R13)."""

from typing import Any

from lonehand.chainmail.arena import MOVES, MUSTER, Arena
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.desk.corrections import corrections
from lonehand.chainmail.desk.rehearsal import board_of
from lonehand.chainmail.kit import left_over
from lonehand.chainmail.melees import leave_melees
from lonehand.chainmail.men import NOBODY, Heap, Man
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.chainmail.turn import halt_if_decided
from lonehand.core.errors import Refused
from lonehand.core.events import Removed
from lonehand.core.questions import Question
from lonehand.core.referee import Referee
from lonehand.core.umpire import Condition

DEAD = Condition("dead", "Dead", "is dead")
ALIVE = Condition("alive", "Alive", "is alive again", returns_to_play=True)
LOADED = Condition("loaded", "Loaded", "is loaded")
EMPTY = Condition("empty", "Empty", "must reload")
RELEASED = Condition("released", "Not drawn to the shooter", "is no longer drawn to a shooter")
MOVED = Condition("moved", "Has moved", "has had his move this turn")
UNMOVED = Condition("unmoved", "Yet to move", "is yet to move this turn")


def holding(weapon: str) -> Condition:
    outcome = f"has his {weapon} in hand"
    return Condition(f"holding {weapon}", f"Holds his {weapon}", outcome, heading="In hand")


class ArenaUmpire:
    def put(self, state: Arena, figure: int, x: float, y: float, referee: Referee) -> None:
        board, man = board_of(state), state.men[figure]
        spot = board.spots[figure]
        foes = [way.foe for way in board.in_melee_range(spot, x, y)]
        leave_melees(state, man, but=foes)
        board.put(spot, x, y)
        for bout in [bout for bout in state.bouts if bout.has(man)]:
            bout.gap = spot.gap_to(board.spots[bout.foe_of(man).id])
            if bout.round > 0:
                state.field.face(bout.attacker, bout.defender)
                state.field.face(bout.defender, bout.attacker)
        if man.alive:
            join_melees(state, man, referee)

    def conditions(self, state: Arena, figure: int) -> list[Condition]:
        man = state.men[figure]
        if state.over or not man.alive:
            return [] if state.over else [ALIVE]
        kit, found = man.kit, [DEAD]
        if kit.missile is not None and kit.missile.slow:
            found.append(EMPTY if man.loaded else LOADED)
        slung = [arm for arm in kit.weapons if man.bow_in_hand or arm is not kit.weapon]
        found += [holding(weapon.name) for weapon in dict.fromkeys(slung)]
        if man.drawn_to != NOBODY and state.men[man.drawn_to].is_free():
            found.append(RELEASED)
        if state.phase == MOVES and state.turn > 1 and man.is_free() and man.shots == 0:
            # At a real table he can be corrected while his own order is showing.
            in_line = figure in state.to_move or state.memory() is not None
            found.append(MOVED if in_line and not man.has_moved else UNMOVED)
        return found + [each.condition for each in corrections(state, man)]

    def impose(self, state: Arena, figure: int, condition: str, referee: Referee) -> None:
        man = state.men[figure]
        if condition not in [each.name for each in self.conditions(state, figure)]:
            raise Refused(f'the umpire cannot make {man.name} "{condition}" now.')
        if (memory := state.memory()) is not None:
            memory.stir([figure])
        changes = {each.condition.name: each.make for each in corrections(state, man)}
        if condition in changes:
            changes[condition](referee)
        elif condition == DEAD.name:
            remove(state, man, referee)
        elif condition == ALIVE.name:
            revive(state, man, referee)
        elif condition in (LOADED.name, EMPTY.name):
            man.loaded = condition == LOADED.name
        elif condition == RELEASED.name:
            man.drawn_to = NOBODY
        elif condition == MOVED.name:
            man.has_moved = True
        elif condition == UNMOVED.name:
            man.forget_move()
            state.to_move = [each for each in state.to_move if each != figure] + [figure]
        else:
            weapon = next(arm for arm in man.kit.weapons if holding(arm.name).name == condition)
            man.kit, man.bow_in_hand = man.kit.holding(weapon), False

    def begins_an_order(self, question: Question[Any]) -> bool:
        is_a_throw = isinstance(question, ThrowQuestion)
        return isinstance(question, (MoveQuestion, ShotQuestion)) and not is_a_throw

    def continues_an_order(self, question: Question[Any]) -> bool:
        """What he takes from the arms that he was sent to fetch."""
        return isinstance(question, TakeQuestion) and question.arena.phase == MOVES


def join_melees(arena: Arena, man: Man, referee: Referee) -> None:
    """Nobody has closed, so they dice for attacker (A7). The muster makes its own contacts."""
    if arena.phase != MUSTER:
        arena.engage(man, arena.field.starting_foes(man), closed=False, referee=referee)


def remove(arena: Arena, man: Man, referee: Referee) -> None:
    leave_melees(arena, man, but=[])
    arena.remove(man)
    referee.tell(Removed(man.id, None, rule="U1"))
    halt_if_decided(arena, referee)


def revive(arena: Arena, man: Man, referee: Referee) -> None:
    """He has the arms that he fell with, and his death is nobody's kill."""
    man.alive = True
    arena.standing += 1
    arena.field.recount(man)
    arena.deeds = [deed for deed in arena.deeds if deed.other != man.id]
    for heap in [heap for heap in arena.heaps if heap.beside == man.id][-1:]:
        arena.heaps[heap.id] = Heap(heap.id, heap.beside, left_over(heap.arms, man.kit.arms))
    man.charge_left, man.drawn_to = 0.0, NOBODY
    arena.stir_everybody()
    join_melees(arena, man, referee)
