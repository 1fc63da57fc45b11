"""Fights only (R15): the player runs the turn on his table, and the rules settle what he brings."""

from lonehand.chainmail.arena import NEW_TURN_OF_FIGHTS, Arena
from lonehand.chainmail.arms import BOW
from lonehand.chainmail.asked import fights
from lonehand.chainmail.asked.contacts import learn_quarter
from lonehand.chainmail.asked.field import AskedField
from lonehand.chainmail.asked.own_moves import which_heap
from lonehand.chainmail.asked.shots import pick_shot
from lonehand.chainmail.asked.table import RealTable
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.melees import fight, next_bout
from lonehand.chainmail.men import NOBODY, Man
from lonehand.chainmail.missiles import FIRST, bring_down, reload, shoot
from lonehand.chainmail.spoils import take_arms
from lonehand.core.events import Removed
from lonehand.core.objectives import NONE, Verdict
from lonehand.core.referee import Referee

CALLED = "the player called a halt"


def settle_next(arena: Arena, referee: Referee) -> Verdict | None:
    """One step. Only the player knows who else is on the table, so only he can end the game."""
    assert isinstance(arena.field, AskedField) and arena.is_fights_only()
    table, bout = arena.field.table, next_bout(arena)
    if bout is not None:
        bout.attacker.charge_left = bout.defender.charge_left = 0.0  # Any run-on is the player's.
        fight(arena, bout, referee)
        return None
    answer = fights.what_next(arena, referee)
    if answer == [fights.END]:
        return call_a_halt(arena, table, referee)
    if answer == [fights.NEXT_TURN]:
        return next_turn(arena, referee)
    if answer == [fights.SHOT]:
        return settle_shot(arena, table, referee)
    if answer == [fights.KILL]:
        enter_kill(arena, table, referee)
    elif answer == [fights.ARMS]:
        pick_up(arena, table, referee)
    else:
        attacker, defender = table.named(answer)
        begin_fight(arena, table, Bout(attacker, defender), fights.OPENINGS[answer[-1]])
    return None


def begin_fight(arena: Arena, table: RealTable, bout: Bout, opening: fights.Opening) -> None:
    for number, man in enumerate((bout.attacker, bout.defender)):
        man.charged = number < opening.chargers
        man.closed_on = bout.foe_of(man).id if man.charged else NOBODY
    table.memory.stir([bout.attacker.id, bout.defender.id])
    if opening.quarter:
        learn_quarter(table, bout.attacker, bout.defender, opening.quarter)
    bout.dice_for_attacker = not opening.quarter
    arena.add_bout(bout)


def settle_shot(arena: Arena, table: RealTable, referee: Referee) -> Verdict | None:
    man = fights.who_shoots(table, fights.shooters(arena), referee)
    if man is None:
        return None
    if not has_a_shot_left(man):
        return next_turn(arena, referee) if fights.is_a_new_turn(man, referee) else None
    shot = pick_shot(table, man, referee)
    if shot is not None and shoot(arena, shot, FIRST, referee):
        bring_down(arena, shot, referee)
    return None


def has_a_shot_left(man: Man) -> bool:
    """4.6. Whether a bowman has stood still for his second is the player's to say."""
    missile = man.kit.missile
    return missile is not None and man.loaded and man.shots < (2 if missile.rate == BOW else 1)


def enter_kill(arena: Arena, table: RealTable, referee: Referee) -> None:
    men = fights.who_killed_whom(table, fights.living(arena), referee)
    if len(men) == 2:
        arena.fall(men[0], men[1], None, referee)
    elif men:
        arena.remove(men[0])
        referee.tell(Removed(men[0].id, None, rule="R15"))


def pick_up(arena: Arena, table: RealTable, referee: Referee) -> None:
    man = fights.which_man(table, "taker", "Who picks up arms?", fights.living(arena), referee)
    if man is not None:
        heaps = [heap for heap in arena.heaps if heap.arms]
        take_arms(arena, man, which_heap(table, man, heaps, referee), referee)


def next_turn(arena: Arena, referee: Referee) -> Verdict | None:
    reload(arena, referee)
    arena.stir_everybody()
    verdict = arena.judge_turn(NONE, referee)
    if verdict is None:
        arena.last_threat = arena.turn  # R12 counts only the turns that the app has run.
        arena.turn += 1
        arena.phase, arena.to_move = NEW_TURN_OF_FIGHTS, []
    return verdict


def call_a_halt(arena: Arena, table: RealTable, referee: Referee) -> Verdict | None:
    men: list[Man] = fights.living(arena)
    if len(men) < 2:
        return arena.last_standing()
    answer = fights.who_won(men, referee)
    if answer == [fights.BACK]:
        return None
    return Verdict(next((man.id for man in table.named(answer)), NONE), CALLED, "R15")
