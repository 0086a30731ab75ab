"""Mark: take in answers, settle the review list, and override marks."""

from pathlib import Path
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from exgen import ExgenError, Message, api
from exgen.web import review
from exgen.web.replies import FieldError, Reply, beside, encoded, go, page, progress, typed
from exgen.web.sets import naming_downloads
from exgen.web.state import state
from exgen.web.workspace import Stamp

routes = Blueprint("mark", __name__, url_prefix="/sets/<name>")


@routes.get("/mark")
def overview(name: str) -> str:
    folder = state().workspace.set_folder(name)
    try:
        present, fault = state().workspace.present_marks(name), None
    except ExgenError as error:  # the file at fault must still be listed, to be removed
        present, fault = None, error.message
    files = present.files if present else api.kept_files(folder)
    kept = [file.source for file in files if file.kind != "elsewhere"]
    return _page(
        "mark",
        name,
        present=present,
        fault=fault,
        files=files,
        rules=api.ATTEMPT_RULES,
        naming_downloads=naming_downloads,
        stamps={source: Stamp.of(folder / source) for source in kept},
    )


@routes.post("/upload")
def upload(name: str) -> Reply:
    folder = state().workspace.set_folder(name)
    uploads = list(filter(None, request.files.getlist("responses")))
    if not uploads:
        raise FieldError("responses", Message("app.no_files"))
    with beside("responses"):
        kept = api.upload(folder, [(str(upload.filename), upload.read()) for upload in uploads])
    tables = (f.source for f in api.kept_files(folder) if f.is_table and f.source in kept)
    readings = {source: api.read_upload(folder, source) for source in tables}
    for source, reading in readings.items():
        if reading.fault or reading.count is None:
            return go("uploads.show", name=name, source=source)
    mark_after_saving(folder)
    for source, reading in readings.items():  # a row that went unmarked is seen before the marks
        if reading.table and reading.table.passed_over:
            return go("uploads.show", name=name, source=source)
    return go("mark.overview", name=name)


@routes.post("/mark")
def again(name: str) -> Reply:
    """Mark once more, without the file to `remove`, or by the rule for an `attempt`, if given."""
    folder = state().workspace.set_folder(name)
    with progress() as report:
        state().notices += api.mark_kept(folder, typed("remove"), report, typed("attempt"))
    return go("mark.overview", name=name)


@routes.get("/student")
def student(name: str) -> ResponseReturnValue:
    present = state().workspace.present_marks(name)
    marks, wanted = present.marks, request.args.get("attempt")
    attempts = [student.attempt.id for student in marks or ()]
    if not marks or wanted not in attempts:  # as when the teacher has just left it out
        return redirect(url_for("mark.overview", name=name))
    place = attempts.index(wanted)
    listed = marks.review + marks.settled + marks.by_rule
    items = [item for item in listed if item.subject.attempt == wanted]
    return _page(
        "student",
        name,
        student=marks[place],
        following=attempts[place + 1 : place + 2],
        is_written=present.is_written,
        items=[item for item in items if not item.answer],
    )


@routes.post("/decide")
def decide(name: str) -> Reply:
    """The page sends only the fields that were changed, so it undoes nothing decided elsewhere."""
    folder, edits = state().workspace.set_folder(name), review.posted_edits()
    try:
        api.decide(folder, edits)
    except api.BadEdit as error:
        raise FieldError(edits[error.edit], error.message) from None
    mark_after_saving(folder)
    return {"go": ""}


def mark_after_saving(folder: Path) -> None:
    """Write the results. If that fails, the next page says so, and that nothing was lost."""
    try:
        with progress() as report:
            told = api.mark_kept(folder, progress=report)
    except ExgenError as error:
        told = [Message("app.saved_but_not_marked", reason=error.message)]
    state().notices += [message for message in told if message not in state().notices]


def _page(layout: str, name: str, **values: Any) -> str:
    summary = state().workspace.summary(name)
    return page(layout, set=summary, review=review, encoded=encoded, **values)
