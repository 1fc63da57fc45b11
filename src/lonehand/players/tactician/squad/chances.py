"""The exact odds of shots, blows and activations, worked out by the rules once and then looked up."""

from typing import Final

from mypy_extensions import i64

from lonehand.shako.field import Footing, Shot
from lonehand.shako.melee import FREE_HACK, ORDINARY, POWERFUL, Blow
from lonehand.shako.odds import activation_results, odds_of
from lonehand.shako.profiles import HARDEST, Needs, Profile
from lonehand.shako.quality import Quality
from lonehand.shako.rulebook import Rulebook, total_of
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Soldier

MOST_FOES: Final = 8
COVERS: Final = ["", "light", "heavy"]
MANNERS: Final = [ORDINARY, POWERFUL, FREE_HACK]
PROFILES_KEPT: Final = 2000


class Harm:
    """The chances that a man is put `out`, that he is `killed` in it, and that he `falls`."""

    def __init__(self, attack_odds: dict[str, float], whose: str) -> None:
        self.killed = attack_odds[f"{whose}_killed"]
        self.out = self.killed + attack_odds[f"{whose}_wounded"]
        self.falls = attack_odds[f"{whose}_falls"]


class Odds:
    """Of one attack: the harm `dealt` to the defender, and that `taken` by the attacker."""

    def __init__(self, attack: Blow | Fire) -> None:
        odds = {result: float(chance) for result, chance in odds_of(attack).items()}
        self.dealt = Harm(odds, "defender")
        self.taken = Harm(odds, "attacker")


class Throw:
    """So many activation dice: the chance of each number of actions, and of a turnover."""

    def __init__(self, book: Rulebook, quality: Quality, dice: int) -> None:
        self.dice = dice
        self.actions = [0.0] * (dice + 1)
        self.turns_over = [False] * (dice + 1)
        self.turnover = 0.0
        for actions, turns_over, chance in activation_results(book, quality, dice):
            self.actions[actions] = float(chance)
            self.turns_over[actions] = turns_over
            self.turnover += float(chance) if turns_over else 0.0


class Zeal:
    """How a man activates who needs this score. `reach` is his chance of so many actions or more."""

    def __init__(self, book: Rulebook, man: Soldier, needs: int) -> None:
        quality, most = Quality(man, Needs(needs, [])), book.most_activation_dice
        self.throws = [Throw(book, quality, dice) for dice in range(1, most + 1)]
        self.nerve = [0.0] * (book.morale_dice + 2)
        """His chance of failing so many morale dice or more, at the same score."""
        for passed, chance in enumerate(Throw(book, quality, book.morale_dice).actions):
            for least in range(book.morale_dice - passed + 1):
                self.nerve[least] += chance
        likely = self.throws[-2:]
        self._reach = [0.0] * (most + 1)
        for throw in likely:
            for actions, chance in enumerate(throw.actions):
                for least in range(actions + 1):
                    self._reach[least] += chance / len(likely)

    def reach(self, actions: i64) -> float:
        return self._reach[actions] if actions < len(self._reach) else 0.0


