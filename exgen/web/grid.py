"""The class's answers as a grid, to type into and correct. It is saved as it is typed."""

from flask import Blueprint, request

from exgen import Message, api
from exgen.web.mark import mark_after_saving
from exgen.web.replies import Reply, decoded, encoded, go, page, worded
from exgen.web.state import state

PAGE = 50  # rows
MARK = "mark"  # the name of the button

routes = Blueprint("grid", __name__, url_prefix="/sets/<name>")


@routes.get("/grid")
def form(name: str) -> str:
    parts, rows = api.grid_of_answers(state().workspace.set_folder(name))
    pages = {n + 1: rows[n : n + PAGE] for n in range(0, len(rows), PAGE)}
    start = request.args.get("start", 1, type=int)
    return page(
        "grid",
        set=state().workspace.summary(name),
        parts=parts,
        pages=pages,
        start=start if start in pages else 1,
        encoded=encoded,
    )


@routes.post("/grid")
def save(name: str) -> Reply:
    """Take the cells that were changed. One that is refused does not hold back the others."""
    folder = state().workspace.set_folder(name)
    fields = {decoded(field, api.Cell): field for field in request.form if field != MARK}
    refused: dict[str, Message] = {}
    while fields:
        try:
            api.type_answers(folder, [(cell, request.form[f]) for cell, f in fields.items()])
            break
        except api.BadCell as error:
            refused[fields.pop(error.cell)] = error.message
    if refused:
        field, message = next(iter(refused.items()))
        status = worded(Message("app.cells_refused", count=len(refused)))
        return {"error": worded(message), "field": field, "refused": [*refused], "status": status}
    if MARK in request.form:
        mark_after_saving(folder)
        return go("mark.overview", name=name)
    reply = {"status": worded(Message("app.saved"))}
    # A row's other cells are named after its sheet, so the page must get their new names.
    is_moved = any(isinstance(c, api.HandedInCell) and c.subject.part == "sheet" for c in fields)
    return reply | {"go": ""} if is_moved else reply
