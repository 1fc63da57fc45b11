"""The story of falls, horses, gates and weariness, in the arena or between sides."""

from lonehand.chainmail.desk.chron_cast import Cast
from lonehand.chainmail.desk.luck import throws
from lonehand.core.chronicle import Happening, grouped, numeral, sentence, times
from lonehand.core.wording import the

INCIDENTS = ("mounts", "rises", "batters", "gate_opens")
UNHORSED = ("{who} unhorsed {him} with his {arm}", "{who}'s {arm} knocked {him} from the saddle")
HORSE_KILLED = (
    "{who}'s {arm} killed {him}'s horse",
    "{who} brought down {him}'s horse with his {arm}",
)
# How he came out of each of those: unhurt, and stunned.
AFTER_UNHORSING = (
    (", but did him no harm", ", though he was up again at once"),
    (", and left him stunned", ", and the fall knocked him senseless"),
)
AFTER_ITS_DEATH = (
    (", but its rider came up unhurt", ", though its rider landed on his feet"),
    (", and its rider lay stunned", ", and the fall left its rider senseless"),
)
BATTERED = ("{who} battered at {gate}", "{who} hacked at {gate}", "{who} set about {gate}")


def fall(thrown: Happening, run: list[Happening], cast: Cast) -> str:
    """`run` holds the blow or shot that threw him."""
    man, pen = thrown["figure"], cast.pen
    him = cast.names[man]
    rolls = [each for each in run if throws(each) and each["target"] == man]
    if not rolls:
        return f"{him} was thrown{', and lay stunned' * bool(thrown['turns'])}"
    phrases, after = (
        (HORSE_KILLED, AFTER_ITS_DEATH) if thrown["horse_killed"] else (UNHORSED, AFTER_UNHORSING)
    )
    said = pen.phrase(phrases, who=cast.names[rolls[0]["figure"]], him=him, arm=rolls[0]["weapon"])
    return said + pen.phrase(after[thrown["turns"] > 0])


def incidents(run: list[Happening], cast: Cast) -> list[str]:
    kinds, said = grouped(run, lambda each: each.kind), []
    if risen := kinds.get("rises"):
        said.append(f"{cast.named(each['figure'] for each in risen)} came round and got up")
    for on, alike in grouped(kinds.get("mounts", []), lambda each: each["on"]).items():
        who = cast.named(each["figure"] for each in alike)
        said.append(f"{who} {'mounted' if on else 'dismounted'}")
    opened = {each["gate"]: each for each in kinds.get("gate_opens", [])}
    for gate, blows in grouped(kinds.get("batters", []), lambda each: each["gate"]).items():
        said.append(battering(blows, opened.pop(gate, None), cast))
    for gate, each in opened.items():
        said.append(
            f"{cast.names[each['figure']]} {'broke down' if each['broken'] else 'opened'} {the(gate)}"
        )
    return list(map(sentence, said))


def battering(blows: list[Happening], opened: Happening | None, cast: Cast) -> str:
    last, who = blows[-1], cast.named(each["figure"] for each in blows)
    said = cast.pen.phrase(BATTERED, who=who, gate=the(last["gate"]))
    hits = sum(each["hit"] for each in blows)
    if opened is not None and who == cast.names[opened["figure"]]:
        return f"{said}, and brought it down"
    if opened is not None:
        return f"{said}, and {cast.names[opened['figure']]}'s blow brought it down"
    if not hits:
        return f"{said}, to no effect"
    more = numeral(last["strength"] - last["hits"])
    return f"{said} and struck home {times(hits)}: {more} more would bring it down"


def weariness(cast: Cast) -> list[str]:
    """It is told as the turn ends, of those who are left."""
    chapter, said = cast.chapter, []
    gone = {each["figure"] for each in chapter.of("removed")}
    for kind, words in (("tires", "had tired"), ("rests", "had rested")):
        if men := [each["figure"] for each in chapter.of(kind) if each["figure"] not in gone]:
            said.append(f"{cast.named(men)} {words}")
    return [sentence(f"by now {', while '.join(said)}")] if said else []
