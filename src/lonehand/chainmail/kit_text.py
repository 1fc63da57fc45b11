"""Kits as people write them: "mace, chain, shield", or "lance, plate, heavy horse, leader"."""

from dataclasses import dataclass, field

from lonehand.chainmail.armory import Armory
from lonehand.chainmail.arms import Arm, Armor, Missile, Weapon
from lonehand.chainmail.bearing import BERSERKER, LEADER, Bearing, Horse, bearing_of
from lonehand.chainmail.kit import Kit, in_the_way, is_shield, packed
from lonehand.chainmail.troops import Troop
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.phrases import Lexicon, phrases
from lonehand.core.quartermaster import Doubt, Swap
from lonehand.core.wording import tally

UNARMED = ("no dagger", "unarmed", "no weapon")
MOUNTED, BARDED, LEADS, BERSERK = "mounted", "barded", "leader", "berserker"
WORDS = {
    MOUNTED: ("horse", "rider", "on horseback", "on a horse"),
    BARDED: ("barding",),
    LEADS: ("commander",),
    BERSERK: ("berserk",),
}
USUAL_HORSE = "medium horse"
BY_ARMOR = {"plate": "armored foot", "chain": "heavy foot"}
OTHERWISE = "light foot"
Item = Arm | Armor | Horse | str
"""Text stands for one of the `WORDS`, or for what a man does without."""


@dataclass
class Wanted:
    """All that a text names, whether or not one man can have it."""

    armor: Armor | None = None
    arms: list[Arm] = field(default_factory=list)
    horse: Horse | None = None
    words: set[str] = field(default_factory=set)


def read_kit(book: Armory, text: str, troop: Troop | None = None) -> Kit:
    """A kit as a roster gives it. The first melee weapon named is the one in hand."""
    return kit_of(book, read_items(book, text), text, troop)


def kit_of(book: Armory, wanted: Wanted, text: str, troop: Troop | None) -> Kit:
    arms = wanted.arms
    if not any(isinstance(arm, Weapon) for arm in arms) and not declines_a_weapon(text):
        if not any(isinstance(arm, Missile) for arm in arms):
            raise BadInput(f'"{names.clipped(text)}" names no weapon. Add one, or write "unarmed".')
        arms = [*arms, book.weapons[0]]  # A14: a missile man carries a dagger.
    bearing = bearing_wanted(book, wanted, troop)
    for arm in arms:
        if arm.mounted and bearing.horse is None:
            raise needs_a_horse(book, arm)
    kit = packed(bearing, arms)
    if bearing.leader:
        kit = kit.borne(in_the_best_armor(book, bearing, troop or troop_for(book, kit)))
    return kit


def bearing_wanted(book: Armory, wanted: Wanted, troop: Troop | None) -> Bearing:
    armor, words = wanted.armor or book.armors[0], wanted.words
    horse = wanted.horse or (None if troop is None else troop.horse)
    if horse is None and MOUNTED in words:
        horse = book.horse(USUAL_HORSE)
    if BARDED in words:
        if horse is None:
            raise BadInput('barding needs a horse. Name one, as in "barded heavy horse".')
        horse = book.horse(horse.name, barded=True)
    if BERSERK in words and armor is not book.armors[0]:
        raise BadInput(
            f"a berserker wears no armor, and counts as leather and shield (8.7). "
            f"Leave out the {armor.name}."
        )
    return bearing_of(armor, horse, LEADER * (LEADS in words) + BERSERKER * (BERSERK in words))


def in_the_best_armor(book: Armory, bearing: Bearing, troop: Troop) -> Bearing:
    """8.6, R25: the best that his type usually wears, if his own is no better."""
    usual = [read_items(book, text).armor or book.armors[0] for text in troop.armor]
    best = max([bearing.armor, *usual], key=lambda armor: armor.column)
    return bearing_of(bearing.armor, bearing.horse, bearing.traits, best)


def troop_for(book: Armory, kit: Kit) -> Troop:
    """R17: by his horse; or the first type whose usual arms begin with his missile; or by armor."""
    if kit.bearing.horse is not None:
        return book.troop(kit.bearing.horse.name)
    if kit.missile is not None:
        for troop in book.troops.values():
            if troop.arms[0].startswith(kit.missile.name):
                return troop
    return book.troop(BY_ARMOR.get(kit.armor.name, OTHERWISE))


def needs_a_horse(book: Armory, arm: Arm) -> Doubt:
    instead = [weapon.name for weapon in book.weapons if weapon.long][:3]
    return Doubt(
        f'the {arm.name} needs a horse (A14). Make him a rider, such as "heavy horse", or give a '
        "man on foot a spear or a pike.",
        [Swap(name, arm.name, name) for name in instead]
        + [Swap(f'Without "{arm.name}"', arm.name, "")],
    )


