"""This game's chronicler."""


class SquadChronicler: ...
