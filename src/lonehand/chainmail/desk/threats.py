"""Who could shoot or charge a man where a move leaves him, from where they now stand."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.desk.rehearsal import Rehearsal, board_of
from lonehand.chainmail.desk.shooting import range_of
from lonehand.chainmail.field import Shot
from lonehand.chainmail.measured.fire import line_of_fire
from lonehand.chainmail.measured.plans import charge_on
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import can_shoot, has_second_shot, must_reload
from lonehand.chainmail.movement import shooter_who_draws
from lonehand.chainmail.narration_of_melee import FROM
from lonehand.chainmail.prospects import chance_to_kill
from lonehand.chainmail.tactics import archers_against, next_charge
from lonehand.core.desk import Threat
from lonehand.core.tolerance import within
from lonehand.core.wording import inches, percent


def threats_after(after: Rehearsal) -> list[Threat]:
    if after.arena.armies:  # R21: he is busy by the time that the enemy moves.
        after.arena.mark_the_busy()
    return shots_at(after) + charges_at(after.arena, after.man)


def shots_at(after: Rehearsal) -> list[Threat]:
    board, man = board_of(after.arena), after.man
    details = {
        shot.shooter.id: [f"on the way, {odds_of(shot)}"] for shot in after.shots_on_the_way()
    }
    for archer in archers_against(after.arena, man) if man.is_free() else []:  # 4.11
        assert archer.kit.missile is not None
        shot = line_of_fire(board, board.spots[archer.id], archer.kit.missile, after.spot)
        if shot is not None and archer.stunned == 0:
            details.setdefault(archer.id, []).append(f"{when_he_shoots(archer)}{odds_of(shot)}")
    return [Threat(archer, "shoot", "; then ".join(each)) for archer, each in details.items()]


def when_he_shoots(archer: Man) -> str:
    if can_shoot(archer) or has_second_shot(archer):
        return ""
    return "once he has reloaded, " if must_reload(archer) else "next turn, "


def odds_of(shot: Shot) -> str:
    cover = f" at {shot.cover} for cover" if shot.cover else ""
    horse = " at his horse" if shot.at_horse else ""
    return f"{range_of(shot)}{horse}: needs {shot.number}{cover} ({percent(chance_to_kill(shot))})"


def charges_at(arena: Arena, man: Man) -> list[Threat]:
    board = board_of(arena)
    spot = board.spots[man.id]
    threats = []
    for foe in arena.foes_of(man):
        other, farthest = board.spots[foe.id], next_charge(foe)
        near = within(other.gap_to(spot), farthest + board.book.melee_range)
        way = (
            charge_on(board, other, spot, farthest)
            if near and foe.is_free() and foe.kit.fit
            else None
        )
        if way is None:
            continue
        # In turn 1 all give their orders from the position before the move.
        in_line = (arena.turn > 1 and foe.id in arena.to_move) or foe.side in arena.sides_to_move
        this_turn = in_line and not foe.has_moved
        drawn_to = shooter_who_draws(arena, foe)
        if not this_turn or drawn_to is None or drawn_to is man:
            when = "this turn" if this_turn else "next turn"
            drawn = ", drawn by his shooting (10.7)" if drawn_to is man else ""
            detail = f"{when}, {inches(way.length)}, {FROM[way.quarter]}{drawn}"
            threats.append(Threat(foe.id, "charge", detail))
    return threats
