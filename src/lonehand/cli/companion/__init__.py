"""The companion for a real table, at the prompt."""
