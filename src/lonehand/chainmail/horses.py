"""The horse's own blows, and the rider who is thrown (8.2, 8.4, R24)."""

from lonehand.chainmail.arms import HIGHEST_ROLL
from lonehand.chainmail.bearing import PRONE
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.events import HorseBlow, Thrown
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import HORSES_BLOW, STUNNING
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.referee import Referee


def horse_may_strike(bout: Bout, rider: Man) -> bool:
    """8.2: from round 2, and only at men on foot."""
    horse, target = rider.kit.bearing.horse, bout.foe_of(rider)
    return (
        horse is not None
        and horse.blows > 0
        and bout.round > 1
        and target.kit.bearing.horse is None
        and bout.above is not target
        and horse.weapon.kills[target.kit.column] <= HIGHEST_ROLL
    )


def horse_strikes(bout: Bout, rider: Man, referee: Referee) -> bool:
    """One of its blows. Returns whether it kills."""
    horse, target = rider.kit.bearing.horse, bout.foe_of(rider)
    assert horse is not None
    number = horse.weapon.kills[target.kit.column]
    referee.fights(rider.id)
    dice = referee.roll(HORSES_BLOW, rider.id, (number,))
    if referee.listening:
        referee.tell(
            HorseBlow(
                rider.id, target.id, horse.weapon.name, target.kit.protection(), number, None,
                referee.faces, [], dice, "kill" if dice >= number else "miss", rule="8.2",
            )
        )  # fmt: skip
    return dice >= number


def throw_rider(book: Rulebook, man: Man, horse_killed: bool, referee: Referee) -> None:
    """8.4. His lance is left among what he has `laid_down`."""
    lances = man.dismount()
    man.laid_down += tuple(lances)
    man.blows, man.charge_left = 0, 0.0
    changes = [
        face for face in range(2, 7) if bool(book.stunned[face - 1]) != bool(book.stunned[face - 2])
    ]
    die = referee.roll(STUNNING, man.id, tuple(changes))
    turns = book.stunned[die - 1]
    if turns > 0:
        man.stunned = turns + 1  # The turn of his fall does not count.
        man.kit = man.kit.borne(man.kit.bearing.having(PRONE, True))
    if referee.listening:
        dropped = [lance.name for lance in lances]
        referee.tell(Thrown(man.id, horse_killed, [die], turns, dropped, rule="8.4"))
