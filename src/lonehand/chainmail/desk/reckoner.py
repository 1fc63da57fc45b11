"""This game's reckoner."""


class ArenaReckoner: ...
