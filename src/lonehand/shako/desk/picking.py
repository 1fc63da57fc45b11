"""The panels for who acts, on how many dice, and whose free hack comes next."""

from fractions import Fraction

from lonehand.core.chances import chance
from lonehand.core.desk import Chance, Offer, Panel, Sum
from lonehand.core.wording import counted
from lonehand.shako import menus
from lonehand.shako.battle import Battle
from lonehand.shako.command import can_command, led
from lonehand.shako.desk.outlines import command_zones
from lonehand.shako.desk.remarks import command_of
from lonehand.shako.desk.weighing import chances_of_leaving, free_hacks, in_brief, sums_of
from lonehand.shako.field import UNASKED
from lonehand.shako.odds import activation_results
from lonehand.shako.quality import to_activate
from lonehand.shako.questions import END_TURN, DiceQuestion, HackQuestion, WhoQuestion
from lonehand.shako.soldiers import Soldier


def who_panel(question: WhoQuestion) -> Panel:
    battle, men = question.battle, question.men
    in_zone = led(battle, men, UNASKED)
    offers = [activating(question, man, man in in_zone) for man in men]
    left = f"{len(men)} yet to act"
    return Panel(
        menus.who_prompt(battle),
        [*offers, Offer(question.write(END_TURN), "End the turn", left)],
        acting=[man.id for man in men],
        outlines=command_zones(battle, battle.squads[battle.side].men),
        picks=True,
        groups=any(can_command(man) for man in men),
    )


def activating(question: WhoQuestion, man: Soldier, is_led: bool) -> Offer:
    battle = question.battle
    needs = to_activate(man, is_led).needs
    detail = ", ".join(filter(None, [f"needs {needs}+", menus.status(battle, man)]))
    return Offer(question.write(man.id), man.name, detail, "Yet to act", man.id)


def dice_panel(question: DiceQuestion) -> Panel:
    battle, man, order = question.battle, question.man, question.order
    men = [man] if order is None else order.members
    notes = [command_of(battle, man)]
    if order is not None:
        notes = [f"The group rolls once, on its worst Quality: {man.name}'s (8.2).", *notes]
    waiting = len([each for each in battle.yet_to_act() if each not in men])
    if waiting:
        notes.append(f"A turnover ends the turn with {waiting} yet to act (4.2).")
    else:
        notes.append("Nobody else is left to act, so a turnover costs no one his go.")
    return Panel(
        menus.dice_prompt(question, battle),
        [rolling(question, dice) for dice in question.options()],
        notes,
        [each.id for each in men],
        outlines=command_zones(battle, battle.squads[man.side].men),
    )


def rolling(question: DiceQuestion, dice: int) -> Offer:
    quality, man = question.quality, question.man
    results = activation_results(question.battle.book, quality, dice)
    roll = f"{dice}d6 on Q{man.profile.quality}, needing {quality.needs}+"
    return Offer(
        question.write(dice),
        menus.so_many_dice(dice),
        menus.prospects(question, dice),
        sums=[Sum(man.name, roll, list(quality.bonuses))],
        chances=[outcome(*result) for result in results],
    )


def outcome(actions: int, turnover: bool, share: Fraction) -> Chance:
    gained = counted(actions, "action") if actions else "No action"
    if turnover:
        return chance(f"{gained}, and a turnover", share, "bad")
    return chance(gained, share, "good" if actions else "plain")


def hack_panel(question: HackQuestion, battle: Battle) -> Panel:
    offers = [
        Offer(
            question.write(hack.attacker),
            hack.attacker.name,
            in_brief(hack),
            "Free hack",
            hack.attacker.id,
            sums=sums_of(hack),
            chances=chances_of_leaving([hack]),
        )
        for hack in free_hacks(battle, question.man, question.foes)
    ]
    notes = ["He takes one from each in turn, until he is past them all or down (6.7)."]
    return Panel(menus.hack_prompt(question), offers, notes, [question.man.id], picks=True)
