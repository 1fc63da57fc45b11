"""An arena between two steps, in the form that saves hold. Change it only with a new version."""

from dataclasses import dataclass

from lonehand.chainmail.arena import PHASES, Arena
from lonehand.chainmail.arms import Arm, Armor, Weapon
from lonehand.chainmail.asked.field import AskedField
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.field import Field
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import NOBODY, Deed, Heap, Man
from lonehand.chainmail.recruits import Lineup
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.memory import Memory
from lonehand.core.snapshots import check_progress, copy, one_of, require
from lonehand.core.tolerance import within

VERSION = 1

Pair = tuple[float, float]


@dataclass
class SavedSpot:
    at: Pair
    facing: Pair
    heading: Pair
    radius: float


@dataclass
class SavedMan:
    name: str
    troop: str
    armor: str
    arms: list[str]
    in_hand: str | None
    laid_down: list[str]
    spot: SavedSpot | None
    reports: bool
    alive: bool
    loaded: bool
    drawn_to: int
    charged_last_turn: bool
    has_moved: bool
    moved: int
    closed_on: int
    charged: bool
    charge_left: float
    sworn_to_shoot: bool
    shots: int
    bow_in_hand: bool
    fought: bool


@dataclass
class SavedBout:
    attacker: int
    defender: int
    caught: int | None
    gap: float
    dice_for_attacker: bool
    waited: bool
    round: int
    fought_on_turn: int
    from_left: bool
    charge: bool
    attacker_led: bool
    caught_for: int
    may_draw: bool


@dataclass
class SavedHeap:
    beside: int
    arms: list[str]
    at: Pair | None


@dataclass
class SavedDeed:
    turn: int
    man: int
    other: int
    arms: list[str]


@dataclass
class Snapshot:
    version: int
    men: list[SavedMan]
    bouts: list[SavedBout]
    heaps: list[SavedHeap]
    deeds: list[SavedDeed]
    turn: int
    steps: int
    over: bool
    winner: int | None
    reason: str
    phase: str
    to_move: list[int]
    last_threat: int


# The fields that have the same name and value in the game and in the save.
MAN = tuple(SavedMan.__annotations__)[7:]
BOUT = tuple(SavedBout.__annotations__)[3:]
ARENA = tuple(Snapshot.__annotations__)[5:]


def snapshot(arena: Arena) -> Snapshot:
    board = arena.field.board if isinstance(arena.field, MeasuredField) else None
    return Snapshot(
        VERSION,
        [save_man(man, board.spots[man.id] if board else None) for man in arena.men],
        [
            SavedBout(
                bout.attacker.id,
                bout.defender.id,
                None if bout.caught is None else bout.caught.id,
                *(getattr(bout, name) for name in BOUT),
            )
            for bout in arena.bouts
        ],
        [
            SavedHeap(heap.beside, named(heap.arms), board.heaps[heap.id] if board else None)
            for heap in arena.heaps
        ],
        [SavedDeed(deed.turn, deed.man, deed.other, named(deed.arms)) for deed in arena.deeds],
        *(getattr(arena, name) for name in ARENA),
    )


def save_man(man: Man, spot: Spot | None) -> SavedMan:
    kit = man.kit
    place = None
    if spot is not None:
        place = SavedSpot(
            (spot.x, spot.y), (spot.dx, spot.dy), (spot.run_x, spot.run_y), spot.radius
        )
    return SavedMan(
        man.name,
        man.troop.name,
        kit.armor.name,
        named(kit.arms),
        None if kit.weapon is None else kit.weapon.name,
        named(list(man.laid_down)),
        place,
        *(getattr(man, name) for name in MAN),
    )


def named(arms: list[Arm]) -> list[str]:
    return [arm.name for arm in arms]


def restore(lineup: Lineup, saved: Snapshot) -> Arena:
    book = lineup.book
    men: list[Man] = []
    for number, man in enumerate(saved.men):
        with at("men", number):
            men.append(restore_man(book, number, man))
    arena = Arena(book, men, restore_field(lineup, saved, men))
    copy(saved, arena, ARENA)
    arena.to_move = [one_of(men, number).id for number in saved.to_move]
    arena.standing = sum(man.alive for man in men)
    for each in saved.bouts:
        bout = Bout(one_of(men, each.attacker), one_of(men, each.defender))
        bout.caught = None if each.caught is None else one_of(men, each.caught)
        copy(each, bout, BOUT)
        require(
            bout.attacker is not bout.defender and bout.attacker.alive and bout.defender.alive,
            "a melee",
        )
        arena.add_bout(bout)
    for number, heap in enumerate(saved.heaps):
        arena.heaps.append(Heap(number, one_of(men, heap.beside).id, arms_of(book, heap.arms)))
    for deed in saved.deeds:
        arena.deeds.append(
            Deed(deed.turn, one_of(men, deed.man).id, deed.other, arms_of(book, deed.arms))
        )
    killed = sorted(deed.other for deed in arena.deeds if deed.other != NOBODY)
    dead = [man.id for man in men if not man.alive]  # One whom the umpire removed has no killer.
    require(killed == [man for man in dead if man in killed], "the list of kills")
    require(all(NOBODY <= man.drawn_to < len(men) for man in men), "the man who draws a charge")
    require(arena.phase in PHASES and (arena.is_moving() or not arena.to_move), "the phase")
    require(
        lineup.table is None or not (arena.is_fights_only() or any(man.reports for man in men)),
        "the mode",
    )
    check_progress(arena)
    return arena


def restore_man(book: Rulebook, number: int, saved: SavedMan) -> Man:
    names.check_new(saved.name, taken=[])
    armor: Armor = names.find(saved.armor, {armor.name: armor for armor in book.armors}, "armor")
    arms = arms_of(book, saved.arms)
    held = {arm.name: arm for arm in arms if isinstance(arm, Weapon)}
    weapon = None if saved.in_hand is None else names.find(saved.in_hand, held, "weapon in hand")
    man = Man(number, saved.name, book.troop(saved.troop), Kit(armor, arms, weapon))
    man.laid_down = tuple(arms_of(book, saved.laid_down))
    copy(saved, man, MAN)
    return man


def restore_field(lineup: Lineup, saved: Snapshot, men: list[Man]) -> Field:
    table = lineup.table
    if table is None:
        return AskedField(lineup.book, men, Memory())
    spots: list[Spot] = []
    for man, each in zip(men, saved.men, strict=True):
        place = each.spot
        if place is None or place.radius <= 0 or not table.holds(*place.at, place.radius):
            raise BadInput(f"{man.name} is not on the table.")
        spot = Spot(man, table.ways(place.radius), *place.at, *place.facing)
        spot.run_x, spot.run_y = place.heading
        clear = all(
            within(0.0, spot.gap_to(other)) for other in spots if other.man.alive and man.alive
        )
        require(
            clear and table.obstacle_at(*place.at, place.radius) is None, f"the place of {man.name}"
        )
        spots.append(spot)
    heaps = [heap.at for heap in saved.heaps if heap.at is not None]
    require(len(heaps) == len(saved.heaps), "the place of a heap of arms")
    return MeasuredField(Board(lineup.book, table, lineup.atlas, spots, heaps))


def arms_of(book: Rulebook, arms: list[str]) -> list[Arm]:
    return [book.arm(name) for name in arms]
