"""The melee phase between sides (A15, R20)."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.battle.pairing_off import melee_of, next_paired, pair_off_again
from lonehand.chainmail.battle.several import Round
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.contact import face_off, open_melee, ready_weapon, throw_at_contact
from lonehand.chainmail.melees import after_melee, break_off, fight, hopeless
from lonehand.chainmail.men import Man
from lonehand.core.referee import Referee


def fight_next(arena: Arena, referee: Referee) -> bool:
    """One step of a melee: its opening, or a round. False if none is left this turn."""
    bout = next_paired(arena)
    if bout is None:
        return pair_off_again(arena, referee)
    lone, bouts = melee_of(arena, bout)
    for each in bouts:
        each.several, each.turn = len(bouts) > 1, arena.turn
    if len(bouts) == 1:
        fight(arena, bout, referee)
    else:
        fight_several(arena, lone, bouts, referee)
    return True


def fight_several(arena: Arena, lone: Man, bouts: list[Bout], referee: Referee) -> None:
    men = [lone, *[bout.foe_of(lone) for bout in bouts]]
    for man in men:
        man.fought = True
    over = [bout for bout in bouts if hopeless(arena, bout)]
    new = [bout for bout in bouts if bout.round == 0]
    if over:
        break_off(arena, over[0], referee)
        return
    if new:
        close_with_several(arena, lone, new, referee)
        for bout in new:  # With one round a turn, they may have come too late for this turn's.
            bout.fought_on_turn = max([each.fought_on_turn for each in bouts])
    else:
        for bout in bouts:
            bout.fought_on_turn = arena.turn
        Round(arena, lone, bouts, referee).fight()
    for man in men:
        arena.field.remount(man)
    for man in men:
        if man.alive and not man.fighting:
            after_melee(arena, man, referee)
        elif not new:
            man.charge_left = 0.0


def close_with_several(arena: Arena, lone: Man, bouts: list[Bout], referee: Referee) -> None:
    """They all come at him as he stands, or as he faces the man whom he attacks himself (R20)."""
    was_fighting = lone.fighting
    bouts = [b for b in bouts if b.attacker is lone] + [b for b in bouts if b.attacker is not lone]
    for bout in bouts:
        open_melee(arena, bout, referee)
        if bout is bouts[0] and bout.attacker is lone and not was_fighting:
            arena.field.face(lone, bout.defender)
    for bout in bouts:
        arena.field.face(bout.foe_of(lone), lone)
    if not was_fighting:
        face_off(arena, bouts[0])
        throw_as_they_close(arena, lone, bouts, referee)
    bouts = [bout for bout in bouts if bout.attacker.alive and bout.defender.alive]
    if bouts and not was_fighting:
        caught = next((bout for bout in bouts if not bout.helpless(lone)), bouts[0])
        ready_weapon(arena, caught, lone, referee)
    for bout in bouts:
        ready_weapon(arena, bout, bout.foe_of(lone), referee)
    for bout in bouts:
        bout.attacker.bow_in_hand = bout.defender.bow_in_hand = False


def throw_as_they_close(arena: Arena, lone: Man, bouts: list[Bout], referee: Referee) -> None:
    """4.11: those who come after the first would be throwing into a melee."""
    for bout in bouts:
        for man in (bout.defender, bout.attacker):
            if bout.attacker.alive and bout.defender.alive and (man is lone or bout is bouts[0]):
                weapon = throw_at_contact(arena, bout, man, referee)
                if weapon is not None:
                    arena.fall(bout.foe_of(man), man, weapon, referee)
