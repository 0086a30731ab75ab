"""The Flask app: its screens, its guards, and what becomes of an error."""

import mimetypes
from pathlib import Path

from flask import Flask, Response, jsonify, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from exgen.documents.layouts import BUILT_IN
from exgen.errors import ExgenError
from exgen.web import grid, guards, make, mark, sets, solve, write
from exgen.web.replies import complaint, page
from exgen.web.state import Desk, desk
from exgen.web.workspace import Shelf

EXPLANATIONS = {
    404: "There is nothing at this address. It may have been moved or renamed.",
    413: "That is too much to send at once.",
    500: "exgen met a fault of its own. The window where you started it has the details.",
}


def create_app(folder: Path) -> Flask:
    # Windows' registry may call a script plain text, and then no browser will run it.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__, static_folder=BUILT_IN / "web" / "static", static_url_path="/static")
    app.config.update(MAX_FORM_MEMORY_SIZE=5_000_000, MAX_FORM_PARTS=5000)
    app.extensions["desk"] = Desk(Shelf(folder))
    app.before_request(guards.refuse_strangers)
    app.after_request(guards.protect)
    for screen in (make, sets, mark, grid, solve, write):
        app.register_blueprint(screen.routes)
    app.get("/base.css")(shared_style)
    app.get("/progress/<ticket>")(progress_so_far)
    for kind in (ExgenError, OSError, HTTPException):
        app.register_error_handler(kind, explain)
    return app


def shared_style() -> Response:
    return send_file(BUILT_IN / "documents" / "base.css")


def progress_so_far(ticket: str) -> Response:
    return jsonify(desk().progress.get(ticket))


def explain(error: Exception) -> ResponseReturnValue:
    status = 422
    if isinstance(error, HTTPException):
        status = error.code or 500
        error = ExgenError(EXPLANATIONS.get(status, "exgen did not understand that request."))
    elif isinstance(error, OSError):
        error = ExgenError(f"{error.filename or 'A file'}: {error.strerror}.")
    if request.method == "POST":
        return complaint(error), status
    return page("error", message=str(error)), status
