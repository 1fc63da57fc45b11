"""The field of a table on screen. Nothing else in the ruleset knows a coordinate."""
