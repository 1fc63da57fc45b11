"""Showing a game's events as they come, each one once."""

from lonehand.cli.screen import Screen, notice
from lonehand.game.entries import EventData
from lonehand.game.session import Game

RECAP = 8
NEWS = ("shot", "blow", "fight", "removed")
NEWS_LINES = 3
RESULTS = ("removed", "halt", "tally", "end")


class Commentary:
    """While `skipping`, only the results are shown.

    An event that is `unfinished` gains more words as its step goes on. A person sees it at once,
    and the rest when it comes; a program that reads JSON gets it only when it is whole.
    """

    def __init__(self, game: Game, screen: Screen, resumed: bool) -> None:
        self._game = game
        self._screen = screen
        self._shown = max(len(game.events()) - RECAP, 0) if resumed and not screen.as_json else 0
        self._unfinished: dict[int, str] = {}
        self._news: list[str] = []
        self.table_changed = True
        self.skipping = False

    def catch_up(self, leaving: bool = False) -> None:
        game, screen = self._game, self._screen
        while game.notices:
            notice(game.notices.pop(0))
        events, humans = game.events(), game.human_sides()
        own = {each.id for each in game.prepared.ruleset.figures(game.view) if each.side in humans}
        self._finish_lines(events)
        for event in events[self._shown :]:
            if event.get("unfinished"):
                if screen.as_json and not leaving:
                    return
                self._unfinished[self._shown] = event["text"]
            if screen.as_json or not self.skipping or event["event"] in RESULTS:
                screen.event(event)
            about = {event.get("figure"), event.get("target"), event.get("by")}
            if event["event"] in NEWS and own & about:
                self._news.append(event["text"])
            self.table_changed = self.table_changed or event["event"] in ("move", "removed")
            self._shown += 1

    def _finish_lines(self, events: list[EventData]) -> None:
        for number, seen in list(self._unfinished.items()):
            event = events[number]
            if rest := event["text"].removeprefix(seen):
                self._screen.event(event | {"text": f"...{rest}"})
            self._unfinished[number] = event["text"]
            if not event.get("unfinished"):
                del self._unfinished[number]

    def take_news(self) -> list[str]:
        """The latest things that the player's own men did or suffered."""
        news, self._news = self._news[-NEWS_LINES:], []
        return news

    def undone(self) -> None:
        events = self._game.events()
        begun = {
            number: each["text"] for number, each in enumerate(events) if each.get("unfinished")
        }
        if self._screen.as_json:
            self._shown = min([self._shown, len(events), *begun])
        else:
            self._shown, self._unfinished = len(events), begun
        self.table_changed = True
        text = "Undone: back to the question before. Dice that Lonehand rolls will fall the same."
        still_stand = {"events": self._shown} if self._screen.as_json else {}
        self._screen.event({"event": "undo", "text": text, **still_stand})
