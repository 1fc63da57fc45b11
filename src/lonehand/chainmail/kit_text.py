"""Kits as people write them: "mace, chain, shield"."""

import re

from lonehand.chainmail.arms import Arm, Armor, Missile, Weapon
from lonehand.chainmail.kit import Kit, in_the_way, is_shield, packed
from lonehand.chainmail.rulebook import Armory
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.wording import tally

COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "a pair of": 2, "pair of": 2}

NOTHING = ("nodagger", "unarmed", "noweapon", "noshield")


def read_kit(book: Armory, text: str) -> Kit:
    """A kit as a roster gives it. The first melee weapon named is the one in hand."""
    armor, arms = read_items(book, text)
    has_weapon = any(isinstance(arm, Weapon) for arm in arms)
    declined = any(words in names.plain(text) for words in NOTHING[:3])
    if not has_weapon and not declined:
        if not any(isinstance(arm, Missile) for arm in arms):
            raise BadInput(f'"{names.clipped(text)}" names no weapon. Add one, or write "unarmed".')
        arms.append(book.weapons[0])  # A14: a missile man carries a dagger.
    return packed(armor or book.armors[0], arms)


def read_items(book: Armory, text: str) -> tuple[Armor | None, list[Arm]]:
    armor: Armor | None = None
    arms: list[Arm] = []
    for words in re.split(r"[,;+&]|\band\b|\bwith\b", text, flags=re.IGNORECASE):
        if not names.plain(words) or names.plain(words) in NOTHING:
            continue
        count, item = read_item(book, words.strip())
        if isinstance(item, Arm):
            for _ in range(count):
                check_room(arms, item)
                arms.append(item)
        elif armor is None or armor is item:
            armor = item
        else:
            raise BadInput(f"a man wears one armor, not both {armor.name} and {item.name}.")
    return armor, arms


def read_item(book: Armory, words: str) -> tuple[int, Arm | Armor]:
    count, name = 1, words
    counted = re.fullmatch(
        r"([1-9][0-9]?)\s*[x\u00d7]?\s+(.+)|(a pair of|pair of|an?|one|two|three)\s+(.+)",
        words,
        flags=re.IGNORECASE,
    )
    if counted and look_up(book, words) is None:
        count = int(counted[1]) if counted[1] else COUNTS[counted[3].lower()]
        name = counted[2] or counted[4]
    item = look_up(book, name)
    if item is not None:
        return count, item
    if names.plain(name) in book.mounted_weapons:
        raise BadInput("the lance needs a horse (A14). A man on foot can take a spear or a pike.")
    if all(look_up(book, word) for word in words.split()):
        raise BadInput(f'put commas between the things in "{names.clipped(words)}".')
    known = [each.name for each in book.items.values()]
    raise BadInput(names.unknown(words, known, "weapon or armor"))


def look_up(book: Armory, words: str) -> Arm | Armor | None:
    plain = names.plain(words)
    for form in (plain, plain.removesuffix("s"), plain.removesuffix("armor")):
        if form in book.items:
            return book.items[form]
    return None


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
    return ", ".join([*parts, write_protection(kit, ", ")])


def write_protection(kit: Kit, joint: str = " and ") -> str:
    return kit.armor.name + ("" if kit.shield is None else f"{joint}shield")
