"""The eight behaviours (L5 to L12), in the order of the article."""

from typing import Final

from mypy_extensions import mypyc_attr

from lonehand.core.referee import Referee
from lonehand.players.lone_shako.line import Line
from lonehand.players.lone_shako.tables import (
    AIM_SHOT,
    CHARGE,
    CHARGE_INFANTRY,
    JOIN_COMBAT,
    MOVE,
    MOVE_TO_COVER,
    RELOAD,
    SHOOT,
    Tables,
)
from lonehand.shako import actions
from lonehand.shako import intentions as to
from lonehand.shako.battle import Battle
from lonehand.shako.command import command_range
from lonehand.shako.intentions import Advanced, Goal, Quarry, TookCover
from lonehand.shako.morale import take_stock
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Activation, Soldier

GOAL_WORDS: Final = {
    to.ENEMY_IN_THE_OPEN: ("toward {}, the closest in the open", "toward the closest in the open"),
    to.SKIRMISHERS: ("to join the skirmishers with {}", "to join the skirmishers"),
    to.COMMAND_ZONE: ("into the zone of {}", "into the zone of an officer, NCO or flag"),
    to.FRIEND: ("to {}, his nearest friend", "to his nearest friend"),
    to.ENEMY: ("toward {}, the closest enemy", "toward the closest enemy"),
}
"""With the man's name, and without it."""
COVER_WORDS: Final = {
    to.MAKES_FOR_COVER: "he makes for {}",
    to.SHIFTS: "he shifts to {}, closer to the action",
    to.STAYS: "he can reach none closer to the action, and stays",
    to.RETREATS: "there is none near, so he falls back from {}",
    to.CORNERED: "there is none near, and no room to fall back from {}",
}


