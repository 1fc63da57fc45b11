"""A man's kit as a list gives it, with what goes without saying filled in."""

from dataclasses import dataclass, replace

from lonehand.chainmail.armory import Armory
from lonehand.chainmail.bearing import bearing_of
from lonehand.chainmail.desk.roster_riders import MARKS, is_afoot
from lonehand.chainmail.kit import Kit, is_shield, left_over, packed
from lonehand.chainmail.kit_text import (
    BERSERK,
    MOUNTED,
    Item,
    Wanted,
    check_room,
    declines_a_weapon,
    items_of,
    kit_of,
    wanted_items,
    write_arms,
)
from lonehand.chainmail.troops import Troop
from lonehand.core import names
from lonehand.core.errors import BadInput
from lonehand.core.phrases import Lexicon

HEADINGS = ("weapon", "arms", "armor", "kit", "equipment", "carries", "wears", "full", "suit")
OTHER_WORDS = {
    "sword": "épée, spada, Schwert, espada, short sword, long sword, broadsword",
    "two-handed sword": "Zweihänder, claymore",
    "dagger": "dague, pugnale, Dolch, daga",
    "mace": "masse d'armes, mazza, Streitkolben, maza",
    "halberd": "hallebarde, alabarda, Hellebarde",
    "pike": "pique, picca, pica",
    "shield": "bouclier, scudo, Schild, escudo",
    "leather": "cuir, cuoio, Leder, cuero",
    "chain": "cotte de mailles, cotta di maglia, Kettenhemd, cota de malla, hauberk",
}


@dataclass
class Issued:
    """`source` says what he was given unasked. A rider on foot is of another `troop` type."""

    troop: Troop
    kit: Kit
    source: str
    warnings: list[str]


class KitStore:
    def __init__(self, book: Armory) -> None:
        self.book = book
        items = items_of(book)
        translated = {
            word: items[names.plain(name)]
            for name, words in OTHER_WORDS.items()
            for word in words.split(", ")
        }
        known = {word: word for word in HEADINGS} | MARKS | translated | items
        self.items = Lexicon[Item](known)
        self._of_a_rider = Lexicon[Item](known | {"bow": book.arm("horse bow")})

    def issue(self, kind: Troop, text: str, implied: str = "") -> Issued:
        """He has the `implied` arm, unless another takes its room."""
        book, afoot = self.book, is_afoot(text)
        troop = book.riding(kind, None) if afoot else kind
        wanted = wanted_items(book, self.items, text)
        if afoot:
            wanted.horse, wanted.words = None, wanted.words - {MOUNTED}
        elif troop.horse or wanted.horse or MOUNTED in wanted.words:
            wanted = wanted_items(book, self._of_a_rider, text)
        if implied and all(arm.load is not book.arm(implied).load for arm in wanted.arms):
            wanted.arms.insert(0, book.arm(implied))
        source, warnings = self._fill_in(wanted, kind, troop, declines_a_weapon(text)), []
        carried = packed(bearing_of(book.armors[0], book.horses[0]), wanted.arms).arms
        for arm in dict.fromkeys(left_over(wanted.arms, carried)):
            try:
                check_room(carried, arm)
            except BadInput as error:
                why = error.cause.partition(" Leave out")[0]
                warnings.append(f"{why} He goes without the {arm.name}.")
        kit = kit_of(book, replace(wanted, arms=carried), text, troop)
        if added := left_over(kit.arms, carried):
            source = "; ".join(
                filter(None, [source, f"a missile man carries a {write_arms(added)}"])
            )
        return Issued(troop, kit, source, warnings)

    def _fill_in(self, wanted: Wanted, kind: Troop, troop: Troop, unarmed: bool) -> str:
        """Returns what was filled in. A knight is in plate, though only his lance is named."""
        usual = wanted_items(self.book, self.items, kind.armor[0])
        may_be_armored = wanted.armor is None and BERSERK not in wanted.words
        source = ""
        if may_be_armored and kind.horse and usual.armor not in (None, self.book.armors[0]):
            wanted.armor, source = usual.armor, "the usual armor of his type"
        if all(map(is_shield, wanted.arms)) and not unarmed:
            if may_be_armored and not wanted.arms:
                wanted.armor, wanted.arms, source = usual.armor, usual.arms, "kit"
            wanted.arms = wanted_items(self.book, self.items, troop.arms[0]).arms + wanted.arms
            return f"the usual {'kit' if source else 'arms'} of his type"
        return source
