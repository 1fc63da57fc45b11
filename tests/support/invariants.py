"""What must hold between any two steps: for every ruleset, and for each one."""

import itertools
import math

from lonehand.chainmail.kit import can_use, in_the_way
from lonehand.chainmail.measured.field import MeasuredField

SLACK = 1e-4


def check_figures(prepared, state):
    """Bases stay on the table, out of obstacles and off each other."""
    table = prepared.table
    standing = [figure for figure in prepared.ruleset.figures(state) if figure.in_play]
    if table is None:
        assert all(figure.x is None for figure in standing)
        return
    for figure in standing:
        assert table.holds(figure.x, figure.y, figure.radius), figure
        obstacle = table.obstacle_at(figure.x, figure.y, figure.radius - SLACK)
        assert obstacle is None or obstacle.ground.gate or obstacle.ground.sheer, figure
    for one, other in itertools.combinations(standing, 2):
        assert math.dist((one.x, one.y), (other.x, other.y)) >= one.radius + other.radius - SLACK


def check_arena(arena):
    living = [man for man in arena.men if man.alive]
    assert arena.standing == len(living)
    for man in living:
        assert man.foes == sum(bout.has(man) for bout in arena.bouts)
        assert man.fighting == any(bout.has(man) and bout.round for bout in arena.bouts)
        assert arena.armies or man.fights <= 1
        assert man.kit.bearing.prone == (man.stunned > 0)
        assert man.troop is arena.book.riding(man.kind, man.kit.bearing.horse)
        assert all(can_use(man.kit.bearing, arm) for arm in man.kit.arms)
        arms = man.kit.arms
        assert all(in_the_way(arms[:index], arm) is None for index, arm in enumerate(arms))
        assert man.kit.weapon is None or man.kit.weapon in arms
    if isinstance(arena.field, MeasuredField) and arena.turn and not arena.over:
        board = arena.field.board
        for one, other in itertools.combinations(living, 2):
            spot = board.spots[one.id]
            in_melee = any(bout.has(one) and bout.has(other) for bout in arena.bouts)
            meets = board.meets(spot, spot.x, spot.y, board.spots[other.id])
            if arena.armies:  # A man may stand by another's melee, and stay out of it.
                assert not in_melee or (
                    one.side != other.side and (meets or not one.can_fight(other))
                )
            elif one.can_fight(other):
                assert meets == in_melee
        for man in living:
            spot, mounted = board.spots[man.id], man.kit.bearing.horse is not None
            assert spot.ways is board.table.ways(spot.radius, mounted)
            assert board.table.obstacle_at(spot.x, spot.y, spot.radius, mounted) is None
    for bout in arena.bouts:  # Each melee is of one man against one, or against several.
        pair = (bout.attacker, bout.defender)
        if bout.paired:
            assert min(sum(b.paired and b.has(man) for b in arena.bouts) for man in pair) == 1


def check_battle(battle):
    assert battle.shocks == []
    for side, squad in enumerate(battle.squads):
        assert squad.men == [man for man in battle.men if man.in_play and man.side == side]
    for man in battle.men:
        assert man.in_play == (man.fate == "")
        assert 0 <= man.owed <= (man.profile.firearm.reload if man.profile.firearm else 0)
        assert all(man in foe.foes and foe.in_play and foe.side != man.side for foe in man.foes)
        if battle.field.knows_places and man.in_play:
            board = battle.field.board
            assert man.foes == board.touched_enemies(board.spot(man))
    assert all(act.man.in_play and act.actions > 0 for act in battle.acting)


OWN_CHECKS = {"chainmail": check_arena, "shako": check_battle}


def check_state(prepared, state):
    check_figures(prepared, state)
    OWN_CHECKS[prepared.ruleset.name](state)
