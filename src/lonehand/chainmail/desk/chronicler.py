"""Chainmail's part of the battle report."""

from collections import Counter
from collections.abc import Sequence

from lonehand.chainmail.arena import Arena
from lonehand.chainmail.desk import luck
from lonehand.chainmail.desk.chron_battle import BattleStory, musters
from lonehand.chainmail.desk.chron_cast import Cast
from lonehand.chainmail.desk.chron_field import FieldStory
from lonehand.chainmail.desk.chron_incidents import INCIDENTS, incidents, weariness
from lonehand.chainmail.desk.chron_melee import FIGHTING, Melee, men_in, spoils
from lonehand.chainmail.kit_text import write_kit
from lonehand.chainmail.missiles import AT_CONTACT
from lonehand.core.chronicle import (
    ASIDES,
    Chapter,
    Happening,
    Loss,
    Passage,
    Pen,
    Stake,
    Stroke,
    Trial,
    bills_of_sides,
    has_words,
    numeral,
    sentence,
    some,
)
from lonehand.core.wording import a, listed

QUIET = ("no blow was struck", "the turn passed without a blow", "nobody came to blows")
LEAVING = {luck.FLED: "fled", luck.MARCHED_OFF: "marched off"}
MOVING = ("move", "goes", "stands", "joins")
OTHERS = ("ready", "shot", "draws_charge", "removed", "takes", "break_off", "above", "thrown")


class ArenaChronicler:
    ledger = luck.A_MANS
    stakes: tuple[Stake, ...] = ledger.stakes()
    uncounted = "the dice for first move, attacker, hasty shots, chargers drawn, searches and finds"

    def fitted_to(self, state: Arena) -> "ArenaChronicler":
        return BattleChronicler() if state.armies else self

    def story(self, chapter: Chapter, pen: Pen) -> list[Passage]:
        cast = Cast(chapter, pen)
        field = FieldStory(cast)
        if not chapter.turn:
            count = len(field.names)
            muster = f"{numeral(count)} men took the field, each for himself" if count > 1 else ""
            return [[sentence(muster)], *chapter.of(*ASIDES)]
        runs: list[Passage] = []
        parts = episodes(chapter, field.fighting)
        for at, run in enumerate(parts):
            first, names = run[0], field.names
            if first.kind in ASIDES:
                runs.append(first)
            elif first.kind in MOVING:
                runs.append(field.moves(run))
            elif first.kind in FIGHTING:
                cut_short = any(later[0].kind in ASIDES for later in parts[at + 1 : at + 2])
                runs.append(Melee(run, cast).told(takes_up(run, parts[:at]), cut_short))
            elif first.kind == "shot":
                runs.append(field.shooting(run))
            elif first.kind in INCIDENTS:
                runs.append(incidents(run, cast))
            elif first.kind == "takes":
                runs.append([spoils(names[first["figure"]], first["taken"], pen)])
            elif first.kind == "removed":
                by = "" if first["by"] is None else f" to {names[first['by']]}"
                runs.append([sentence(f"{names[first['figure']]} fell{by}")])
            else:
                pair = f"{names[first['figure']]} and {names[first['foe']]}"
                runs.append([sentence(f"{pair} could not harm each other, and broke off")])
        return or_quiet([*runs, weariness(cast)], cast)

    def epilogue(self, state: Arena, losses: Sequence[Loss], pen: Pen) -> str:
        said, names = [], state.names()
        kills = Counter(each.by for each in losses if each.by is not None)
        if state.winner is not None:
            man = state.men[state.winner]
            beaten = listed([names[each.figure] for each in losses if each.by == man.id])
            deeds = f"killed {beaten}" if beaten else "killed nobody"
            said.append(sentence(f"{man.name} ({man.troop.name}) {deeds}"))
            said.append(f"His kit at the end: {write_kit(man.kit)}.")
        most = max(kills.values(), default=0)
        best = [man for man, count in kills.items() if count == most]
        if most > 1 and state.winner not in best:
            who, each = some([names[man] for man in best]), " each" if best[1:] else ""
            said.append(sentence(f"{who} had the most kills, with {numeral(most)}{each}"))
        return " ".join(said)

    def losses(self, chapter: Chapter) -> list[Loss]:
        found = []
        arms: dict[tuple[int, int], str] = {}
        for each in chapter.of(*luck.ROLLS, "removed"):
            if each.kind == "removed":
                man, rule = each["figure"], each.data.get("rule", "")
                how = LEAVING.get(rule) or arms.get((each["by"], man), "killed")
                casualty, fled = rule != luck.MARCHED_OFF, rule == luck.FLED
                found.append(Loss(man, chapter.turn, how, each["by"], casualty, fled=fled))
            elif each.kind == "horse_blow" and luck.killed(each):
                arms[each["figure"], each["target"]] = "trampled"
            elif luck.killed(each):
                thrown = "thrown " if each.data.get("occasion") == AT_CONTACT else ""
                arms[each["figure"], each["target"]] = f"killed with {a(thrown + each['weapon'])}"
        return found

    def strokes(self, happening: Happening) -> list[Stroke]:
        if happening.kind == "melee":
            return [Stroke("fight", happening["attacker"], happening["defender"])]
        if happening.kind == "round":
            return [Stroke("fight", happening["leader"], happening["other"])]
        if happening.kind == "several":
            return [Stroke("fight", foe, happening["figure"]) for foe in happening["foes"]]
        if happening.kind != "shot" or happening["occasion"] == AT_CONTACT:
            return []
        kind = "hit" if happening["kills"] else "shot"
        return [Stroke(kind, happening["figure"], happening["target"])]

    def is_flight(self, move: Happening) -> bool:
        return False

    def trials(self, chapter: Chapter) -> list[Trial]:
        return luck.trials(chapter, self.ledger)


