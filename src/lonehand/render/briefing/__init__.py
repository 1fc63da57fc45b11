"""A scenario to print: a measured map, and a briefing for each side."""

from lonehand.render.briefing.page import as_html

__all__ = ["as_html"]
