"""A player's notes and photos, which a save keeps for the report."""

import base64
import binascii

from lonehand.core.errors import BadInput
from lonehand.game.entries import Memo

LONGEST_NOTE = 2000
LARGEST_PHOTO = 2_000_000
JPEG = b"\xff\xd8\xff"


def memo_of(turn: int, note: str, photo: str) -> Memo:
    memo = Memo(turn, note.strip(), photo)
    check_memo(memo)
    return memo


def check_memo(memo: Memo) -> None:
    if not memo.note and not memo.photo:
        raise BadInput("a note needs some words or a photo.")
    if len(memo.note) > LONGEST_NOTE:
        raise BadInput(f"a note holds {LONGEST_NOTE:,} characters at most.")
    if memo.photo:
        jpeg_of(memo.photo)


def jpeg_of(photo: str) -> bytes:
    try:
        content = base64.b64decode(photo, validate=True)
    except (binascii.Error, ValueError):
        content = b""
    if not content.startswith(JPEG):
        raise BadInput("a photo must be a JPEG, in base64.")
    if len(content) > LARGEST_PHOTO:
        raise BadInput(f"a photo holds {LARGEST_PHOTO:,} bytes at most.")
    return content
