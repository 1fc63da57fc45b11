"""Who could shoot or charge some men where they stand, by the queries that the rules use."""

from lonehand.core.compass import heading
from lonehand.core.desk import Threat
from lonehand.core.tolerance import within
from lonehand.core.wording import counted, percent
from lonehand.shako.battle import Battle
from lonehand.shako.desk.supposing import board_of
from lonehand.shako.desk.weighing import removes
from lonehand.shako.field import Shot
from lonehand.shako.measured.board import Board
from lonehand.shako.measured.fire import shot_at, shots
from lonehand.shako.measured.landscape import Spot
from lonehand.shako.measured.mover import Mover, wary_gap
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Activation, Soldier


def threats_to(battle: Battle, men: list[Soldier]) -> list[Threat]:
    """Each enemy is taken to have all the actions that he could roll, and to shoot from where he is."""
    board, found = board_of(battle), []
    spots = [board.spot(man) for man in men]
    for enemy in board.nearest_first(spots[0], board.enemies(men[0])):
        if not enemy.man.is_free():
            continue
        if shot := shot_by(board, enemy, spots):
            who = f"at {shot.target.name}: " if len(men) > 1 else ""
            found.append(Threat(enemy.man.id, "shoot", who + of_a_shot(board, shot)))
        quarry = board.nearest(enemy, spots)
        if moves := moves_to_reach(board, enemy, quarry):
            who = quarry.man.name if len(men) > 1 else "him"
            found.append(
                Threat(enemy.man.id, "charge", f"reaches {who} in {counted(moves, 'move')}")
            )
    return found


def shot_by(board: Board, enemy: Spot, spots: list[Spot]) -> Shot | None:
    """One who is empty counts if he could reload and fire in one activation."""
    book, men = board.book, [spot.man for spot in spots]
    if enemy.man.owed + book.shoot_cost > book.most_activation_dice:
        return None
    if len(spots) == 1 and shot_at(board, enemy, spots[0]) is None:
        return None
    return next((shot for shot in shots(board, enemy) if shot.target in men), None)


def of_a_shot(board: Board, shot: Shot) -> str:
    cover = f"{shot.cover} cover" if shot.cover else "no cover"
    out = percent(removes(Fire(board.book, [shot], False)))
    reload = ", once he has reloaded" if shot.shooter.owed else ""
    return f"band {shot.band + 1}, {cover}, {out} to put him out{reload}"


def moves_to_reach(board: Board, enemy: Spot, quarry: Spot) -> int:
    """Coming straight at him, with an action left to attack. 0 if he cannot."""
    book, moves = board.book, 0
    act = Activation(book, enemy.man, book.most_activation_dice - book.attack_cost)
    while act.may_move():
        mover = Mover(board, enemy, act.actions, 0.0)
        if not within(enemy.gap_to(quarry), mover.stick * (act.actions // book.move_cost)):
            break
        moves += 1
        if mover.into_contact(quarry) is not None:
            return moves
        mover.standoff = wary_gap(board)
        stride = mover.straight(*heading(enemy.x, enemy.y, quarry.x, quarry.y), mover.stick)
        if stride.length < enemy.radius:
            break
        act.pay_for_move(stride.cost)
        enemy = Spot(enemy.man, stride.x, stride.y)
    return 0
