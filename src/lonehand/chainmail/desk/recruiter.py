"""Men for a list, from the troop types and their usual kits."""

import itertools
from collections.abc import Iterator
from typing import Any

from lonehand.chainmail.armory import Armory
from lonehand.chainmail.kit import Kit, is_shield
from lonehand.chainmail.kit_text import BERSERK, LEADS, write_kit
from lonehand.chainmail.muster import spare_names, usual_kits
from lonehand.chainmail.troops import Troop
from lonehand.core.cards import Key, Pick
from lonehand.core.dice import SET_UP, Luck
from lonehand.core.errors import BadInput
from lonehand.core.phrases import is_plural, quoted
from lonehand.core.recruiter import Depot, Levy, shuffled
from lonehand.core.sides import MOST_FIGURES
from lonehand.core.wording import capital

Sort = tuple[Troop, Kit]
NONE = Key("", "None")
NO_CHAMPIONS = ("peasant",)


class ArenaRecruiter:
    def depot(self, tables: dict[str, Any]) -> Depot:
        armory, numbers = Armory(tables), tables["numbers"]
        arms = keys_for([arm.name for arm in armory.arms if not is_shield(arm)])
        picks = [
            Pick("Troop type", keys_for([troop.name for troop in armory.troops.values()])),
            Pick("Weapon", arms),
            Pick("Second weapon", [NONE, *arms]),
            Pick("Armor", keys_for([armor.name for armor in armory.armors])),
            Pick("Shield", [NONE, *keys_for(["shield"])]),
            Pick("Horse", [Key("", "As his type"), *keys_for(["barded horse", "on foot"])]),
            Pick("Rank", [NONE, *keys_for([LEADS, BERSERK])]),
        ]
        usual = {
            troop.name: as_picked(kit)
            for troop in dict.fromkeys(armory.troops.values())
            for kit in usual_kits(armory, troop)[:1]
        }
        how = (
            f"{numbers['fewest_men']} to {numbers['most_men']} men on foot, unless you say how many, "
            "each with a usual kit of his type. One in three has a bow, crossbow or arquebus."
        )
        return Depot(how, picks=picks, usual=usual)

    def prices(self, tables: dict[str, Any], profiles: list[str]) -> list[int | None]:
        return [None for _ in profiles]

    def raised(self, tables: dict[str, Any], levy: Levy) -> str:
        for key in ("points", "nation"):
            if getattr(levy, key) is not None:
                raise BadInput(f"Chainmail's men have no {key}. Give a number of men.", (key,))
        armory, luck = Armory(tables), Luck(levy.seed, SET_UP)
        fewest, most = (int(tables["numbers"][key]) for key in ("fewest_men", "most_men"))
        count = fewest + luck.below(max(most - fewest, 0) + 1) if levy.men is None else levy.men
        if not 1 <= count <= MOST_FIGURES:
            raise BadInput(f"a muster has 1 to {MOST_FIGURES} men.", ("men",))
        men = itertools.islice(zip(spare_names(armory), varied(armory, luck), strict=False), count)
        return "".join(line_of(name, *sort) for name, sort in men)


def keys_for(names: list[str]) -> list[Key]:
    return [Key(name, capital(name)) for name in dict.fromkeys(names)]


def as_picked(kit: Kit) -> list[str]:
    first, second, *_ = [arm.name for arm in kit.arms if not is_shield(arm)] + ["", ""]
    return [first, second, kit.armor.name, "" if kit.shield is None else kit.shield.name, "", ""]


def line_of(name: str, troop: Troop, kit: Kit) -> str:
    """Written bare, "Piers" or "Aldric 2" might be several men."""
    who = name if name.isalpha() and not is_plural(name) else f"1x {quoted(name)}"
    return f"{who}: {troop.name}, {write_kit(kit)}\n"


def varied(armory: Armory, luck: Luck) -> Iterator[Sort]:
    """Two who fight hand to hand, then one who shoots, and so on."""
    sorts = [
        (troop, kit)
        for troop in dict.fromkeys(armory.troops.values())
        if troop.horse is None and troop.name not in NO_CHAMPIONS
        for kit in usual_kits(armory, troop)
    ]
    if not sorts:
        raise BadInput("no troop type has a usual kit, so no men can be mustered.")
    fighters = dealt([sort for sort in sorts if not shoots(sort[1])] or sorts, luck)
    shooters = dealt([sort for sort in sorts if shoots(sort[1])] or sorts, luck)
    return (next(pack) for pack in itertools.cycle([fighters, fighters, shooters]))


def shoots(kit: Kit) -> bool:
    return kit.missile is not None and kit.missile.two_handed


def dealt(sorts: list[Sort], luck: Luck) -> Iterator[Sort]:
    """Each type comes once before any comes again, and so does each of a type's kits."""
    kits: dict[Troop, list[Kit]] = {}
    for troop, kit in shuffled(sorts, luck):
        kits.setdefault(troop, []).append(kit)
    for lap in itertools.count():
        for troop in shuffled(list(kits), luck):
            yield troop, kits[troop][lap % len(kits[troop])]
