"""Typing answers from paper into a grid, which is saved as it is typed."""

import re
from pathlib import Path

from flask import Blueprint, request
from werkzeug.exceptions import BadRequest

from exgen.api.making import MAX_VERSIONS
from exgen.files import write_bytes
from exgen.responses import blank_grid as grid
from exgen.sets.formats import Options
from exgen.sets.key_file import load_key
from exgen.tables.spreadsheets import as_xlsx, clean, read_rows, tabs_in
from exgen.web import answers
from exgen.web.replies import Reply, go, page
from exgen.web.state import desk

PAGE = 50  # rows
SPARE = 5  # empty rows, for students who share a sheet
CELL = re.compile(r"([0-9]{1,5}):([0-9]{1,4})")

routes = Blueprint("grid", __name__, url_prefix="/sets/<name>")


@routes.get("/grid")
def form(name: str) -> str:
    folder = desk().shelf.set_folder(name)
    key = load_key(folder)
    rows = _rows(folder)
    if not key.sheets[0].student:
        rows += [[""] * len(rows[0])] * SPARE
    starts = range(1, len(rows), PAGE)
    start = request.args.get("start", 1, type=int)
    return page(
        "grid",
        set=desk().shelf.summary(name),
        headings=rows[0],
        parts={part.label: part for part in key.sheets[0].parts},
        rows=list(enumerate(rows))[start:][:PAGE],
        start=start,
        pages={first: min(first + PAGE, len(rows)) - 1 for first in starts},
    )


@routes.post("/grid")
def save(name: str) -> Reply:
    """Take the cells that were changed, each named `row:column`."""
    folder = desk().shelf.set_folder(name)
    cells = {found: text for f, text in request.form.items() if (found := CELL.fullmatch(f))}
    with desk().pen:
        rows = _rows(folder)
        for found, text in cells.items():
            row, column = map(int, found.groups())
            if not (0 < row <= MAX_VERSIONS and column < len(rows[0])):
                raise BadRequest
            rows += [[""] * len(rows[0]) for _ in range(row + 1 - len(rows))]
            rows[row][column] = clean(text)
        if cells:
            write_bytes(folder / answers.TYPED, as_xlsx(rows, "Responses", min_width=20))
        if "mark" not in request.form:
            return {"status": "Saved"}
        answers.mark(folder)
    return go("mark.overview", name=name)


def _rows(folder: Path) -> list[list[str]]:
    """The headings and then every row, with empty ones kept in their places."""
    saved = folder / answers.TYPED
    if not (found := read_rows(saved) if saved.exists() else []):
        blank = grid.render(load_key(folder), Options()).files["responses.xlsx"]
        found = tabs_in(blank, "The grid")[0]
    rows = [[""] * len(found[0].cells) for _ in range(found[0].line, found[-1].line + 1)]
    for row in found:
        rows[row.line - found[0].line] = row.cells
    return rows
