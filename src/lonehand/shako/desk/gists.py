"""Lines of the log, cut to what was done and why."""

import re
from collections.abc import Mapping
from typing import Any

from lonehand.core.wording import without_places

ACTIVATION = re.compile(r"(?s)(.*?)(?: \([^()]*\))? rolls [\d ]+, needing .*?: (.*)")
TABLE_READ = re.compile(r" C dice [\d ]+ against C[^.]*\. Cell [^.]*\.")


def gist_of(event: Mapping[str, Any]) -> str:
    """Lone Shako's line loses its step, its dice and the cell that it read."""
    text: str = event["text"]
    line = ACTIVATION.fullmatch(text) if event.get("notes") else None
    return without_places(text) if line is None else f"{line[1]}: {TABLE_READ.sub('', line[2])}"
