"""Lone Shako, the solo opponent for the squad game. L1 to L14 are in data/shako/rules.toml."""