class Pairing:
    """The odds of one kind of man against another. It is the inner loop, and so uses lists."""

    def __init__(self, chances: "Chances", attacker: Soldier, defender: Soldier) -> None:
        self._chances = chances
        self._attacker = attacker.clone()
        self._defender = defender.clone()
        self._shots: list[Odds | None] = []
        self._blows: list[Odds | None] = [None] * (MOST_FOES * MOST_FOES * 4)
        self._other_blows: dict[int, Odds] = {}
        firearm = attacker.profile.firearm
        self._bands: i64 = 0 if firearm is None else len(firearm.bands)

    def shot(self, band: i64, cover: i64, fallen: bool, aimed: bool, shooters: i64 = 1) -> Odds:
        """`cover` is a place in COVERS. In a volley, all are taken to shoot as this man does."""
        at = (((shooters - 1) * self._bands + band) * 3 + cover) * 4
        at += (2 if aimed else 0) + (1 if fallen else 0)
        while at >= len(self._shots):
            self._shots.append(None)
        odds = self._shots[at]
        if odds is None:
            defender = self._defender.clone()  # A hint may be using it on another thread.
            defender.fallen = fallen
            shot = Shot(self._attacker, defender, band, COVERS[cover], None)
            odds = self._chances.fire(Fire(self._chances.book, [shot] * shooters, aimed))
            self._shots[at] = odds
        return odds

    def level_blow(self, beset: i64, ringed: i64, fallen: bool, powerful: bool) -> Odds:
        """So many foes on their feet `beset` the attacker, and have the defender `ringed`."""
        at = foes_counted(beset, ringed) * 4 + (2 if powerful else 0) + (1 if fallen else 0)
        odds = self._blows[at]
        if odds is None:
            manner = POWERFUL if powerful else ORDINARY
            odds = self._blows[at] = self.blow(beset, ringed, fallen, manner, Footing())
        return odds

    def blow(self, beset: i64, ringed: i64, fallen: bool, manner: str, footing: Footing) -> Odds:
        key, foes = MANNERS.index(manner), foes_counted(beset, ringed)
        for flag in (fallen, footing.ambush, footing.broken, footing.obstacle):
            key = 2 * key + int(flag)
        key = 4 * key + 2 * int(footing.attacker_higher) + int(footing.defender_higher)
        key = key * MOST_FOES * MOST_FOES + int(foes)
        if key not in self._other_blows:
            attacker, defender = self._attacker.clone(), self._defender.clone()
            attacker.fallen, defender.fallen = False, fallen
            attacker.foes = [attacker] * (foes // MOST_FOES)  # The rule only counts them.
            defender.foes = [attacker] * (foes % MOST_FOES)
            blow = Blow(self._chances.book, attacker, defender, manner, footing)
            self._other_blows[key] = Odds(blow)
        return self._other_blows[key]


def foes_counted(beset: i64, ringed: i64) -> i64:
    most: i64 = MOST_FOES - 1
    return (most if beset > most else beset) * MOST_FOES + (most if ringed > most else ringed)


class Kind:
    """All men who have the same profile, as far as any attack goes."""

    def __init__(self, chances: "Chances", number: int, man: Soldier) -> None:
        self._chances = chances
        self._number: i64 = number
        self._man = man.clone()
        self._pairings: list[Pairing | None] = []

    def against(self, other: "Kind") -> Pairing:
        while other._number >= len(self._pairings):
            self._pairings.append(None)
        pairing = self._pairings[other._number]
        if pairing is None:
            pairing = self._pairings[other._number] = Pairing(self._chances, self._man, other._man)
        return pairing


class Chances:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._kinds: dict[Profile, Kind] = {}
        self._kinds_by_card: dict[str, Kind] = {}
        self._fires: dict[tuple[int, int, bool], Odds] = {}
        self._zeals: list[Zeal | None] = [None] * (HARDEST + 1)

    def kind(self, man: Soldier) -> Kind:
        profile = man.profile
        kind = self._kinds.get(profile)
        if kind is None:
            if len(self._kinds) > PROFILES_KEPT:
                self._kinds.clear()
            card = f"{profile.combat} {[each.name for each in profile.weapons]} {profile.special}"
            if card not in self._kinds_by_card:
                self._kinds_by_card[card] = Kind(self, len(self._kinds_by_card), man)
            kind = self._kinds[profile] = self._kinds_by_card[card]
        return kind

    def zeal(self, man: Soldier, needs: int) -> Zeal:
        zeal = self._zeals[needs]
        if zeal is None:
            zeal = self._zeals[needs] = Zeal(self.book, man, needs)
        return zeal

    def fire(self, fire: Fire) -> Odds:
        key = (total_of(fire.attack), total_of(fire.defence), fire.worst.target.fallen)
        if key not in self._fires:
            self._fires[key] = Odds(fire)
        return self._fires[key]
