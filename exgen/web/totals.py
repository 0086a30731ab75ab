"""Totals: one row for each student, across the sets that the teacher chooses."""

import io
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, request, send_file, url_for

from exgen import ExgenError, Message, api
from exgen.web.replies import Reply, complaint, fragment, page, typed
from exgen.web.state import state

RESIT = "resit:"  # and the name of a set; the field holds the name of its test

routes = Blueprint("totals", __name__, url_prefix="/totals")


@routes.get("")
def form() -> str:
    workspace = state().workspace
    sets = [one for one in workspace.sets() if not one.fault]
    sets.sort(key=lambda one: one.name)
    marked = [one for one in sets if api.has_results(workspace.root / one.name)]
    unmarked = [one for one in sets if one not in marked]
    return page("totals", sets=marked, unmarked=unmarked, chosen=request.args)


@routes.post("")
def table() -> Reply:
    """The choices go in the page's address, so that it can be reloaded or bookmarked."""
    folders, resits = _folders(), _resits()
    choices: dict[str, Any] = {RESIT + resit: test for resit, test in resits.items()}
    reply: Reply = {"address": url_for("totals.form", set=list(folders), **choices)}
    try:
        found = _totals() if folders else None
        used = folders | {test: state().workspace.set_folder(test) for test in resits.values()}
        stale = [name for name in used if not api.present_marks(used[name]).is_written]
    except ExgenError as error:
        return reply | complaint(error) | {"html": fragment("totals_table", totals=None)}
    notes = [Message("app.mark_again", set=name) for name in stale]
    return reply | {"html": fragment("totals_table", totals=found, notes=notes)}


@routes.post("/file")
def file() -> Response:
    content = io.BytesIO(api.totals_file(_totals(), typed("suffix")))
    return send_file(content, as_attachment=True, download_name=f"totals{typed('suffix')}")


def _folders() -> dict[str, Path]:
    return {name: state().workspace.set_folder(name) for name in request.form.getlist("set")}


def _resits() -> dict[str, str]:
    tests = {name: request.form.get(RESIT + name) for name in request.form.getlist("set")}
    return {resit: test for resit, test in tests.items() if test}


def _totals() -> api.Totals:
    folder = state().workspace.set_folder
    resits = [(folder(resit), folder(test)) for resit, test in _resits().items()]
    return api.totals(*_folders().values(), resits=resits)
