"""The forms that the server's answers take."""

import json

from fastapi import Response

from lonehand.files.scenarios import Prepared
from lonehand.game.scene import Scene
from lonehand.render.svg_map import picture


def as_json(value: object, status: int = 200) -> Response:
    """Dataclasses become objects. FastAPI's own encoder is too slow for a drag."""
    text = json.dumps(value, default=vars, separators=(",", ":"), allow_nan=False)
    return Response(text, status, media_type="application/json")


def refusal(status: int, kind: str, message: str) -> Response:
    return as_json({"error": kind, "message": message}, status)


def as_picture(prepared: Prepared, scene: Scene) -> Response:
    assert prepared.table is not None
    return Response(picture(prepared.table, scene, names=False), media_type="image/svg+xml")
