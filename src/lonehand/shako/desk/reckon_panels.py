"""An attack, and the risk of an activation, laid out for the odds page."""

from fractions import Fraction
from functools import partial

from lonehand.core.events import Modifier
from lonehand.core.options import Notes
from lonehand.core.reckoner import (
    Cell,
    Chart,
    Odds,
    Panel,
    Reckoning,
    Remark,
    Term,
    Throw,
    cited,
    odds,
    term,
)
from lonehand.core.wording import counted, percent
from lonehand.shako.desk.reckon_attack import label_of, remarks_on, results_of
from lonehand.shako.melee import Blow
from lonehand.shako.menus import so_many_dice
from lonehand.shako.odds import activation_odds, activation_results
from lonehand.shako.opposed import HARMS
from lonehand.shako.profile_text import LIMITS
from lonehand.shako.profiles import Profile
from lonehand.shako.quality import Quality, to_activate
from lonehand.shako.rulebook import Rulebook, total_of
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Soldier

BEST_TO_WORST = (
    *[f"defender_{harm}" for harm in HARMS],
    "tie",
    *[f"attacker_{harm}" for harm in reversed(HARMS)],
)
ONE_ROLL = "One roll, before any recoil is moved or morale is tested."


def an_attack(attack: Blow | Fire, notes: Notes) -> Reckoning:
    results, shot = results_of(attack), isinstance(attack, Fire)
    bars = [result_odds(name, results[name]) for name in BEST_TO_WORST if name in results]
    remarks = [*remarks_on(attack, notes), cited(notes, ONE_ROLL, "7.1" if shot else "6.2")]
    panels = [Panel("The shot" if shot else "The attack", bars, remarks=remarks, wide=True)]
    for who, modifiers in (("attacker", attack.attack), ("defender", attack.defence)):
        total, terms = total_of(modifiers), terms_of(attack.book, notes, modifiers)
        throw = Throw(who, "Rolls a d6 and adds", total, f"{total:+}", terms)
        panels.append(Panel(who.capitalize(), throws=[throw]))
    return Reckoning(panels)


def result_odds(result: str, chance: Fraction) -> Odds:
    loser, _, harm = result.partition("_")
    if not harm:
        return odds(result, label_of(result), chance, "nobody")
    tone = "attacker" if loser == "defender" else "defender"
    return odds(result, label_of(result), chance, tone, 1 - HARMS.index(harm) / len(HARMS))


def terms_of(book: Rulebook, notes: Notes, modifiers: list[Modifier]) -> list[Term]:
    """A number can be less well attested than its rule, and then has its own tag in the tables."""
    own = {row["reason"]: row["evidence"] for row in book.tables["modifiers"].values()}
    for name, row in book.tables["weapons"].items():
        own |= {band.reason: row["evidence"] for band in book.weapons[name].bands}
    return [term(each, own.get(each.reason) or notes.evidence(each.rule)) for each in modifiers]


def an_activation(book: Rulebook, notes: Notes, profile: Profile, is_led: bool) -> Reckoning:
    quality = to_activate(Soldier(0, "he", 0, profile), is_led)
    terms = terms_of(book, notes, quality.bonuses)
    label = f"Quality {profile.quality}: each die needs"
    throw = Throw("attacker", label, quality.needs, f"{quality.needs}+", terms)
    dice = range(1, book.most_activation_dice + 1)
    panels = [Panel("His dice", throws=[throw], wide=True)]
    panels += [on_so_many(book, quality, count) for count in dice]
    least, most = LIMITS["quality"]
    qualities = range(least, most + 1)
    chart = Chart(
        "The risk of a turnover",
        "Quality",
        "Dice rolled",
        [f"Q{each}" for each in qualities],
        [so_many_dice(count) for count in dice],
        [partial(risk, book, each, count) for each in qualities for count in dice],
        "risk",
        ("Safe", "The turn passes"),
        [cited(notes, "With no modifiers. Under each risk are the actions to expect.", "4.2")],
    )
    return Reckoning(panels, chart)


def on_so_many(book: Rulebook, quality: Quality, dice: int) -> Panel:
    bars = []
    for actions, turnover, chance in activation_results(book, quality, dice):
        label = f"{actions}, turnover" if turnover else counted(actions, "action")
        tone = "defender" if turnover else "attacker" if actions else "nobody"
        weight = 1 - actions / dice if turnover else actions / dice or 1.0
        bars.append(odds(f"actions_{actions}", label, chance, tone, weight))
    expected, passes = activation_odds(book, quality, dice)
    danger = f"{percent(passes)} turnover" if passes else "no risk"
    return Panel(
        f"{so_many_dice(dice)}: {danger}", bars, remarks=[Remark(f"{on_average(expected)}.")]
    )


def risk(book: Rulebook, quality: int, dice: int) -> Cell:
    man = Soldier(0, "he", 0, Profile(book, quality, 0, [], [], None))
    actions, turnover = activation_odds(book, to_activate(man, False), dice)
    return Cell(odds("turnover", "Turnover", turnover, "defender"), on_average(actions))


def on_average(actions: Fraction) -> str:
    return f"{float(actions):.2f} actions on average"
