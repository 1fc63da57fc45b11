"""Running sums over many games, for the men of each figure, weapon, armor and starting place.

The men of one game share its luck, so a game counts as one observation of each group: its sums are
squared only as it closes. All are whole numbers, and so come out alike in any order.
"""

from typing import Final

from mypy_extensions import i64

from lonehand.core.scorer import Card

UNARMED: Final = ["no weapon"]


class Counts:
    """What some men did."""

    def __init__(self) -> None:
        self.men: i64 = 0
        self.survived: i64 = 0
        self.won: i64 = 0
        self.kills: i64 = 0
        self.never_acted: i64 = 0
        self.never_fought: i64 = 0

    def enter(self, card: Card, winner: int) -> None:
        self.men += 1
        self.kills += card.kills
        if not card.fell:
            self.survived += 1
        if card.side == winner:
            self.won += 1
        if not card.fought:
            self.never_fought += 1
            if not card.acted:
                self.never_acted += 1

    def listed(self) -> list[int]:
        return [self.men, self.survived, self.won, self.kills, self.never_acted, self.never_fought]


class Single(Counts):
    """A figure or a place, which has one man in a game. Only his kills can be more than 1."""

    def __init__(self, x: float = 0.0, y: float = 0.0) -> None:
        super().__init__()
        self.x = x
        self.y = y
        self.kills_squared: i64 = 0

    def enter(self, card: Card, winner: int) -> None:
        super().enter(card, winner)
        self.kills_squared += card.kills * card.kills

    def sums(self) -> list[int]:
        squared = self.listed()
        squared[3] = self.kills_squared
        return in_turn(self.men, self.listed(), squared, self.listed())


class Account(Counts):
    """A weapon or an armor. Its own counts are of the game in hand."""

    def __init__(self) -> None:
        super().__init__()
        self._games = 0
        self._total = Counts()
        self._squared = Counts()
        self._by_men = Counts()

    def close(self) -> None:
        self._games += 1
        self._add_to(self._total, 1)
        self._add_to(self._by_men, self.men)
        squared = self._squared
        squared.men += self.men * self.men
        squared.survived += self.survived * self.survived
        squared.won += self.won * self.won
        squared.kills += self.kills * self.kills
        squared.never_acted += self.never_acted * self.never_acted
        squared.never_fought += self.never_fought * self.never_fought
        self.men = self.survived = self.won = self.kills = self.never_acted = self.never_fought = 0

    def _add_to(self, sums: Counts, times: i64) -> None:
        sums.men += self.men * times
        sums.survived += self.survived * times
        sums.won += self.won * times
        sums.kills += self.kills * times
        sums.never_acted += self.never_acted * times
        sums.never_fought += self.never_fought * times

    def sums(self) -> list[int]:
        return in_turn(
            self._games, self._total.listed(), self._squared.listed(), self._by_men.listed()
        )


def in_turn(games: int, totals: list[int], squared: list[int], by_men: list[int]) -> list[int]:
    """The games; then these three sums of each count, in the order of `Counts.listed`."""
    sums = [games]
    for at, total in enumerate(totals):
        sums += [total, squared[at], by_men[at]]
    return sums


class Scorebook:
    """For one batch of games, whose sums fit in 64 bits."""

    def __init__(self, figures: int) -> None:
        self.figures = [Single() for _ in range(figures)]
        self.weapons: dict[str, Account] = {}
        self.armor: dict[str, Account] = {}
        self.places: dict[tuple[float, float], Single] = {}
        self._last_places: list[Single | None] = [None] * figures

    def enter(self, cards: list[Card], winner: int) -> None:
        opened: list[Account] = []
        for figure, card in enumerate(cards):
            self.figures[figure].enter(card, winner)
            self._place_of(figure, card.x, card.y).enter(card, winner)
            account_of(self.armor, card.outfit.armor, opened).enter(card, winner)
            for weapon in card.outfit.weapons or UNARMED:
                account_of(self.weapons, weapon, opened).enter(card, winner)
        for account in opened:
            account.close()

    def _place_of(self, figure: int, x: float, y: float) -> Single:
        place = self._last_places[figure]
        if place is None or place.x != x or place.y != y:
            place = self._last_places[figure] = self.places.setdefault((x, y), Single(x, y))
        return place


def account_of(accounts: dict[str, Account], name: str, opened: list[Account]) -> Account:
    account = accounts.get(name)
    if account is None:
        account = accounts[name] = Account()
    if not account.men:
        opened.append(account)
    return account
