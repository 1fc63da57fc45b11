"""The arms of the fallen (10.5, A13)."""

from mypy_extensions import mypyc_attr

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.arms import Arm, Weapon
from lonehand.chainmail.events import Finds, Takes
from lonehand.chainmail.kit import Kit, can_use, in_the_way, left_over, packed
from lonehand.chainmail.kit_text import read_items, write_arms, write_kit
from lonehand.chainmail.men import NOBODY, Deed, Heap, Man
from lonehand.chainmail.rolls import FOUND_WEAPON
from lonehand.core.errors import Refused
from lonehand.core.questions import Question
from lonehand.core.referee import Referee


@mypyc_attr(free_list_len=1)
class TakeQuestion(Question[Kit]):
    """What will he carry away, of his own arms and those on the ground?

    Any legal load is an answer. The first melee weapon named is the one that he holds.
    """

    def __init__(self, arena: Arena, man: Man, own: list[Arm], lying: list[Arm]) -> None:
        super().__init__("take", man.id, man.side)
        self.arena = arena
        self.man = man
        self.own = usable(man, own)
        self.lying = usable(man, lying)
        self.pool = self.own + self.lying

    def kept(self) -> Kit:
        """What he had before the melee, less anything broken."""
        weapon = self.man.kit.weapon
        return self.led_by(weapon, self.own) if weapon else packed(self.man.kit.bearing, self.own)

    def led_by(self, first: Arm, rest: list[Arm]) -> Kit:
        return packed(self.man.kit.bearing, [first, *left_over(rest, [first])])

    def carrying(self, wanted: list[Arm]) -> Kit:
        """The kit that `packed` gives, and already `in_order`."""
        arms: list[Arm] = []
        weapon: Weapon | None = None
        for arm in usable(self.man, wanted):
            if in_the_way(arms, arm) is None:
                if weapon is None and isinstance(arm, Weapon):
                    weapon = arm
                put_in_order(arms, arm, weapon)
        return Kit(self.man.kit.bearing, arms, weapon)

    def options(self) -> list[Kit]:
        """His own arms; then, for each thing in the pool, that and whatever else fits."""
        kits = [self.kept()] + [self.led_by(arm, self.pool) for arm in self.pool]
        return list(
            {self.write(kit): kit for kit in kits if kit.armed or not kits[-1].armed}.values()
        )

    def boldest(self) -> Kit:
        return self.kept() if self.kept().armed else packed(self.man.kit.bearing, self.pool)

    def idlest(self) -> Kit:
        return self.kept()

    def write(self, answer: Kit) -> str:
        return write_arms(in_order(answer).arms) or "unarmed"

    def understand(self, text: str) -> Kit:
        wanted = read_items(self.arena.book, text)
        armor, arms = wanted.armor, wanted.arms
        if armor is not None and armor is not self.man.kit.armor:
            raise Refused("he can take shields and weapons, but not armor.")
        missing = left_over(arms, self.pool)
        if missing:
            raise Refused(f"not to be had here: {write_arms(missing)}.")
        return packed(self.man.kit.bearing, arms)


def usable(man: Man, arms: list[Arm]) -> list[Arm]:
    for arm in arms:
        if arm.mounted:
            return [each for each in arms if can_use(man.kit.bearing, each)]
    return arms


def in_order(kit: Kit) -> Kit:
    """One order for each load, so that it is the same kit however it was asked for."""
    if is_in_order(kit):
        return kit
    arms: list[Arm] = []
    for arm in kit.arms:
        put_in_order(arms, arm, kit.weapon)
    return Kit(kit.bearing, arms, kit.weapon)


def is_in_order(kit: Kit) -> bool:
    last: Arm | None = None
    for arm in kit.arms:
        if last is not None and last is not arm and comes_before(arm, last, kit.weapon):
            return False
        last = arm
    return True


def put_in_order(arms: list[Arm], arm: Arm, in_hand: Arm | None) -> None:
    for index, other in enumerate(arms):
        if not comes_before(other, arm, in_hand):
            arms.insert(index, arm)
            return
    arms.append(arm)


def comes_before(one: Arm, other: Arm, in_hand: Arm | None) -> bool:
    if one is in_hand or other is in_hand:
        return one is in_hand
    return one.number < other.number


def take_spoils(arena: Arena, victor: Man, heap: Heap, referee: Referee) -> None:
    """After a melee: the loser's arms, and whatever the d12 finds."""
    if arena.book.found_weapons:
        die = referee.roll(FOUND_WEAPON, victor.id)
        found = arena.book.found[die - 1] if die <= len(arena.book.found) else None
        if referee.listening:
            referee.tell(Finds(victor.id, [die], None if found is None else found.name, rule="A13"))
        if found is not None:
            heap = heap.holding([*heap.arms, found])
    take_arms(arena, victor, heap, referee)


def take_arms(arena: Arena, man: Man, heap: Heap, referee: Referee) -> None:
    """What he does not carry away stays in the heap."""
    before, laid_down = man.kit, man.laid_down
    own = man.belongings()
    question = TakeQuestion(arena, man, own, heap.arms)
    man.kit = in_order(referee.ask(question)) if question.pool else before
    man.laid_down = ()
    arena.heaps[heap.id] = heap.holding(left_over(own + heap.arms, man.kit.arms))
    if man.kit.missile is not before.missile:
        man.loaded = man.kit.missile is None or not man.kit.missile.slow
    taken = left_over(man.kit.arms, question.own)
    if taken:
        arena.deeds.append(Deed(arena.turn, man.id, NOBODY, taken))
    if referee.listening:
        left = left_over(question.own, man.kit.arms)
        dropped = [arm.name for arm in left]
        back = [arm.name for arm in left_over(list(laid_down), left)]
        referee.tell(
            Takes(
                man.id, [arm.name for arm in taken], back, dropped, write_kit(man.kit), rule="10.5"
            )
        )
    if man.kit.armed and not before.armed:
        arena.meet_those_in_range(man, referee)


def recover_arms(arena: Arena, man: Man, referee: Referee) -> None:
    """R19: between sides he picks up only what he threw or dropped himself."""
    laid_down = list(man.laid_down)
    man.laid_down = ()
    left = man.take_up(laid_down) if man.stunned == 0 else laid_down
    if left:
        arena.drop(man, left)
    back = [arm.name for arm in left_over(laid_down, left)]
    if referee.listening and back:
        referee.tell(Takes(man.id, [], back, [], write_kit(man.kit), rule="R19"))
