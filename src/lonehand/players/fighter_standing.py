"""The fighter under standing orders (R14), when he goes by the books and measures nothing."""

from typing import Final

from lonehand.chainmail import prospects
from lonehand.chainmail.battle.orders import SideMoveQuestion
from lonehand.chainmail.field import Order, Shot
from lonehand.chainmail.men import Man
from lonehand.chainmail.missiles import PASSING, ShotQuestion
from lonehand.chainmail.orders import MoveQuestion, seeking
from lonehand.chainmail.standing import closest, will_shoot_at
from lonehand.core.wording import percent
from lonehand.players.fighter_arms import best_of
from lonehand.players.fighter_moves import shoot_charger

MOST_NAMED: Final = 4


def rank_enemies(question: MoveQuestion) -> Order:
    arena, man = question.arena, question.man
    if arena.armies:
        waiting = question.waiting if isinstance(question, SideMoveQuestion) else [man]
        order = seeking(man, [])
        order.others = [seeking(other, []) for other in waiting if other is not man] or None
        question.reason = "the side follows its standing orders (R28)."
        return order
    if not man.kit.armed:
        question.reason = "he has no weapon to charge with."
        return seeking(man, [])
    foes = arena.foes_of(man)
    chances = [prospects.by_the_books(arena.odds, man, foe) for foe in foes]
    ranked: list[Man] = []
    named: list[str] = []
    while foes:
        best = best_of(chances)
        chance = chances.pop(best)
        ranked.append(foes.pop(best))
        if question.explain and len(named) < MOST_NAMED:
            named.append(f"{ranked[-1].name} {percent(chance)}")
    question.reason = f"he charges by his odds from the front, best first: {', '.join(named)}."
    return seeking(man, ranked)


def shoot_closest(question: ShotQuestion) -> Shot | None:
    odds, passing = question.arena.odds, question.name == PASSING
    shots = [
        shot for shot in question.shots if will_shoot_at(odds, question.man, shot.target, passing)
    ]
    if not shots:
        return None if question.may_hold else closest(question.shots)
    shot = closest(shots)
    if passing:
        return shoot_charger(question, shot)
    if question.explain:
        chance = percent(prospects.chance_to_kill(shot))
        question.reason = f"{shot.target.name} is the closest whom he can harm, {chance} to kill."
    return shot
