"""The state of a squad game between two steps."""

from typing import Final

from lonehand.core.events import Briefing, Modifier
from lonehand.core.memory import Memory
from lonehand.core.objectives import NONE
from lonehand.core.referee import Referee
from lonehand.core.sides import Outfit, Piece
from lonehand.core.state import State
from lonehand.shako.events import Lost
from lonehand.shako.field import Field
from lonehand.shako.quality import Quality
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.soldiers import MARCHED_OFF, Activation, GroupOrder, Soldier, Squad

# What comes next, once nobody is acting and no group waits.
SET_UP: Final = "set-up"
NEW_TURN: Final = "new turn"
ACTIVATIONS: Final = "activations"
PHASES: Final = (SET_UP, NEW_TURN, ACTIVATIONS)


class Script:
    """A solo system that rolls dice of its own. Any question can be handed to it by its `kind`."""

    def __init__(self, kind: str, briefing: Briefing) -> None:
        self.kind = kind
        self.briefing = briefing

    def activate(self, battle: "Battle", man: Soldier | None, referee: Referee) -> None:
        """Roll for this figure, or for the next in its own order, and spend his actions."""
        raise NotImplementedError

    def activate_group(
        self, battle: "Battle", order: GroupOrder, quality: Quality, referee: Referee
    ) -> None:
        raise NotImplementedError

    def finish(self, battle: "Battle", acts: list[Activation], referee: Referee) -> None:
        """Spend actions that have been rolled already: one figure's, or a volley's."""
        raise NotImplementedError


class Shock:
    """A reason for morale tests (10.1). `man` was lost, or is the one who is charged."""

    def __init__(self, cause: str, man: Soldier) -> None:
        self.cause = cause
        self.man = man


class Contest:
    """An opposed roll: each man, what he adds to his die, and the attacker's die once it is rolled."""

    def __init__(
        self, attacker: Soldier, attack: list[Modifier], defender: Soldier, defence: list[Modifier]
    ) -> None:
        self.attacker = attacker
        self.attack = attack
        self.defender = defender
        self.defence = defence
        self.first_die = 0


class Battle(State):
    """A turn is the go of one `side`. `to_come` holds the sides still to go in this round.

    `acting` holds the activations still to be spent, the present one first. `order` waits for its
    Leader to finish. `shocks` is empty between steps. `contest` is for whoever throws real dice.
    """

    def __init__(
        self, book: Rulebook, script: Script, sides: list[str], men: list[Soldier], field: Field
    ) -> None:
        super().__init__()
        self.book = book
        self.script = script
        self.men = men
        self.field = field
        self.squads = [Squad(name) for name in sides]
        for man in men:
            if man.in_play:
                self.squads[man.side].men.append(man)
        self.phase = SET_UP
        self.side = NONE
        self.to_come: list[int] = []
        self.turn_is_over = False
        self.acting: list[Activation] = []
        self.order: GroupOrder | None = None
        self.shocks: list[Shock] = []
        self.contest: Contest | None = None
        self.last_loss = 0

    def clone(self) -> "Battle":
        men = [man.clone() for man in self.men]
        for man in self.men:
            men[man.id].foes = [men[foe.id] for foe in man.foes]
        twin = Battle(self.book, self.script, self.sides(), men, self.field.clone(men))
        twin.copy_progress(self)
        for squad, copy in zip(self.squads, twin.squads, strict=True):
            copy.halved = squad.halved
            copy.reports = squad.reports
        twin.phase = self.phase
        twin.side = self.side
        twin.to_come = list(self.to_come)
        twin.turn_is_over = self.turn_is_over
        twin.acting = [act.given_to(men[act.man.id]) for act in self.acting]
        order = self.order
        if order is not None:
            members = [men[man.id] for man in order.members]
            twin.order = GroupOrder(order.kind, men[order.leader.id], members)
        twin.last_loss = self.last_loss
        return twin

    def sides(self) -> list[str]:
        return [squad.name for squad in self.squads]

    def in_play(self, side: int) -> bool:
        return bool(self.squads[side].men)

    def pieces(self) -> list[Piece]:
        pieces = [Piece(man.id, man.name, man.side, man.in_play, man.is_free()) for man in self.men]
        self.field.place(pieces)
        return pieces

    def outfit(self, figure: int) -> Outfit:
        return self.men[figure].profile.outfit

    def memory(self) -> Memory | None:
        return self.field.memory()

    def score(self, side: int) -> int:
        """13.6. A figure with no points counts as 1."""
        score = 0
        for man in self.men:
            if man.lost_to == side:
                score += man.profile.points or 1
        return score

    def march_off(self, figure: int, referee: Referee) -> None:
        self.lift(self.men[figure], MARCHED_OFF)
        if referee.listening:
            referee.tell(Lost(figure, None, MARCHED_OFF, rule="O4"))

    def lift(self, man: Soldier, fate: str) -> None:
        man.in_play = False
        man.fate = fate
        man.touch([])
        self.squads[man.side].men = self.friends_of(man)
        self.field.recount()

    def friends_of(self, man: Soldier) -> list[Soldier]:
        return [other for other in self.squads[man.side].men if other is not man]

    def enemies_of(self, man: Soldier) -> list[Soldier]:
        """The list may be a squad's own: do not change it."""
        if len(self.squads) == 2:
            return self.squads[1 - man.side].men
        return man.enemies_among(self.men)

    def yet_to_act(self) -> list[Soldier]:
        return [man for man in self.squads[self.side].men if not man.activated]

    def number_yet_to_act(self) -> int:
        return sum(not man.activated for man in self.squads[self.side].men)

    def sides_left(self) -> list[int]:
        return [side for side in range(len(self.squads)) if self.squads[side].men]

    def is_decided(self) -> bool:
        return sum(len(squad.men) > 0 for squad in self.squads) < 2


def is_lost(man: Soldier) -> bool:
    return not man.in_play and man.fate != MARCHED_OFF
