"""The photo under the editor's table. It is kept beside the scenario, which never needs it."""

import base64

from fastapi import APIRouter, Response

from lonehand.files import library
from lonehand.files.folders import delete, write_whole
from lonehand.files.text import read_bytes
from lonehand.game.memos import LARGEST_PHOTO, jpeg_of
from lonehand.web.bodies import Body
from lonehand.web.replies import as_json
from lonehand.web.rules_routes import found

router = APIRouter(prefix="/scenarios/{name}/photo")


class Photo(Body):
    photo: str


@router.get("")
async def photo(name: str) -> Response:
    with found():
        own = library.path_of(name).parent == library.own_folder()
    content = b""
    if own and (path := library.photo_of(name)).is_file() and not path.is_symlink():
        content = read_bytes(path, LARGEST_PHOTO)
    return as_json({"photo": base64.b64encode(content).decode()})


@router.post("")
async def keep_photo(name: str, sent: Photo) -> Response:
    with found():
        path = library.photo_of(name)
    if sent.photo:
        write_whole(path, jpeg_of(sent.photo))
    elif path.is_file():
        delete(path)
    return as_json({})
