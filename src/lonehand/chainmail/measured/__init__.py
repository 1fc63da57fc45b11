"""The measured field: the only part of the ruleset that knows coordinates."""