@mypyc_attr(free_list_len=1)
class Conduct:
    """One figure's behaviour in one activation."""

    def __init__(
        self,
        battle: Battle,
        tables: Tables,
        act: Activation,
        line: Line,
        referee: Referee,
    ) -> None:
        self.battle = battle
        self.tables = tables
        self.act = act
        self.man = act.man
        self.line = line
        self.referee = referee
        self.made_contact = False
        self.more_to_do = False

    def goes_on(self) -> bool:
        """L3: making contact cancels the rest of a cell."""
        return self.act.can_pay(1) and not self.made_contact and not self.battle.is_decided()

    def play(self, behaviour: str) -> None:
        if behaviour in (SHOOT, AIM_SHOT, RELOAD) and self.charges_a_marksman_instead():
            return
        if behaviour == CHARGE:
            self.charge()
        elif behaviour == CHARGE_INFANTRY:
            self.charge_infantry()
        elif behaviour == JOIN_COMBAT:
            self.join_combat()
        elif behaviour == SHOOT:
            self.shoot()
        elif behaviour == AIM_SHOT:
            self.aim_shot()
        elif behaviour == RELOAD:
            self.reload()
        elif behaviour == MOVE:
            self.move()
        else:
            self.move_to_cover()

    def charge(self) -> None:
        quarry = self._in_sight_and_near(CHARGE, self._unengaged_enemies())
        if self.tables.every_charge_refuses:
            self._make_the_refusals(quarry)
        if not self._goes_at(quarry, "the closest enemy in no fight"):
            self.line.say("Nobody to charge.")
            self.join_combat()

    def charge_infantry(self) -> None:
        infantry = [foe for foe in self._unengaged_enemies() if not foe.profile.mounted]
        quarry = self._in_sight_and_near(CHARGE_INFANTRY, infantry)
        quarry.in_the_open = True
        self._make_the_refusals(quarry)
        if not self._goes_at(quarry, "the closest foot soldier in the open"):
            self.line.say("No infantry to charge.")
            self.join_combat()

    def join_combat(self) -> None:
        fighting = [foe for foe in self.battle.enemies_of(self.man) if foe.foes]
        if not self._goes_at(Quarry(JOIN_COMBAT, fighting, None), "in the nearest fight"):
            self.line.say("No fight to join.")
            self.move()

    def shoot(self) -> None:
        if not self._fires(SHOOT):
            self._cannot_shoot()

    def aim_shot(self) -> None:
        if not self.act.can_pay(self.battle.book.aim_cost):
            self.line.say("Too few actions to aim.")
            self.shoot()
        elif not self._fires(AIM_SHOT):
            self._cannot_shoot()

    def reload(self) -> None:
        if self.act.may_reload():
            self.line.plays(RELOAD, "in full" if self.man.owed <= self.act.actions else "in part")
            actions.reload(self.act, self.referee)
        else:
            self.line.say("Nothing to reload.")

    def charges_a_marksman_instead(self) -> bool:
        """L9."""
        if self.man.profile.marksman:
            return False
        enemies = self.battle.enemies_of(self.man)
        marksmen = [foe for foe in enemies if foe.profile.marksman and not foe.foes]
        if not marksmen:
            return False
        quarry = Quarry(CHARGE, marksmen, self.tables.charge_a_marksman)
        quarry.only_from_the_open = True
        return self._goes_at(quarry, "a Marksman who has him in the open at close range")

    def move(self) -> None:
        battle, tables, man = self.battle, self.tables, self.man
        enemies, friends = battle.enemies_of(man), battle.friends_of(man)
        zone = Goal(
            to.COMMAND_ZONE, [each for each in friends if is_a_rallying_point(each)], tables.zone
        )
        zone.wider = {
            each: command_range(battle, each, self.referee) for each in friends if each.leads
        }
        firearm = man.profile.firearm
        goals = [
            Goal(to.ENEMY_IN_THE_OPEN, enemies, None if firearm is None else firearm.band),
            Goal(to.SKIRMISHERS, friends, tables.skirmishing_group),
            zone,
            Goal(to.FRIEND, friends, None),
            Goal(to.ENEMY, enemies, None),
        ]
        if not self.act.may_move():
            self.line.say("He can move no more.")
            return
        advanced = battle.field.advance(self.act, goals, self.referee)
        if self.referee.listening:
            self.line.plays(MOVE, whither(advanced))

    def move_to_cover(self) -> None:
        if not self.act.may_move():
            self.line.say("He can move no more.")
            return
        took = self.battle.field.take_cover(
            self.act, self.tables.refuge, self.more_to_do, self.referee
        )
        if self.referee.listening:
            self.line.plays(MOVE_TO_COVER, what_cover(took))

    def attack(self, foe: Soldier) -> None:
        """With the successes left, and powerfully whenever he can."""
        act, book = self.act, self.battle.book
        if foe in self.man.foes and act.may_attack(book.attack_cost):
            actions.attack(self.battle, act, foe, act.may_attack(book.powerful_cost), self.referee)

    def _unengaged_enemies(self) -> list[Soldier]:
        return [foe for foe in self.battle.enemies_of(self.man) if not foe.foes]

    def _in_sight_and_near(self, behaviour: str, enemies: list[Soldier]) -> Quarry:
        quarry = Quarry(behaviour, enemies, self.tables.charge)
        quarry.seen = True
        quarry.either = self.tables.seen_or_near
        return quarry

    def _make_the_refusals(self, quarry: Quarry) -> None:
        """L6. The field judges the ground; the roster shows who has the better weapon."""
        rank = self.man.profile.weapon_rank
        quarry.wary = True
        quarry.better_armed = [foe for foe in quarry.men if foe.profile.weapon_rank > rank]

    def _goes_at(self, quarry: Quarry, who: str) -> bool:
        charged = actions.charge(self.battle, self.act, quarry, self.referee)
        self.line.refuses(charged.refused)
        if not charged.went:
            return False
        foe = charged.target
        self.made_contact = bool(self.man.foes)
        if self.referee.listening:
            named = who.removeprefix("in ") if foe is None else f"{foe.name}, {who}"
            short = "" if self.made_contact else "; he falls short"
            self.line.plays(quarry.name, f"at {named}{short}")
        take_stock(self.battle, self.referee)
        if foe is not None:
            self.attack(foe)
        return True

    def _fires(self, behaviour: str) -> bool:
        book = self.battle.book
        may = self.act.may_shoot(book.shoot_cost)
        shots = self.battle.field.closest_shot(self.man, self.referee) if may else []
        if shots:
            self.line.plays(behaviour, f"at {shots[0].target.name}")
            fire = Fire(book, shots, aimed=behaviour == AIM_SHOT)
            actions.shoot(self.battle, [self.act], fire, self.referee)
        return bool(shots)

    def _cannot_shoot(self) -> None:
        if self.man.owed:
            self.line.say("His weapon is empty.")
            self.reload()
        else:
            self.line.say("Nobody to shoot at." if self.man.is_loaded() else "He has no firearm.")
            self.move()


def is_a_rallying_point(man: Soldier) -> bool:
    return man.leads or man.profile.nco or man.profile.flag_bearer


def what_cover(took: TookCover) -> str:
    has = "nobody can get at him, so the open counts as cover; " if took.in_the_open else ""
    if took.what == to.STAYS and not took.in_the_open:
        has = f"he has {took.where}; "
    return has + COVER_WORDS[took.what].format(took.where)


def whither(advanced: Advanced) -> str:
    if not advanced.went:
        return "he can get no nearer to anyone"
    named, unnamed = GOAL_WORDS[advanced.goal]
    return unnamed if advanced.toward is None else named.format(advanced.toward.name)
