"""The panels for first move, for joining a melee, and for the aim and the target of a blow."""

from fractions import Fraction

from lonehand.chainmail import melee_menus, menus, prospects
from lonehand.chainmail.battle.first_move import FirstMoveQuestion
from lonehand.chainmail.battle.joining import JoinQuestion
from lonehand.chainmail.blows import parry_open_to
from lonehand.chainmail.bout import AT_HORSE, AT_MAN, UNHORSE, Bout, Parry
from lonehand.chainmail.desk.closing import with_melee
from lonehand.chainmail.desk.fighting import in_melee, led_by_winning, with_blow
from lonehand.chainmail.desk.rehearsal import Rehearsal
from lonehand.chainmail.desk.shown import needing
from lonehand.chainmail.field import JOIN, Order
from lonehand.chainmail.first_blow import blows_earned
from lonehand.chainmail.melee_questions import HORSES_TARGET, TARGET, AimQuestion, TargetQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.rolls import HORSES_BLOW
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.chances import chance
from lonehand.core.desk import Offer, Panel
from lonehand.core.wording import capital, counted, percent

AIMS = {AT_MAN: "Strike the rider", AT_HORSE: "Strike the horse", UNHORSE: "Unhorse him"}


def first_move_panel(question: FirstMoveQuestion) -> Panel:
    menu = menus.first_move_menu(question)
    offers = [
        Offer(each.answer, f"Move {each.answer}", f"{capital(each.label.rpartition(': ')[2])}.")
        for each in menu.choices
    ]
    return Panel(menu.prompt, offers, menu.notes)


def join_panel(question: JoinQuestion) -> Panel:
    man, offers = question.man, []
    for way in question.ways:
        after = Rehearsal(question, Order(man, JOIN, way.foe))
        offer = Offer(question.write(way), f"Join against {way.foe.name}", ghosts=after.ghosts())
        offer.heading, offer.target = "Join", way.foe.id
        if after.met():
            with_melee(offer, question, after, on_his_card=False)
        offers.append(offer)
    offers.append(Offer(question.write(None), "Stay out"))
    return Panel(melee_menus.join_prompt(question), offers, acting=[man.id])


def aim_panel(question: AimQuestion) -> Panel:
    bout, man, offers = question.bout, question.man, []
    for aim, worth in zip(question.aims, prospects.worth_of_aims(question), strict=True):
        offer = Offer(question.write(aim), AIMS[aim])
        with_blow(
            offer, question.book, bout, man, aim, sworn_parry(question.book, bout, man, aim), man
        )
        offers.append(offer if bout.several else led_by_winning(offer, bout, man, worth))
    notes = [melee_menus.aim_note(question)]
    return in_melee(melee_menus.aim_prompt(question), offers, bout, man, notes)


def sworn_parry(book: Rulebook, bout: Bout, striker: Man, aim: str) -> Parry | None:
    """A2: the one that his foe must make, having given up the first blow for it."""
    bound = bout.sworn_to_parry and aim != AT_HORSE
    return parry_open_to(book, bout, striker, bout.foe_of(striker)) if bound else None


def target_panel(question: TargetQuestion) -> Panel:
    offers = [target_offer(question, bout) for bout in question.bouts]
    return Panel(melee_menus.target_prompt(question), offers, acting=[question.man.id])


def target_offer(question: TargetQuestion, bout: Bout) -> Offer:
    man, foe = question.man, bout.foe_of(question.man)
    offer = Offer(question.write(bout), melee_menus.described(foe), target=foe.id)
    if question.name == HORSES_TARGET:
        needed = prospects.dice_against(question, bout)
        kills = Fraction(HORSES_BLOW.ways_to_reach(needed), HORSES_BLOW.throws)
        offer.sums = [needing(f"{man.name}'s horse", HORSES_BLOW, needed, [])]
        offer.chances = [chance(f"This blow kills {foe.name}", kills, "good")]
        offer.detail = f"The horse needs {needed}: {percent(kills)} to kill {foe.name}."
        return offer
    if question.name == TARGET:
        offer.detail = f"He has {counted(blows_earned(question.book, bout, man), 'blow')}."
    with_blow(
        offer, question.book, bout, man, AT_MAN, sworn_parry(question.book, bout, man, AT_MAN), man
    )
    return offer
