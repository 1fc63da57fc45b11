"""The table's art, as SVG markup for the page, the scenario cards and the report."""
