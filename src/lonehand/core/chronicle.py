"""What a ruleset offers the battle report."""

from typing import Protocol


class Chronicler(Protocol): ...
