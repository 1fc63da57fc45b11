"""What only the player at a real table can say of his own men: what he rolled, and whom he orders."""

from lonehand.core import names
from lonehand.core.cards import Card, Key
from lonehand.core.errors import Refused
from lonehand.core.referee import Referee
from lonehand.core.table_questions import TableQuestion, values_in
from lonehand.shako.asked.field import table_of
from lonehand.shako.asked.table import ticking, values
from lonehand.shako.battle import Battle
from lonehand.shako.questions import BY_SCRIPT, TurnQuestion
from lonehand.shako.soldiers import REGROUP, GroupOrder, Soldier


class Declared:
    """So many `dice` to roll; or none, and the result of those that he has rolled himself."""

    def __init__(self, dice: int, actions: int = 0, turnover: bool = False) -> None:
        self.dice = dice
        self.actions = actions
        self.turnover = turnover


class OwnDiceQuestion(TurnQuestion[Declared]):
    """4.1, 8.2. It comes before any question of a Leader's zone, which a result makes needless."""

    def __init__(self, battle: Battle, men: list[Soldier], order: GroupOrder | None) -> None:
        super().__init__("dice" if order is None else "group dice", battle, men[0])
        self.men = men
        self.order = order

    def options(self) -> list[Declared]:
        book = self.battle.book
        most = book.most_activation_dice
        return [
            *[Declared(dice) for dice in range(1, most + 1)],
            *[Declared(0, actions) for actions in range(most, -1, -1)],
            *[Declared(0, n, True) for n in range(most - book.failures_for_a_turnover, -1, -1)],
        ]

    def write(self, answer: Declared) -> str:
        if answer.dice == BY_SCRIPT:
            return self.battle.script.kind
        if answer.dice:
            return "1 die" if answer.dice == 1 else f"{answer.dice} dice"
        if not answer.actions:
            return "turnover" if answer.turnover else "no success"
        successes = "1 success" if answer.actions == 1 else f"{answer.actions} successes"
        return successes + (" and a turnover" if answer.turnover else "")

    def understand(self, text: str) -> Declared:
        if self.names_the_script(text):
            return self.by_script()
        return names.begun(text, {self.write(each): each for each in self.options()}, "answer")

    def by_script(self) -> Declared:
        return Declared(BY_SCRIPT)


class MembersQuestion(TableQuestion):
    """8.1. With nobody ticked, no order is given."""

    def __init__(self, battle: Battle, order: GroupOrder, able: list[Soldier]) -> None:
        self.fewest, self.most = battle.book.fewest_in_a_group, battle.book.most_in_a_group
        contact = "" if order.kind == REGROUP else ", base to base"
        card = Card(order.leader.name, f"{order.kind.capitalize()}: who?", rule="8.1")
        card.details = [f"{self.fewest} to {self.most} men in his zone{contact}."]
        card.picks = [ticking(able)]
        card.picks[0].most = self.most
        card.keys = [Key(card.picks[0].none, "Back: give no order", "it costs no action", "minor")]
        super().__init__("members", order.leader.id, card, (order, able))
        self.able = able

    def options(self) -> list[list[str]]:
        return [[], values(self.able[: self.most])]

    def understand(self, text: str) -> list[str]:
        ticked = [each for each in values_in(text, self.card) if each != self.card.picks[0].none]
        if ticked and not self.fewest <= len(ticked) <= self.most:
            raise Refused(f"a group has {self.fewest} to {self.most} men.")
        return ticked


def members_for(
    battle: Battle, order: GroupOrder, able: list[Soldier], referee: Referee
) -> list[Soldier]:
    return table_of(battle.field).named(referee.ask(MembersQuestion(battle, order, able)))
