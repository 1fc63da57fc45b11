"""The field of a real table: each call is one exchange with the player, and no place is known."""
