"""Games to report on, and ways to read a report."""

from functools import cache
from html.parser import HTMLParser

from lonehand.files.scenarios import load
from lonehand.render.report.contents import Report

from support.arenas import bots_play

ODD = '<img src=x onerror=alert(1)> & "*_|[{0}'


@cache
def finished(scenario, seed):
    prepared = load(scenario, {})
    return bots_play(prepared, prepared.ruleset.default_bot, seed)


def story(game, turn=None):
    sections = Report(game.record).sections
    return " ".join(text for each in sections if turn in (None, each.turn) for text in each.story)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data
