"""Lonehand: solo miniature skirmish wargames. Only the names in `__all__` are public."""

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING

from lonehand.core.errors import BadInput

if TYPE_CHECKING:
    from lonehand.game.played import PlayedGame

__all__ = ["BadInput", "__version__", "play"]
__version__ = "0.1.0"


def play(
    scenario: str | PathLike[str],
    *,
    seed: int | None = None,
    players: Mapping[str, str] | None = None,
    options: Mapping[str, object] | None = None,
    house_rules: str | PathLike[str] | None = None,
) -> "PlayedGame":
    """Play a built-in scenario or a scenario file to its end, with bots on all sides.

    `players` maps sides to kinds of bot. `house_rules` is a file or "none", in place of those in
    force. Nothing is saved. Raises BadInput.
    """
    from lonehand.game.played import play_with_bots  # Keeps `import lonehand.core` light.

    choice = None if house_rules is None else str(house_rules)
    return play_with_bots(str(scenario), seed, players or {}, options or {}, choice)
