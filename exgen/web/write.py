"""Write: edit a template beside its preview and its lint messages."""

import hashlib
import secrets
from pathlib import Path
from random import Random

from flask import Blueprint, request, url_for
from werkzeug.exceptions import NotFound

from exgen.bank.generating.problems import draw
from exgen.bank.loading import catalog
from exgen.bank.loading.picks import Pick
from exgen.bank.loading.shared import notation_called
from exgen.bank.loading.template import Template
from exgen.bank.loading.yaml_text import MAX_MEGABYTES
from exgen.errors import ExgenError
from exgen.files import read_bytes, write_bytes
from exgen.linting.lint import LintReport, lint_template
from exgen.messages import Message, Place
from exgen.web import bank
from exgen.web.replies import FieldError, Reply, fragment, go, page, reworded, typed
from exgen.web.state import desk
from exgen.web.workspace import file_name

DRAWS = 30  # fewer than `exgen lint` makes, since this runs at each pause in typing
FILE = "template.yaml"  # what messages call the text in the editor

routes = Blueprint("write", __name__, url_prefix="/write")


@routes.get("")
def listing() -> str:
    return page("templates", topics=bank.by_topic())


@routes.get("/<path:id>")
def editor(id: str) -> str:
    """The teacher's own template, or an unsaved copy of a built-in one."""
    if not (offer := bank.offers().get(id)):
        raise NotFound
    if isinstance(offer.source, Path):
        content = read_bytes(offer.source, MAX_MEGABYTES)
        name, version = offer.source.stem, _version(offer.source)
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise ExgenError(f"{offer.source} is not plain text. Save it as UTF-8.") from None
    else:
        name, version, text = f"my-{id}", "", catalog.source_of(id)
    return page("write", name=name, version=version, text=text)


@routes.post("/preview")
def preview() -> Reply:
    """An example at once. The slower lint follows."""
    seed = secrets.token_hex(8) if "redraw" in request.form else typed("seed")
    try:
        problem = draw(Pick(_template()), Random(seed), notation_called("chapter"))
        html = fragment("trial", problem=problem, question=bank.as_asked(problem))
    except ExgenError as error:
        return _messages(LintReport("", [error.message]))
    return {"html": html, "values": {"seed": seed}, "next": url_for("write.lint")}


@routes.post("/lint")
def lint() -> Reply:
    return _messages(_report())


@routes.post("/save")
def save() -> Reply:
    """Work in progress may be saved. A file is replaced only by an edit of what it now holds."""
    shelf = desk().shelf
    name = typed("name") if typed("name") in shelf.templates() else file_name(typed("name"))
    if not name or f"{name}.yaml" == catalog.STORIES:
        raise FieldError("name", "Give it another name, such as my-problem.")
    content = request.form.get("text", "").replace("\r\n", "\n").encode()
    if len(content) > MAX_MEGABYTES * 1_000_000:
        raise FieldError("text", f"A template is at most {MAX_MEGABYTES} MB.")
    with desk().pen:
        path = shelf.template(name)
        if path.exists() and _version(path) != typed("version"):
            raise FieldError(
                "name",
                f"You have a template called {name} that differs from the one opened here. "
                "Choose another name to keep both.",
            )
        write_bytes(path, content)
        values = {"name": name, "version": _version(path)}
    reply: Reply = {"values": values, "status": "Saved"}
    reply["address"] = url_for("write.editor", id=bank.MINE + name)
    if "use" not in request.form:
        return reply
    if (report := _report()).faults:
        return reply | _messages(report) | {"error": "Put the faults right before you use it."}
    return reply | go("make.form", add=bank.MINE + name)


def _report() -> LintReport:
    try:
        return lint_template(_template(), DRAWS)
    except ExgenError as error:
        return LintReport("", [error.message])


def _version(path: Path) -> str:
    return hashlib.sha256(path.name.encode() + read_bytes(path, MAX_MEGABYTES)).hexdigest()


def _template() -> Template:
    stories = catalog.stories_beside(desk().shelf.template("template"))
    return catalog.template_from(request.form.get("text", ""), Path(FILE), stories)


def _messages(report: LintReport) -> Reply:
    faults = list(map(_line_and_words, report.faults))
    return {"html": fragment("lint", report=report, faults=faults)}


def _line_and_words(fault: Message) -> tuple[int, str]:
    """The line of the editor that a fault is on, if any, and the rest of what it says."""
    if not fault.place or fault.place.file != FILE:
        return 0, reworded(fault)
    rest = Place("", field=fault.place.field) if fault.place.field else None
    return fault.place.line, reworded(fault.at(rest))
