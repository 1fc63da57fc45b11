"""Who fights whom, when many are in melee range of each other (R20).

The bouts that are `paired` make melees, each of one man against one, or against several.
"""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.men import Man
from lonehand.core.referee import Referee


def pair_off_again(arena: Arena, referee: Referee) -> bool:
    """Those who stood by now meet the survivors. Returns whether anybody has a new foe."""
    for man in arena.men:
        man.busy = man.fighting
    for man in arena.men:
        if man.alive and not man.busy and not man.fought:
            arena.meet_those_in_range(man, referee)
    return pair_up(arena, [bout for bout in arena.bouts if not bout.paired and is_due(arena, bout)])


def pair_off(arena: Arena) -> None:
    """Before the turn's first blow. One who came too late for a melee waits (2.8)."""
    pair_up(arena, [b for b in arena.bouts if not b.paired and b.fought_on_turn < arena.turn])


def pair_up(arena: Arena, waiting: list[Bout]) -> bool:
    arena.mark_the_busy()
    partners: list[list[Bout]] = [[] for _ in arena.men]
    for bout in arena.bouts:
        if bout.paired:
            pair(bout, partners)
    waiting = [b for b in waiting if was_meant(b)] + [b for b in waiting if not was_meant(b)]
    for bout in waiting:
        if not partners[bout.attacker.id] and not partners[bout.defender.id]:
            pair(bout, partners)
    for bout in waiting:
        if not bout.paired:
            take_in(arena, bout, partners)
    return any(bout.paired for bout in waiting)


def is_due(arena: Arena, bout: Bout) -> bool:
    """With one round a turn, only a charger who has run on fights twice (2.5)."""
    attacker, defender = bout.attacker, bout.defender
    return (
        arena.book.to_the_death
        or (attacker.fought and attacker.charge_left > 0.0)
        or not (attacker.fought or defender.fought)
    )


def was_meant(bout: Bout) -> bool:
    return (
        bout.attacker.closed_on == bout.defender.id or bout.defender.closed_on == bout.attacker.id
    )


def pair(bout: Bout, partners: list[list[Bout]]) -> None:
    bout.paired = True
    partners[bout.attacker.id].append(bout)
    partners[bout.defender.id].append(bout)


def take_in(arena: Arena, bout: Bout, partners: list[list[Bout]]) -> None:
    """One who is left over makes one of several, or draws off a foe who is one of several."""
    man = bout.defender if partners[bout.attacker.id] else bout.attacker
    if partners[man.id]:
        return
    foe = bout.foe_of(man)
    his = partners[foe.id]
    if len(his) == 1 and len(partners[his[0].foe_of(foe).id]) > 1:
        left = his.pop()
        left.paired = False
        partners[left.foe_of(foe).id].remove(left)
        if left.round > 0:  # If those two meet again, they begin afresh.
            arena.end_bout(left)
            arena.add_bout(Bout(left.attacker, left.defender))
            arena.bouts[-1].dice_for_attacker = arena.bouts[-1].waited = True
    pair(bout, partners)


def melee_of(arena: Arena, bout: Bout) -> tuple[Man, list[Bout]]:
    """The lone man, and all his bouts. Of a pair, either may be given."""
    for man in (bout.attacker, bout.defender):
        if man.foes > 1:
            bouts = [each for each in arena.bouts if each.paired and each.has(man)]
            if len(bouts) > 1:
                return man, bouts
    return bout.defender, [bout]


def next_paired(arena: Arena) -> Bout | None:
    """A melee under way comes first."""
    found: Bout | None = None
    for bout in arena.bouts:
        if bout.paired and (arena.book.to_the_death or bout.fought_on_turn < arena.turn):
            if bout.round > 0:
                return bout
            found = found or bout
    return found
