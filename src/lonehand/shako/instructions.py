"""A script's intentions, put as instructions to the player who moves the figures."""

from lonehand.core.wording import counted, listed
from lonehand.shako.intentions import Goal, Quarry, Refuge
from lonehand.shako.soldiers import Activation, Soldier


def to_charge(man: Soldier, quarry: Quarry) -> str:
    men = listed([foe.name for foe in quarry.men if foe not in quarry.better_armed])
    conditions = ["in the open"] if quarry.in_the_open else []
    if quarry.reach is not None:
        seen = "" if not quarry.seen else "in sight or " if quarry.either else "in sight and "
        conditions.append(f"{seen}within {quarry.reach.words}")
    text = f"{man.name} moves {man.profile.move.words} at the closest of {men}"
    text += f" who is {', '.join(conditions)}." if conditions else "."
    if quarry.only_from_the_open:
        text += " He does so only if he stands in the open himself."
    if quarry.wary:
        rough = ", or is on foot in rough ground" if man.profile.mounted else ""
        text += f" Pass over any who defends an obstacle or stands higher{rough}."
    return text


def to_advance(acts: list[Activation], goals: list[Goal]) -> str:
    who, move = listed([act.man.name for act in acts]), acts[0].man.profile.move.words
    aims = [
        goal.kind + ("" if goal.reach is None else f" (met within {goal.reach.words})")
        for goal in goals
        if goal.men
    ]
    return (
        f"Move {who} {move}, short of any enemy, toward the first of these that is not met: "
        f"{'; '.join(aims)}."
    )


def to_take_cover(act: Activation, refuge: Refuge, guns_loaded: bool) -> str:
    guns = "no enemy may shoot him" if guns_loaded else "every enemy weapon is empty, as now"
    return (
        f"{act.man.name} has {counted(act.actions, 'action')}. If he is in cover, shift him to other "
        "cover nearer the action, or leave him. Otherwise move him to cover within "
        f"{refuge.search.words}, or else straight away from the closest enemy. Open ground is cover "
        f"if {guns}, and he is over {refuge.from_foot.words} from enemy foot and "
        f"{refuge.from_riders.words} from riders."
    )
