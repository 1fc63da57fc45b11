"""This game's chronicler."""


class ArenaChronicler: ...
