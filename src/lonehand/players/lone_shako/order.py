"""The nine steps in which figures are activated (L1)."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.core.referee import Referee
from lonehand.players.lone_shako.groups import plan_an_order
from lonehand.players.lone_shako.tables import Tables
from lonehand.shako.battle import Battle
from lonehand.shako.command import led
from lonehand.shako.rolls import TIE
from lonehand.shako.soldiers import GroupOrder, Soldier, Ticks

LAST_STEP: Final = 9


@mypyc_attr(free_list_len=1)
class Queue:
    """The figures who have yet to act, with who is in a Leader's zone and the Leaders' plans."""

    def __init__(self, battle: Battle, tables: Tables, referee: Referee) -> None:
        self.battle = battle
        self.tables = tables
        self.men = battle.yet_to_act()
        self._in_the_zone = Ticks(battle.men, led(battle, self.men, referee))
        if not any(man.leads and man.activated for man in battle.squads[battle.side].men):
            for man in self.men:
                man.led_early = self.is_led(man)
        self.plans: list[GroupOrder] = []
        for leader in self.men:
            plan = plan_an_order(battle, tables, leader, referee) if leader.leads else None
            if plan is not None:
                self.plans.append(plan)

    def plan_of(self, leader: Soldier) -> GroupOrder | None:
        for plan in self.plans:
            if plan.leader is leader:
                return plan
        return None

    def is_led(self, man: Soldier) -> bool:
        return self._in_the_zone.has(man)

    def quality(self, man: Soldier) -> int:
        return man.profile.to_activate(self.is_led(man)).score

    def step(self, man: Soldier) -> int:
        if man.leads:
            return 7 if self.plan_of(man) is None else 3
        quality = self.quality(man)
        if not self.is_led(man):
            return 1 if quality == 2 else 4 if quality == 3 else 7 if man.profile.nco else 9
        if not man.led_early:
            return 7 if man.profile.nco else 8
        if any(man.is_among(plan.members) for plan in self.plans):
            return 6
        return 2 if quality == 2 else 5 if quality == 3 else 6

    def earliest(self) -> tuple[int, list[Soldier]]:
        """The first step that has anybody in it, and its men."""
        step, men = LAST_STEP + 1, self.men
        for man in self.men:
            his = self.step(man)
            if his < step:
                step, men = his, [man]
            elif his == step:
                men.append(man)
        return step, men

    def next(self, referee: Referee) -> Soldier:
        step, men = self.earliest()
        if step == 3:
            best = min([self.quality(man) for man in men])
            men = [man for man in men if self.quality(man) == best]
        if len(men) == 1 or self.tables.tie_order == "roster":
            return men[0]
        if self.tables.tie_order == "random":
            return men[referee.pick(TIE, men[0].id, len(men))]
        return self.battle.field.nearest_the_enemy(men, referee)
