"""What the player may change by hand (U1, R13)."""

from typing import Any

from lonehand.chainmail.arena import MOVES, MUSTER, Arena
from lonehand.chainmail.bearing import PRONE, TIRED
from lonehand.chainmail.contact import ThrowQuestion
from lonehand.chainmail.desk.corrections import corrections
from lonehand.chainmail.desk.rehearsal import board_of
from lonehand.chainmail.halves import dismount, mount
from lonehand.chainmail.kit import left_over
from lonehand.chainmail.melees import leave_melees
from lonehand.chainmail.men import FRESH, NOBODY, Heap, Man
from lonehand.chainmail.missiles import ShotQuestion
from lonehand.chainmail.orders import MoveQuestion
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.chainmail.turn import halt_if_decided
from lonehand.core.errors import Refused
from lonehand.core.events import Removed
from lonehand.core.questions import Question
from lonehand.core.referee import Referee
from lonehand.core.terrain import Feature
from lonehand.core.umpire import Condition

DEAD = Condition("dead", "Dead", "is dead")
ALIVE = Condition("alive", "Alive", "is alive again", returns_to_play=True)
LOADED = Condition("loaded", "Loaded", "is loaded")
EMPTY = Condition("empty", "Empty", "must reload")
RELEASED = Condition("released", "Not drawn to the shooter", "is no longer drawn to a shooter")
MOVED = Condition("moved", "Has moved", "has had his move this turn")
UNMOVED = Condition("unmoved", "Yet to move", "is yet to move this turn")
STUNNED = Condition("stunned", "Stunned", "is stunned, for this turn and the next")
RISEN = Condition("risen", "On his feet", "is on his feet")
WEARY = Condition("tired", "Tired", "is tired")
ON_FOOT = Condition("on foot", "On foot", "is on foot")
MOUNTED = Condition("mounted", "Mounted", "is on his horse")
RESTED = Condition("rested", "Rested", "is rested")


def holding(weapon: str) -> Condition:
    outcome = f"has his {weapon} in hand"
    return Condition(f"holding {weapon}", f"Holds his {weapon}", outcome, heading="In hand")


class ArenaUmpire:
    def obstacle_at(self, state: Arena, figure: int, x: float, y: float) -> Feature | None:
        board, mounted = board_of(state), state.men[figure].kit.bearing.horse is not None
        return board.table.obstacle_at(x, y, board.spots[figure].radius, mounted)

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
        return (
            found
            + of_his_move(state, man)
            + of_his_body(state, man)
            + [each.condition for each in corrections(state, man)]
        )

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
            let_him_move(state, man)
        elif condition in [each.name for each in of_his_body(state, man)]:
            change_his_body(state, man, condition, referee)
        else:
            weapon = next(arm for arm in man.kit.weapons if holding(arm.name).name == condition)
            man.kit, man.bow_in_hand = man.kit.holding(weapon), False

    def begins_an_order(self, question: Question[Any]) -> bool:
        is_a_throw = isinstance(question, ThrowQuestion)
        return isinstance(question, (MoveQuestion, ShotQuestion)) and not is_a_throw

    def continues_an_order(self, question: Question[Any]) -> bool:
        """What he takes from the arms that he was sent to fetch."""
        return isinstance(question, TakeQuestion) and question.arena.phase == MOVES


def of_his_move(arena: Arena, man: Man) -> list[Condition]:
    in_turns = arena.turn > 1 or bool(arena.armies)
    if arena.phase != MOVES or not in_turns or not man.is_free() or man.shots or man.stunned:
        return []
    # At a real table he can be corrected while his own order is showing.
    in_line = man.id in arena.to_move or man.side in arena.sides_to_move
    in_line = in_line or arena.book.simultaneous or arena.memory() is not None
    return [MOVED if in_line and not man.has_moved else UNMOVED]


def let_him_move(arena: Arena, man: Man) -> None:
    """He goes next, unless his side has its move to come."""
    man.forget_move()
    if arena.book.simultaneous:
        return
    if not arena.armies:
        arena.to_move = [each for each in arena.to_move if each != man.id] + [man.id]
    elif man.side not in arena.sides_to_move:
        arena.sides_to_move.append(man.side)


def of_his_body(arena: Arena, man: Man) -> list[Condition]:
    """A man who is stunned lies on the ground (8.4). In the arena, he has come off a horse."""
    bearing, found = man.kit.bearing, []
    if man.stunned > 0:
        found.append(RISEN)
    elif bearing.horse is None and (arena.armies or man.kind is not man.troop):
        found.append(STUNNED)
    if bearing.horse is not None:
        found.append(ON_FOOT)
    elif man.stunned == 0 and (his_horse(arena, man) or man.kind.horse) and can_ride(arena, man):
        found.append(MOUNTED)
    if arena.book.fatigue and man.endurance > 0:
        found.append(RESTED if bearing.tired else WEARY)
    return found


def his_horse(arena: Arena, man: Man) -> Heap | None:
    """Where he left it standing."""
    return next((heap for heap in arena.heaps if heap.horse and heap.beside == man.id), None)


def can_ride(arena: Arena, man: Man) -> bool:
    """R26: not on a rampart."""
    if arena.memory() is not None:
        return True
    board = board_of(arena)
    spot = board.spots[man.id]
    return board.table.obstacle_at(spot.x, spot.y, spot.radius, mounted=True) is None


def change_his_body(arena: Arena, man: Man, condition: str, referee: Referee) -> None:
    if condition == STUNNED.name:
        man.stunned, man.charge_left = 2, 0.0
        man.kit = man.kit.borne(man.kit.bearing.having(PRONE, True))
    elif condition == RISEN.name:
        man.rise()
        join_melees(arena, man, referee)
    elif condition == ON_FOOT.name:
        dismount(arena, man, referee)
    elif condition == MOUNTED.name:
        mount(arena, man, his_horse(arena, man) or arena.drop(man, [], man.kind.horse), referee)
    else:
        man.kit = man.kit.borne(man.kit.bearing.having(TIRED, condition == WEARY.name))
        man.wear = FRESH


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
    """He has the arms that he fell with, and his death is nobody's kill. One who left kept them."""
    heaps = [] if man.left else [heap for heap in arena.heaps if heap.beside == man.id]
    man.alive, man.left = True, ""
    arena.standing += 1
    arena.field.recount(man)
    arena.deeds = [deed for deed in arena.deeds if deed.other != man.id]
    for heap in heaps[-1:]:
        arena.heaps[heap.id] = heap.holding(left_over(heap.arms, man.kit.arms))
    man.charge_left, man.drawn_to = 0.0, NOBODY
    arena.stir_everybody()
    join_melees(arena, man, referee)
