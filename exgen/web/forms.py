"""Reading the parts of a form that several screens share: the class, and the printing options."""

from typing import Any

from flask import request

from exgen import Message, api
from exgen.web.replies import FieldError, beside, typed, whole_number, worded

SWITCHES = ("two_sided", "separate", "compact", "plain", "answer_slips", "answers_only")


def class_list() -> api.ClassList | None:
    """The students who were pasted or uploaded, if the form is set to a class list."""
    if typed("class") != "list":
        return None
    upload, pasted = request.files.get("roster_file"), typed("roster")
    if upload and pasted:
        raise FieldError("roster", Message("app.pasted_and_file"))
    with beside("roster_file" if upload else "roster"):
        if upload:
            return api.class_list_in(upload.read(), str(upload.filename))
        source = worded(Message("app.class_list"))
        return api.class_list_in(pasted, source) if pasted else None


def whose_sheets() -> dict[str, Any]:
    """The `roster` or the `versions` that `make` and `add` take."""
    if typed("class") != "list":
        return {"versions": whole_number("versions", typed("versions"), 1, api.MAX_VERSIONS)}
    if not (students := class_list()):
        raise FieldError("roster", Message("app.no_names"))
    return {"roster": students}


def printing_options() -> dict[str, Any]:
    """Those that `make` and `export` take."""
    switches = {name: name in request.form for name in SWITCHES}
    return {**switches, "practice_url": typed("practice_url")}


def printing_fields(details: api.SetDetails) -> dict[str, str]:
    """The fields from which `printing_options` would read those that a set remembers."""
    switches = {name: "on" for name in SWITCHES if getattr(details.printing, name)}
    return switches | {"practice_url": details.printing.practice_url}
