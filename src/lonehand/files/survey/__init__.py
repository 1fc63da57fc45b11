"""What the scenario editor asks: a survey of a draft, what may be drawn, and a random table."""
