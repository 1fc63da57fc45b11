"""What takes half a turn: getting on or off a horse (8.4, R23), and the split move's shot (4.9)."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import BOW
from lonehand.chainmail.events import Mounts
from lonehand.chainmail.field import CHARGE, DISMOUNT, MOUNT, SPLIT, Moved, Order
from lonehand.chainmail.men import OVER_HALF, UP_TO_HALF, Heap, Man
from lonehand.chainmail.missiles import can_shoot, shoot_in_a_split_move
from lonehand.core.referee import Referee


def can_split(man: Man) -> bool:
    """4.9: only a mounted archer."""
    missile = man.kit.missile
    mounted = man.kit.bearing.horse is not None
    return mounted and missile is not None and missile.rate == BOW and can_shoot(man)


def objection_to_halves(order: Order) -> str:
    man, heap = order.man, order.heap
    if man.share < 1.0 and (order.then or order.kind == CHARGE):
        return "he has only half a move left, and can only move with it (R23)."
    if order.then and order.kind == CHARGE:
        return "a charge takes his whole turn."
    if order.then == DISMOUNT and man.kit.bearing.horse is None:
        return "he is on foot."
    if order.then == MOUNT and man.kit.bearing.horse is not None:
        return "he is on a horse already."
    if order.then == MOUNT and (heap is None or heap.horse is None):
        return "no horse stands there."
    if order.then == SPLIT and not can_split(man):
        return "only a rider with a bow that is ready can split his move (4.9)."
    return ""


def end_first_half(arena: Arena, moved: Moved, referee: Referee) -> None:
    """He is left to move again, if he has half of his turn in hand."""
    order, man = moved.order, moved.order.man
    if not man.is_free() or man.stunned > 0:
        return
    if order.then == SPLIT:
        if not can_split(man):
            return
        shoot_in_a_split_move(arena, man, referee)
    elif order.then == MOUNT and order.heap is not None and moved.arrived:
        mount(arena, man, arena.heaps[order.heap.id], referee)
    elif order.then == DISMOUNT and man.kit.bearing.horse is not None:
        dismount(arena, man, referee)
    else:
        return
    if order.then == SPLIT or moved.spent == 0.0:
        man.has_moved, man.share, man.moved = False, 0.5, UP_TO_HALF
    else:
        man.moved = OVER_HALF


def dismount(arena: Arena, man: Man, referee: Referee) -> None:
    horse = man.kit.bearing.horse
    assert horse is not None
    referee.acts(man.id)
    lances = man.dismount()
    arena.drop(man, lances, horse)
    arena.field.remount(man)
    if referee.listening:
        dropped = [lance.name for lance in lances]
        referee.tell(Mounts(man.id, horse.described(), False, dropped, rule="8.4"))


def mount(arena: Arena, man: Man, heap: Heap, referee: Referee) -> None:
    """He takes up any lance that lies by it. Another man may have been quicker."""
    horse = heap.horse
    if horse is None:
        return
    referee.acts(man.id)
    man.mount(horse, arena.book.riding(man.kind, horse))
    left = man.take_up([arm for arm in heap.arms if arm.mounted])
    arena.heaps[heap.id] = Heap(
        heap.id, heap.beside, [a for a in heap.arms if not a.mounted] + left
    )
    arena.field.remount(man)
    if referee.listening:
        referee.tell(Mounts(man.id, horse.described(), True, [], rule="8.4"))
