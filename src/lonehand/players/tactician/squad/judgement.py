"""The tactician's choices with no search: the quick strength, and both sides in a game played out."""

from lonehand.core.geometry import distance
from lonehand.players.tactician.squad.agenda import Item, agenda, worth_of
from lonehand.players.tactician.squad.appraisal import Appraisal
from lonehand.players.tactician.squad.orders import Prospects, volleys
from lonehand.players.tactician.squad.plans import Deed, Plan, Planner
from lonehand.players.tactician.squad.posts import Post
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.groups import may_order
from lonehand.shako.measured.mover import Stride
from lonehand.shako.questions import DiceQuestion
from lonehand.shako.soldiers import VOLLEY, GroupOrder
from lonehand.shako.verbs import DONE, MOVE, ORDER, RELOAD, STAND_UP


class Choice:
    """One action, of a `kind` in shako/verbs.py, and what it is the start of."""

    def __init__(self, kind: str, worth: float) -> None:
        self.kind = kind
        self.worth = worth
        self.plan: Plan | None = None
        self.post: Post | None = None
        self.deed: Deed | None = None
        self.stride: Stride | None = None
        self.order: GroupOrder | None = None

    def progress(self) -> float:
        """The part of its worth that lies in getting nearer."""
        post = self.post
        return 0.0 if post is None else post.advance + post.errand + post.brink

    def at_stake(self) -> float:
        """How much fighting hangs on it."""
        deed = self.deed if self.plan is None else self.plan.deed
        stake = 1.0 if self.order is not None and self.order.kind == VOLLEY else 0.0
        stake += 0.0 if self.post is None else self.post.danger
        return stake + (0.0 if deed is None else deed.odds.dealt.out * deed.target.worth)

    def is_like(self, other: "Choice") -> bool:
        """Too like it to be worth playing out as well."""
        if self.kind != other.kind or self.order is not other.order:
            return False
        if self.plan is not None and other.plan is not None and self.kind == MOVE:
            one, two = self.plan.post.spot, other.plan.post.spot
            near = distance(one.x, one.y, two.x, two.y) < 5.0 * one.radius
            return near and self.plan.post.foes == other.plan.post.foes
        return self.deed is None or other.deed is None or self.deed.target is other.deed.target


def doing(deed: Deed, worth: float) -> Choice:
    choice = Choice(deed.kind, worth)
    choice.deed = deed
    return choice


def steps_in(plan: Plan) -> list[Choice]:
    steps: list[Choice] = []
    for stride in plan.walk.strides:
        steps.append(Choice(MOVE, plan.worth))
        steps[-1].stride = stride
    loading = [Choice(RELOAD, plan.worth)] if plan.loads else []
    deed = [] if plan.deed is None else [doing(plan.deed, plan.worth)]
    if plan.fires_first:
        steps = deed + steps
    else:
        steps += loading + deed if plan.loads_first else deed + loading
    return [*steps, Choice(DONE, plan.worth)]


def steps_of(choice: Choice) -> list[Choice]:
    """It, and the rest of its plan."""
    return [choice] if choice.plan is None else steps_in(choice.plan)


def start_of(plan: Plan) -> Choice:
    choice = steps_in(plan)[0]
    choice.plan, choice.post = plan, plan.post
    return choice


class Options:
    """The best few `choices` of action, the best first. `idle` is the plan of doing nothing."""

    def __init__(self, seen: Appraisal, question: ActionQuestion, care: int, most: int) -> None:
        self.choices: list[Choice] = []
        self.most = most
        self.planner: Planner | None = None
        act = question.act
        if act.man.fallen:
            self._offer(Choice(STAND_UP if act.may_stand_up() else DONE, 0.0))
        elif act.task == VOLLEY:
            self._offer(Choice(DONE, 0.0))
            for deed in volleys(seen, [each.man for each in question.acts], act.actions):
                self._offer(doing(deed, deed.gain))
        else:
            planner = self.planner = Planner(seen, act, care)
            for plan in planner.plans if most > 1 else [planner.best(act.actions)]:
                if len(self.choices) < most or plan.worth > self.choices[-1].worth:
                    self._offer(start_of(plan))
            if may_order(seen.battle, act):
                rest = planner.best(act.actions - seen.book.order_cost)
                for order, surplus in Prospects(seen, care).orders(act.man):
                    choice = Choice(ORDER, rest.worth + surplus)
                    choice.order, choice.post = order, rest.post
                    self._offer(choice)

    def _offer(self, choice: Choice) -> None:
        if any(each.worth >= choice.worth and each.is_like(choice) for each in self.choices):
            return
        better = [each for each in self.choices if each.worth >= choice.worth]
        worse = [each for each in self.choices[len(better) :] if not each.is_like(choice)]
        self.choices = [*better, choice, *worse][: self.most]


def dice_for(prospects: Prospects, question: DiceQuestion) -> Item:
    """The roll at hand, with its dice chosen for going now."""
    order, waiting = question.order, question.battle.yet_to_act()
    if order is not None:
        item = Item(prospects.together(order))
        rest = agenda(prospects, [man for man in waiting if not man.is_among(order.members)])
    else:
        items = agenda(prospects, waiting)
        own = [each for each in items if each.prospect.men[0] is question.man]
        item = own[0] if own else Item(prospects.alone(question.man))
        rest = [each for each in items if each is not item]
    item.choose_dice(worth_of(rest), 1.0)
    return item
