"""The field of a real table. Each call is one exchange with the player; no place is ever known."""

from typing import Final

from lonehand.core.errors import Refused
from lonehand.core.old_questions import NamesQuestion, WordQuestion
from lonehand.core.places import Place
from lonehand.core.referee import Referee
from lonehand.core.wording import counted, listed
from lonehand.shako.field import CUT_OFF, DONE, NO_ROOM, OFF_THE_TABLE, Field, Footing, Pace, Shot
from lonehand.shako.instructions import to_advance, to_charge, to_take_cover
from lonehand.shako.intentions import (
    AS_TOLD,
    BETTER_WEAPON,
    Advanced,
    Charged,
    Goal,
    Quarry,
    Refuge,
    TookCover,
)
from lonehand.shako.newcomers import NewcomerQuestion
from lonehand.shako.rulebook import Length, Rulebook
from lonehand.shako.soldiers import Activation, Soldier, Squad

CANT: Final = "can't"
FELL_SHORT: Final = "fell short"
NOBODY: Final = "nobody"
INTO_AN_ENEMY: Final = "into another enemy"
COVERS: Final = {"in the open": "", "light cover": "light", "heavy cover": "heavy"}
ADVANTAGES: Final = ("attacker higher", "defender higher", "obstacle", "broken ground", "ambush")


def which(
    name: str, about: Soldier, prompt: str, men: list[Soldier], most: int, referee: Referee
) -> list[Soldier]:
    if not men:
        return []
    ids = referee.ask(NamesQuestion(name, about.id, prompt, {m.name: m.id for m in men}, most))
    return [man for id in ids for man in men if man.id == id]


def one_of(name: str, about: Soldier, prompt: str, men: list[Soldier], referee: Referee) -> Soldier:
    words = [man.name for man in men]
    return men[words.index(referee.choose(WordQuestion(name, about.id, prompt, words)))]


def ask_for_foes(man: Soldier, enemies: list[Soldier], referee: Referee) -> None:
    prompt = f"Which enemies does {man.name} touch now?"
    man.touch(which("touches", man, prompt, enemies, len(enemies), referee))


