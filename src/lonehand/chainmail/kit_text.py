"""Kits as people write them: "mace, chain, shield"."""

from lonehand.chainmail.arms import Arm, Armor, Missile, Weapon
from lonehand.chainmail.kit import Kit, in_the_way, is_shield, packed
from lonehand.chainmail.rulebook import Armory
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.phrases import Lexicon, phrases
from lonehand.core.quartermaster import Doubt, Swap
from lonehand.core.wording import tally

UNARMED = ("no dagger", "unarmed", "no weapon")
Item = Arm | Armor | str
"""Text stands for what a man does without."""


def read_kit(book: Armory, text: str) -> Kit:
    """A kit as a roster gives it. The first melee weapon named is the one in hand."""
    return kit_of(book, *read_items(book, text), text)


def kit_of(book: Armory, armor: Armor | None, arms: list[Arm], text: str) -> Kit:
    if not any(isinstance(arm, Weapon) for arm in arms) and not declines_a_weapon(text):
        if not any(isinstance(arm, Missile) for arm in arms):
            raise BadInput(f'"{names.clipped(text)}" names no weapon. Add one, or write "unarmed".')
        arms = [*arms, book.weapons[0]]  # A14: a missile man carries a dagger.
    return packed(armor or book.armors[0], arms)


def declines_a_weapon(text: str) -> bool:
    return any(names.plain(words) in names.plain(text) for words in UNARMED)


def read_items(book: Armory, text: str) -> tuple[Armor | None, list[Arm]]:
    armor, arms = wanted_items(book, Lexicon(items_of(book)), text)
    for number, arm in enumerate(arms):
        check_room(arms[:number], arm)
    return armor, arms


def items_of(book: Armory) -> dict[str, Item]:
    worn = {f"{name} armor": item for name, item in book.items.items() if isinstance(item, Armor)}
    return {**{words: words for words in UNARMED}, **worn, **book.items}


def wanted_items(book: Armory, items: Lexicon[Item], text: str) -> tuple[Armor | None, list[Arm]]:
    """Whether or not one man can carry them all."""
    armor: Armor | None = None
    arms: list[Arm] = []
    for phrase in phrases(text):
        terms = items.scan(phrase.text)
        for term in terms:
            item = term.thing
            if item is None:
                qualifies = any(f"{term.words} {e.words}" in phrase.text for e in terms if e.thing)
                raise unknown_item(book, items, term.words, qualifies)
            if isinstance(item, Arm):
                arms += [item] * term.count
            elif isinstance(item, Armor) and term.count and item is not armor:
                if armor is not None:
                    raise BadInput(f"a man wears one armor, not both {armor.name} and {item.name}.")
                armor = item
    return armor, arms


def unknown_item(book: Armory, items: Lexicon[Item], words: str, qualifies: bool) -> Doubt:
    """Words that stand just before a known thing may only describe it: "short sword"."""
    known = list(dict.fromkeys(each.name for each in book.items.values()))
    if Lexicon(dict.fromkeys(book.mounted_weapons, True)).get(words):
        question = "the lance needs a horse (A14). A man on foot can take a spear or a pike."
        near = [weapon.name for weapon in book.weapons if weapon.long]
    else:
        question = names.unknown(words, known, "weapon or armor")
        stem = names.plain(words).removesuffix("s")
        like = [items.get(name) for name in items.like(words, 0.7)]
        near = [name for name in known if stem in names.plain(name) or names.plain(name) in stem]
        near += [item.name for item in like if isinstance(item, (Arm, Armor))]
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


def write_kit(kit: Kit) -> str:
    """The form that `read_kit` reads back: weapons, then armor, then the shield."""
    arms = [arm for arm in kit.arms if not is_shield(arm)]
    arms.sort(key=lambda arm: (not (arm is kit.missile and arm.two_handed), arm is not kit.weapon))
    parts = [write_arms(arms) or "unarmed"]
    if arms and not kit.armed:
        parts.append("no dagger")
    return ", ".join([*parts, kit.protection(", ")])
