"""The sums and the exact chances of a roll, from the objects that the roll itself is made with."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from math import prod

from lonehand.core.chances import chance
from lonehand.core.desk import Chance, Sum
from lonehand.core.events import Modifier
from lonehand.core.wording import percent
from lonehand.shako.battle import Battle
from lonehand.shako.melee import FREE_HACK, Blow
from lonehand.shako.menus import blow_of
from lonehand.shako.odds import odds_of
from lonehand.shako.opposed import FALLS, HARMS, RECOILS
from lonehand.shako.profile_text import on_his_card
from lonehand.shako.rulebook import total_of
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import KILLED, WOUNDED, Soldier

SUFFERS = {KILLED: "is killed", WOUNDED: "is wounded", FALLS: "falls", RECOILS: "recoils"}


@dataclass(frozen=True)
class Matchup:
    """Two attacks with equal `facts` have the same odds."""

    facts: tuple[object, ...]
    attack: Blow | Fire = field(compare=False)


def men_of(attack: Blow | Fire) -> tuple[Soldier, Soldier]:
    if isinstance(attack, Fire):
        return attack.worst.shooter, attack.worst.target
    return attack.attacker, attack.defender


def odds(attack: Blow | Fire) -> dict[str, Fraction]:
    men = [(on_his_card(man.profile), man.fallen) for man in men_of(attack)]
    manner = attack.manner if isinstance(attack, Blow) else "shot"
    totals = total_of(attack.attack), total_of(attack.defence)
    return remembered(Matchup((attack.book, manner, *totals, *men), attack))


@lru_cache(maxsize=1024)
def remembered(matchup: Matchup) -> dict[str, Fraction]:
    return odds_of(matchup.attack)


def sum_for(man: Soldier, modifiers: list[Modifier]) -> Sum:
    return Sum(man.name, f"d6 {total_of(modifiers):+}", list(modifiers))


def sums_of(attack: Blow | Fire) -> list[Sum]:
    attacker, defender = men_of(attack)
    return [sum_for(attacker, attack.attack), sum_for(defender, attack.defence)]


def chances_of(attack: Blow | Fire) -> list[Chance]:
    """From the best for the attacker to the worst."""
    (attacker, defender), exact = men_of(attack), odds(attack)
    rows = [(f"{defender.name} {SUFFERS[h]}", exact[f"defender_{h}"], "good") for h in HARMS]
    rows.append(("A miss" if isinstance(attack, Fire) else "No harm done", exact["tie"], "plain"))
    rows += [(f"{attacker.name} {SUFFERS[h]}", exact[f"attacker_{h}"], "bad") for h in HARMS[::-1]]
    return [chance(*row) for row in rows if row[1]]


def removes(attack: Blow | Fire) -> Fraction:
    exact = odds(attack)
    return exact[f"defender_{KILLED}"] + exact[f"defender_{WOUNDED}"]


def in_brief(attack: Blow | Fire) -> str:
    """Such as "+4 against +2, 17% to put Blanc out"."""
    totals = f"{total_of(attack.attack):+} against {total_of(attack.defence):+}"
    return f"{totals}, {percent(removes(attack))} to put {men_of(attack)[1].name} out"


def free_hacks(battle: Battle, man: Soldier, foes: list[Soldier]) -> list[Blow]:
    return [blow_of(battle, foe, man, FREE_HACK) for foe in foes]


def chances_of_leaving(hacks: list[Blow]) -> list[Chance]:
    """6.7. Under several hacks, how he is stopped depends on the order that he has yet to choose."""
    name = hacks[0].defender.name
    away = prod((odds(h)["tie"] + odds(h)[f"defender_{RECOILS}"] for h in hacks), start=Fraction(1))
    rows = [(f"{name} gets {'away' if len(hacks) == 1 else 'past them all'}", away, "good")]
    if len(hacks) > 1:
        rows.append((f"{name} falls or is put out", 1 - away, "bad"))
    else:
        exact = odds(hacks[0])
        rows += [
            (f"{name} {SUFFERS[harm]}", exact[f"defender_{harm}"], "bad")
            for harm in (FALLS, WOUNDED, KILLED)
        ]
    return [chance(*row) for row in rows if row[1]]
