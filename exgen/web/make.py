"""Make: choose the problems and the class, preview a sheet, and write the set."""

import secrets
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, get_args

from flask import Blueprint, request

from exgen import api
from exgen.bank.loading import catalog, shared
from exgen.bank.loading.checks import check_instructions
from exgen.bank.loading.schema import Level
from exgen.bank.loading.worksheet import (
    MAX_SHEET_PROBLEMS,
    Source,
    read_worksheet,
    ready_worksheets,
)
from exgen.documents.handouts import handout_of
from exgen.errors import ExgenError
from exgen.sets.formats import FORMATS, Options
from exgen.sets.key import Student
from exgen.tables.class_lists import roster_in
from exgen.web import bank
from exgen.web.replies import (
    FieldError,
    Reply,
    beside,
    complaint,
    fragment,
    go,
    page,
    progress,
    reworded,
    typed,
    whole_number,
)
from exgen.web.sets import printing_options
from exgen.web.state import desk
from exgen.web.workspace import file_name

COUNT = "count:"  # and a template's id: these fields, in order, are the worksheet
SETTINGS = ("title", "instructions", "level", "notation", "paper")

routes = Blueprint("make", __name__)
Picks = dict[str, str]  # how many of each template, as typed


@routes.get("/")
def form() -> str:
    draft = desk().draft
    picks = _picks(draft) if draft else dict.fromkeys(catalog.DEFAULT, "1")
    offers = bank.offers()
    if (wanted := request.args.get("add", "")) in offers:
        picks.setdefault(wanted, "1")
    return page(
        "make",
        draft=draft,
        picks=picks,
        offers=offers,
        seed=secrets.token_hex(8),
        worksheets=ready_worksheets(),
        levels=[(level, level.capitalize()) for level in get_args(Level)],
        notations=shared.notations(),
        formats=FORMATS,
        versions=api.DEFAULT_VERSIONS,
    )


@routes.post("/bank")
def examples() -> Reply:
    """The whole bank, or another example of one template."""
    notation = typed("notation") or "chapter"
    if offer := bank.offers().get(typed("another")):
        return {"html": fragment("example", offer=offer, example=bank.example(offer, notation))}
    drawn = {id: bank.example(offer, notation) for id, offer in bank.offers().items()}
    picks = _picks(request.form)
    return {"html": fragment("bank", topics=bank.by_topic(), examples=drawn, picks=picks)}


@routes.post("/preview")
def preview() -> Reply:
    """Carry out the button that was pressed, if any, and show the first sheet."""
    picks, values = _pressed(_picks(request.form))
    settings = request.form.to_dict() | values
    others = {name: text for name, text in settings.items() if not name.startswith(COUNT)}
    desk().draft = others | {COUNT + id: count for id, count in picks.items()}
    reply: Reply = {"values": values, "html": ""}
    if "do" in request.form:
        reply["html"] = fragment("picks", picks=picks, offers=bank.offers())
    students, shown = None, None
    try:
        students = _students()
    except ExgenError as error:
        reply |= complaint(error)
    try:
        if picks:
            key = api.draw_key(
                *_sources(picks),
                **_choices(settings),
                **({"roster": students[:1]} if students else {"versions": 1}),
            )
            shown = handout_of(key, Options()), key.sheets[0]
        solved = typed("view") == "solutions"
        reply["html"] += fragment("preview", shown=shown, solved=solved, students=students)
    except ExgenError as error:
        reply |= complaint(error)
    return reply


@routes.post("/make")
def make() -> Reply:
    sources, choices = _sources(_picks(request.form)), _choices(request.form)
    if typed("class") != "list":
        choices["versions"] = whole_number("versions", typed("versions"), 1, api.MAX_VERSIONS)
    elif not (students := _students()):
        raise FieldError("roster", "Paste the students' names here, or choose a file.")
    else:
        choices["roster"] = students
    choices |= printing_options()
    folder = api.new_folder(desk().shelf.root, file_name(typed("title")) or "class-set")
    try:
        with progress() as report:
            formats = [typed("format") or "pdf"]
            made = api.make(*sources, formats=formats, out=folder, progress=report, **choices)
    finally:
        with suppress(OSError):
            folder.rmdir()  # succeeds only if nothing was written
    desk().notices += map(reworded, made.notes)
    return go("sets.downloads", name=folder.name)


def _picks(form: Mapping[str, str]) -> Picks:
    return {name.removeprefix(COUNT): form[name] for name in form if name.startswith(COUNT)}


def _pressed(picks: Picks) -> tuple[Picks, dict[str, str]]:
    """The picks afterwards, and new values for other fields."""
    action, _, id = typed("do").partition(":")
    if action == "redraw":
        return picks, {"seed": secrets.token_hex(8)}
    if action == "start" and id in ready_worksheets():
        sheet = read_worksheet(id)
        counts = Counter(pick.template.id for pick in sheet.picks)
        settings = {name: value for name in SETTINGS if (value := getattr(sheet, name, None))}
        return {id: str(count) for id, count in counts.items()}, settings
    order = list(picks)
    if action == "clear":
        order = []
    elif action == "add" and id not in picks:
        order.append(id)
    elif action == "remove" and id in picks:
        order.remove(id)
    elif action in ("up", "down") and id in picks:
        place = max(0, order.index(id) + (1 if action == "down" else -1))
        order.remove(id)
        order.insert(place, id)
    return {id: picks.get(id, "1") for id in order}, {}


def _sources(picks: Picks) -> list[Source]:
    if not picks:
        raise FieldError("problems", "Add at least one problem.")
    offers, sources = bank.offers(), []
    for id in picks:
        if id not in offers:
            raise FieldError(COUNT + id, "This template is no longer there. Remove it.")
        sources += [offers[id].source] * whole_number(COUNT + id, picks[id], 1, MAX_SHEET_PROBLEMS)
    return sources


def _choices(form: Mapping[str, str]) -> dict[str, Any]:
    with beside("instructions"):
        check_instructions(form.get("instructions", ""))
    return {name: form.get(name, "").strip() or None for name in (*SETTINGS, "seed")}


def _students() -> list[Student] | None:
    if typed("class") != "list":
        return None
    upload, pasted = request.files.get("roster_file"), typed("roster")
    if upload and pasted:
        raise FieldError("roster", "There are both pasted names and a file. Clear one of them.")
    with beside("roster_file" if upload else "roster"):
        if upload:
            return roster_in(upload.read(), str(upload.filename))
        # The mark tells the reader that this is UTF-8.
        return roster_in(pasted.encode("utf-8-sig")) if pasted else None
