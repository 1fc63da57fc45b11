"""The routes by which the editor opens, keeps and hands out a scenario."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Response

from lonehand.files import drafts, library
from lonehand.files.text import as_text, read_text
from lonehand.web.bodies import Body, Brought
from lonehand.web.replies import as_json
from lonehand.web.rules_routes import found

router = APIRouter(prefix="/scenarios")


class Drafted(Body):
    scenario: dict[str, Any]
    with_house_rules: bool = False

    def draft(self) -> drafts.Draft:
        return drafts.draft_of(drafts.tidied(self.scenario), None, self.with_house_rules)


class ToKeep(Drafted):
    name: str | None = None
    stamp: str = ""


def own(name: str) -> Path:
    with found():
        return library.own_path(name)


@router.get("/{name}/draft")
async def draft(name: str) -> Response:
    with found():
        path = library.path_of(name)
    return as_json(
        {
            "name": name,
            "own": path.parent == library.own_folder(),
            "stamp": library.stamp_of(path),
            "scenario": drafts.read_draft(read_text(path), path.name, path.parent),
        }
    )


@router.post("")
async def keep(wanted: ToKeep) -> Response:
    draft = wanted.draft()
    if wanted.name is None:
        path = library.unused_path(draft.get("title", ""))
    else:
        path = own(wanted.name)
        if wanted.stamp != library.stamp_of(path):
            raise HTTPException(
                409, "The file has changed since this page opened it. Nothing was saved."
            )
    notices = drafts.keep(draft, path)
    kept = {"name": wanted.name or path.stem, "stamp": library.stamp_of(path), "notices": notices}
    return as_json(kept, 200 if wanted.name else 201)


@router.post("/file")
async def as_a_file(wanted: Drafted) -> Response:
    draft = wanted.draft()
    filename = f"{library.file_stem(draft.get('title', ''))}.toml"
    return as_json({"text": drafts.as_file(draft).decode(), "filename": filename})


@router.post("/read")
async def read(brought: Brought) -> Response:
    text = as_text(brought.content, brought.filename)
    return as_json({"scenario": drafts.read_draft(text, brought.filename, None)})


@router.post("/{name}/removal")
async def remove(name: str) -> Response:
    own(name)
    return as_json({"now": str(library.put_away(name))})
