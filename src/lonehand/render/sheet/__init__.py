"""The printed sheet, for a table with no screen. Every rule and number comes from the data files."""

from lonehand.render.sheet.page import as_html
from lonehand.render.sheet.subjects import of_game, of_ruleset, of_scenario

__all__ = ["as_html", "of_game", "of_ruleset", "of_scenario"]