def declines_a_weapon(text: str) -> bool:
    return any(names.plain(words) in names.plain(text) for words in UNARMED)


def read_items(book: Armory, text: str) -> Wanted:
    wanted = wanted_items(book, Lexicon(items_of(book)), text)
    for number, arm in enumerate(wanted.arms):
        check_room(wanted.arms[:number], arm)
    return wanted


def items_of(book: Armory) -> dict[str, Item]:
    items: dict[str, Item] = {words: words for words in UNARMED}
    items |= {said: word for word, others in WORDS.items() for said in (word, *others)}
    items |= {horse.name: horse for horse in book.horses if not horse.barded}
    items |= {f"{name} armor": item for name, item in book.items.items() if isinstance(item, Armor)}
    return items | book.items


def wanted_items(book: Armory, items: Lexicon[Item], text: str) -> Wanted:
    wanted = Wanted()
    for phrase in phrases(text):
        terms = items.scan(phrase.text)
        for term in terms:
            if term.thing is None:
                qualifies = any(f"{term.words} {e.words}" in phrase.text for e in terms if e.thing)
                raise unknown_item(book, items, term.words, qualifies)
            if term.count:
                add_item(wanted, term.thing, term.count)
    return wanted


def add_item(wanted: Wanted, item: Item, count: int) -> None:
    if isinstance(item, Arm):
        wanted.arms += [item] * count
    elif isinstance(item, Armor):
        if wanted.armor not in (None, item):
            assert wanted.armor is not None
            raise BadInput(f"a man wears one armor, not both {wanted.armor.name} and {item.name}.")
        wanted.armor = item
    elif isinstance(item, Horse):
        if wanted.horse not in (None, item) or count > 1:
            raise BadInput("a man rides one horse.")
        wanted.horse = item
    else:
        wanted.words.add(item)


def unknown_item(book: Armory, items: Lexicon[Item], words: str, qualifies: bool) -> Doubt:
    """Words that stand just before a known thing may only describe it: "short sword"."""
    known = list(dict.fromkeys(each.name for each in book.items.values()))
    riders = [horse.name for horse in book.horses if not horse.barded]
    question = names.unknown(words, [*known, *riders, BARDED, LEADS, BERSERK], "weapon or armor")
    stem = names.plain(words).removesuffix("s")
    like = [items.get(name) for name in items.like(words, 0.7)]
    near = [name for name in known if stem in names.plain(name) or names.plain(name) in stem]
    near += [item.name for item in like if isinstance(item, (Arm, Armor, Horse))]
    near += [item for item in like if isinstance(item, str) and item in WORDS]
    swaps = [Swap(name, words, name) for name in dict.fromkeys(near)][:4]
    drop = Swap(f'Without "{names.clipped(words, 30)}"', words, "")
    return Doubt(question, [drop, *swaps] if qualifies else [*swaps, drop])


def check_room(arms: list[Arm], another: Arm) -> None:
    arm = in_the_way(arms, another)
    if arm is None:
        return
    if arm.load is another.load:
        raise BadInput(
            f"no room for the {another.name}: of {arm.load.name} a man carries {arm.load.most} (10.5)."
        )
    weapon = another if is_shield(arm) else arm
    raise BadInput(f"the {weapon.name} leaves no hand for a shield (A14). Leave out one of them.")


def write_arms(arms: list[Arm]) -> str:
    return ", ".join(tally([arm.name for arm in arms]))


def write_kit(kit: Kit, troop: Troop | None = None) -> str:
    """The form that `read_kit` reads back: weapons, armor, shield, horse and rank.

    The horse goes without saying if it is that of his `troop`.
    """
    arms = [arm for arm in kit.arms if not is_shield(arm)]
    arms.sort(key=lambda arm: (not (arm is kit.missile and arm.two_handed), arm is not kit.weapon))
    parts, bearing = [write_arms(arms) or "unarmed"], kit.bearing
    if arms and not kit.armed:
        parts.append("no dagger")
    parts += [kit.armor.name] + ([] if kit.shield is None else [kit.shield.name])
    if bearing.horse is not None and (troop is None or not troop.rides(bearing.horse)):
        parts.append(bearing.horse.described())
    elif bearing.horse is not None and bearing.horse.barded:
        parts.append("barded horse")
    return ", ".join(parts + [LEADS] * bearing.leader + [BERSERK] * bearing.berserker)
