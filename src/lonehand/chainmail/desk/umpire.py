"""This game's umpire."""


class ArenaUmpire: ...
