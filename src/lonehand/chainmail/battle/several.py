"""One man against several (A15). Each pair is a bout, and they share the lone man's blows."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.blows import KILL, can_kill, take_a_blow
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.events import SeveralRound
from lonehand.chainmail.fatigue import count_round
from lonehand.chainmail.first_blow import blows_earned
from lonehand.chainmail.horses import horse_may_strike, horse_strikes
from lonehand.chainmail.melee import draws_a_weapon, end_round, settle_first_blow
from lonehand.chainmail.melee_questions import HORSES_TARGET, NEXT_BLOW, TARGET, TargetQuestion
from lonehand.chainmail.men import Man
from lonehand.core.referee import Referee


class Round:
    """`earned` are the blows that the lone man would have against each foe, and he has `struck` so many."""

    def __init__(self, arena: Arena, lone: Man, bouts: list[Bout], referee: Referee) -> None:
        self.arena = arena
        self.book = arena.book
        self.lone = lone
        self.bouts = bouts
        self.referee = referee
        self.target: Bout | None = None
        self.earned: list[int] = []
        self.struck = 0
        self.yet_to_lead: list[Man] = []

    def fight(self) -> None:
        self._draw_weapons()
        order = self._order_of_blows()
        while self._goes_on() and any(man.alive and man.blows > 0 for man in order):
            for man in order:
                self._take_his_turn(man)
        for rider in order:
            self._let_the_horse_strike(rider)
        for bout in self._standing():
            end_round(bout)
            if can_kill(self.book, bout, bout.attacker) or can_kill(self.book, bout, bout.defender):
                self.arena.last_threat = self.arena.turn
        for man in order if self.book.fatigue else []:
            if man.alive:
                count_round(man, self.referee)

    def _standing(self) -> list[Bout]:
        return [bout for bout in self.bouts if bout.attacker.alive and bout.defender.alive]

    def _goes_on(self) -> bool:
        return len(self._standing()) > 0

    def _draw_weapons(self) -> None:
        """If the lone man draws, he counts as attacked from the rear by them all."""
        lone = self.lone
        first = next((bout for bout in self.bouts if bout.may_draw), self.bouts[0])
        if draws_a_weapon(self.book, first, lone, self.referee):
            for bout in self.bouts:
                bout.catch(lone)
        for bout in self.bouts:
            if draws_a_weapon(self.book, bout, bout.foe_of(lone), self.referee):
                bout.catch(bout.foe_of(lone))

    def _order_of_blows(self) -> list[Man]:
        """Those who lead against the lone man, then he, and then the rest."""
        book, lone = self.book, self.lone
        self.earned = [blows_earned(book, bout, lone) for bout in self.bouts]
        targets = [bout for at, bout in enumerate(self.bouts) if self.earned[at] > 0]
        lone.blows = 0
        if targets:
            self.target = self.referee.choose(TargetQuestion(TARGET, book, lone, targets))
            lone.blows = self.earned[self.bouts.index(self.target)]
        why = [settle_first_blow(book, bout, self.referee)[1] for bout in self.bouts]
        foes = [bout.foe_of(lone) for bout in self.bouts]
        leads = [bout.leader is not lone for bout in self.bouts]
        for bout in self.bouts:
            bout.foe_of(lone).blows = blows_earned(book, bout, bout.foe_of(lone))
        if self.referee.listening:
            self.referee.tell(
                SeveralRound(
                    max([bout.round for bout in self.bouts]), lone.id,
                    None if self.target is None else self.target.foe_of(lone).id, lone.blows,
                    [foe.id for foe in foes], [foe.blows for foe in foes], leads, why, rule="A15",
                )
            )  # fmt: skip
        before = [foe for at, foe in enumerate(foes) if leads[at]]
        self.yet_to_lead = [foe for foe in before if foe.blows > 0]
        return [*before, lone, *[foe for foe in foes if foe not in before]]

    def _take_his_turn(self, man: Man) -> None:
        """A3: one blow, or all of them."""
        while man.alive and man.blows > 0 and self._goes_on():
            self._strike(man)
            if self.book.alternate_blows:
                return

    def _strike(self, man: Man) -> None:
        bout = self._lone_mans_bout() if man is self.lone else self._bout_of(man)
        if bout is None:
            man.blows = 0
            return
        target = bout.foe_of(man)
        if man in self.yet_to_lead:
            self.yet_to_lead.remove(man)
        self.arena.striking = bout
        if take_a_blow(self.book, bout, man, self.referee) == KILL:
            self.arena.fall(target, man, man.kit.weapon, self.referee)
        elif bout.parry is not None and target.blows > 0 and not self._is_forestalled(target):
            self._strike(target)  # A6: the next blow is the parrier's.

    def _is_forestalled(self, man: Man) -> bool:
        """A parry against one foe does not put the lone man ahead of another."""
        target = self.target
        return man is self.lone and target is not None and target.foe_of(man) in self.yet_to_lead

    def _bout_of(self, foe: Man) -> Bout:
        return next(bout for bout in self.bouts if bout.has(foe))

    def _lone_mans_bout(self) -> Bout | None:
        """His first blow is at his target, and a later one at any foe against whom he earns it."""
        standing = self._standing()
        self.struck += 1
        if self.struck == 1 and self.target in standing:
            return self.target
        open_to_him = [
            bout
            for at, bout in enumerate(self.bouts)
            if bout in standing and self.earned[at] >= self.struck
        ]
        if not open_to_him:
            return None
        return self.referee.choose(TargetQuestion(NEXT_BLOW, self.book, self.lone, open_to_him))

    def _let_the_horse_strike(self, rider: Man) -> None:
        """8.2: it need not share its rider's target."""
        horse = rider.kit.bearing.horse
        target: Bout | None = None
        for _ in range(0 if horse is None else horse.blows):
            bouts = [b for b in self._standing() if b.has(rider) and horse_may_strike(b, rider)]
            if not bouts:
                return
            if target is None or target not in bouts:
                target = self.referee.choose(TargetQuestion(HORSES_TARGET, self.book, rider, bouts))
            self.arena.striking = target
            if horse_strikes(target, rider, self.referee):
                self.arena.fall(target.foe_of(rider), rider, None, self.referee)
