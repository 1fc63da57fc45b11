"""Removing a figure, and the morale tests that his loss calls for (10.1, 10.6)."""

from typing import Final

from lonehand.core.objectives import NONE
from lonehand.core.referee import Referee
from lonehand.shako.battle import Battle, Shock, is_lost
from lonehand.shako.events import Lost
from lonehand.shako.soldiers import KILLED, Soldier

FRIEND_KILLED: Final = "friend killed"
LEADER_LOST: Final = "leader lost"
FLAG_LOST: Final = "flag lost"
HALF_STRENGTH: Final = "half strength"
FEAR: Final = "fear"
RULES: Final = {
    LEADER_LOST: "10.1a",
    HALF_STRENGTH: "10.1b",
    FRIEND_KILLED: "10.1c",
    FEAR: "10.1d",
    FLAG_LOST: "9.4",
}


def take_off(
    battle: Battle, man: Soldier, fate: str, by: Soldier | None, rule: str, referee: Referee
) -> None:
    """The loss itself, without its tests."""
    battle.lift(man, fate)
    man.lost_to = credit_for(battle, man, by)
    battle.last_loss = battle.turn
    referee.falls(man.id, None if by is None else by.id)
    if referee.listening:
        referee.tell(Lost(man.id, None if by is None else by.id, fate, rule=rule))


def remove(
    battle: Battle, man: Soldier, fate: str, by: Soldier | None, rule: str, referee: Referee
) -> None:
    take_off(battle, man, fate, by, rule, referee)
    if fate == KILLED:
        battle.shocks.append(Shock(FRIEND_KILLED, man))
    if man.leads:
        battle.shocks.append(Shock(LEADER_LOST, man))
    if man.profile.flag_bearer:
        battle.shocks.append(Shock(FLAG_LOST, man))
    squad = battle.squads[man.side]
    if not squad.halved and is_down_to_half(battle, man.side, 0):
        squad.halved = True
        battle.shocks.append(Shock(HALF_STRENGTH, man))


def is_down_to_half(battle: Battle, side: int, more_lost: int) -> bool:
    mustered, lost = 0, more_lost
    for man in battle.men:
        if man.side == side:
            mustered, lost = mustered + 1, lost + int(is_lost(man))
    return 2 * lost >= mustered


def credit_for(battle: Battle, man: Soldier, by: Soldier | None) -> int:
    """13.6. With several enemies, a man who runs counts for the one whose turn it is."""
    if by is not None:
        return by.side
    if len(battle.squads) == 2:
        return 1 - man.side
    return NONE if battle.side == man.side else battle.side
