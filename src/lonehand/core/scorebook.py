"""Running sums over many games, for the men of each figure, weapon, armor and starting place.

The men of one game share its luck, so a game counts as one observation of each group: its sums are
squared only as it closes. All are whole numbers, and so come out alike in any order.
"""

from typing import Final

from lonehand.core.scorer import Card

UNARMED: Final = ["no weapon"]


class Measure:
    """`now` is of the game in hand."""

    def __init__(self) -> None:
        self.now = 0
        self.total = 0
        self.squared = 0
        self.by_men = 0

    def close(self, men: int) -> None:
        self.total += self.now
        self.squared += self.now * self.now
        self.by_men += self.now * men
        self.now = 0


class Account:
    def __init__(self) -> None:
        self.games = 0
        self.men = Measure()
        self.survived = Measure()
        self.won = Measure()
        self.kills = Measure()
        self.never_acted = Measure()
        self.never_fought = Measure()

    def enter(self, card: Card, winner: int) -> None:
        self.men.now += 1
        self.kills.now += card.kills
        if not card.fell:
            self.survived.now += 1
        if card.side == winner:
            self.won.now += 1
        if not card.fought:
            self.never_fought.now += 1
            if not card.acted:
                self.never_acted.now += 1

    def close(self) -> None:
        men = self.men.now
        self.games += 1
        self.men.close(men)
        self.survived.close(men)
        self.won.close(men)
        self.kills.close(men)
        self.never_acted.close(men)
        self.never_fought.close(men)

    def sums(self) -> list[int]:
        """The games; then three sums for the men, and for each measure in the order above."""
        sums = [self.games]
        measures = [self.survived, self.won, self.kills, self.never_acted, self.never_fought]
        for each in [self.men, *measures]:
            sums += [each.total, each.squared, each.by_men]
        return sums


class Scorebook:
    def __init__(self, figures: int) -> None:
        self.figures = [Account() for _ in range(figures)]
        self.weapons: dict[str, Account] = {}
        self.armor: dict[str, Account] = {}
        self.places: dict[tuple[float, float], Account] = {}
        self._open: list[Account] = []

    def enter(self, cards: list[Card], winner: int) -> None:
        for figure, card in enumerate(cards):
            self._enter(self.figures[figure], card, winner)
            self._enter(account_of(self.armor, card.outfit.armor), card, winner)
            self._enter(self._account_at(card.x, card.y), card, winner)
            for weapon in card.outfit.weapons or UNARMED:
                self._enter(account_of(self.weapons, weapon), card, winner)
        for account in self._open:
            account.close()
        self._open = []

    def _enter(self, account: Account, card: Card, winner: int) -> None:
        if not account.men.now:
            self._open.append(account)
        account.enter(card, winner)

    def _account_at(self, x: float, y: float) -> Account:
        account = self.places.get((x, y))
        if account is None:
            account = self.places[x, y] = Account()
        return account


def account_of(accounts: dict[str, Account], name: str) -> Account:
    account = accounts.get(name)
    if account is None:
        account = accounts[name] = Account()
    return account
