"""Amending what a part or a problem is worth, and undoing that."""

from typing import Any

from flask import Blueprint
from werkzeug.exceptions import BadRequest

from exgen import ExgenError, api
from exgen.web.replies import Reply, go, page, progress, typed
from exgen.web.state import state

routes = Blueprint("amend", __name__, url_prefix="/sets/<name>")


@routes.get("/amend")
def form(name: str) -> str:
    details = api.show(state().workspace.set_folder(name))
    return page("amend", set=state().workspace.summary(name), details=details)


@routes.post("/amend")
def amend(name: str) -> Reply:
    folder, change = state().workspace.set_folder(name), typed("change")
    if change not in ("drop", "marks", "everyone", "undo"):
        raise BadRequest
    # An undo takes back the part's last step, which an old page may not show.
    if change == "undo" and typed("steps") != str(len(api.load_key(folder).history)):
        raise ExgenError("app.history_changed")
    how: dict[str, Any] = {change: typed("marks") if change == "marks" else True}
    with progress() as report:
        state().notices += api.amend(folder, typed("part"), progress=report, **how).messages
    return go("amend.form", name=name)
