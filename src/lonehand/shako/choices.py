"""The choice of a figure's next action: what is offered, and how it is typed."""

import re

from lonehand.core import names
from lonehand.core.errors import Refused
from lonehand.core.places import Place
from lonehand.core.referee import Referee
from lonehand.core.wording import counted
from lonehand.shako import verbs
from lonehand.shako.battle import Battle
from lonehand.shako.field import UNASKED, Shot
from lonehand.shako.groups import marchers, may_order, objection, orders_to_offer
from lonehand.shako.naming import named
from lonehand.shako.questions import TurnQuestion
from lonehand.shako.soldiers import (
    ALONE,
    GROUP_MOVE,
    ORDERS,
    SCOUTING,
    VOLLEY,
    Activation,
    GroupOrder,
)
from lonehand.shako.verbs import Action


def lined_up(battle: Battle, acts: list[Activation], referee: Referee) -> list[list[Shot]]:
    """For each target allowed, the shots at him: one man's, or a volley's."""
    if acts[0].task == VOLLEY:
        return battle.field.volleys([act.man for act in acts], referee)
    return [[shot] for shot in battle.field.shots(acts[0].man, referee)]


class ActionQuestion(TurnQuestion[Action]):
    """`acts` is the one activation being spent, or all those of a volley."""

    def __init__(self, battle: Battle, acts: list[Activation]) -> None:
        super().__init__("action", battle, acts[0].man)
        self.acts = acts
        self.act = acts[0]
        self._options: list[Action] = []

    def options(self) -> list[Action]:
        if not self._options:
            act, book = self.act, self.battle.book
            found = [Action(verbs.STAND_UP)] if act.may_stand_up() else []
            for kind, cost in (
                (verbs.POWERFUL_ATTACK, book.powerful_cost),
                (verbs.ATTACK, book.attack_cost),
            ):
                if act.may_attack(cost):
                    found += [verbs.attacking(kind, foe) for foe in self.man.foes]
            found += self._shots()
            if act.may_reload():
                found.append(Action(verbs.RELOAD))
            if may_order(self.battle, act):
                found += [verbs.ordering(order) for order in orders_to_offer(self.battle, self.man)]
            if act.may_move():
                found += [verbs.moving(pace) for pace in self.battle.field.paces(act, self.goals())]
            self._options = [*found, Action(verbs.DONE)]
        return self._options

    def _shots(self) -> list[Action]:
        book = self.battle.book
        costs = ((verbs.AIM, book.aim_cost), (verbs.SHOOT, book.shoot_cost))
        kinds = [kind for kind, cost in costs if self.act.may_shoot(cost)]
        if not kinds or not self.battle.field.knows_places:
            return [Action(kind) for kind in kinds if self._has_a_free_enemy()]
        targets = lined_up(self.battle, self.acts, UNASKED)
        return [verbs.firing(kind, shots) for shots in targets for kind in kinds]

    def _has_a_free_enemy(self) -> bool:
        return any(not enemy.foes for enemy in self.battle.enemies_of(self.man))

    def goals(self) -> list[Place]:
        mission = self.battle.mission
        return [] if mission is None else mission.goals(self.man.id, self.man.side)

    def is_forced(self) -> bool:
        """Is there nothing that he could do, typed or listed?"""
        typed = self.act.may_move() or may_order(self.battle, self.act)
        return not typed and len(self.options()) == 1

    def write(self, answer: Action) -> str:
        return answer.text

    def boldest(self) -> Action:
        for action in self.options():
            if action.kind in (verbs.STAND_UP, verbs.POWERFUL_ATTACK, verbs.ATTACK):
                return action
            if action.text.startswith(("charge", "advance", "move")) and not self.man.foes:
                return action
        return self.idlest()

    def idlest(self) -> Action:
        return Action(verbs.DONE)

    def by_script(self) -> Action:
        return Action(verbs.SCRIPT, self.battle.script.kind)

    def understand(self, text: str) -> Action:
        if self.names_the_script(text):
            return self.by_script()
        word, _, rest = text.strip().partition(" ")
        verb = names.begun(word, {each: each for each in verbs.VERBS + verbs.MOVE_VERBS}, "action")
        if verb == verbs.DONE:
            return Action(verbs.DONE)
        if verb in (verbs.MARCH, verbs.HALT):
            return self._read_for_all(verb, rest.strip())
        if verb != verbs.STAND_UP and self.man.fallen:
            raise Refused(f"{self.man.name} has to stand up first.")
        if verb in verbs.MOVE_VERBS:
            return self._read_move(verb, rest.strip())
        if verb == verbs.ORDER:
            return self._read_order(rest)
        listed = [action for action in self.options() if action.kind == verb]
        if not listed:
            raise Refused(self.why_not(verb))
        if verb == verbs.RELOAD and re.fullmatch("[1-9]", rest.strip()):
            action = Action(verbs.RELOAD, f"reload {rest.strip()}")
            action.at_most = int(rest)
            return action
        if listed[0].foe is None or (len(listed) == 1 and not rest.strip()):
            return listed[0]
        foes = [action.foe for action in listed if action.foe is not None]
        what = "target that he may pick (7.7)" if listed[0].shots else "enemy that he touches"
        return listed[foes.index(named(self.battle.men, foes, rest, what))]

    def _read_move(self, verb: str, rest: str) -> Action:
        if not self.act.may_move():
            raise Refused(self.why_not(verbs.MOVE))
        return verbs.moving(self.battle.field.read_pace(self.act, verb, rest, self.goals()))

    def _read_for_all(self, verb: str, rest: str) -> Action:
        """These are never listed, since they only save a player from answering for each man."""
        if verb == verbs.HALT and self.act.task in ORDERS:
            return Action(verbs.HALT)
        acts = marchers(self.battle)
        if verb == verbs.HALT or not acts:
            raise Refused(self.why_not(verb))
        march = self.battle.field.read_march(acts, rest)
        action = Action(verbs.MARCH, march.text)
        action.march = march
        return action

    def _read_order(self, text: str) -> Action:
        if not may_order(self.battle, self.act):
            raise Refused(self.why_not(verbs.ORDER))
        word, _, who = text.partition(":")
        kind = names.begun(word, {each: each for each in ORDERS}, "order")
        if not who.strip():
            offered = [each for each in self.options() if each.order and each.order.kind == kind]
            if len(offered) == 1:
                return offered[0]
            raise Refused(f'name the men, as in "order {kind}: one; another".')
        friends = self.battle.friends_of(self.man)
        parts = who.split(";" if ";" in who else ",")
        members = [named(self.battle.men, friends, name, "man of his squad") for name in parts]
        order = GroupOrder(kind, self.man, list(dict.fromkeys(members)))
        if why := objection(self.battle, order):
            raise Refused(why)
        return verbs.ordering(order)

    def why_not(self, verb: str) -> str:
        act, man, name = self.act, self.man, self.man.name
        shooting = verb in (verbs.SHOOT, verbs.AIM, verbs.RELOAD)
        if verb == verbs.STAND_UP:
            return f"{name} is on his feet."
        if verb == verbs.HALT:
            return f'{name} is in no group. "done" ends his activation.'
        if verb == verbs.MARCH:
            return "only a group under a Move order marches, behind a man who is free to move."
        if verb == verbs.ORDER:
            return (
                "only a Leader who is in no fight gives an order: one, and none after a turnover."
            )
        if shooting and man.profile.firearm is None:
            return f"{name} has no firearm."
        if shooting and man.foes:
            return f"{name} is in hand-to-hand."
        if shooting and man.is_loaded() == (verb == verbs.RELOAD):
            return f"{name}'s weapon is {'loaded' if man.is_loaded() else 'empty'}."
        if shooting and act.task in (GROUP_MOVE, SCOUTING):
            return (
                "a Scout only moves." if act.task == SCOUTING else "men who Move do not fire (8.3)."
            )
        if verb in (verbs.ATTACK, verbs.POWERFUL_ATTACK) and not man.foes:
            return f"{name} touches no enemy."
        if verb not in (verbs.MOVE, verbs.RELOAD) and act.attacked:
            return f"{name} has made his one attack (4.9)."
        if verb == verbs.MOVE and act.moved and man.profile.slow:
            return f"{name} is Slow, and has made his one move."
        if (
            verb in (verbs.SHOOT, verbs.AIM)
            and not self._shots()
            and act.may_shoot(act.book.shoot_cost)
        ):
            return f"{name} has no target in range and sight."
        under = "" if act.task == ALONE else f' as part of "{act.task}", or not'
        return f"he cannot do that{under} with {counted(act.actions, 'action')} left."
