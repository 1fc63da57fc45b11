"""What the player's answers are held in."""

from collections.abc import Callable

from lonehand.chainmail.field import ADVANCE, FRONT, GO, TOWARD, Gate, Moved, Order, Way
from lonehand.chainmail.men import Heap, Man
from lonehand.core.cards import Card
from lonehand.core.errors import Refused
from lonehand.core.table_questions import TableQuestion, values_in


class CheckedQuestion(TableQuestion):
    """`objection` says why keys that are each on the card do not go together, if they do not."""

    def __init__(
        self,
        name: str,
        figure: int,
        card: Card,
        intention: object,
        objection: Callable[[list[str]], str],
    ) -> None:
        super().__init__(name, figure, card, intention)
        self.objection = objection

    def options(self) -> list[list[str]]:
        return [answer for answer in super().options() if not self.objection(answer)]

    def understand(self, text: str) -> list[str]:
        answer = values_in(text, self.card)
        objection = self.objection(answer)
        if objection:
            raise Refused(objection)
        return answer


class Report(Order):
    """An order together with how it ends, since the player tells both at once.

    Nothing is measured: `used` of his move stands for "up to half" or "over half". `heading`
    says where a move goes that is toward no one man. Where all move at once, whether he gets to one
    of the `gates` or `heaps` is told afterwards, since others may stop him.
    """

    def __init__(self, man: Man, kind: str, foe: Man | None, met: list[Man], used: float) -> None:
        super().__init__(man, kind, foe)
        self.met = met
        self.used = used
        self.arrived = False
        self.heading = ""
        self.gates: list[Gate] = []
        self.heaps: list[Heap] = []
        self.horse = man.kit.bearing.horse

    def is_plain(self) -> bool:
        """Is it a move that touches nothing? Of a side's many, none is news."""
        return self.kind in (GO, TOWARD, ADVANCE) and self.foe is None and not self.met

    def stop_if_thrown(self) -> None:
        """His horse may have been shot under him halfway, after he was told to have got there."""
        if self.man.kit.bearing.horse is not self.horse:
            self.met, self.arrived = [], False

    def outcome(self) -> Moved:
        ways = [Way(foe, 0.0, FRONT) for foe in self.met]
        return Moved(self, self.used * self.man.troop.move, ways, self.arrived)
