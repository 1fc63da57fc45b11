"""Chainmail's man-to-man rules. A number in a comment is a rule in data/chainmail/rules.toml."""
