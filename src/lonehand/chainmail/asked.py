"""The field of a real table: each call is one exchange with the player, and no coordinate is known."""

from typing import Final

from lonehand.chainmail.arms import BANDS, HIGHEST_ROLL
from lonehand.chainmail.field import (
    CHARGE,
    FRONT,
    GO,
    QUARTERS,
    STAND,
    Field,
    Moved,
    Movement,
    Order,
    Shot,
    Way,
)
from lonehand.chainmail.men import Man
from lonehand.chainmail.newcomers import NewcomerQuestion
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.old_questions import NamesQuestion, WordQuestion
from lonehand.core.referee import Referee

CANT: Final = "can't"
HOW_FAR: Final = {"up to half a move": 0.5, "more than half": 1.0, CANT: 0.0}
COVERS: Final = ("open", "up to half hidden", "more than half hidden")


class AskedField(Field):
    def __init__(self, book: Rulebook, men: list[Man]) -> None:
        self.book = book
        self.men = men

    def clone(self, men: list[Man]) -> "AskedField":
        return AskedField(self.book, men)

    def others(self, man: Man) -> list[Man]:
        return [other for other in self.men if other.alive and other is not man]

    def which(self, name: str, man: Man, prompt: str, most: int, referee: Referee) -> list[Man]:
        ids = {other.name: other.id for other in self.others(man)}
        return [self.men[id] for id in referee.ask(NamesQuestion(name, man.id, prompt, ids, most))]

    def newcomer(self, referee: Referee) -> Man | None:
        return referee.ask(NewcomerQuestion(self.book, self.men))

    def charges(self, man: Man, referee: Referee) -> list[Way]:
        prompt = (
            f'Whom can {man.name} reach with a charge of {man.charge_move():g}"? Nearest first.'
        )
        return ways_to(self.which("can charge", man, prompt, len(self.men), referee))

    def nearest_enemy(self, man: Man, referee: Referee) -> Way | None:
        prompt = f"Who is the nearest enemy that {man.name} has a way to?"
        return next(iter(ways_to(self.which("nearest enemy", man, prompt, 1, referee))), None)

    def objection(self, order: Order, must_close: bool) -> str:
        if order.kind == GO:
            return "a real table has no coordinates."
        return (
            "he must move nearer to some enemy (10.3)."
            if must_close and order.kind == STAND
            else ""
        )

    def set_off(self, orders: list[Order], together: bool, referee: Referee) -> Movement:
        return AskedMovement(self, orders)

    def outcome(self, order: Order, referee: Referee) -> Moved:
        man = order.man
        if order.kind == STAND:
            return Moved(order, 0.0, [], arrived=False)
        goal = (
            f"the arms in heap {order.heap.id + 1}"
            if order.heap
            else order.foe.name
            if order.foe
            else ""
        )
        told = f"Move {man.name}" if man.reports else f"{man.name}: {order.kind}, toward {goal}"
        foes = ways_to(
            self.which(
                "reached", man, f"{told}. Who is now in melee range?", len(self.men), referee
            )
        )
        spent = man.troop.move
        if man.kit.missile is not None and not foes and order.kind != CHARGE:
            prompt = f"How far did {man.name} go?"
            spent *= HOW_FAR[referee.ask(WordQuestion("how far", man.id, prompt, list(HOW_FAR)))]
        arrived = order.heap is not None and not foes
        if arrived:
            prompt = f"Did {man.name} get to them?"
            arrived = referee.ask(WordQuestion("arrived", man.id, prompt, ["yes", "no"])) == "yes"
        return Moved(order, 0.0 if order.kind == CHARGE else spent, foes, arrived)

    def run_on(self, man: Man, referee: Referee) -> Moved:
        prompt = (
            f"Run {man.name} straight on for the rest of his charge. Who is now in melee range?"
        )
        foes = ways_to(self.which("ran on", man, prompt, len(self.men), referee))
        return Moved(Order(man, CHARGE), 0.0, foes, arrived=False)

    def line_up(self, man: Man, targets: list[Man], passing: bool, referee: Referee) -> list[Shot]:
        missile = man.kit.missile
        assert missile is not None
        covers = (0, self.book.partial_cover, self.book.good_cover)
        shots: dict[str, list[Shot]] = {"nobody": []}
        for target in targets:
            for band, distance in enumerate(BANDS):
                for index, cover in enumerate(COVERS):
                    shot = Shot(man, missile, target, band, covers[index], distance=-1.0)
                    shots[f"{target.name}, {distance}, {cover}"] = (
                        [shot] if shot.kills_on <= HIGHEST_ROLL else []
                    )
        when = ", halfway through the move" if passing else ""
        prompt = f"Whom can {man.name} shoot at{when}, at what range and in what cover?"
        return shots[referee.ask(WordQuestion("line up", man.id, prompt, list(shots)))]

    def closest_in_range(self, man: Man, reach: float, count: int, referee: Referee) -> list[Man]:
        prompt = f'Who are the closest {count} within {reach:g}" of {man.name}?'
        return self.which("closest", man, prompt, count, referee)

    def quarter(self, attacker: Man, defender: Man, referee: Referee) -> str:
        prompt = f"From which side of {defender.name} does {attacker.name} come?"
        return referee.ask(WordQuestion("quarter", defender.id, prompt, list(QUARTERS)))

    def reported_victor(self, one: Man, other: Man, referee: Referee) -> Man:
        prompt = f"Fight out {one.name} against {other.name}. Who won?"
        name = referee.ask(WordQuestion("victor", one.id, prompt, [one.name, other.name]))
        return one if name == one.name else other

    def reported_kill(self, shooter: Man, referee: Referee) -> Man | None:
        killed = self.which(
            "shot dead", shooter, f"Whom did {shooter.name} shoot dead?", 1, referee
        )
        return killed[0] if killed else None


def ways_to(men: list[Man]) -> list[Way]:
    return [Way(man, 0.0, FRONT) for man in men]


class AskedMovement(Movement):
    def __init__(self, field: AskedField, orders: list[Order]) -> None:
        self._field = field
        self._orders = orders
        self._paused = False

    def go_on(self) -> bool:
        self._paused = not self._paused
        return self._paused

    def halfway(self) -> list[Man]:
        return [order.man for order in self._orders if order.man.alive and order.kind != STAND]

    def finish(self, referee: Referee) -> list[Moved]:
        return [self._field.outcome(order, referee) for order in self._orders if order.man.alive]
