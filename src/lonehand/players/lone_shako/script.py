"""A whole activation by Lone Shako: who, on how many dice, and by which cell (L1 to L3, L13)."""

from typing import Any, Final

from lonehand.core.dice import Luck
from lonehand.core.events import Briefing
from lonehand.core.questions import Player, Question
from lonehand.core.referee import Referee
from lonehand.core.wording import listed
from lonehand.players.lone_shako.behaviours import Conduct
from lonehand.players.lone_shako.groups import carry_out, lined_up, plan_an_order
from lonehand.players.lone_shako.line import Line
from lonehand.players.lone_shako.order import Queue
from lonehand.players.lone_shako.tables import LAST_ROW, TABLES, Tables, table_for
from lonehand.shako import actions
from lonehand.shako.battle import Battle, Script
from lonehand.shako.events import Activates
from lonehand.shako.groups import give_order, may_order
from lonehand.shako.quality import Quality, to_activate
from lonehand.shako.questions import TurnQuestion
from lonehand.shako.rolls import COMBAT_DICE, HOW_MANY_DICE
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import ALONE, GROUP_MOVE, SCOUTING, Activation, GroupOrder, Soldier

KIND: Final = "lone-shako"
HOW_TO_READ: Final = (
    "Lone Shako gives each figure's step in its order of activation, the d4 that sets his dice, and "
    "the cell that he reads, as actions/C successes."
)


class LoneShako(Player):
    """It hands every question to its script, whose dice are the referee's like any others."""

    def __init__(self) -> None:
        super().__init__(KIND)

    def decide(self, question: Question[Any], luck: Luck) -> object:
        if isinstance(question, TurnQuestion):
            return question.by_script()
        return question.options()[0]


class LoneShakoScript(Script):
    def __init__(self, book: Rulebook) -> None:
        tables = Tables(book)
        super().__init__(KIND, Briefing(f"{HOW_TO_READ} {whose(tables.typed_in)}", rule="L3"))
        self.tables = tables

    def activate(self, battle: Battle, man: Soldier | None, referee: Referee) -> None:
        queue = Queue(battle, self.tables, referee)
        man = man or queue.next(referee)
        quality = to_activate(man, queue.is_led(man))
        rolled, line = self._roll(battle, [man], quality, None, queue.step(man), referee)
        act = Activation(battle.book, man, rolled)
        self._spend(Conduct(battle, self.tables, act, line, referee), queue.plan_of(man))

    def activate_group(
        self, battle: Battle, order: GroupOrder, quality: Quality, referee: Referee
    ) -> None:
        rolled, line = self._roll(battle, order.members, quality, order.kind, None, referee)
        if rolled > 0:
            acts = [Activation(battle.book, man, rolled, order.kind) for man in order.members]
            carry_out(battle, acts, line, referee)
        line.close()

    def finish(self, battle: Battle, acts: list[Activation], referee: Referee) -> None:
        act, event = acts[0], None
        if referee.listening:
            event = Activates(act.man.id, [], act.task, [], 0, [], act.actions, False, rule="L13")
        line = Line(event, referee)
        conduct = Conduct(battle, self.tables, act, line, referee)
        if act.task == ALONE or act.man.foes:
            leads = may_order(battle, act)
            self._spend(
                conduct, plan_an_order(battle, self.tables, act.man, referee) if leads else None
            )
            return
        if act.task == SCOUTING:
            conduct.move()
        else:
            carry_out(battle, acts, line, referee)
        line.close()

    def _roll(
        self,
        battle: Battle,
        men: list[Soldier],
        quality: Quality,
        order: str | None,
        step: int | None,
        referee: Referee,
    ) -> tuple[int, Line]:
        """L2. The d4 is not thrown where every face gives the same."""
        last = battle.number_yet_to_act() == len(men)
        row = self.tables.dice(quality.needs, all(man.profile.marksman for man in men), last)
        d4 = 0 if is_all_alike(row) else referee.roll(HOW_MANY_DICE, quality.man.id)
        roll = actions.roll_for_actions(battle, men, quality, row[d4 - 1], referee)
        event = None
        if referee.listening:
            event = roll.as_told([] if order is None else men, order)
            event.step, event.d4, event.last = step, d4 or None, last
            event.rule = "L2" if order is None else "L14"
        return roll.actions, Line(event, referee)

    def _spend(self, conduct: Conduct, plan: GroupOrder | None) -> None:
        act, man, line = conduct.act, conduct.man, conduct.line
        if plan is not None and may_order(conduct.battle, act):
            plan = lined_up(conduct.battle, plan, conduct.referee)
            line.say(
                "He gives an order."
                if plan.kind == GROUP_MOVE
                else "He gives an order, and stays by his men."
            )
            give_order(conduct.battle, act, plan, conduct.referee)
            if plan.kind != GROUP_MOVE:
                line.close(act.actions)
                return
        if act.may_stand_up():
            line.say("He gets up first.")
            actions.stand_up(act, conduct.referee)
        if man.foes and act.may_attack(act.book.attack_cost):
            foe = easiest(man.foes)
            line.say(f"In hand-to-hand he needs no table, and attacks {foe.name}.")
            conduct.attack(foe)
        elif not man.foes and conduct.goes_on():
            self._play_a_cell(conduct)
        line.close(act.actions if man.in_play else 0)

    def _play_a_cell(self, conduct: Conduct) -> None:
        """L3."""
        act, man, tables = conduct.act, conduct.man, self.tables
        table, q = table_for(man), min(act.actions, LAST_ROW)
        c = conduct.referee.successes(COMBAT_DICE, man.id, 1, man.profile.combat)
        column = max(c - 1, 0) if man.profile.marksman else c
        cell = tables.cell(table, q, column)
        if conduct.referee.listening:
            authors = tables.is_the_authors(table, q, column)
            conduct.line.reads(man, table, q, c, column, cell, authors)
        before = act.actions
        for number, behaviour in enumerate(cell):
            conduct.more_to_do = tables.repeats or number + 1 < len(cell)
            if conduct.goes_on():
                before = act.actions
                conduct.play(behaviour)
        while tables.repeats and conduct.goes_on() and act.actions < before:
            before = act.actions
            conduct.play(cell[-1])


def whose(typed_in: list[str]) -> str:
    if not typed_in:
        return "Its tables are our reconstruction."
    if len(typed_in) == len(TABLES):
        return "Its tables are those of the house rules."
    named = listed([table.replace("_", " ") for table in typed_in])
    return f"The house rules give its tables for {named}; the rest is our reconstruction."


def is_all_alike(row: list[int]) -> bool:
    return all(dice == row[0] for dice in row)


def easiest(foes: list[Soldier]) -> Soldier:
    """L13: a fallen enemy, or else the weakest."""
    best = foes[0]
    for foe in foes:
        if (not foe.fallen, foe.profile.combat) < (not best.fallen, best.profile.combat):
            best = foe
    return best
