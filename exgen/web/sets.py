"""My sets: the list, and each set's files in every format."""

import io
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response, request, send_file
from werkzeug.exceptions import NotFound

from exgen import api
from exgen.gradebook import feedback
from exgen.sets.formats import FORMATS
from exgen.web.guards import FILE_POLICY
from exgen.web.replies import Reply, go, page, progress, reworded, typed
from exgen.web.state import desk

EACH_STUDENT = "handouts/students"

routes = Blueprint("sets", __name__)


@routes.get("/sets", defaults={"to_mark": False})
@routes.get("/mark", defaults={"to_mark": True})
def listing(to_mark: bool) -> str:
    shelf = desk().shelf
    sets = shelf.sets()
    marked = {one.name for one in sets if (shelf.root / one.name / feedback.FOLDER).is_dir()}
    return page("sets", sets=sets, marked=marked, to_mark=to_mark, root=shelf.root)


@routes.get("/sets/<name>")
def downloads(name: str) -> str:
    folder = desk().shelf.set_folder(name)
    return page(
        "downloads",
        set=desk().shelf.summary(name),
        folder=folder,
        formats=FORMATS,
        files={format: _files_of(format, folder) for format in FORMATS},
        each_student=EACH_STUDENT if (folder / EACH_STUDENT).is_dir() else "",
    )


@routes.post("/sets/<name>/export")
def export(name: str) -> Reply:
    folder, options = desk().shelf.set_folder(name), printing_options()
    with progress() as report:
        paper = typed("paper") or None
        made = api.export(folder, [typed("format")], paper=paper, progress=report, **options)
    desk().notices += map(reworded, made.notes)
    return go("sets.downloads", name=name)


@routes.get("/sets/<name>/files/<path:inner>")
def file(name: str, inner: str) -> Response:
    """One file, or a folder as a zip archive. Only the pages under marks/ open in the browser."""
    shelf = desk().shelf
    shelf.summary(name)
    path = shelf.path(name, inner)
    if path.is_dir():
        shelf.set_folder(name)
        return send_file(_zipped(path), as_attachment=True, download_name=f"{name}-{path.name}.zip")
    if not path.is_file():
        raise NotFound
    opens = inner.startswith("marks/") and path.suffix == ".html"
    response = send_file(path, as_attachment=not opens, download_name=f"{name}-{path.name}")
    response.headers["Content-Security-Policy"] = FILE_POLICY
    return response


def printing_options() -> dict[str, Any]:
    """Those of `make` and `export`, from the form."""
    switches = {name: name in request.form for name in ("two_sided", "separate")}
    return {**switches, "practice_url": typed("practice_url")}


def _files_of(format: str, folder: Path) -> list[str]:
    return [name for name in FORMATS[format].files if (folder / name).is_file()]


def _zipped(folder: Path) -> io.BytesIO:
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
    content.seek(0)
    return content
