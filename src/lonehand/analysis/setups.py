"""What is simulated: a scenario under its rules, with a bot on each side."""

from dataclasses import dataclass

from lonehand.files import scenarios

AS_WRITTEN = "as written"


@dataclass(frozen=True)
class Setup:
    """`players` maps a side, or "all", to a kind of bot. Other sides get the game's own bot."""

    label: str
    prepared: scenarios.Prepared
    players: dict[str, str]
