"""Objectives (O1 to O4). Each is judged at the end of a turn, alike in every ruleset."""

from typing import Final

from lonehand.core.cards import Card, Pick, figure_key
from lonehand.core.dice import Roll
from lonehand.core.events import ObjectiveNews
from lonehand.core.places import AnyOf, Area, Edge, Place
from lonehand.core.referee import Referee
from lonehand.core.sides import Piece, Sides
from lonehand.core.table_questions import TableQuestion
from lonehand.core.wording import counted, listed

NONE: Final = -1
"""No side, or no figure."""
SEARCH: Final = Roll(31, "search", 1, 6)


class Progress:
    """How one objective stands. `lies` is where the find was dropped, once it has been."""

    def __init__(self) -> None:
        self.holder = NONE
        self.count = 0
        self.searched: list[int] = []
        self.found = False
        self.carrier = NONE
        self.lies: tuple[float, float] | None = None

    def clone(self) -> "Progress":
        twin = Progress()
        twin.holder = self.holder
        twin.count = self.count
        twin.searched = list(self.searched)
        twin.found = self.found
        twin.carrier = self.carrier
        twin.lies = self.lies
        return twin


class Verdict:
    """The end of a game. `winner` is a side, or NONE."""

    def __init__(self, winner: int, reason: str, rule: str) -> None:
        self.winner = winner
        self.reason = reason
        self.rule = rule


class TurnEnd:
    """`side` is whose turn it was, or NONE if it was everybody's."""

    def __init__(self, game: Sides, side: int, referee: Referee) -> None:
        self.game = game
        self.side = side
        self.referee = referee
        self.pieces = game.pieces()

    def may_act(self, piece: Piece) -> bool:
        return piece.in_play and piece.free and self.side in (NONE, piece.side)

    def who_is_at(self, place: Place, pieces: list[Piece]) -> list[Piece]:
        """By geometry, or by asking the player."""
        memory = self.game.memory()
        if memory is None or not pieces:
            return [piece for piece in pieces if place.touches(piece)]
        men = Pick("", [figure_key(piece.id, piece.name) for piece in pieces], several=True)
        card = Card("The turn ends", f"Who is at {place.name}?", [place.extent])
        card.picks, card.rule = [men], "O1"
        question = TableQuestion("at objective", pieces[0].id, card, place)
        there = memory.which(f"at {place.name}", [], question, self.referee)
        return [piece for piece in pieces if piece.id in there]

    def doubt_who_is_at(self, name: str) -> None:
        """The place itself has moved."""
        memory = self.game.memory()
        if memory is not None:
            for piece in self.pieces:
                memory.doubt(f"at {name} #{piece.id}")

    def tell(self, objective: "Objective", piece: Piece | None, news: str) -> None:
        if self.referee.listening:
            figure = None if piece is None else piece.id
            self.referee.tell(ObjectiveNews(objective.name, figure, news, rule=objective.rule))


class Objective:
    def __init__(self, name: str, rule: str) -> None:
        self.name = name
        self.rule = rule

    def briefing(self, sides: list[str]) -> str:
        raise NotImplementedError

    def judge(self, progress: Progress, end: TurnEnd) -> Verdict | None:
        raise NotImplementedError

    def places(self, progress: Progress) -> list[Area]:
        """What a map shows of it."""
        return []

    def goals(self, progress: Progress, figure: int, side: int) -> list[Place]:
        """Where this figure would have to go."""
        return [area for area in self.places(progress)]  # noqa: C416 (a list of Place)


class Hold(Objective):
    def __init__(self, area: Area, turns: int) -> None:
        super().__init__(area.name, "O2")
        self.area = area
        self.turns = turns

    def briefing(self, sides: list[str]) -> str:
        return f"Hold {self.name}, with no enemy in it, for {counted(self.turns, 'turn')} running."

    def places(self, progress: Progress) -> list[Area]:
        return [self.area]

    def judge(self, progress: Progress, end: TurnEnd) -> Verdict | None:
        there = end.who_is_at(self.area, [each for each in end.pieces if each.in_play])
        alone = all(each.side == there[0].side for each in there)
        holder = there[0].side if alone and any(each.free for each in there) else NONE
        if holder == NONE and progress.holder != NONE:
            end.tell(self, None, f"Nobody holds {self.name} now.")
        progress.count = 0 if holder == NONE else 1 + progress.count * (holder == progress.holder)
        progress.holder = holder
        if holder == NONE:
            return None
        side = end.game.sides()[holder]
        end.tell(
            self, None, f"Holding {self.name}: {side}, {progress.count} of {self.turns} turns."
        )
        return Verdict(holder, f"held {self.name}", "O2") if progress.count >= self.turns else None


