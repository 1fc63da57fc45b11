"""This game's umpire."""


class SquadUmpire: ...
