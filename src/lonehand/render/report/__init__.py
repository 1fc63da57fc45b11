"""The battle report, made from a game's record."""

from lonehand.render.report.forms import as_html, as_markdown, as_zip

__all__ = ["as_html", "as_markdown", "as_zip"]
