"""Hand-to-hand (6): the modifiers, the roll, and what happens to the loser."""

from typing import Final

from lonehand.core.events import Modifier
from lonehand.core.referee import Referee
from lonehand.shako.battle import Battle, Contest
from lonehand.shako.events import Fight, NoRoom
from lonehand.shako.field import NO_ROOM, OFF_THE_TABLE, Footing
from lonehand.shako.losses import remove
from lonehand.shako.opposed import FALLS, NOTHING, RECOILS, Outcome, Score
from lonehand.shako.questions import HackQuestion
from lonehand.shako.rolls import FIGHT
from lonehand.shako.rulebook import Rulebook, times
from lonehand.shako.soldiers import FLED, KILLED, WOUNDED, Soldier

ORDINARY: Final = "attack"
POWERFUL: Final = "powerful attack"
FREE_HACK: Final = "free hack"
HIGHEST_FACE: Final = 6


def own_modifiers(book: Rulebook, man: Soldier, foe: Soldier, footing: Footing) -> list[Modifier]:
    """6.4: those that do not depend on who attacks."""
    modifiers = list(man.profile.hand_to_hand)
    standing = len(man.standing_foes())
    if standing > 1:
        modifiers.append(times(book.outnumbered, standing - 1))
    if foe.fallen:
        modifiers.append(book.fallen)
    if man.profile.mounted and not foe.profile.mounted and not footing.broken:
        modifiers.append(book.mounted)
    return modifiers


class Blow:
    """An attack before its dice are rolled."""

    def __init__(
        self, book: Rulebook, attacker: Soldier, defender: Soldier, manner: str, footing: Footing
    ) -> None:
        self.book = book
        self.attacker = attacker
        self.defender = defender
        self.manner = manner
        self.attack = own_modifiers(book, attacker, defender, footing)
        self.defence = own_modifiers(book, defender, attacker, footing)
        if footing.attacker_higher:
            self.attack.append(book.higher)
        if footing.ambush:
            self.attack.append(book.ambush)
        if footing.defender_higher:
            self.defence.append(book.higher)
        if footing.obstacle:
            self.defence.append(book.obstacle)
        if manner == POWERFUL:
            self.defence.append(book.powerful)

    def roll(self, referee: Referee, contest: Contest | None = None) -> Outcome:
        attack = Score(self.attacker, self.attack, FIGHT, referee)
        if contest is not None:
            contest.first_die = attack.die
        outcome = Outcome(self.book, attack, Score(self.defender, self.defence, FIGHT, referee))
        winner, loser = outcome.winner, outcome.loser
        better_weapon = winner.man.profile.weapon_rank - loser.man.profile.weapon_rank
        if outcome.result == RECOILS and better_weapon > 0:  # 6.9
            outcome.change(FALLS, "winner's weapon")
        elif outcome.result == FALLS and better_weapon < 0:
            outcome.change(RECOILS, "loser's weapon")
        if loser.man.profile.cuirass and winner.total - loser.total <= self.book.cuirass_margin:
            outcome.change(NOTHING, "Cuirass")
        if self.manner == FREE_HACK:  # 6.7
            outcome.spare_the_attacker("6.7")
        elif self.defender.fallen and outcome.defender.die != HIGHEST_FACE:  # 6.6
            outcome.spare_the_attacker("6.6")
        return outcome


def strike(
    battle: Battle, attacker: Soldier, defender: Soldier, manner: str, referee: Referee
) -> Outcome:
    footing = battle.field.footing(attacker, defender, manner == FREE_HACK, referee)
    blow = Blow(battle.book, attacker, defender, manner, footing)
    referee.fights(attacker.id)
    referee.fights(defender.id)
    if referee.listening:
        battle.contest = Contest(attacker, blow.attack, defender, blow.defence)
    outcome = blow.roll(referee, battle.contest)
    if referee.listening:
        throws = [outcome.attacker.as_told(), outcome.defender.as_told()]
        referee.tell(
            Fight(
                attacker.id, defender.id, manner, throws, outcome.loser_id(), outcome.result,
                outcome.twist, rule=rule_of(outcome, manner),
            )
        )  # fmt: skip
    return outcome


def rule_of(outcome: Outcome, manner: str) -> str:
    """The rule that had the last word, so that a ruling of ours shows its own tag."""
    if outcome.twist.endswith("weapon"):
        return "6.9"
    if outcome.twist in ("", "fallen"):
        return "6.7" if manner == FREE_HACK else "6.2"
    return outcome.twist


def suffer(battle: Battle, outcome: Outcome, referee: Referee) -> None:
    """6.2, for a blow or a shot."""
    loser, winner = outcome.loser.man, outcome.winner.man
    if outcome.result in (KILLED, WOUNDED):
        remove(battle, loser, outcome.result, winner, "6.2", referee)
    elif outcome.result == FALLS:
        loser.fallen = True
    elif outcome.result == RECOILS:
        recoil(battle, loser, winner, referee)


def recoil(battle: Battle, loser: Soldier, winner: Soldier, referee: Referee) -> None:
    """6.5."""
    touched = list(loser.foes)
    how = battle.field.recoil(loser, winner, referee)
    if how == OFF_THE_TABLE:
        remove(battle, loser, FLED, winner, "6.5", referee)
    elif how == NO_ROOM:
        loser.fallen = True
        if referee.listening:
            referee.tell(NoRoom(loser.id, rule="6.5"))
    else:
        for foe in loser.standing_foes():
            if foe not in touched and loser.in_play:
                free_hack(battle, foe, loser, referee)


def free_hack(battle: Battle, foe: Soldier, man: Soldier, referee: Referee) -> None:
    outcome = strike(battle, foe, man, FREE_HACK, referee)
    if outcome.result != RECOILS:  # 6.7, R6: a recoil only helps him on his way.
        suffer(battle, outcome, referee)


def break_away(battle: Battle, man: Soldier, referee: Referee) -> bool:
    """6.7: he takes the free hacks for leaving hand-to-hand. True if he gets away."""
    foes = man.standing_foes()
    while foes and man.in_play and not man.fallen:
        foe = referee.choose(HackQuestion(man, foes))
        foes = [other for other in foes if other is not foe]
        free_hack(battle, foe, man, referee)
    return man.in_play and not man.fallen
