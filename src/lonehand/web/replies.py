"""The forms that the server's answers take."""

import json

from fastapi import Response

SVG = "image/svg+xml"


def as_json(value: object, status: int = 200) -> Response:
    """Dataclasses become objects. FastAPI's own encoder is too slow for a drag."""
    text = json.dumps(value, default=vars, separators=(",", ":"), allow_nan=False)
    return Response(text, status, media_type="application/json")
