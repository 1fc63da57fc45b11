"""The story of a shock: what brought on the morale tests, and who stood or ran."""

from lonehand.core.chronicle import Happening, Pen, called, numeral, sentence, some
from lonehand.core.wording import listed
from lonehand.shako.battle import Battle
from lonehand.shako.desk.luck import OUT
from lonehand.shako.losses import FEAR, FLAG_LOST, FRIEND_KILLED, HALF_STRENGTH, LEADER_LOST
from lonehand.shako.melee import FREE_HACK
from lonehand.shako.soldiers import CAUGHT, FLED

CAUSES = {
    FRIEND_KILLED: "the sight of {man}'s death",
    LEADER_LOST: "the loss of their leader",
    FLAG_LOST: "the loss of their flag",
    HALF_STRENGTH: "the loss of half their number",
    FEAR: "the approach of a fearsome enemy",
}
SHAKEN = ("{cause} shook {side}", "{side} wavered at {cause}", "{cause} told on {side}")
BROKEN = ("{cause} was too much for {side}", "{side} came apart at {cause}")
UNSHAKEN = ("{who} stood firm at {cause}", "{who} did not flinch at {cause}")
RAN, OFF, STOOD = "ran", "off", "stood"
OUTCOMES = {
    FLED: ("{who} broke and fled", "{who} fled for good", "{who} quit the field"),
    OFF: ("{who} ran clean off the table", "{who} ran right off the field"),
    CAUGHT: ("{who} could not get away and {was} lost",),
    RAN: ("{who} ran back", "{who} gave ground", "{who} scurried back"),
    STOOD: ("{who} stood firm", "{who} held steady"),
}


def shock(run: list[Happening], battle: Battle, pen: Pen) -> list[str]:
    """`run` is the shocks that one man's loss brought, and all that came of them."""
    shocks = [each for each in run if each.kind == "shock"]
    man, side = battle.men[shocks[0]["figure"]].name, called(shocks[0]["side"])
    cause = listed([CAUSES[each["cause"]].format(man=man) for each in shocks])
    cause = (
        cause.replace(" and the loss of ", " and of ") if cause.count("the loss of") > 1 else cause
    )
    fates = fates_of(run)
    names = {
        fate: [battle.men[man].name for man in fates if fates[man] == fate]
        for fate in (*OUTCOMES, *OUT)
    }
    if not fates:
        return [sentence(f"{cause} put {side} to the test")]
    if len(names[STOOD]) == len(fates):
        who = f"all {numeral(len(fates))} of {side}" if len(fates) > 3 else listed(names[STOOD])
        return [pen.say(UNSHAKEN, who=who, cause=cause)]
    clauses = [
        pen.phrase(words, who=some(names[fate]), was="were" if names[fate][1:] else "was")
        for fate, words in OUTCOMES.items()
        if names[fate]
    ]
    clauses += [
        f"{battle.men[each['figure']].name} was {each['fate']} by {battle.men[each['by']].name} as he turned to run"
        for each in run
        if each.kind == "removed" and each["fate"] in OUT
    ]
    lost = len(fates) - len(names[STOOD]) - len(names[RAN])
    opening = pen.phrase(
        BROKEN if lost > 1 and 2 * lost >= len(fates) else SHAKEN, cause=cause, side=side
    )
    return [sentence(f"{opening}: {'; '.join(clauses)}")]


def fates_of(run: list[Happening]) -> dict[int, str]:
    """The worst that befell each man who was tested."""
    fates: dict[int, str] = {}
    for each in run:
        if each.kind == "morale" and fates.get(each["figure"], STOOD) == STOOD:
            fates[each["figure"]] = RAN if each["failures"] else STOOD
        elif each.kind == "removed":
            ran_off = each["fate"] == FLED and each["rule"] == "10.3"
            fates[each["figure"]] = OFF if ran_off else each["fate"]
    return fates


def comes_of(each: Happening, run: list[Happening]) -> bool:
    """Is this still part of the tests that `run` began?"""
    if each.kind == "shock":
        return all(each[key] == run[0][key] for key in ("figure", "side"))
    running = [test["figure"] for test in run if test.kind == "morale" and test["failures"]]
    if each.kind == "fight":
        return each["manner"] == FREE_HACK and each["target"] in running[-1:]
    if each.kind == "removed" and each["fate"] in OUT and each["by"] is None:
        return False  # The player has told of it, at a real table.
    if each.kind in ("removed", "report"):
        return each["figure"] in running[-1:]
    if each.kind == "move":
        return bool(each["manner"] == "flees")
    return each.kind in ("morale", "reason", "takes_over")
