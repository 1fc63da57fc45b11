"""The men of one turn's story: what to call them, and who was mounted or down at each moment."""

from collections.abc import Iterable

from lonehand.chainmail.men import Man
from lonehand.core.chronicle import Chapter, Happening, Pen, called, numeral, some
from lonehand.core.wording import listed

MOST_NAMED = 3


class Cast:
    def __init__(self, chapter: Chapter, pen: Pen) -> None:
        self.chapter = chapter
        self.pen = pen
        self.men: list[Man] = chapter.after.men
        self.names: list[str] = chapter.after.names()
        self.last_place = ""
        self._places = {id(each): at for at, each in enumerate(chapter.happenings)}

    def side(self, number: int) -> str:
        return called(self.chapter.after.sides()[number])

    def named(self, men: Iterable[int]) -> str:
        return some([self.names[man] for man in dict.fromkeys(men)])

    def body(self, men: Iterable[int]) -> str:
        """Several of one side go by their troop types: "the archers and two of the heavy foot"."""
        those = list(dict.fromkeys(men))
        troops: dict[str, list[int]] = {}
        for man in those:
            troops.setdefault(self.men[man].kind.name, []).append(man)
        if len(those) <= MOST_NAMED or len(troops) > MOST_NAMED:
            return self.named(those)
        return listed([self._part_of(troop, own) for troop, own in troops.items()])

    def _part_of(self, troop: str, men: list[int]) -> str:
        if not men[1:]:
            return self.names[men[0]]
        side = self.men[men[0]].side
        fellows = [each for each in self.chapter.before.men_of(side) if each.kind.name == troop]
        share = "" if len(men) >= len(fellows) else f"{numeral(len(men))} of "
        return f"{share}the {plural(troop)}"

    def latest(self, man: int, before: Happening, *kinds: str) -> Happening | None:
        """The last thing of these kinds that he did earlier in the turn."""
        for each in reversed(self.chapter.happenings[: self._places[id(before)]]):
            if each.kind in kinds and each["figure"] == man:
                return each
        return None

    def rides(self, man: int, at: Happening) -> bool:
        change = self.latest(man, at, "thrown", "mounts")
        if change is None:
            return self._as_he_began(man).kit.bearing.horse is not None
        return change.kind == "mounts" and bool(change["on"])

    def is_down(self, man: int, at: Happening) -> bool:
        change = self.latest(man, at, "thrown", "rises")
        if change is None:
            return self._as_he_began(man).kit.bearing.prone
        return change.kind == "thrown" and change["turns"] > 0

    def _as_he_began(self, man: int) -> Man:
        earlier: list[Man] = self.chapter.before.men
        return earlier[man] if man < len(earlier) else self.men[man]


def plural(troop: str) -> str:
    if troop.endswith("man"):
        return troop.removesuffix("man") + "men"
    return troop if troop.endswith(("foot", "horse", "s")) else f"{troop}s"