class BattleChronicler(ArenaChronicler):
    ledger = luck.A_SIDES
    stakes = (*ledger.stakes(), luck.STOOD)
    uncounted = "the dice for first move, attacker, hasty shots and searches"

    def story(self, chapter: Chapter, pen: Pen) -> list[Passage]:
        if not chapter.turn:
            return [musters(chapter.after), *chapter.of(*ASIDES)]
        cast = Cast(chapter, pen)
        return or_quiet(BattleStory(cast).told(), cast)

    def epilogue(self, state: Arena, losses: Sequence[Loss], pen: Pen) -> str:
        return bills_of_sides(state, losses, lambda loss: "fled" if loss.fled else "killed")


def or_quiet(passages: list[Passage], cast: Cast) -> list[Passage]:
    quiet = cast.chapter.ended and not has_words(passages)
    return [*passages, [cast.pen.say(QUIET)]] if quiet else passages


def episodes(chapter: Chapter, fighting: set[int]) -> list[list[Happening]]:
    """Each melee, each spell of moving or of shooting, and each thing that belongs to none.

    The steps that a fighter takes between his melees are left out.
    """
    runs: list[list[Happening]] = []
    for each in chapter.of(*MOVING, *FIGHTING, *OTHERS, *INCIDENTS, *ASIDES):
        stepped = each.kind in ("move", "goes") and each["figure"] in fighting
        if stepped and any(run[0].kind in FIGHTING for run in runs):
            continue
        if each.kind == "removed" and each.data.get("rule") == luck.MARCHED_OFF:
            continue
        if runs and belongs(each, runs[-1]):
            runs[-1].append(each)
        elif each.kind not in ("ready", "draws_charge", "above", "thrown"):
            runs.append([each])
    return runs


def takes_up(run: list[Happening], earlier: list[list[Happening]]) -> bool:
    """Is it the rest of a melee that only asides have broken into?"""
    last = [each for each in earlier if each[0].kind not in ASIDES][-1:]
    return any(each[0].kind in FIGHTING and belongs(run[0], each) for each in last)


def belongs(each: Happening, run: list[Happening]) -> bool:
    first = run[0]
    if each.kind in (*MOVING, *ASIDES):
        return each.kind in MOVING and first.kind in MOVING
    if each.kind == "removed":
        return any(luck.killed(one) and one["target"] == each["figure"] for one in run)
    if each.kind in INCIDENTS:
        return first.kind in INCIDENTS
    if first.kind == "shot":
        return each.kind in ("shot", "draws_charge", "thrown")
    if first.kind not in FIGHTING or each.kind in ("melee", "draws_charge"):
        return False
    if each.kind == "shot":
        return bool(each["occasion"] == AT_CONTACT)
    return men_in(each) <= men_in(first)
