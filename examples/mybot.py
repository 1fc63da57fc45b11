"""A squad that fights when the enemy is at hand, and otherwise makes for the objective.

lonehand simulate ford --player British=examples/mybot.py
"""

from math import dist

NEAR = 150  # In mm, as all lengths in the squad game.


def decide(situation):
    if situation.question != "action":  # Who acts, and with how many dice.
        return situation.ask("rush")

    def first(*verbs):
        fitting = (c for verb in verbs for c in situation.choices if c.answer.startswith(verb))
        return next(fitting, None)

    def away(thing):
        return dist((situation.figure.x, situation.figure.y), (thing.x, thing.y))

    if urgent := first("stand up", "power", "attack", "aim", "shoot"):
        return urgent
    if "fighting" in situation.figure.status:
        return "done"
    if not situation.goals or min(map(away, situation.enemies)) < NEAR:
        return first("charge", "reload", "advance", "done")
    goal = min(situation.goals, key=away)
    return first("reload", "done") if away(goal) < goal.radius else first(f"go {goal.name}", "done")
