"""The story of a turn between sides, cut into its phases and its melees."""

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.desk.chron_cast import Cast, plural
from lonehand.chainmail.desk.chron_field import FieldStory
from lonehand.chainmail.desk.chron_incidents import INCIDENTS, incidents, weariness
from lonehand.chainmail.desk.chron_march import march
from lonehand.chainmail.desk.chron_melee import FIGHTING, men_in, spoils
from lonehand.chainmail.desk.chron_several import Affray
from lonehand.chainmail.desk.luck import MARCHED_OFF, ROLLS
from lonehand.chainmail.field import JOIN, RUN_ON
from lonehand.chainmail.missiles import AT_CONTACT, PASSING, SECOND, SPLITTING
from lonehand.core.chronicle import ASIDES, Happening, Passage, called, grouped, numeral, sentence
from lonehand.core.wording import listed

MOVES, SHOTS, MELEE, MORALE, OTHER = "moves", "shots", "melee", "morale", "other"
PHASES = (
    dict.fromkeys(("side_moves", "move", "goes"), MOVES)
    | dict.fromkeys((*FIGHTING, "ready", "above", "break_off"), MELEE)
    | dict.fromkeys(("shaken", "morale"), MORALE)
    | dict.fromkeys(INCIDENTS, "incidents")
    | {"shot": SHOTS, "joins_melee": "joining", "joins": "arrivals"}
    | dict.fromkeys(("removed", "thrown", "takes", *ASIDES), OTHER)
)
MISSED_AGAIN = ("{who} shot again, to no effect", "{who} shot once more, and missed")
SHAKEN = (
    "with {dead} of {men} dead, {side} wavered",
    "{side} had now lost {dead} of {men}, and their nerve was tested",
)


def musters(state: Arena) -> list[str]:
    said = []
    for number, army in enumerate(state.armies):
        men = state.all_of(number)
        riders = sum(man.kit.bearing.horse is not None for man in men)
        leaders = listed([man.name for man in men if man.kit.bearing.leader])
        words = f"{numeral(len(men))} men" if men[1:] else "".join(man.name for man in men)
        if riders and men[1:]:
            words += f" ({'all' if riders == len(men) else numeral(riders)} mounted)"
        words += f" under {leaders}" if leaders and men[1:] else ""
        verb = "held the castle with" if army.castle else "brought"
        said += [sentence(f"{called(army.name)} {verb} {words}")] if men else []
    return said


def phase_of(each: Happening) -> str:
    if each.kind == "shot" and each["occasion"] == AT_CONTACT:
        return MELEE
    return PHASES[each.kind]


def is_told_elsewhere(each: Happening) -> bool:
    """A melee's opening tells how its men came up, and an objective who marched off."""
    if each.kind in ("move", "goes"):
        return each["manner"] in (JOIN, RUN_ON)
    if each.kind == "takes":
        return not each["taken"]
    return each.kind == "removed" and each.data.get("rule") == MARCHED_OFF


def belongs(each: Happening, run: list[Happening]) -> bool:
    phase, own = phase_of(run[0]), phase_of(each)
    if each.kind in ("removed", "thrown"):
        man = each["figure"]
        return any(
            (one.kind in ROLLS and one["target"] == man) or man in one.data.get("figures", ())
            for one in run
        )
    if phase == MOVES and each.kind != "side_moves":
        under_way = each.data.get("occasion") in (PASSING, SPLITTING)
        return own == MOVES or under_way or each.kind in ("mounts", "gate_opens", "takes")
    if own != phase or own == OTHER or each.kind in ("side_moves", "shaken"):
        return False
    if own == SHOTS:
        return bool(each["occasion"] == run[0]["occasion"])
    if own != MELEE:
        return True
    begun = any(one.kind not in ("melee", "above", "ready") for one in run)
    return not (each.kind == "melee" and begun) and any(men_in(each) & men_in(one) for one in run)


class Archery(FieldStory):
    def misses(self, shots: list[Happening]) -> str:
        if shots[0]["occasion"] != SECOND:
            return super().misses(shots)
        return self.pen.say(MISSED_AGAIN, who=self.who(shots))


