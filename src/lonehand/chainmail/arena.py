"""The state of a game, in the arena or between sides, and the book-keeping that every phase shares."""

from typing import Final

from lonehand.chainmail.arms import Arm
from lonehand.chainmail.battle.sides import Side
from lonehand.chainmail.bearing import Horse
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.events import Contact
from lonehand.chainmail.field import Field, Gate, Shot, Way
from lonehand.chainmail.men import MARCHED_OFF, NOBODY, Deed, Heap, Man
from lonehand.chainmail.odds import odds_for
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.events import Removed
from lonehand.core.memory import Memory
from lonehand.core.objectives import NONE, Verdict
from lonehand.core.referee import Referee
from lonehand.core.sides import Outfit, Piece
from lonehand.core.state import State

# What comes next (1.4, 10.4).
MUSTER: Final = "muster"
NEW_TURN: Final = "new turn"
MOVES: Final = "moves"
MISSILES: Final = "missiles"
JOINING: Final = "joining"
MELEES: Final = "melees"
SECOND_SHOT: Final = "second shot"
# Where the player runs the turn himself (R15).
NEW_TURN_OF_FIGHTS: Final = "new turn of fights"
FIGHTS_ONLY: Final = "fights only"
# Where he has taken it over part of the way through, and may hand it back.
FIRST_MOVE_DICE: Final = "dice for first move"
PUT_OFF: Final = {
    phase: f"{phase}, put off"
    for phase in (NEW_TURN, FIRST_MOVE_DICE, MOVES, MISSILES, JOINING, MELEES, SECOND_SHOT)
}
OF_FIGHTS: Final = [NEW_TURN_OF_FIGHTS, FIGHTS_ONLY, *PUT_OFF.values()]
PHASES: Final = [MUSTER, *PUT_OFF, *OF_FIGHTS]


