"""A player's changes to a game's tables and options."""
