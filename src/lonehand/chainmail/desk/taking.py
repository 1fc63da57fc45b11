"""The panel for arms on the ground: the loads worth carrying, the best first."""

from collections import Counter

from lonehand.chainmail import menus, prospects
from lonehand.chainmail.desk.shown import in_percent
from lonehand.chainmail.kit import Kit, is_shield, left_over
from lonehand.chainmail.kit_text import write_arms
from lonehand.chainmail.men import Man
from lonehand.chainmail.spoils import TakeQuestion
from lonehand.core.desk import Offer, Panel

ROUNDING = 1e-9


class Choice:
    """A load, with his mean chance against the men that he is likely to meet."""

    def __init__(self, question: TakeQuestion, kit: Kit, foes: list[Man]) -> None:
        self.kit = kit
        self.answer = question.write(kit)
        self.is_kept = self.answer == question.write(question.kept())
        self.chance = prospects.armed_with(question.arena, kit, foes)


def take_panel(question: TakeQuestion) -> Panel:
    foes = prospects.likely_foes(question.arena, question.man)
    choices = sorted(worth_offering(question, foes), key=lambda choice: choice.is_kept)
    offers = [take_offer(question, choice, bool(foes)) for choice in choices]
    limits = " ".join(carrying_limits(question))
    notes = menus.take_notes(foes) + ([limits] if limits else [])
    return Panel(menus.take_prompt(question), offers, notes, [question.man.id])


def worth_offering(question: TakeQuestion, foes: list[Man]) -> list[Choice]:
    """Each load with its best weapon in hand, unless one as good has all of it and more.

    Taking nothing always stays, if the question offers it.
    """
    kits = question.options()
    kits += [question.led_by(weapon, kit.arms) for kit in kits for weapon in kit.weapons]
    distinct = {question.write(kit): kit for kit in kits}.values()
    offered: list[Choice] = []
    for choice in sorted((Choice(question, kit, foes) for kit in distinct), key=rank):
        if choice.is_kept or all(left_over(choice.kit.arms, each.kit.arms) for each in offered):
            offered.append(choice)
    return offered


def rank(choice: Choice) -> tuple[int, int, bool]:
    return -round(choice.chance / ROUNDING), -len(choice.kit.arms), not choice.is_kept


def load_offer(question: TakeQuestion, kit: Kit) -> Offer:
    foes = prospects.likely_foes(question.arena, question.man)
    return take_offer(question, Choice(question, kit, foes), bool(foes))


def take_offer(question: TakeQuestion, choice: Choice, with_odds: bool) -> Offer:
    kit = choice.kit
    held = "no weapon" if kit.weapon is None else f"the {kit.weapon.name}"
    odds = f"{in_percent(choice.chance)} to win his next melee"
    if choice.is_kept:
        return Offer(choice.answer, "Take nothing", f"{odds}, with {held}." if with_odds else "")
    taken, left = left_over(kit.arms, question.own), left_over(question.own, kit.arms)
    label = f"Take {write_arms(taken)}" if taken else "Change weapons"
    details = [f"{odds}."] if with_odds else []
    details += [f"He leaves his {write_arms(left)}."] if left else []
    return Offer(choice.answer, label, " ".join(details), f"Holding {held}")


def carrying_limits(question: TakeQuestion) -> list[str]:
    """Those that stop him from taking everything."""
    pool = question.pool
    loads = Counter(arm.load for arm in pool)
    notes = [
        f"Of {load.name} a man carries {load.most} (10.5)."
        for load, count in loads.items()
        if count > load.most
    ]
    if any(is_shield(arm) for arm in pool):
        both_hands = dict.fromkeys(arm.name for arm in pool if arm.two_handed)
        notes += [f"The {name} leaves no hand for a shield (A14)." for name in both_hands]
    return notes
