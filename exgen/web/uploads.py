"""An uploaded table of responses, as it was read. Each correction is saved, and then marked."""

from pathlib import Path

from flask import Blueprint, request, url_for

from exgen import Message, api
from exgen.web.mark import mark_after_saving
from exgen.web.replies import Reply, decoded, encoded, fragment, page, typed
from exgen.web.state import state
from exgen.web.table_view import RowsShown, TableView, after_action

NAME = "responses"

routes = Blueprint("uploads", __name__, url_prefix="/sets/<name>/table")


@routes.get("")
def show(name: str) -> str:
    source = request.args.get("source", "")
    reading = _reading(state().workspace.set_folder(name))
    address = url_for("uploads.correct", name=name, source=source, tab=reading.tab)
    return page(
        "upload",
        set=state().workspace.summary(name),
        source=source,
        reading=reading,
        shown=_shown(reading, RowsShown()) | {"address": address},
    )


@routes.post("")
def correct(name: str) -> Reply:
    folder, action = state().workspace.set_folder(name), typed("table_action")
    reading, rows = _reading(folder), decoded(typed(f"{NAME}_held") or "{}", RowsShown)
    corrections, rows = after_action(action, _view(reading, rows))
    reply: Reply = {}
    if corrections != reading.corrections or action == "reset":
        api.correct_upload(folder, request.args["source"], reading.tab, corrections)
        reading = _reading(folder)
        if not reading.fault and reading.count is not None:
            reply["next"] = url_for("uploads.mark", name=name)
    return reply | {"html": fragment("table_read", **_shown(reading, rows))}


@routes.post("/mark")
def mark(name: str) -> Reply:
    """So that the gradebook and the totals follow, even if the teacher goes no further."""
    mark_after_saving(state().workspace.set_folder(name))
    return {}


def _reading(folder: Path) -> api.UploadReading:
    return api.read_upload(folder, request.args.get("source", ""), request.args.get("tab", 0, int))


def _view(reading: api.UploadReading, rows: RowsShown) -> TableView:
    view = TableView(reading.roles, reading.corrections, rows, reading.content, reading.table)
    if reading.fault:
        view.refuse(reading.fault)
    elif reading.count is None:
        view.fault = Message("app.no_part_columns")
    else:
        view.count = Message("tables.responses", count=reading.count)
    return view


def _shown(reading: api.UploadReading, rows: RowsShown) -> Reply:
    return {"name": NAME, "held": None, "record": encoded(rows), "view": _view(reading, rows)}