class Search(Objective):
    """`homes` has the edge to which each side must carry the find."""

    def __init__(self, name: str, sites: list[Area], homes: dict[int, Edge], other: Edge) -> None:
        super().__init__(name, "O3")
        self.sites = sites
        self.homes = homes
        self.other = other

    def home(self, side: int) -> Edge:
        return self.homes.get(side, self.other)

    def briefing(self, sides: list[str]) -> str:
        homes = [f"{edge.name} ({sides[side]})" for side, edge in self.homes.items()]
        homes += [self.other.name] if len(homes) < len(sides) else []
        sites = listed([site.name for site in self.sites])
        return f"Search {sites} for {self.name}, and carry the find off {' or '.join(homes)}."

    def places(self, progress: Progress) -> list[Area]:
        if not progress.found:
            return [site for at, site in enumerate(self.sites) if at not in progress.searched]
        if progress.lies is None:
            return []
        x, y = progress.lies
        return [Area(self.name, x, y, self.sites[0].radius, self.sites[0].extent)]

    def goals(self, progress: Progress, figure: int, side: int) -> list[Place]:
        if progress.carrier == figure:
            return [self.home(side)]
        return super().goals(progress, figure, side)

    def judge(self, progress: Progress, end: TurnEnd) -> Verdict | None:
        if progress.carrier != NONE and not end.pieces[progress.carrier].in_play:
            lost = end.pieces[progress.carrier]
            progress.carrier, progress.lies = NONE, (lost.x, lost.y)
            end.doubt_who_is_at(self.name)
            end.tell(self, lost, f"{lost.name} has dropped {self.name}.")
        areas, seekers = self.places(progress), [each for each in end.pieces if end.may_act(each)]
        if len(areas) > 1:  # At a real table, one question mostly does for all.
            seekers = end.who_is_at(AnyOf(areas), seekers)
        for area in areas:
            there = end.who_is_at(area, seekers) if progress.carrier == NONE else []
            if there and progress.found:
                progress.carrier, progress.lies = there[0].id, None
                end.tell(self, there[0], f"{there[0].name} picks up {self.name}.")
            elif there:
                self._search(progress, area, there[0], end)
            seekers = [each for each in seekers if each not in there]
        if progress.carrier == NONE or not end.may_act(end.pieces[progress.carrier]):
            return None
        carrier = end.pieces[progress.carrier]
        if not end.who_is_at(self.home(carrier.side), [carrier]):
            return None
        end.tell(self, carrier, f"{carrier.name} carries {self.name} off the table.")
        return Verdict(carrier.side, f"carried off {self.name}", "O3")

    def _search(self, progress: Progress, site: Area, seeker: Piece, end: TurnEnd) -> None:
        """Where the find lies is settled only now, so that no state holds a secret."""
        left = len(self.sites) - len(progress.searched)
        face = 1 + end.referee.pick(SEARCH, seeker.id, left)
        progress.searched.append(self.sites.index(site))
        progress.found = face == left
        progress.carrier = seeker.id if progress.found else NONE
        dice = f"{face} on a d{left}, needing {left}" if left > 1 else "the last place left"
        result = self.name if progress.found else "nothing"
        end.tell(self, seeker, f"{seeker.name} searches {site.name} ({dice}) and finds {result}.")


class Exit(Objective):
    def __init__(self, side: int, edge: Edge, figures: int) -> None:
        super().__init__(edge.name, "O4")
        self.side = side
        self.edge = edge
        self.figures = figures

    def briefing(self, sides: list[str]) -> str:
        who = "Any side" if self.side == NONE else sides[self.side]
        return f"{who}: get {counted(self.figures, 'figure')} off {self.name}."

    def goals(self, progress: Progress, figure: int, side: int) -> list[Place]:
        return [self.edge] if self.side in (NONE, side) else []

    def judge(self, progress: Progress, end: TurnEnd) -> Verdict | None:
        runners = [each for each in end.pieces if end.may_act(each)]
        runners = [each for each in runners if self.side in (NONE, each.side)]
        for piece in end.who_is_at(self.edge, runners):
            progress.count += 1
            end.tell(
                self,
                piece,
                f"{piece.name} reaches {self.name}: {progress.count} of {self.figures}.",
            )
            if progress.count >= self.figures:
                reason = f"got {counted(self.figures, 'figure')} off {self.name}"
                return Verdict(piece.side, reason, "O4")
            end.game.march_off(piece.id, end.referee)
        return None
