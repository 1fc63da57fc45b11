"""The companion: a game on a real table, as the phone and the terminal both show it."""
