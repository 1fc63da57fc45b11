"""The melee phase: one melee at a time, and what follows a victory (A1, A15, 2.5, 10.5)."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import Arm
from lonehand.chainmail.blows import can_kill
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.contact import face_off, open_melee, ready_weapon, throw_at_contact
from lonehand.chainmail.events import BreakOff
from lonehand.chainmail.fatigue import count_round
from lonehand.chainmail.melee import fight_round
from lonehand.chainmail.men import Man
from lonehand.chainmail.spoils import recover_arms, take_spoils
from lonehand.core.referee import Referee
from lonehand.core.tolerance import short_of


def next_bout(arena: Arena) -> Bout | None:
    """A melee under way comes first. A15: others take a man on one after another, nearest first."""
    nearest: Bout | None = None
    for bout in arena.bouts:
        if bout.round > 0:
            if arena.book.to_the_death or bout.fought_on_turn < arena.turn:
                return bout
        elif not (bout.attacker.fighting or bout.defender.fighting) and (
            nearest is None or short_of(bout.gap, nearest.gap)
        ):
            nearest = bout
    return nearest


def fight(arena: Arena, bout: Bout, referee: Referee) -> None:
    """One step of a melee: its opening, or a round."""
    bout.attacker.fought = bout.defender.fought = True
    if hopeless(arena, bout):
        break_off(arena, bout, referee)
    elif bout.round == 0:
        close_with(arena, bout, referee)
    else:
        exchange_blows(arena, bout, referee)


def close_with(arena: Arena, bout: Bout, referee: Referee) -> None:
    open_melee(arena, bout, referee)
    face_off(arena, bout)
    if kills_by_throw(arena, bout, bout.defender, referee):
        return
    if kills_by_throw(arena, bout, bout.attacker, referee):
        return
    ready_weapon(arena, bout, bout.defender, referee)
    ready_weapon(arena, bout, bout.attacker, referee)
    bout.attacker.bow_in_hand = bout.defender.bow_in_hand = False


def kills_by_throw(arena: Arena, bout: Bout, man: Man, referee: Referee) -> bool:
    weapon = throw_at_contact(arena, bout, man, referee)
    if weapon is not None:
        win(arena, bout, man, weapon, referee)
    return weapon is not None


def exchange_blows(arena: Arena, bout: Bout, referee: Referee) -> None:
    attacker, defender = bout.attacker, bout.defender
    bout.fought_on_turn = arena.turn
    mounted = attacker.kit.bearing.horse is not None or defender.kit.bearing.horse is not None
    arena.striking = bout
    victor = fight_round(arena.book, bout, referee)
    if can_kill(arena.book, bout, attacker) or can_kill(arena.book, bout, defender):
        arena.last_threat = arena.turn
    if mounted:
        arena.field.remount(attacker)
        arena.field.remount(defender)
    if victor is None:
        attacker.charge_left = defender.charge_left = 0.0
    else:
        if arena.book.fatigue:
            count_round(victor, referee)
        win(arena, bout, victor, None if bout.won_by_horse else victor.kit.weapon, referee)


def win(arena: Arena, bout: Bout, victor: Man, weapon: Arm | None, referee: Referee) -> None:
    arms = arena.fall(bout.foe_of(victor), victor, weapon, referee)
    if not arena.armies:
        take_spoils(arena, victor, arms, referee)
    after_melee(arena, victor, referee)


def after_melee(arena: Arena, victor: Man, referee: Referee) -> None:
    if victor.laid_down:
        recover_arms(arena, victor, referee)
    if victor.charge_left > 0.0 and victor.is_free() and not arena.is_decided():
        run_on(arena, victor, referee)
    elif arena.armies:
        victor.charge_left = 0.0


def run_on(arena: Arena, man: Man, referee: Referee) -> None:
    """2.5: a charger who wins in the first round runs out his charge, and fights whom he meets."""
    moved = arena.field.run_on(man, referee)
    man.charge_left = man.charge_left - moved.spent if moved.foes else 0.0
    arena.engage(man, moved.foes, closed=True, referee=referee)


def hopeless(arena: Arena, bout: Bout) -> bool:
    """A5: two men with no weapon. Under changed tables, also two whose weapons can never kill."""
    attacker, defender = bout.attacker, bout.defender
    if not attacker.can_fight(defender):
        return True
    overdue = bout.round > arena.book.last_parry_round + 1
    return overdue and not (
        can_kill(arena.book, bout, attacker) or can_kill(arena.book, bout, defender)
    )


def break_off(arena: Arena, bout: Bout, referee: Referee) -> None:
    part(arena, bout)
    if referee.listening:
        referee.tell(BreakOff(bout.attacker.id, bout.defender.id, rule="A5"))


def part(arena: Arena, bout: Bout) -> None:
    """The melee ends with no victor. What either has thrown or dropped stays on the ground."""
    arena.end_bout(bout)
    for man in (bout.attacker, bout.defender):
        if man.laid_down and not man.fighting:
            arena.drop(bout.foe_of(man), list(man.laid_down))
            man.laid_down = ()


def leave_melees(arena: Arena, man: Man, but: list[Man]) -> None:
    """A charge that has lost its melee is spent, and leads to no run-on (2.5)."""
    for bout in [bout for bout in arena.bouts if bout.has(man) and bout.foe_of(man) not in but]:
        part(arena, bout)
        for each in (bout.attacker, bout.defender):
            each.charge_left = each.charge_left if each.foes else 0.0


def leave_the_field(arena: Arena, man: Man, how: str) -> None:
    """He takes with him what he carries."""
    leave_melees(arena, man, but=[])
    man.left = how
    arena.take_off(man)
