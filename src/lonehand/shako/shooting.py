"""Shots (7) and volleys (8.4)."""

from lonehand.core.events import Modifier
from lonehand.core.referee import Referee
from lonehand.shako.battle import Battle, Contest
from lonehand.shako.events import Fires
from lonehand.shako.field import Shot
from lonehand.shako.melee import suffer
from lonehand.shako.opposed import Outcome, Score
from lonehand.shako.rolls import SHOT, UNDER_FIRE
from lonehand.shako.rulebook import Rulebook, times, total_of


def shooters_modifiers(book: Rulebook, shot: Shot) -> list[Modifier]:
    profile = shot.shooter.profile
    assert profile.firearm is not None
    modifiers = [*profile.shooting, profile.firearm.bands[shot.band]]
    if shot.cover:
        modifiers.append(book.covers[shot.cover])
    return modifiers


class Fire:
    """One shot, or a volley of several at one target, before the dice are rolled."""

    def __init__(self, book: Rulebook, shots: list[Shot], aimed: bool) -> None:
        self.book = book
        self.shots = shots
        self.aimed = aimed
        self.worst = shots[0]
        self.attack = shooters_modifiers(book, self.worst)
        for shot in shots[1:]:
            modifiers = shooters_modifiers(book, shot)
            if total_of(modifiers) < total_of(self.attack):
                self.worst, self.attack = shot, modifiers
        self.defence = list(self.worst.target.profile.under_fire)
        if aimed:
            self.defence.append(book.aimed)
        if len(shots) > 1:
            self.defence.append(times(book.volley, len(shots) - 1))

    def cost(self) -> int:
        return self.book.aim_cost if self.aimed else self.book.shoot_cost

    def roll(self, referee: Referee, contest: Contest | None = None) -> Outcome:
        attack = Score(self.worst.shooter, self.attack, SHOT, referee)
        if contest is not None:
            contest.first_die = attack.die
        defence = Score(self.worst.target, self.defence, UNDER_FIRE, referee)
        outcome = Outcome(self.book, attack, defence)
        outcome.spare_the_attacker("")  # 7.1
        return outcome


def open_fire(battle: Battle, fire: Fire, referee: Referee) -> None:
    if referee.listening:
        battle.contest = Contest(fire.worst.shooter, fire.attack, fire.worst.target, fire.defence)
    outcome = fire.roll(referee, battle.contest)
    for shot in fire.shots:
        firearm = shot.shooter.profile.firearm
        assert firearm is not None
        shot.shooter.owed = firearm.reload  # 7.8
        referee.fights(shot.shooter.id)
    if referee.listening:
        worst, shooters = fire.worst, [shot.shooter.id for shot in fire.shots]
        rule = "8.4" if len(shooters) > 1 else "6.3" if outcome.twist == "6.3" else "7.1"
        referee.tell(
            Fires(
                worst.shooter.id, worst.target.id, "aimed" if fire.aimed else "snap",
                [outcome.attacker.as_told(), outcome.defender.as_told()], outcome.loser_id(),
                outcome.result, outcome.twist, shooters, worst.distance, rule=rule,
            )
        )  # fmt: skip
    suffer(battle, outcome, referee)
