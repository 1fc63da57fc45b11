"""The story of moves on a real table, of which the record holds only the manner."""

from lonehand.core.chronicle import Happening, Pen, grouped, sentence, some
from lonehand.core.wording import listed
from lonehand.shako.battle import Battle
from lonehand.shako.desk.chron_moves import GOING
from lonehand.shako.events import Reported, Went

WORDS: dict[str, tuple[str, ...]] = {
    Went.ON: GOING["on"],
    Went.UP: ("closed up", "drew nearer the others"),
    Went.BACK: GOING["back"],
    Went.TO_COVER: GOING["cover"],
    Went.INTO_RANK: GOING["ranks"],
    Reported.FELL: ("went down",),
    Reported.STOOD_UP: ("got up again",),
    Reported.PARTED: ("got clear of the fight",),
}


def seen_on_the_table(run: list[Happening], battle: Battle, pen: Pen) -> str:
    """Men who did alike share a clause. Of a man's moves, only the last is told."""

    def names(men: list[int]) -> list[str]:
        return [battle.men[man].name for man in dict.fromkeys(men)]

    told = {(each["figure"], each.kind == "went" or id(each)): each for each in run}
    clauses = []
    for kind, own in grouped(list(told.values()), what).items():
        who = some(names([man for each in own for man in each.data.get("men", [each["figure"]])]))
        foes = listed(names(own[0]["foes"]))
        clauses.append(f"{who} {f'closed with {foes}' if foes else pen.phrase(WORDS[kind])}")
    return sentence("; ".join(clauses))


def what(each: Happening) -> str:
    return str(each["foes"] or each["manner" if each.kind == "went" else "what"])
