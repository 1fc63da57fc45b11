"""The sides of a small battle."""


class Side:
    """One that defends a `castle` never tests morale (8.8), and can open the gates (R27)."""

    def __init__(self, name: str, castle: bool) -> None:
        self.name = name
        self.castle = castle
