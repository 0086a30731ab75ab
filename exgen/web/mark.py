"""Mark: take in answers, settle the review list, and override marks."""

import json
from typing import Literal

import msgspec
from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest, NotFound

from exgen.gradebook.marks import number
from exgen.gradebook.review import Decision, Review, Subject, override
from exgen.web import answers
from exgen.web.replies import FieldError, Reply, beside, go, page, typed
from exgen.web.state import desk
from exgen.web.workspace import Stamp

MOST_TO_REVIEW = 200  # on the page at once

routes = Blueprint("mark", __name__, url_prefix="/sets/<name>")


@routes.get("/mark")
def overview(name: str) -> str:
    folder = desk().shelf.set_folder(name)
    marks, book = answers.current_marks(folder), folder / answers.GRADEBOOK
    return page(
        "mark",
        set=desk().shelf.summary(name),
        files=answers.files(folder),
        typed=folder / answers.TYPED,
        uploads=folder / answers.HANDED_IN,
        book=Stamp.of(book) if book.exists() else None,
        marks=marks,
        answers={a.subject: a for student in marks or () for a in student.answers},
        most=MOST_TO_REVIEW,
        field=_field,
        number=number,
    )


@routes.post("/upload")
def upload(name: str) -> Reply:
    folder = desk().shelf.set_folder(name)
    uploads = list(filter(None, request.files.getlist("responses")))
    if not uploads:
        raise FieldError("responses", "Choose at least one file.")
    with desk().pen, beside("responses"):
        answers.keep(folder, uploads)
        answers.mark(folder)
    return go("mark.overview", name=name)


@routes.post("/mark")
def again(name: str) -> Reply:
    """Mark once more, without the uploaded file to `remove` if one is named."""
    folder = desk().shelf.set_folder(name)
    with desk().pen:
        for path in (folder / answers.HANDED_IN).glob("*"):
            if path.name == typed("remove") and path != folder / answers.TYPED:
                path.unlink()
        answers.mark(folder)
    return go("mark.overview", name=name)


@routes.get("/student")
def student(name: str) -> ResponseReturnValue:
    folder = desk().shelf.set_folder(name)
    if (marks := answers.current_marks(folder)) is None:
        return redirect(url_for("mark.overview", name=name))
    pages = [student.feedback for student in marks]
    if request.args.get("page") not in pages:
        raise NotFound
    place = pages.index(request.args["page"])
    return page(
        "student",
        set=desk().shelf.summary(name),
        student=marks[place],
        following=pages[place + 1 : place + 2],
        items={item.subject: item for item in marks.review + marks.settled},
        undecided=Decision(),
        field=_field,
        number=number,
    )


@routes.post("/decide")
def decide(name: str) -> Reply:
    """The page sends only the fields that were changed, so it undoes nothing decided elsewhere."""
    folder = desk().shelf.set_folder(name)
    changes: dict[Subject, dict[str, str]] = {}
    for field, texts in request.form.lists():
        subject, column = _parsed(field)
        changes.setdefault(subject, {})[column] = texts[-1]
    with desk().pen:
        review = Review(folder)
        for subject, change in changes.items():
            override(folder, subject, *review.decision(subject)._replace(**change))
        answers.mark(folder)
    return {"go": ""}


def _field(subject: Subject, column: str) -> str:
    return json.dumps([subject, column])


def _parsed(field: str) -> tuple[Subject, str]:
    try:
        return msgspec.json.decode(
            field, type=tuple[Subject, Literal["mark", "read_as", "comment"]]
        )
    except msgspec.DecodeError:
        raise BadRequest from None
