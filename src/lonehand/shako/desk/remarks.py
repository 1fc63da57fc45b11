"""Sentences about a figure: his state, whom he could attack, and whether a Leader helps him."""

from lonehand.core.wording import capital, listed, millimetres
from lonehand.shako.battle import Battle
from lonehand.shako.command import can_command, command_range, led
from lonehand.shako.desk.supposing import board_of
from lonehand.shako.desk.weighing import in_brief
from lonehand.shako.field import UNASKED
from lonehand.shako.melee import ORDINARY
from lonehand.shako.menus import blow_of, status, surroundings
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Soldier

MOST_TARGETS = 2


def sentence(battle: Battle, text: str) -> str:
    """The rules' refusals begin in lower case. A name stays as its owner wrote it."""
    named = any(text.startswith(man.name + mark) for man in battle.men for mark in " ':,")
    return (text if named else capital(text)).removesuffix(".") + "."


def state_of(battle: Battle, man: Soldier) -> str:
    """Such as "loaded, light cover, 310 mm from Blanc"."""
    state = status(battle, man)
    if any(act.man is man for act in battle.acting):
        state = ", ".join(each for each in state.split(", ") if each != "has acted")
    around = surroundings(battle, man) if battle.enemies_of(man) else ""
    return ", ".join(filter(None, [state, around]))


def in_contact(battle: Battle, man: Soldier) -> list[str]:
    """Whom an acting man touches after a move, and how an attack would stand."""
    act = next(each for each in battle.acting if each.man is man)
    late = "" if act.may_attack(battle.book.attack_cost) else ", but he cannot attack this turn"
    return [
        f"into contact with {foe.name}: {in_brief(blow_of(battle, man, foe, ORDINARY))}{late}"
        for foe in man.foes
    ]


def targets_of(battle: Battle, man: Soldier) -> list[str]:
    shots = battle.field.shots(man, UNASKED) if man.can_fire() else []
    return [
        f"He has a shot at {shot.target.name}: {in_brief(Fire(battle.book, [shot], False))}."
        for shot in shots[:MOST_TARGETS]
    ]


def command_of(battle: Battle, man: Soldier) -> str:
    if led(battle, [man], UNASKED):
        return "In command (4.5)."
    leaders = [friend for friend in battle.friends_of(man) if friend.leads]
    if man.leads:
        return "A Leader gives no bonus to himself (4.7)."
    if not leaders:
        return "Out of command: the squad has no Leader."
    return f"Out of command: {'; '.join(why_not_led(battle, each, man) for each in leaders)}."


def why_not_led(battle: Battle, leader: Soldier, man: Soldier) -> str:
    board, reach = board_of(battle), command_range(battle, leader, UNASKED)
    if not can_command(leader):
        return f"{leader.name} is {'down' if leader.fallen else 'in hand-to-hand'} (4.7)"
    if not battle.field.near(leader, [man], reach, False, UNASKED):
        beyond = millimetres(board.gap(leader, man) - reach.mm)
        return f"he is {beyond} beyond {leader.name}'s range (9.1)"
    hiding = [each.name for each in board.land.in_the_way(board.spot(leader), board.spot(man))]
    return f"he is hidden from {leader.name} by {listed(hiding)} (4.7)"