class AskedField(Field):
    def __init__(self, book: Rulebook, men: list[Soldier]) -> None:
        super().__init__(knows_places=False)
        self.book = book
        self.men = men

    def clone(self, men: list[Soldier]) -> "AskedField":
        return AskedField(self.book, men)

    def only_reports(self, squad: Squad, referee: Referee) -> bool:
        prompt = f"Will you run {squad.name} yourself, and only report what happens?"
        return referee.ask(WordQuestion("reports", squad.men[0].id, prompt, ["no", "yes"])) == "yes"

    def newcomer(self, sides: list[str], referee: Referee) -> Soldier | None:
        return referee.ask(NewcomerQuestion(self.book, sides, self.men))

    def near(
        self, man: Soldier, others: list[Soldier], reach: Length, in_sight: bool, referee: Referee
    ) -> list[Soldier]:
        prompt = f"Who is within {reach.words} of {man.name}{', and in sight' if in_sight else ''}?"
        near = which("near", man, prompt, others, len(others), referee)
        return [other for other in others if other in near]

    def closest(self, man: Soldier, others: list[Soldier], referee: Referee) -> Soldier:
        return one_of("closest", man, f"Who is closest to {man.name}?", others, referee)

    def nearest_the_enemy(self, men: list[Soldier], referee: Referee) -> Soldier:
        return one_of("foremost", men[0], "Who of these is nearest an enemy?", men, referee)

    def touching(self, men: list[Soldier], referee: Referee) -> list[list[Soldier]]:
        if len(men) < 2:
            return []
        prompt = "Who of these stand in base contact? Name the largest such group."
        group = which("group", men[0], prompt, men, len(men), referee)
        return [group] if len(group) > 1 else []

    def footing(self, attacker: Soldier, defender: Soldier, referee: Referee) -> Footing:
        prompt = f"{attacker.name} strikes at {defender.name}. Does any of these hold?"
        ids = {word: number for number, word in enumerate(ADVANTAGES)}
        held = referee.ask(NamesQuestion("footing", attacker.id, prompt, ids, len(ids), "none"))
        footing = Footing()
        footing.attacker_higher = 0 in held and 1 not in held
        footing.defender_higher = 1 in held and 0 not in held
        footing.obstacle, footing.broken, footing.ambush = 2 in held, 3 in held, 4 in held
        return footing

    def shots(self, shooter: Soldier, referee: Referee) -> list[Shot]:
        return [shots[0] for shots in self.volleys([shooter], referee)]

    def volleys(self, shooters: list[Soldier], referee: Referee) -> list[list[Shot]]:
        first, who = shooters[0], listed([man.name for man in shooters])
        targets = [enemy for enemy in first.enemies_among(self.men) if not enemy.foes]
        prompt = f"Which is the closest enemy that {who} can shoot at?"
        named = which("target", first, prompt, targets, 1, referee)
        if not named:
            return []
        firearms = [man.profile.firearm for man in shooters if man.profile.firearm is not None]
        depth = firearms[0].band.words
        bands = {
            f"band {band + 1}, {words}": (band, cover)
            for band in range(min([len(firearm.bands) for firearm in firearms]))
            for words, cover in COVERS.items()
        }
        prompt = f"How is {named[0].name} placed? Each range band is {depth}."
        band, cover = bands[referee.ask(WordQuestion("range", first.id, prompt, list(bands)))]
        return [[Shot(man, named[0], band, cover, None) for man in shooters]]

    def recoil(self, loser: Soldier, winner: Soldier, referee: Referee) -> str:
        prompt = f"Move {loser.name} one base straight back from {winner.name}."
        words = [DONE, NO_ROOM, OFF_THE_TABLE, INTO_AN_ENEMY]
        how = referee.ask(WordQuestion("recoil", loser.id, prompt, words))
        if how == INTO_AN_ENEMY:
            ask_for_foes(
                loser,
                [each for each in loser.enemies_among(self.men) if each is not winner],
                referee,
            )
        elif how == DONE:
            loser.touch([])
        return DONE if how == INTO_AN_ENEMY else how

    def flee(self, man: Soldier, referee: Referee) -> str:
        prompt = (
            f"{man.name} flees {man.profile.move.words} toward the nearest edge, keeping more than "
            f"{self.book.fleeing_past_an_enemy.words} from other enemies."
        )
        man.touch([])
        return referee.ask(WordQuestion("flee", man.id, prompt, [DONE, OFF_THE_TABLE, CUT_OFF]))

    def paces(self, act: Activation, goals: list[Place]) -> list[Pace]:
        return [Pace("move", self.book.move_cost)]

    def read_pace(self, act: Activation, verb: str, rest: str, goals: list[Place]) -> Pace:
        if verb != "move":
            raise Refused('at a real table, type "move" and move the figure yourself.')
        return self.paces(act, goals)[0]

    def go(self, act: Activation, pace: Pace, referee: Referee) -> None:
        ask_for_foes(act.man, act.man.enemies_among(self.men), referee)
        act.pay_for_move(pace.cost)

    def _instruct(self, name: str, man: Soldier, prompt: str, referee: Referee) -> bool:
        return referee.ask(WordQuestion(name, man.id, prompt, [DONE, CANT])) == DONE

    def regroup(self, acts: list[Activation], referee: Referee) -> None:
        who, moves = listed([act.man.name for act in acts]), counted(acts[0].actions, "move")
        prompt = f"Bring {who} into base contact, in a rank, with up to {moves} each."
        self._instruct("regroup", acts[0].man, prompt, referee)

    def charge(self, act: Activation, quarry: Quarry, referee: Referee) -> Charged:
        man, charged = act.man, Charged()
        targets = {
            f"reached {foe.name}": foe for foe in quarry.men if foe not in quarry.better_armed
        }
        if not targets:
            charged.refused = [(foe, BETTER_WEAPON) for foe in quarry.better_armed]
            return charged
        words = [FELL_SHORT, NOBODY, *targets]
        answer = referee.ask(WordQuestion(quarry.name, man.id, to_charge(man, quarry), words))
        charged.went = answer != NOBODY
        if charged.went:
            act.pay_for_move(self.book.move_cost)
        if answer in targets:
            charged.target = targets[answer]
            man.touch([targets[answer]])
        return charged

    def advance(self, acts: list[Activation], goals: list[Goal], referee: Referee) -> Advanced:
        went = self._instruct("advance", acts[0].man, to_advance(acts, goals), referee)
        for act in acts if went else []:
            act.pay_for_move(self.book.move_cost)
        return Advanced(went)

    def take_cover(self, act: Activation, refuge: Refuge, referee: Referee) -> TookCover:
        loaded = any(enemy.can_fire() for enemy in act.man.enemies_among(self.men))
        self._instruct("take cover", act.man, to_take_cover(act, refuge, loaded), referee)
        act.pay_for_move(act.actions)
        return TookCover(AS_TOLD)
