"""The squad game's rolls, each with the odds that the rules gave it."""

from collections import defaultdict
from collections.abc import Iterator

from lonehand.core.chronicle import Chapter, Happening, Stake, Trial
from lonehand.core.events import Modifier
from lonehand.core.referee import showing
from lonehand.shako.battle import Battle
from lonehand.shako.desk.umpire import BACK_IN_PLAY, FALLEN, STANDING
from lonehand.shako.events import Reported
from lonehand.shako.field import Footing, Shot
from lonehand.shako.melee import Blow
from lonehand.shako.odds import odds_of
from lonehand.shako.opposed import FALLS
from lonehand.shako.profiles import HARDEST
from lonehand.shako.rolls import ACTIVATION, MORALE
from lonehand.shako.shooting import Fire
from lonehand.shako.soldiers import KILLED, WOUNDED

ACTED = Stake("Activation dice passed", 1)
STOOD = Stake("Morale dice passed", 1)
HIT = Stake("Shots that hit", 1)
WAS_HIT = Stake("Hits taken", -1)
WON = Stake("Hand-to-hand rolls won", 1)
BEATEN = Stake("Hand-to-hand rolls lost", -1)
FELLED = Stake("Enemies killed or wounded", 3)
LOST = Stake("Own men killed or wounded", -3)
STAKES = (ACTED, STOOD, HIT, WAS_HIT, WON, BEATEN, FELLED, LOST)
ON_HIS_FEET = (STANDING.name, BACK_IN_PLAY.name)
OUT = (KILLED, WOUNDED)

Odds = dict[str, float]


def trials(chapter: Chapter) -> list[Trial]:
    found: list[Trial] = []
    for roll in chapter.of("activation", "behaviour", "morale"):
        stake, die = (STOOD, MORALE) if roll.kind == "morale" else (ACTED, ACTIVATION)
        chance = die.chance_to_reach(roll["needs"])
        for face in roll["dice"]:
            got = (stake,) * showing([face], roll["needs"], HARDEST)
            found.append(Trial(roll["figure"], {(stake,): chance, (): 1 - chance}, got))
    for roll, odds in opposed_rolls(chapter):
        for role, figure in (("attacker", roll["figure"]), ("defender", roll["target"])):
            ways: dict[tuple[Stake, ...], float] = defaultdict(float)
            for result, chance in odds.items():
                ways[brought(result, role, roll.kind)] += chance
            found.append(Trial(figure, ways, brought(result_of(roll), role, roll.kind)))
    return found


def result_of(roll: Happening) -> str:
    """Its name among the odds."""
    if roll["loser"] is None:
        return "tie"
    return f"{'attacker' if roll['loser'] == roll['figure'] else 'defender'}_{roll['result']}"


def brought(result: str, role: str, kind: str) -> tuple[Stake, ...]:
    loser, _, harm = result.partition("_")
    if not harm:
        return ()
    if loser == role:
        return (WAS_HIT if kind == "shot" else BEATEN, *[LOST] * (harm in OUT))
    return (HIT if kind == "shot" else WON, *[FELLED] * (harm in OUT))


def chance_of_such_a_loss(roll: Happening, odds: Odds) -> float:
    """That its loser would be killed or wounded."""
    loser = result_of(roll).partition("_")[0]
    return sum(odds[f"{loser}_{harm}"] for harm in OUT)


def opposed_rolls(chapter: Chapter) -> Iterator[tuple[Happening, Odds]]:
    """An event does not say who lay fallen, so that is followed from the start of the turn."""
    down = {man.id for man in chapter.before.men if man.fallen}
    for each in chapter.happenings:
        news = each["what"] if each.kind == "report" else ""
        if each.kind in ("fight", "shot"):
            yield each, odds_before(each, chapter.after, down)
            if each["result"] == FALLS:
                down.add(each["loser"])
        elif each.kind == "falls" or news == Reported.FELL or each.condition == FALLEN.name:
            down.add(each["figure"])
        elif each.kind == "stands" or news == Reported.STOOD_UP or each.condition in ON_HIS_FEET:
            down.discard(each["figure"])


def odds_before(roll: Happening, battle: Battle, down: set[int]) -> Odds:
    """The same two men, with the modifiers that the event holds."""
    attacker, defender = (battle.men[roll[key]].clone() for key in ("figure", "target"))
    attacker.fallen, defender.fallen = attacker.id in down, defender.id in down
    attack: Blow | Fire
    if roll.kind == "shot":
        attack = Fire(battle.book, [Shot(attacker, defender, 0, "", None)], False)
    else:
        attack = Blow(battle.book, attacker, defender, roll["manner"], Footing())
    attack.attack, attack.defence = modifiers_of(roll, 0), modifiers_of(roll, 1)
    return {result: float(chance) for result, chance in odds_of(attack).items()}


def modifiers_of(roll: Happening, throw: int) -> list[Modifier]:
    return [Modifier(**each) for each in roll["throws"][throw]["modifiers"]]
