"""One blow or shot, as the odds command and the odds page both set it up and word it."""

from fractions import Fraction

from lonehand.core import names
from lonehand.core.errors import BadInput, at
from lonehand.core.options import Notes
from lonehand.core.reckoner import Remark, cited
from lonehand.core.wording import millimetres
from lonehand.shako.field import Footing, Shot
from lonehand.shako.melee import ORDINARY, POWERFUL, Blow
from lonehand.shako.odds import odds_of
from lonehand.shako.profile_text import read_profile
from lonehand.shako.rulebook import Rulebook
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Soldier

BANDS = {"1": 0, "2": 1, "3": 2, "short": 0, "medium": 1, "long": 2}


class Pair:
    def __init__(self, book: Rulebook, attacker: str, defender: str, fallen: bool) -> None:
        self.book = book
        with at("attacker"):
            self.attacker = Soldier(0, "the attacker", 0, read_profile(book, attacker))
        with at("defender"):
            self.defender = Soldier(1, "the defender", 1, read_profile(book, defender))
        self.defender.fallen = fallen

    def blow(self, powerful: bool, footing: Footing) -> Blow:
        manner = POWERFUL if powerful else ORDINARY
        return Blow(self.book, self.attacker, self.defender, manner, footing)

    def fire(self, band: str, aimed: bool, cover: str | None) -> Fire:
        firearm = self.attacker.profile.firearm
        if firearm is None:
            raise BadInput("he has nothing to shoot with.", ("attacker",))
        with at("shoot"):
            number = names.find(band.lower().removeprefix("band"), BANDS, "range band")
            if number >= len(firearm.bands) or band.strip().startswith("-"):
                raise BadInput(f"a {firearm.name} has range bands 1 to {len(firearm.bands)}.")
        with at("cover"):
            cover = "" if cover is None else names.pick(cover, self.book.covers, "cover")
        shot = Shot(self.attacker, self.defender, number, cover, firearm.band.mm * (number + 1))
        return Fire(self.book, [shot], aimed)


def remarks_on(attack: Blow | Fire, notes: Notes) -> list[Remark]:
    if isinstance(attack, Fire):
        reach = millimetres(attack.worst.distance or 0.0)
        scale = str(attack.book.options["scale"]).replace("mm", " mm")
        return [cited(notes, f"A shot at up to {reach}, at {scale} scale.", "7.3")]
    better = attack.attacker.profile.weapon_rank - attack.defender.profile.weapon_rank
    whose = "attacker" if better > 0 else "defender"
    return [cited(notes, f"The {whose} has the better weapon.", "6.9")] if better else []


def results_of(attack: Blow | Fire) -> dict[str, Fraction]:
    """Without those that a shot cannot have."""
    return {
        result: chance
        for result, chance in odds_of(attack).items()
        if isinstance(attack, Blow) or not result.startswith("attacker")
    }


def label_of(result: str) -> str:
    return "No harm" if result == "tie" else result.replace("_", " ").capitalize()