class BattleStory:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.field = Archery(cast)
        self.runs: list[list[Happening]] = []
        for each in cast.chapter.of(*PHASES):
            if is_told_elsewhere(each):
                continue
            if self.runs and belongs(each, self.runs[-1]):
                self.runs[-1].append(each)
            elif each.kind not in ("ready", "above"):
                self.runs.append([each])

    def told(self) -> list[Passage]:
        passages = [self.passage(at, run) for at, run in enumerate(self.runs)]
        return [*passages, weariness(self.cast)]

    def passage(self, at: int, run: list[Happening]) -> Passage:
        first, phase, cast = run[0], phase_of(run[0]), self.cast
        if first.kind in ASIDES:
            return first
        if phase == MOVES:
            return self.moves(run, self.runs[at + 1 : at + 2])
        if phase == SHOTS:
            return self.shooting(run)
        if phase == MELEE:
            return self.melee(at, run)
        if phase == MORALE:
            return self.morale(run)
        if first.kind in INCIDENTS:
            return incidents(run, cast)
        if first.kind == "takes":
            return self.pickings(run)
        deed = {"joins_melee": "stepped in to join the fighting", "joins": "took the field"}
        words = deed.get(first.kind, "was thrown" if first.kind == "thrown" else "fell")
        return [sentence(f"{cast.named(each['figure'] for each in run)} {words}")]

    def moves(self, run: list[Happening], following: list[list[Happening]]) -> list[str]:
        """A side stood fast only if the record goes on past its moves."""
        cast, said = self.cast, []
        moves = [each for each in run if each.kind in ("move", "goes")]
        sides = grouped(moves, lambda each: cast.men[each["figure"]].side)
        over = following[0][0].kind not in ASIDES if following else cast.chapter.ended
        measured = bool(run[0].places)
        if len(run) == 1 and run[0].kind == "side_moves" and over and measured:
            sides = {run[0]["side"]: []}
        first = any(each is run[0] for each in cast.chapter.of("side_moves")[:1])
        early = [each for each in run if self.came_before_his_move(each)]
        said += incidents(early, cast)
        for side, own in sides.items():
            said += march(side, own, first, cast)
        said += incidents([each for each in run if each not in early], cast)
        return said + self.pickings(run) + self.shooting(run)

    def came_before_his_move(self, each: Happening) -> bool:
        return each.kind == "mounts" and not self.cast.latest(each["figure"], each, "move", "goes")

    def pickings(self, run: list[Happening]) -> list[str]:
        takes = [each for each in run if each.kind == "takes"]
        return [spoils(self.cast.names[e["figure"]], e["taken"], self.cast.pen) for e in takes]

    def shooting(self, run: list[Happening]) -> list[str]:
        """The misses are told together, before the hits."""
        return self.field.shooting(sorted(run, key=lambda each: bool(each.data.get("kills"))))

    def melee(self, at: int, run: list[Happening]) -> list[str]:
        earlier = [each for each in self.runs[:at] if each[0].kind not in ASIDES][-1:]
        taken_up = any(phase_of(each[0]) == MELEE and belongs(run[0], each) for each in earlier)
        cut_short = any(
            later[0].kind in (*ASIDES, "shaken") for later in self.runs[at + 1 : at + 2]
        )
        return Affray(run, self.cast).told(taken_up, cut_short)

    def morale(self, run: list[Happening]) -> list[str]:
        cast, said = self.cast, []
        for each in (each for each in run if each.kind == "shaken"):
            counts = {"dead": numeral(each["dead"]), "men": numeral(each["men"])}
            said.append(cast.pen.say(SHAKEN, side=cast.side(each["side"]), **counts))
        tests = [each for each in run if each.kind == "morale"]
        clauses = []
        for stays, verb in ((True, "stood firm"), (False, "fled the field")):
            if troops := [self.troop(each) for each in tests if each["stays"] == stays]:
                clauses.append(f"{listed(troops)} {verb}")
        return [*said, sentence(", but ".join(clauses))]

    def troop(self, test: Happening) -> str:
        men = test["figures"]
        return (
            f"the {numeral(len(men))} {plural(test['troop'])}" if men[1:] else self.cast.named(men)
        )
