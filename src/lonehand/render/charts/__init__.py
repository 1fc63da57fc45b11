"""A simulation's charts, in SVG, for the page and the report alike."""