class Arena(State):
    """With no `armies` each man is a side, and `to_move` holds those still to move, the next one last.

    With them, `sides_to_move` does the same for sides, and those that have `tested` morale are listed.

    `last_threat` is the last turn in which a blow or a shot could have killed. `loosing` is the
    shot that dice are being rolled for and `striking` the bout, and they mean nothing between steps.
    """

    def __init__(
        self, book: Rulebook, men: list[Man], field: Field, armies: list[Side], gates: list[Gate]
    ) -> None:
        super().__init__()
        self.armies = armies
        self.gates = gates
        self.sides_to_move: list[int] = []
        self.tested: list[int] = []
        self.book = book
        self.odds = odds_for(book)
        self.men = men
        self.field = field
        self.standing = len(men)
        self.phase = MUSTER
        self.to_move: list[int] = []
        self.bouts: list[Bout] = []
        self.heaps: list[Heap] = []
        self.deeds: list[Deed] = []
        self.last_threat = 0
        self.loosing: Shot | None = None
        self.striking: Bout | None = None

    def clone(self) -> "Arena":
        men = [man.clone() for man in self.men]
        twin = Arena(self.book, men, self.field.clone(men), self.armies, list(self.gates))
        twin.sides_to_move = list(self.sides_to_move)
        twin.tested = list(self.tested)
        twin.copy_progress(self)
        twin.standing = self.standing
        twin.phase = self.phase
        twin.to_move = list(self.to_move)
        twin.bouts = [
            bout.between(men[bout.attacker.id], men[bout.defender.id]) for bout in self.bouts
        ]
        twin.heaps = list(self.heaps)
        twin.deeds = list(self.deeds)
        twin.last_threat = self.last_threat
        return twin

    def sides(self) -> list[str]:
        return [side.name for side in self.armies] if self.armies else self.names()

    def names(self) -> list[str]:
        return [man.name for man in self.men]

    def in_play(self, side: int) -> bool:
        if not self.armies:
            return self.men[side].alive
        return any(man.alive and man.side == side for man in self.men)

    def sides_in_play(self) -> list[int]:
        return [side for side in range(len(self.armies or self.men)) if self.in_play(side)]

    def all_of(self, side: int) -> list[Man]:
        return [man for man in self.men if man.side == side]

    def men_of(self, side: int) -> list[Man]:
        """Those who are on the field."""
        return [man for man in self.men if man.side == side and man.alive]

    def men_to_move(self, side: int) -> list[Man]:
        """One who is halfway through his turn comes first."""
        men = [man for man in self.men if man.side == side and man.is_to_move()]
        return [man for man in men if man.share < 1.0] or men

    def defends_a_castle(self, man: Man) -> bool:
        return len(self.armies) > 0 and self.armies[man.side].castle

    def may_work_a_gate(self, man: Man) -> bool:
        """R27: he can open it, or has a weapon to batter it with."""
        return man.kit.armed or self.defends_a_castle(man)

    def shut_gates(self) -> list[Gate]:
        return [gate for gate in self.gates if not gate.open]

    def heaps_of_arms(self) -> list[Heap]:
        return [heap for heap in self.heaps if heap.arms]

    def is_decided(self) -> bool:
        """Is one side left, or none?"""
        if self.standing <= 1 or not self.armies:
            return self.standing <= 1
        side = NOBODY
        for man in self.men:
            if man.alive and man.side != side:
                if side != NOBODY:
                    return False
                side = man.side
        return True

    def pieces(self) -> list[Piece]:
        pieces = [
            Piece(man.id, man.name, man.side, man.alive, man.is_free() and man.stunned == 0)
            for man in self.men
        ]
        self.field.place(pieces)
        return pieces

    def outfit(self, figure: int) -> Outfit:
        return self.men[figure].kit.outfit()

    def memory(self) -> Memory | None:
        return self.field.memory()

    def is_fights_only(self) -> bool:
        return self.phase in OF_FIGHTS

    def is_moving(self) -> bool:
        return self.phase in (MOVES, PUT_OFF[MOVES])

    def stir_everybody(self) -> None:
        """At a real table, any man may have been moved without a word."""
        memory = self.memory()
        if memory is not None:
            memory.stir([man.id for man in self.men])

    def last_standing(self) -> Verdict:
        """Once it `is_decided`."""
        for man in self.men:
            if man.alive and self.armies:
                return Verdict(man.side, "last side on the field", "R19")
            if man.alive:
                return Verdict(man.id, "last man standing", "10.3")
        if self.armies:
            return Verdict(NONE, "nobody is left on the field", "R19")
        return Verdict(NONE, "all fell", "10.3")

    def score(self, side: int) -> int:
        kills = [deed for deed in self.deeds if deed.other != NOBODY]
        return len([deed for deed in kills if self.men[deed.man].side == side])

    def march_off(self, figure: int, referee: Referee) -> None:
        self.men[figure].left = MARCHED_OFF
        self.take_off(self.men[figure])
        if referee.listening:
            referee.tell(Removed(figure, None, rule="O4"))

    def foes_of(self, man: Man) -> list[Man]:
        return [other for other in self.men if other.alive and other.side != man.side]

    def mark_the_busy(self) -> None:
        """R21: whoever comes up from now on finds these men in a melee."""
        for man in self.men:
            man.busy = man.foes > 0

    def meet_those_in_range(self, man: Man, referee: Referee) -> None:
        """Nobody has moved, but something that kept them apart is gone."""
        foes = [way for way in self.field.starting_foes(man) if not way.foe.busy]
        self.engage(man, foes, closed=False, referee=referee)

    def engage(self, man: Man, foes: list[Way], closed: bool, referee: Referee) -> None:
        """He is now in melee range of these men (5.1), and has `closed` on them if he moved there.

        A7: they dice for attacker in the arena's turn 1, and when both or neither closed on the other.
        """
        if self.armies and self.book.standing_orders:  # R14
            foes = sorted(foes, key=place_on_the_roster)
        for way in foes:
            foe = way.foe
            if foe.alive and man.can_fight(foe) and not self._in_contact(man, foe):
                bout = Bout(man, foe)
                bout.gap = 0.0 if self.book.standing_orders else way.length  # R14
                bout.dice_for_attacker = (
                    (self.turn <= 1 and not self.armies)
                    or not closed
                    or self.field.has_closed(foe, man, referee)
                )
                self.add_bout(bout)
                if referee.listening:
                    referee.tell(Contact(man.id, foe.id, rule="5.1"))

    def _in_contact(self, man: Man, foe: Man) -> bool:
        return (
            man.foes > 0
            and foe.foes > 0
            and any(bout.has(man) and bout.has(foe) for bout in self.bouts)
        )

    def bout_of(self, man: Man) -> Bout | None:
        """The first that he is in."""
        if man.foes > 0:
            for bout in self.bouts:
                if bout.has(man):
                    return bout
        return None

    def in_melee_with(self, man: Man) -> list[Man]:
        return [bout.foe_of(man) for bout in self.bouts if bout.has(man)]

    def add_bout(self, bout: Bout) -> None:
        self.bouts.append(bout)
        bout.attacker.join_melee(bout.round > 0)
        bout.defender.join_melee(bout.round > 0)

    def end_bout(self, bout: Bout) -> None:
        for index, other in enumerate(self.bouts):
            if other is bout:
                self.bouts.pop(index)
                break
        bout.attacker.leave_melee(bout.round > 0)
        bout.defender.leave_melee(bout.round > 0)

    def fall(self, man: Man, killer: Man, weapon: Arm | None, referee: Referee) -> Heap:
        """One hit kills (10.3). Returns his arms, which lie where he fell."""
        self.deeds.append(Deed(self.turn, killer.id, man.id, [] if weapon is None else [weapon]))
        heap = self.remove(man)
        referee.falls(man.id, killer.id)
        if referee.listening:
            referee.tell(Removed(man.id, killer.id, rule="5.2"))
        return heap

    def take_off(self, man: Man) -> None:
        man.alive = False
        self.standing -= 1
        self.field.recount(man)
        while (bout := self.bout_of(man)) is not None:
            self.end_bout(bout)

    def remove(self, man: Man) -> Heap:
        self.take_off(man)
        heap = self.drop(man, man.belongings())
        man.laid_down = ()
        return heap

    def drop(self, beside: Man, arms: list[Arm], horse: Horse | None = None) -> Heap:
        """10.5: dropped arms stay on the field."""
        heap = Heap(len(self.heaps), beside.id, arms, horse)
        self.heaps.append(heap)
        self.field.mark(heap)
        return heap


def place_on_the_roster(way: Way) -> int:
    return way.foe.id
