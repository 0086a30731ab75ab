"""Paper: scanned answers beside their ink, handwritten names, and the PDFs to hand back."""

from itertools import groupby
from typing import Any

from flask import Blueprint, Response, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from exgen import api
from exgen.web import forms
from exgen.web.replies import Reply, decoded, encoded, fragment, page, progress, typed
from exgen.web.state import state

routes = Blueprint("paper", __name__, url_prefix="/sets/<name>")


@routes.get("/paper/<any(doubts, settled, names):view>")
def check(name: str, view: str) -> ResponseReturnValue:
    workspace = state().workspace
    present = workspace.present_marks(name)
    if not (scanned := [student for student in present.marks or () if student.attempt.pages]):
        return redirect(url_for("mark.overview", name=name))
    answers = [(student, answer) for student in scanned for answer in student.answers]
    # One part at a time, so that the eye knows what to expect.
    order = list(present.key.outline_parts())
    answers.sort(key=lambda pair: order.index(pair[1].part.label))
    settled = [pair for pair in answers if pair[1].ink and pair[1].marks is not None]
    by_part = {label: list(pairs) for label, pairs in groupby(settled, lambda p: p[1].part.label)}
    part = request.args.get("part") or next(iter(by_part), "")
    values: dict[str, Any] = {
        "doubts": [pair for pair in answers if pair[1].doubt],
        "settled": sorted(by_part.get(part, []), key=lambda pair: pair[1].marks or 0),
        "named": [student for student in scanned if student.attempt.name_picture],
    }
    return page(
        "paper",
        set=workspace.summary(name),
        view=view,
        roster=forms.class_field(name).as_left(),
        parts=list(by_part),
        part=part,
        encoded=encoded,
        name_subject=api.name_subject,
        with_ids=api.with_ids,
        **values,
    )


@routes.post("/paper")
def settle(name: str) -> Reply:
    """Save these decisions, and say what came of them. The results are written at the end."""
    folder, edits = state().workspace.set_folder(name), decoded(typed("edits"), list[api.Edit])
    refused = {}
    for edit in edits:
        try:
            api.decide(folder, [edit])
        except api.BadEdit as error:
            refused[encoded(edit.subject)] = error.message
    attempts = {edit.subject.attempt for edit in edits}
    students = [s for s in api.present_marks(folder).marks or () if s.attempt.id in attempts]
    outcomes = {
        encoded(answer.subject.identity): fragment(
            "outcome", answer=answer, refused=refused.get(encoded(answer.subject))
        )
        for student in students
        for answer in student.answers
    }
    return {"outcomes": outcomes}


@routes.post("/paper/names")
def class_list(name: str) -> Reply:
    """Students to choose from. The set keeps only those who are chosen, with their ids."""
    listed = forms.class_field(name).read()
    students = listed.students if listed else []
    return {"html": fragment("listed", students=students, with_ids=api.with_ids)}


@routes.get("/pictures/<path:inner>")
def picture(name: str, inner: str) -> Response:
    path = state().workspace.path(name, inner)
    if not (inner.startswith("scans/") and path.suffix == ".jpg" and path.is_file()):
        raise NotFound
    return send_file(path)


@routes.post("/returned")
def returned(name: str) -> Reply:
    with progress() as report:
        state().notices += api.mark_kept(
            state().workspace.set_folder(name), progress=report, pdf=True
        )
    return {"go": ""}
