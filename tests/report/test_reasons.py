"""A bot's reasons are told in the log, and leave the report's story as it was."""

from lonehand import catalog
from lonehand.core.questions import Player
from lonehand.files.scenarios import load
from lonehand.game.replay import check

from support.arenas import bots_play, of
from support.reports import story

KIND = "tactician-quick-bold"


class Talker(Player):
    def decide(self, question, luck):
        question.reason = "Forward."
        return question.boldest()


def test_a_squad_s_reasons_name_whom_they_are_of_and_change_no_story(monkeypatch):
    prepared = load("dragoon-at-the-wood", {})
    silent = bots_play(prepared, "rush")
    bots = catalog.bots(prepared.ruleset) | {KIND: Talker(KIND)}
    monkeypatch.setattr(catalog, "bots", lambda _: bots)
    game = bots_play(prepared, KIND)
    figures, reasons = prepared.ruleset.figures(game.view), of(game.events(), "reason")
    assert {each["question"] for each in reasons} >= {"who acts", "dice", "action"}
    for each in reasons:
        man = figures[each["figure"]]
        who = man.side if each["question"] in ("who acts", "group dice") else man.name
        assert (each["text"], each["player"]) == (f"{who} (tactician): Forward.", KIND)
    assert story(game) == story(silent)
    check(game.record)
