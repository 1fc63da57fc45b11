"""One action as an offer, with all that a player would know before taking it."""

from lonehand.core.desk import Ghost, Offer
from lonehand.core.errors import Refused
from lonehand.core.wording import counted, listed, millimetres
from lonehand.shako import menus, verbs
from lonehand.shako.choices import ActionQuestion
from lonehand.shako.command import led
from lonehand.shako.desk import weighing
from lonehand.shako.desk.remarks import in_contact
from lonehand.shako.desk.supposing import Moves, after
from lonehand.shako.field import UNASKED
from lonehand.shako.measured.mover import Stride
from lonehand.shako.melee import ORDINARY, POWERFUL, Blow
from lonehand.shako.narration import ORDERS
from lonehand.shako.quality import worst_to_activate
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import VOLLEY, GroupOrder, Soldier
from lonehand.shako.verbs import Action


def legal(question: ActionQuestion, text: str) -> Action | None:
    try:
        return question.read(text)
    except Refused:
        return None


def typed(x: float, y: float) -> str:
    """A point, exact enough that a base which touches something there still does when it is read."""
    return " ".join(f"{abs(each):.9f}".rstrip("0").removesuffix(".") for each in (x, y))


def moves_of(question: ActionQuestion, action: Action) -> Moves:
    moves = [(question.act, action.pace)] if action.march is None else action.march.moves
    return [(act, pace) for act, pace in moves if isinstance(pace, Stride)]


def offer_of(question: ActionQuestion, action: Action) -> Offer:
    if action.shots:
        return shot(question, action)
    if action.foe is not None:
        return blow(question, action, action.foe)
    if action.order is not None:
        return order(question, action, action.order)
    if isinstance(action.pace, Stride):
        return move(question, action, action.pace)
    if action.march is not None:
        return march(question, action)
    return plain(question, action)


def weighed(action: Action, label: str, heading: str, cost: int, attack: Blow | Fire) -> Offer:
    return Offer(
        action.text,
        label,
        f"{counted(cost, 'action')}: {weighing.in_brief(attack)}",
        heading,
        weighing.men_of(attack)[1].id,
        sums=weighing.sums_of(attack),
        chances=weighing.chances_of(attack),
    )


def shot(question: ActionQuestion, action: Action) -> Offer:
    fire = Fire(question.battle.book, action.shots, action.kind == verbs.AIM)
    hows = ("Volley", "Aimed volley") if question.act.task == VOLLEY else ("Shoot", "Aim")
    label = f"{hows[fire.aimed]} at {fire.worst.target.name}"
    return weighed(action, label, "Shoot", fire.cost(), fire)


def blow(question: ActionQuestion, action: Action, foe: Soldier) -> Offer:
    battle, powerful = question.battle, action.kind == verbs.POWERFUL_ATTACK
    attack = menus.blow_of(battle, question.man, foe, POWERFUL if powerful else ORDINARY)
    cost = battle.book.powerful_cost if powerful else battle.book.attack_cost
    label = f"Attack {foe.name}{' powerfully' if powerful else ''}"
    return weighed(action, label, "Hand-to-hand", cost, attack)


def order(question: ActionQuestion, action: Action, given: GroupOrder) -> Offer:
    battle, men = question.battle, given.members
    needs = worst_to_activate(men, led(battle, men, UNASKED)).needs
    return Offer(
        action.text,
        f"{ORDERS[given.kind]}: {len(men)} men",
        f"{listed([man.name for man in men])}, needing {needs}+",
        "Order",
        group=[man.id for man in men],
    )


def ghosts_of(moves: Moves) -> list[Ghost]:
    return [Ghost(act.man.id, [(stride.x, stride.y)]) for act, stride in moves]


def move(question: ActionQuestion, action: Action, stride: Stride) -> Offer:
    battle, act, man = question.battle, question.act, question.man
    moves = moves_of(question, action)
    moved = after(battle, moves)
    then = in_contact(moved, moved.men[man.id]) or [
        f"then {menus.surroundings(battle, man, stride)}"
    ]
    detail = "; ".join([menus.how_far(battle, stride), *then])
    offer = Offer(action.text, menus.move_name(stride), detail, "Move", ghosts=ghosts_of(moves))
    offer.target = None if stride.toward is None or stride.text == "back" else stride.toward.id
    if man.foes:
        offer.warning = f"Leaving hand-to-hand costs {menus.price_of_leaving(act)} (6.7)."
    if hacks := weighing.free_hacks(battle, man, man.standing_foes()):
        offer.sums = [each for hack in hacks for each in weighing.sums_of(hack)]
        offer.chances = weighing.chances_of_leaving(hacks)
    return offer


def march(question: ActionQuestion, action: Action) -> Offer:
    moves = moves_of(question, action)
    detail = f"{millimetres(moves[0][1].length)}, in step"
    group = sorted(act.man.id for act, _ in moves)
    label = f"March all {len(moves)}"
    return Offer(action.text, label, detail, "The group", group=group, ghosts=ghosts_of(moves))


def plain(question: ActionQuestion, action: Action) -> Offer:
    act, man = question.act, question.man
    if action.kind == verbs.RELOAD:
        spent = act.reloading_cost(action.at_most)
        label = "Reload" if spent == man.owed else "Reload in part"
        return Offer(action.text, label, f"{counted(spent, 'action')} of {man.owed}")
    if action.kind == verbs.STAND_UP:
        return Offer(action.text, "Stand up", counted(act.book.stand_cost, "action"))
    if action.kind == verbs.HALT:
        return Offer(action.text, "Halt the group", "all give up the actions that they have left")
    others = len(question.battle.acting) > len(question.acts)
    label = f"Done with {man.name}" if others else "Done"
    return Offer(action.text, label, f"gives up {counted(act.actions, 'action')}")
