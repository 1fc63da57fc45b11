"""A simulation's results: as a page to print, and as the part of the Simulate page that shows them."""

from lonehand.render.simulation.page import as_html, grounds, results, styles

__all__ = ["as_html", "grounds", "results", "styles"]
