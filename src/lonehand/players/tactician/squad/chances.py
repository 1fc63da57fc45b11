"""The exact odds of shots, blows and activations, worked out by the rules once and then looked up."""

from typing import Final

from lonehand.shako.field import Footing, Shot
from lonehand.shako.melee import FREE_HACK, POWERFUL, Blow
from lonehand.shako.odds import activation_results, odds_of
from lonehand.shako.profiles import HARDEST, Needs, Profile
from lonehand.shako.quality import Quality
from lonehand.shako.rulebook import Rulebook, total_of
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import Soldier

MOST_KINDS: Final = 1024
MOST_FOES: Final = 8
MOST_BANDS: Final = 64
MOST_SHOOTERS: Final = 512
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


class Clash:
    """Two men who might be in hand-to-hand.

    So many foes on their feet `beset` the attacker, and have the defender `ringed`.
    """

    def __init__(
        self, attacker: Soldier, beset: int, defender: Soldier, ringed: int, footing: Footing
    ) -> None:
        self.attacker = attacker
        self.beset = min(max(beset, 1), MOST_FOES - 1)
        self.defender = defender
        self.ringed = min(max(ringed, 1), MOST_FOES - 1)
        self.footing = footing

    def key(self, pair: int) -> int:
        footing = self.footing
        key = ((pair * MOST_FOES + self.beset) * MOST_FOES + self.ringed) * 64
        key += 32 * int(self.defender.fallen) + 16 * int(footing.ambush) + 8 * int(footing.broken)
        key += 4 * int(footing.obstacle) + 2 * int(footing.attacker_higher)
        return key + int(footing.defender_higher)

    def blow(self, book: Rulebook, manner: str) -> Blow:
        attacker, defender = self.attacker.clone(), self.defender.clone()
        attacker.fallen = False
        attacker.foes = [attacker] * self.beset  # The rule only counts them.
        defender.foes = [attacker] * self.ringed
        return Blow(book, attacker, defender, manner, self.footing)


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
        likely = self.throws[-2:]
        self._reach = [0.0] * (most + 1)
        for throw in likely:
            for actions, chance in enumerate(throw.actions):
                for least in range(actions + 1):
                    self._reach[least] += chance / len(likely)

    def reach(self, actions: int) -> float:
        return self._reach[actions] if actions < len(self._reach) else 0.0


class Chances:
    """Men of one `kind` have the same profile, as far as any roll goes."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._kinds: dict[Profile, int] = {}
        self._kinds_by_card: dict[str, int] = {}
        self._shots: dict[int, Odds] = {}
        self._shots_by_totals: dict[tuple[int, int, bool], Odds] = {}
        self._blows: dict[int, Odds] = {}
        self._zeals: list[Zeal | None] = [None] * (HARDEST + 1)

    def kind(self, profile: Profile) -> int:
        kind = self._kinds.get(profile)
        if kind is None:
            if len(self._kinds) > PROFILES_KEPT:
                self._kinds.clear()
            card = f"{profile.combat} {[each.name for each in profile.weapons]} {profile.special}"
            kind = self._kinds_by_card.setdefault(card, len(self._kinds_by_card))
            self._kinds[profile] = kind
        return kind

    def zeal(self, man: Soldier, needs: int) -> Zeal:
        zeal = self._zeals[needs]
        if zeal is None:
            zeal = self._zeals[needs] = Zeal(self.book, man, needs)
        return zeal

    def shot(self, pair: int, shot: Shot, aimed: bool, shooters: int) -> Odds:
        """`pair` is from `pair_of`. In a volley, all are taken to shoot as this man does."""
        cover = 0 if not shot.cover else 1 if shot.cover == "light" else 2
        key = ((pair * MOST_BANDS + shot.band) * MOST_SHOOTERS + shooters) * 3 + cover
        key = key * 4 + 2 * int(aimed) + int(shot.target.fallen)
        odds = self._shots.get(key)
        if odds is None:
            odds = self._shots[key] = self.fire(Fire(self.book, [shot] * shooters, aimed))
        return odds

    def fire(self, fire: Fire) -> Odds:
        key = (total_of(fire.attack), total_of(fire.defence), fire.worst.target.fallen)
        if key not in self._shots_by_totals:
            self._shots_by_totals[key] = Odds(fire)
        return self._shots_by_totals[key]

    def blow(self, pair: int, clash: Clash, manner: str) -> Odds:
        key = clash.key(pair) * 3 + (1 if manner == POWERFUL else 2 if manner == FREE_HACK else 0)
        odds = self._blows.get(key)
        if odds is None:
            odds = self._blows[key] = Odds(clash.blow(self.book, manner))
        return odds


def pair_of(attackers_kind: int, defenders_kind: int) -> int:
    return attackers_kind * MOST_KINDS + defenders_kind
