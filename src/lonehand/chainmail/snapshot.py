"""Saving a game between two steps, and restoring it."""

from lonehand.chainmail.arena import PHASES, Arena
from lonehand.chainmail.arms import Arm, Armor, Weapon
from lonehand.chainmail.asked.field import AskedField
from lonehand.chainmail.bearing import BERSERKER, LEADER, PRONE, TIRED, Bearing, Horse, bearing_of
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.field import Field, Gate
from lonehand.chainmail.kit import Kit
from lonehand.chainmail.measured.board import Board
from lonehand.chainmail.measured.field import MeasuredField
from lonehand.chainmail.measured.spots import Spot
from lonehand.chainmail.men import FLED, FRESH, MARCHED_OFF, NOBODY, Deed, Heap, Man, Wear
from lonehand.chainmail.recruits import Lineup
from lonehand.chainmail.rulebook import Rulebook
from lonehand.chainmail.saved import (
    ARENA,
    BOUT,
    MAN,
    VERSION,
    SavedBearing,
    SavedBout,
    SavedDeed,
    SavedGate,
    SavedHeap,
    SavedHorse,
    SavedMan,
    SavedSpot,
    SavedWear,
    Snapshot,
)
from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.memory import Memory
from lonehand.core.snapshots import check_progress, copy, one_of, require
from lonehand.core.tolerance import within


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
                **{name: getattr(bout, name) for name in BOUT},
                above=None if bout.above is None else bout.above.id,
            )
            for bout in arena.bouts
        ],
        [
            SavedHeap(
                heap.beside,
                named(heap.arms),
                board.heaps[heap.id] if board else None,
                save_horse(heap.horse),
            )
            for heap in arena.heaps
        ],
        [SavedDeed(deed.turn, deed.man, deed.other, named(deed.arms)) for deed in arena.deeds],
        **{name: getattr(arena, name) for name in ARENA},
        sides_to_move=list(arena.sides_to_move),
        tested=list(arena.tested),
        gates=[SavedGate(gate.hits, gate.open) for gate in arena.gates],
    )


def save_man(man: Man, spot: Spot | None) -> SavedMan:
    kit, wear = man.kit, man.wear
    place = None
    if spot is not None:
        place = SavedSpot(
            (spot.x, spot.y), (spot.dx, spot.dy), (spot.run_x, spot.run_y), spot.radius
        )
    return SavedMan(
        man.name,
        man.kind.name,
        kit.armor.name,
        named(kit.arms),
        None if kit.weapon is None else kit.weapon.name,
        named(list(man.laid_down)),
        place,
        **{name: getattr(man, name) for name in MAN},
        side=man.side,
        bearing=None if kit.plain else save_bearing(kit.bearing),
        wear=None
        if wear is FRESH
        else SavedWear(wear.marched, wear.marching, wear.charged, wear.rounds),
    )


def save_bearing(bearing: Bearing) -> SavedBearing:
    horse = save_horse(bearing.horse)
    return SavedBearing(
        bearing.counts_as.name, horse, bearing.leader, bearing.berserker, bearing.tired
    )


def save_horse(horse: Horse | None) -> SavedHorse | None:
    return None if horse is None else SavedHorse(horse.name, horse.barded)


def named(arms: list[Arm]) -> list[str]:
    return [arm.name for arm in arms]


def restore(lineup: Lineup, saved: Snapshot) -> Arena:
    book = lineup.book
    men: list[Man] = []
    for number, man in enumerate(saved.men):
        with at("men", number):
            men.append(restore_man(book, number, man))
    sides = len(lineup.armies)
    require(all(0 <= m.side < sides if sides else m.side == m.id for m in men), "a man's side")
    require(all(0 <= side < sides for side in saved.sides_to_move + saved.tested), "a side")
    gates = restore_gates(lineup, saved)
    require(all(NOBODY <= man.at_gate < len(gates) for man in men), "the gate that a man is at")
    arena = Arena(book, men, restore_field(lineup, saved, men, gates), lineup.armies, gates)
    arena.sides_to_move, arena.tested = list(saved.sides_to_move), list(saved.tested)
    copy(saved, arena, ARENA)
    arena.to_move = [one_of(men, number).id for number in saved.to_move]
    arena.standing = sum(man.alive for man in men)
    for each in saved.bouts:
        bout = Bout(one_of(men, each.attacker), one_of(men, each.defender))
        bout.caught = None if each.caught is None else one_of(men, each.caught)
        bout.above = None if each.above is None else one_of(men, each.above)
        copy(each, bout, BOUT)
        require(
            bout.attacker.side != bout.defender.side
            and bout.attacker.alive
            and bout.defender.alive,
            "a melee",
        )
        arena.add_bout(bout)
    for number, heap in enumerate(saved.heaps):
        arms, horse = arms_of(book, heap.arms), restore_horse(book, heap.horse)
        arena.heaps.append(Heap(number, one_of(men, heap.beside).id, arms, horse))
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
    require(saved.left in ("", FLED, MARCHED_OFF) and 0 <= saved.stunned < 100, "his state")
    require(saved.share in (0.5, 1.0), "what is left of his move")
    bearing = restore_bearing(book, saved)
    arms = arms_of(book, saved.arms)
    held = {arm.name: arm for arm in arms if isinstance(arm, Weapon)}
    weapon = None if saved.in_hand is None else names.find(saved.in_hand, held, "weapon in hand")
    man = Man(number, saved.name, book.troop(saved.troop), Kit(bearing, arms, weapon))
    man.troop = book.riding(man.kind, bearing.horse)
    man.side = number if saved.side is None else saved.side
    if (wear := saved.wear) is not None:
        man.wear = Wear(wear.marched, wear.marching, wear.charged, wear.rounds)
    man.laid_down = tuple(arms_of(book, saved.laid_down))
    copy(saved, man, MAN)
    return man


def restore_bearing(book: Rulebook, saved: SavedMan) -> Bearing:
    armors: dict[str, Armor] = {armor.name: armor for armor in book.armors}
    armor, more = names.find(saved.armor, armors, "armor"), saved.bearing
    traits = PRONE * (saved.stunned > 0)
    if more is None:
        return bearing_of(armor, None, traits)
    traits += LEADER * more.leader + BERSERKER * more.berserker + TIRED * more.tired
    counts_as = names.find(more.counts_as, armors, "armor")
    return bearing_of(armor, restore_horse(book, more.horse), traits, counts_as)


def restore_horse(book: Rulebook, saved: SavedHorse | None) -> Horse | None:
    return None if saved is None else book.horse(saved.name, saved.barded)


def restore_gates(lineup: Lineup, saved: Snapshot) -> list[Gate]:
    gates = lineup.gates()
    require(len(gates) == len(saved.gates), "the list of gates")
    return [
        Gate(g.id, g.name, each.hits, each.open) for g, each in zip(gates, saved.gates, strict=True)
    ]


def restore_field(lineup: Lineup, saved: Snapshot, men: list[Man], gates: list[Gate]) -> Field:
    table = lineup.table
    if table is None:
        return AskedField(lineup.book, men, Memory())
    for gate in gates:
        table = table.opened(gate.id) if gate.open else table
    spots: list[Spot] = []
    for man, each in zip(men, saved.men, strict=True):
        place = each.spot
        if place is None or place.radius <= 0 or not table.holds(*place.at, place.radius):
            raise BadInput(f"{man.name} is not on the table.")
        ways = table.ways(place.radius, man.kit.bearing.horse is not None)
        spot = Spot(man, ways, *place.at, *place.facing)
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
