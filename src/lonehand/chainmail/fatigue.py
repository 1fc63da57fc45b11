"""Tiring and resting (section 3, A9)."""

from lonehand.chainmail.bearing import TIRED
from lonehand.chainmail.events import Rests, Tires
from lonehand.chainmail.men import FRESH, STILL, Man, Wear
from lonehand.core.referee import Referee


def is_tiring(wear: Wear, endurance: int) -> bool:
    """3.1. A man whose `endurance` is 0 never tires."""
    marched, rounds = wear.marched + wear.marching, wear.rounds
    return endurance > 0 and (
        marched >= 5 * endurance
        or (wear.charged and marched >= 2 * endurance and rounds >= endurance)
        or (wear.charged and marched >= endurance and rounds >= 2 * endurance)
        or rounds >= 3 * endurance
    )


def count_move(man: Man, uphill: bool, referee: Referee) -> None:
    """3.1: a move uphill counts as two. A move in two halves is still one."""
    wear = man.wear
    marching = 0 if man.charged else max(wear.marching, 2 if uphill else 1)
    wear_on(man, Wear(wear.marched, marching, wear.charged or man.charged, wear.rounds), referee)


def count_round(man: Man, referee: Referee) -> None:
    wear = man.wear
    if not man.kit.bearing.tired:
        wear_on(man, Wear(wear.marched, wear.marching, wear.charged, wear.rounds + 1), referee)


def wear_on(man: Man, wear: Wear, referee: Referee) -> None:
    man.wear = wear
    if not man.kit.bearing.tired and is_tiring(wear, man.endurance):
        man.kit = man.kit.borne(man.kit.bearing.having(TIRED, True))
        if referee.listening:
            marched = wear.marched + wear.marching
            referee.tell(Tires(man.id, marched, wear.charged, wear.rounds, rule="3.1"))


def end_the_turn(man: Man, referee: Referee) -> None:
    """3.2: a turn without moving cures it."""
    wear = man.wear
    if man.moved != STILL or man.fought:
        man.wear = Wear(wear.marched + wear.marching, 0, wear.charged, wear.rounds)
        return
    man.wear = FRESH
    if man.kit.bearing.tired:
        man.kit = man.kit.borne(man.kit.bearing.having(TIRED, False))
        if referee.listening:
            referee.tell(Rests(man.id, rule="3.2"))
