"""Each carried weapon against an opponent: the numbers, the order of blows and the odds."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.blows import number_for
from lonehand.chainmail.bout import Bout
from lonehand.chainmail.desk.shown import in_percent, needing
from lonehand.chainmail.duel import begin, quarter_of
from lonehand.chainmail.duel_report import order_of_blows
from lonehand.chainmail.events import HorseBlow
from lonehand.chainmail.field import REAR
from lonehand.chainmail.kit import Kit, left_over
from lonehand.chainmail.melee_questions import DRAW, WeaponQuestion
from lonehand.chainmail.men import Man
from lonehand.chainmail.odds import defences, drawn
from lonehand.chainmail.rolls import BLOW
from lonehand.chainmail.rulebook import Rulebook
from lonehand.core.desk import Sum
from lonehand.core.wording import capital

ROUNDS_TO_SETTLE = 3
"""By then an attack on the rear has worn off (6.5)."""


class Match:
    """The next rounds of a bout between copies of two men, if every blow misses."""

    def __init__(self, book: Rulebook, bout: Bout, man: Man, name: str, chance: float) -> None:
        self.man = man
        self.foe = bout.foe_of(man)
        self.name = name
        self.chance = chance
        self.rounds = order_of_blows(book, bout, ROUNDS_TO_SETTLE)

    def row(self) -> list[str]:
        man, foe = self.man, self.foe
        first, settled = self.rounds[0][0], self.rounds[-1][0]
        names = {man.id: man.name, foe.id: foe.name}
        lead = names[first.leader] + (" may" if first.why == "chose to lead" else "")
        if settled.leader != first.leader:
            lead += f", later {names[settled.leader]}"
        own, other = settled.blows if settled.leader == man.id else settled.blows[::-1]
        blows = f"{own} to {other}"
        return [self.name, needs(man, foe), needs(foe, man), lead, blows, in_percent(self.chance)]

    def sums(self) -> list[Sum]:
        """Each man's blow in the coming round, before any parry, in the order that they fall."""
        names = {self.man.id: self.man.name, self.foe.id: self.foe.name}
        blows = {blow.figure: blow for blow in self.rounds[0][1] if not isinstance(blow, HorseBlow)}
        return [
            needing(f"{names[blow.figure]}'s {blow.weapon}", BLOW, blow.needs, blow.modifiers)
            for blow in blows.values()
        ]


def needs(striker: Man, target: Man) -> str:
    weapon = striker.kit.weapon
    return "-" if weapon is None else str(number_for(weapon, target.kit))


def table_of(matches: list[Match]) -> list[list[str]]:
    if not matches:
        return []
    heading = ["Weapon", "Needs", f"{matches[0].foe.name} needs", "First blow", "Blows", "To win"]
    return [heading, *(match.row() for match in matches)]


def with_kit(man: Man, kit: Kit) -> Man:
    twin = man.clone()
    twin.kit = kit
    return twin


def stance_name(man: Man, stance: Kit) -> str:
    assert stance.weapon is not None
    dropped = left_over(man.kit.arms, stance.arms)
    return capital(stance.weapon.name) + "".join(f", no {arm.name}" for arm in dropped)


def attacks(
    arena: Arena, man: Man, foe: Man, quarter: str, charge: bool, height: int = 0
) -> list[Match]:
    """10.6: the defender readies the weapon that serves him best, and then he chooses his own.

    `height` is as a `Way` has it. On uneven ground the foe is reckoned to keep what he holds.
    """
    odds = arena.odds
    if foe.bow_in_hand:  # A14: he has to draw, which counts as being attacked from the rear.
        quarter, charge = REAR, charge and height != 0
    defence = min(
        [drawn(foe.kit)] if height else defences(drawn(foe.kit), quarter),
        key=lambda kit: odds.answer(man.kit, kit, quarter, charge),
    )
    matches = []
    for stance in man.kit.stances():
        bout = begin(Bout(with_kit(man, stance), with_kit(foe, defence)), quarter, charge)
        if height:
            bout.above = bout.attacker if height > 0 else bout.defender
        pairing = odds.pairing(stance, defence)
        chance = pairing.before(bout) if height else pairing.opening(quarter, charge)
        matches.append(Match(arena.book, bout, bout.attacker, stance_name(man, stance), chance))
    return matches


def against(matches: list[Match]) -> str:
    """What a table of attacks takes for granted."""
    man, foe = matches[0].man, matches[0].foe
    weapon = "empty hands" if foe.kit.weapon is None else foe.kit.weapon.name
    return f"Each weapon is shown with {man.name} attacking, against {foe.name}'s {weapon}."


def if_chosen(arena: Arena, question: WeaponQuestion, stance: Kit) -> Match:
    bout = question.bout
    man = with_kit(question.man, stance)
    foe = with_kit(bout.foe_of(question.man), foes_kit(arena, question, stance))
    after = bout.between(man, foe) if question.man is bout.attacker else bout.between(foe, man)
    if question.name == DRAW and stance.weapon is not question.man.kit.weapon:
        after.catch(man)
    chance = arena.odds.with_stance(question, stance)
    return Match(arena.book, after, man, stance_name(question.man, stance), chance)


def foes_kit(arena: Arena, question: WeaponQuestion, stance: Kit) -> Kit:
    """An attacker who has yet to ready a weapon is reckoned to make his best reply."""
    bout = question.bout
    foe = bout.foe_of(question.man)
    if question.name == DRAW or foe is bout.defender or not foe.kit.armed:
        return foe.kit
    if foe.bow_in_hand:
        return foe.kit.holding(None)
    return max(
        foe.kit.stances(),
        key=lambda kit: arena.odds.pairing(kit, stance).opening(quarter_of(bout), bout.charge),
    )
