"""This game's reckoner."""


class SquadReckoner: ...
