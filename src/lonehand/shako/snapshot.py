"""A battle between two steps, in the form that saves hold. Change it only with a new version."""

from dataclasses import dataclass

from lonehand.core.errors import at
from lonehand.core.objectives import NONE
from lonehand.core.shapes import Point
from lonehand.core.snapshots import check_progress, copy, one_of, require
from lonehand.core.tolerance import within
from lonehand.shako.battle import ACTIVATIONS, PHASES, Battle
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.field import MeasuredField
from lonehand.shako.muster import Lineup
from lonehand.shako.newcomers import read_newcomer, write_newcomer
from lonehand.shako.soldiers import (
    ALONE,
    FATES,
    ORDERS,
    SCOUTING,
    Activation,
    GroupOrder,
    Soldier,
)

VERSION = 1
MOST_ACTIONS = 100
SLACK = 1e-4
"""How far a grazing move may have left one base inside another thing."""


@dataclass
class SavedSoldier:
    """`newcomer` describes a figure who is not in the scenario, as he was entered."""

    newcomer: str | None
    at: Point | None
    began: Point | None
    foes: list[int]
    fate: str
    lost_to: int
    fallen: bool
    owed: int
    activated: bool
    leads: bool
    led_early: bool


@dataclass
class SavedSquad:
    halved: bool
    reports: bool


@dataclass
class SavedActivation:
    man: int
    actions: int
    task: str
    attacked: bool
    moved: bool


@dataclass
class SavedOrder:
    kind: str
    leader: int
    members: list[int]


@dataclass
class Snapshot:
    version: int
    men: list[SavedSoldier]
    squads: list[SavedSquad]
    acting: list[SavedActivation]
    order: SavedOrder | None
    to_come: list[int]
    turn: int
    steps: int
    over: bool
    winner: int | None
    reason: str
    phase: str
    side: int
    turn_is_over: bool
    last_loss: int


# The fields that have the same name and value in the game and in the save.
SOLDIER = tuple(SavedSoldier.__annotations__)[4:]
SQUAD = tuple(SavedSquad.__annotations__)
ACTIVATION = tuple(SavedActivation.__annotations__)[1:]
BATTLE = tuple(Snapshot.__annotations__)[6:]


def snapshot(battle: Battle) -> Snapshot:
    order = battle.order
    return Snapshot(
        VERSION,
        [save_soldier(battle, man) for man in battle.men],
        [SavedSquad(squad.halved, squad.reports) for squad in battle.squads],
        [
            SavedActivation(act.man.id, *(getattr(act, name) for name in ACTIVATION))
            for act in battle.acting
        ],
        None
        if order is None
        else SavedOrder(order.kind, order.leader.id, [man.id for man in order.members]),
        list(battle.to_come),
        *(getattr(battle, name) for name in BATTLE),
    )


def save_soldier(battle: Battle, man: Soldier) -> SavedSoldier:
    place = began = None
    if isinstance(battle.field, MeasuredField):
        spot = battle.field.board.spot(man)
        place, began = (spot.x, spot.y), (spot.began_x, spot.began_y)
    return SavedSoldier(
        write_newcomer(battle.sides(), man) if man.came_late else None,
        place,
        began,
        [foe.id for foe in man.foes],
        *(getattr(man, name) for name in SOLDIER),
    )


def restore(lineup: Lineup, saved: Snapshot) -> Battle:
    men = restore_men(lineup, saved)
    places = [each.at for each in saved.men if each.at is not None]
    require(len(places) == (0 if lineup.land is None else len(men)), "the list of places")
    battle = Battle(lineup.book, lineup.script, lineup.sides, men, lineup.field(men, places))
    if isinstance(battle.field, MeasuredField):
        restore_board(battle.field.board, saved)
    require([[foe.id for foe in man.foes] for man in men] == [e.foes for e in saved.men], "a fight")
    require(len(saved.squads) == len(battle.squads), "the list of squads")
    for each, squad in zip(saved.squads, battle.squads, strict=True):
        copy(each, squad, SQUAD)
    copy(saved, battle, BATTLE)
    check_progress(battle)
    sides = range(len(battle.squads))
    battle.to_come = list(saved.to_come)
    require(battle.phase in PHASES and set(battle.to_come) <= set(sides), "the phase")
    undecided = battle.side == NONE and battle.phase != ACTIVATIONS and battle.turn <= 1
    require(battle.side in sides or undecided, "the side whose turn it is")
    require(battle.over or not battle.is_decided(), "the result")
    restore_activations(battle, saved)
    return battle


def restore_men(lineup: Lineup, saved: Snapshot) -> list[Soldier]:
    men = [man.clone() for man in lineup.men]
    for number, each in enumerate(saved.men[len(men) :], start=len(men)):
        with at("men", number):
            men.append(read_newcomer(lineup.book, lineup.sides, men, each.newcomer or ""))
    require(len(men) == len(saved.men), "the number of figures")
    for man, each in zip(men, saved.men, strict=True):
        copy(each, man, SOLDIER)
        man.in_play = not man.fate
        reload = man.profile.firearm.reload if man.profile.firearm else 0
        require(man.fate in ("", *FATES) and 0 <= man.owed <= reload, f"the state of {man.name}")
    for man, each in zip(men, saved.men, strict=True):
        foes = [one_of(men, number) for number in dict.fromkeys(each.foes)]
        require(all(foe.in_play and foe.side != man.side for foe in foes), "a fight")
        man.touch(foes)
    return men


def restore_board(board: Board, saved: Snapshot) -> None:
    began = [each.began for each in saved.men if each.began is not None]
    require(len(began) == len(board.spots), "the list of places")
    for spot, place in zip(board.spots, began, strict=True):
        spot.began_x, spot.began_y = place
    standing = [spot for spot in board.spots if spot.man.in_play]
    for number, spot in enumerate(standing):
        require(
            board.table.holds(spot.x, spot.y, spot.radius)
            and board.table.obstacle_at(spot.x, spot.y, spot.radius - SLACK) is None
            and all(within(-SLACK, spot.gap_to(other)) for other in standing[:number]),
            f"the place of {spot.man.name}",
        )


def restore_activations(battle: Battle, saved: Snapshot) -> None:
    for each in saved.acting:
        act = Activation(battle.book, one_of(battle.men, each.man), 0)
        copy(each, act, ACTIVATION)
        known = act.task in (ALONE, SCOUTING, *ORDERS) and act.task == saved.acting[0].task
        require(known and act.goes_on() and act.actions < MOST_ACTIONS, "an activation")
        battle.acting.append(act)
    if saved.order is not None:
        members = [one_of(battle.men, number) for number in dict.fromkeys(saved.order.members)]
        leader = one_of(battle.men, saved.order.leader)
        own = all(man.side == leader.side for man in members)
        require(saved.order.kind in ORDERS and own, "the order")
        battle.order = GroupOrder(saved.order.kind, leader, members)
