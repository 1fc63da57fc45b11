"""Fights only (R15): the player runs the turn on his table, and the rules settle what he brings."""

from lonehand.chainmail.arena import NEW_TURN_OF_FIGHTS, Arena
from lonehand.chainmail.arms import BOW
from lonehand.chainmail.asked import fights
from lonehand.chainmail.asked.contacts import learn_height, learn_quarter
from lonehand.chainmail.asked.field import AskedField
from lonehand.chainmail.asked.own_moves import which_heap
from lonehand.chainmail.asked.shots import pick_shot
from lonehand.chainmail.asked.table import BACK, RealTable, ticked_men, which_man
from lonehand.chainmail.battle.melees import fight_next
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.gates import batter_gates
from lonehand.chainmail.melees import fight, next_bout
from lonehand.chainmail.men import NOBODY, Man
from lonehand.chainmail.missiles import FIRST, bring_down, reload, shoot
from lonehand.chainmail.spoils import take_arms
from lonehand.core.cards import Card
from lonehand.core.events import Removed
from lonehand.core.objectives import NONE, Verdict
from lonehand.core.referee import Referee

CALLED = "the player called a halt"


def settle_next(arena: Arena, referee: Referee) -> Verdict | None:
    """One step. Only the player knows who else is on the table, so only he can end the game."""
    assert isinstance(arena.field, AskedField) and arena.is_fights_only()
    table = arena.field.table
    if fight_on(arena, referee):
        return None
    answer = fights.what_next(arena, table, referee)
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
    elif answer == [fights.GATE]:
        batter(arena, table, referee)
    elif answer == [fights.SEVERAL]:
        enter_several(arena, table, referee)
    else:
        attacker, defender = table.named(answer)
        table.memory.stir([attacker.id, defender.id])
        begin_fight(arena, table, Bout(attacker, defender), fights.OPENINGS[answer[-1]])
    return None


def fight_on(arena: Arena, referee: Referee) -> bool:
    """One step of a melee, if any is due. A run-on is the player's, as is whom a survivor meets."""
    for man in arena.men:
        man.charge_left = 0.0
    if arena.armies:
        return len(arena.bouts) > 0 and fight_next(arena, referee)
    bout = next_bout(arena)
    if bout is not None:
        fight(arena, bout, referee)
    return bout is not None


def enter_several(arena: Arena, table: RealTable, referee: Referee) -> None:
    fights_told = fights.several_on_one(arena, table, referee)
    for foe, lone, _ in fights_told:
        table.memory.stir([foe.id, lone.id])
    for foe, lone, opening in fights_told:
        begin_fight(arena, table, Bout(foe, lone), opening)


def batter(arena: Arena, table: RealTable, referee: Referee) -> None:
    card = Card("", "Who batters the gate?", rule="R27")
    men = ticked_men(table, "batterers", card, fights.batterers(arena), referee, "batterers")
    for man in arena.men:
        man.at_gate = arena.gates[0].id if man in men else NOBODY
    batter_gates(arena, referee)


def begin_fight(arena: Arena, table: RealTable, bout: Bout, opening: fights.Opening) -> None:
    pair = (bout.attacker, bout.defender)
    for number, man in enumerate(pair):
        man.charged = number < opening.chargers
        man.closed_on = bout.foe_of(man).id if man.charged else NOBODY
    if opening.height:
        learn_height(table, *pair[:: opening.height])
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
    man = which_man(table, "taker", "Who picks up arms?", fights.living(arena), "R15", referee)
    if man is not None:
        heaps = arena.heaps_of_arms()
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
    if arena.is_decided():
        return arena.last_standing()
    answer = fights.who_won(arena, referee)
    if answer == [BACK]:
        return None
    return Verdict(next((man.side for man in table.named(answer)), NONE), CALLED, "R15")
