"""Why the tactician chose as it did, in a wargamer's words. Each line serves as a hint too."""

from typing import Final

from lonehand.core.wording import capital, counted, listed, percent, some_of
from lonehand.players.tactician.squad.agenda import Item
from lonehand.players.tactician.squad.appraisal import Appraisal
from lonehand.players.tactician.squad.judgement import Choice, Options
from lonehand.players.tactician.squad.orders import volleys
from lonehand.players.tactician.squad.plans import Deed, Plan, Planner
from lonehand.players.tactician.squad.purposes import CLOSING, ENGAGING, SCREENING, purposes
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.soldiers import GROUP_MOVE, REGROUP, VOLLEY, GroupOrder
from lonehand.shako.verbs import AIM, ATTACK, DONE, POWERFUL_ATTACK, RELOAD, SHOOT, STAND_UP

DEEDS: Final = {
    SHOOT: "a shot at",
    AIM: "an aimed shot at",
    ATTACK: "an attack on",
    POWERFUL_ATTACK: "a powerful attack on",
}
NOTHING_LEFT: Final = "Nobody who has yet to act has anything to do that is worth a roll."
NO_WAY: Final = "He finds no way to do what he meant to."
AT_A_REAL_TABLE: Final = "The tactician needs to see the table, so Lone Shako plays this turn."


def odds_of(deed: Deed) -> str:
    odds, words = deed.odds, f"{percent(deed.odds.dealt.out)} to put him out"
    if odds.dealt.falls > 0.0:
        words += f", {percent(odds.dealt.falls)} to knock him down"
    if odds.taken.out > 0.0:
        words += f", {percent(odds.taken.out)} to be put out himself"
    return words


def deed_words(seen: Appraisal, deed: Deed, volley: bool = False) -> str:
    target = deed.target.man
    what = DEEDS[deed.kind].replace("shot", "volley") if volley else DEEDS[deed.kind]
    carried = [] if seen.battle.mission is None else seen.battle.mission.carried_by(target.id)
    notes = [f"has {each}" for each in carried]
    notes += ["leads them"] if target.leads else []
    notes += ["is down"] if target.fallen else []
    who = f"{target.name}, who {listed(notes)}" if notes else target.name
    return f"{what} {who} ({odds_of(deed)})"


def move_words(planner: Planner, plan: Plan) -> str:
    moves, why = len(plan.walk.strides), purposes(planner, plan)
    sets_up = plan.deed is not None and not plan.fires_first
    if sets_up:
        why = [each for each in why if each.kind not in (CLOSING, SCREENING)][:1]
    if not plan.post.foes:
        purpose = listed([each.words for each in why]) or ("into position" if sets_up else "")
        return f"{so_many_moves(moves)} {purpose}".strip()
    charge = "a charge" if moves == 1 else f"{so_many_moves(moves - 1)} and a charge"
    naming = [each.words for each in why if each.kind == ENGAGING]
    if not naming:
        charge += f" on {listed([foe.man.name for foe in plan.post.foes])}"
    others = [each.words for each in why if each.kind != ENGAGING]
    return f"{charge} {listed(naming + others)}".strip()


def so_many_moves(moves: int) -> str:
    return "a move" if moves == 1 else counted(moves, "move")


def plan_words(planner: Planner, plan: Plan) -> str:
    """Such as "a move to take cover at the wall, then a shot at Abel (25% to put him out)"."""
    seen, parts = planner.seen, [move_words(planner, plan)] if plan.walk.strides else []
    first = plan.loads > 0 and plan.loads_first
    parts += ["reloading"] if first else []
    if plan.deed is not None:
        parts.insert(0 if plan.fires_first else len(parts), deed_words(seen, plan.deed))
    parts += ["reloading"] if plan.loads and not first else []
    return ", then ".join(parts)


def order_words(seen: Appraisal, order: GroupOrder) -> str:
    men = some_of([man.name for man in order.members])
    if order.kind == VOLLEY:
        best: Deed | None = None
        for deed in volleys(seen, order.members, seen.book.aim_cost):
            best = deed if best is None or deed.gain > best.gain else best
        if best is not None:
            return f"an order to {men} for {deed_words(seen, best, volley=True)}"
    if order.kind == REGROUP:
        return f"an order to {men} to form up, ready to move or fire as one"
    doing = "move" if order.kind == GROUP_MOVE else "shoot and reload"
    everybody = "both" if len(order.members) == 2 else f"all {len(order.members)}"
    return f"an order to {men} to {doing}, so that one roll does for {everybody}"


def staying(options: Options, question: ActionQuestion) -> str:
    planner = options.planner
    if question.act.task == VOLLEY:
        return "They hold their fire: no target is worth the reloading."
    if planner is None:
        return "He can do no more."
    here, errand = planner.idle().post, planner.scout.errand
    if errand is not None and here.errand > 0.0:
        return f"He is already in place {errand.purpose}."
    if here.foes:
        spent = question.act.attacked
        return (
            "He stands his ground."
            if spent
            else "He only defends: to attack would risk more than it gains."
        )
    if not question.act.attacked and any(plan.deed is not None for plan in planner.plans):
        return "He holds back: no attack from here is worth the risk, or the reloading."
    if planner.me.man.leads:
        return "He stays where he is, and out of needless risk."
    return "He keeps his place in the ranks." if here.rank > 0.0 else "He is well enough placed."


def for_action(seen: Appraisal, question: ActionQuestion, options: Options, choice: Choice) -> str:
    if choice.kind == STAND_UP:
        return "He gets up: a man on the ground is easily finished."
    if choice.kind == DONE:
        return staying(options, question)
    if choice.order is not None:
        return f"{capital(order_words(seen, choice.order))}."
    if choice.plan is None or options.planner is None:
        assert choice.deed is not None
        return f"{capital(deed_words(seen, choice.deed, volley=True))}."
    if choice.kind == RELOAD and choice.plan.deed is None:
        return "He reloads: nothing else would gain as much."
    return f"{capital(plan_words(options.planner, choice.plan))}."


def after_trials(choices: int, trials: int) -> str:
    return f" The best of {choices} choices, played out {counted(trials, 'time')}."


def for_dice(item: Item) -> str:
    throw = item.throw
    dice = "One die" if throw.dice == 1 else f"{throw.dice} dice"
    if throw.turnover == 0.0:
        others = ": others still have work to do" if item.after > 0.0 else ""
        return f"{dice}, which cannot cause a turnover{others}."
    risk = f"a turnover ({percent(throw.turnover)})"
    if item.after <= 0.0:
        return f"{dice}: nobody else has work that {risk} would lose."
    if throw.dice == len(item.throws):
        return f"{dice}: this matters enough to risk {risk}."
    more = percent(item.throws[throw.dice].turnover)
    return f"{dice}: this is worth risking {risk}, but one more die would make that {more}."


def for_who(seen: Appraisal, item: Item) -> str:
    prospect = item.prospect
    man, planner = prospect.men[0], prospect.planner
    if prospect.order is not None:
        return f"{man.name} is next, for {order_words(seen, prospect.order)}."
    if planner is None:
        return f"{man.name} is next, to get back on his feet."
    words = plan_words(planner, planner.best(item.throw.dice))
    if words == "reloading":
        return f"{man.name} is next, to reload."
    return f"{man.name} is next, for {words}." if words else f"{man.name} is next."
