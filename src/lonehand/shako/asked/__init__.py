"""The field of a real table: what the player is asked, and what is remembered of his answers."""
