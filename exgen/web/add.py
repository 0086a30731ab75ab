"""Adding sheets to a set: for late students, or as spares."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, request

from exgen import ExgenError, Message, api
from exgen.web import bank, forms
from exgen.web.replies import FieldError, Reply, beside, go, page, progress, typed
from exgen.web.state import state

TEMPLATE = "template:"  # and a problem's number

routes = Blueprint("add", __name__, url_prefix="/sets/<name>")


@routes.get("/add")
def form(name: str) -> str:
    return page(
        "add",
        set=state().workspace.summary(name),
        details=api.show(state().workspace.set_folder(name)),
        roster=forms.class_field(name).as_left(),
        formats=api.FORMATS,
        **worksheets_on_offer(),
    )


def worksheets_on_offer() -> dict[str, Any]:
    """What made_from.html needs, to ask for the worksheet of a format-1 set."""
    offers = bank.offers()

    def only_offer(template: str) -> str:
        """Nothing if there is none, or if the teacher's own has a built-in one's name."""
        ids = [id for id in (template, bank.MINE + template) if id in offers]
        return ids[0] if len(ids) == 1 else ""

    return {
        "topics": bank.by_topic(),
        "only_offer": only_offer,
        "worksheets": api.ready_worksheets(),
        "levels": api.LEVELS,
    }


@routes.post("/add")
def add(name: str) -> Reply:
    folder, whose = state().workspace.set_folder(name), forms.whose_sheets(name)
    with worksheet_chosen() as sources, progress() as report:
        level = typed("level") or None
        made = api.add(folder, worksheet=sources, level=level, progress=report, **whose)
    forms.class_field(name).forget()
    if made.added:
        state().notices.append(Message("app.added", count=len(made.added)))
    state().notices += made.messages
    return go("add.form", name=name)


@contextmanager
def worksheet_chosen() -> Iterator[list[api.Source]]:
    """What the teacher says that a format-1 set was made from."""
    if typed("from") != "file":
        yield _ready_worksheet() if typed("from") == "ready" else _templates()
        return
    if not (upload := request.files.get("worksheet_file")):
        raise FieldError("worksheet_file", Message("app.no_worksheet"))
    with TemporaryDirectory() as scratch, beside("worksheet_file"):
        # A worksheet may name the templates that stand beside it.
        if own := state().workspace.templates():
            shutil.copytree(next(iter(own.values())).parent, scratch, dirs_exist_ok=True)
        stem = api.file_name(Path(str(upload.filename)).stem) or "worksheet"
        upload.save(path := Path(scratch, f"{stem}.yaml"))
        try:
            yield [path]
        except ExgenError as error:
            if not (place := error.message.place):
                raise
            raise ExgenError(error.message.at(place._replace(file=Path(place.file).name))) from None


def _ready_worksheet() -> list[api.Source]:
    if typed("worksheet") not in api.ready_worksheets():
        raise FieldError("worksheet", Message("app.no_worksheet"))
    return [typed("worksheet")]


def _templates() -> list[api.Source]:
    offers, fields = bank.offers(), [f for f in request.form if f.startswith(TEMPLATE)]
    for field in fields:
        if typed(field) not in offers:
            raise FieldError(field, Message("app.no_template"))
    return [offers[typed(field)].source for field in fields]
