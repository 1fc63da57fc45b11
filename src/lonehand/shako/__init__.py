"""Napoleonic squads, in the style of Song of Drums and Shakos. Numbers refer to data/shako/rules.toml."""
