"""What a ruleset offers the odds page."""

from typing import Protocol


class Reckoner(Protocol): ...
