"""What a phone needs to find the server again after a restart: the same token and the same port."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lonehand.core.errors import BadInput
from lonehand.files.folders import data_folder
from lonehand.files.text import read_bytes

TOKEN_AND_PORT = re.compile(rb"([\w-]{22}) (\d{1,5})\s*")


@dataclass
class Pairing:
    token: str
    port: int


def token_file() -> Path:
    return data_folder() / "phone-token"


def new_token() -> str:
    return secrets.token_urlsafe(16)


def last_pairing() -> Pairing | None:
    """None if there was none, or its file is damaged."""
    with suppress(BadInput):
        found = TOKEN_AND_PORT.fullmatch(read_bytes(token_file(), 100))
        if found and 0 < int(found[2]) <= 65535:
            return Pairing(found[1].decode(), int(found[2]))
    return None


def keep(pairing: Pairing) -> None:
    """A temporary file is its owner's alone from the start, and it takes the old one's place."""
    path, draft = token_file(), ""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(prefix=f".{path.name}-", dir=path.parent)
        with os.fdopen(handle, "w", encoding="ascii") as file:
            file.write(f"{pairing.token} {pairing.port}\n")
        Path(draft).replace(path)
    except OSError as error:
        if draft:
            Path(draft).unlink()
        raise BadInput(f"cannot be written: {error.strerror}.", source=str(path)) from None
