"""Make: choose the problems and the class, preview a sheet, and write the set."""

import secrets
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from flask import Blueprint, request
from werkzeug.exceptions import BadRequest

from exgen import ExgenError, Message, api
from exgen.web import bank, forms
from exgen.web.replies import (
    FieldError,
    Reply,
    beside,
    complaint,
    fragment,
    go,
    page,
    progress,
    typed,
    whole_number,
)
from exgen.web.state import state

COUNT = "count:"  # and a template's id: these fields, in order, are the worksheet
SETTINGS = ("title", "instructions", "level", "notation", "paper", "accuracy", "currency")

routes = Blueprint("make", __name__)
Picks = dict[str, str]  # how many of each template, as typed


@routes.get("/")
def form() -> str:
    draft = state().draft
    picks = _picks(draft) if draft else dict.fromkeys(api.DEFAULT_TEMPLATES, "1")
    offers = bank.offers_for(picks)
    if (wanted := request.args.get("add", "")) in offers:
        picks.setdefault(wanted, "1")
    return page(
        "make",
        draft=draft,
        roster=forms.class_field().as_left(),
        picks=picks,
        offers=offers,
        seed=secrets.token_hex(8),
        worksheets=api.ready_worksheets(),
        levels=api.LEVELS,
        notations=api.notations(),
        currencies=[(name, name.capitalize()) for name in api.currencies()],
        can_undo=bool(state().overwritten),
        formats=api.FORMATS,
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
    state().draft = others | {COUNT + id: count for id, count in picks.items()}
    reply: Reply = {"values": values, "html": ""}
    if "do" in request.form:
        reply["html"] = fragment(
            "picks", picks=picks, offers=bank.offers_for(picks), can_undo=bool(state().overwritten)
        )
    listed, shown = None, None
    with suppress(ExgenError):  # the class list shows its own faults
        listed = forms.class_field().read() if typed("class") == "list" else None
    try:
        if picks:
            key = api.draw_key(
                *_sources(picks),
                **_choices(settings),
                **({"roster": listed.students[:1]} if listed else {"versions": 1}),
            )
            shown = api.handout(key), key.sheets[0]
        solved = typed("view") == "solutions"
        reply["html"] += fragment("preview", shown=shown, solved=solved)
    except ExgenError as error:
        reply |= complaint(error)
    return reply


@routes.post("/make")
def make() -> Reply:
    sources, choices = _sources(_picks(request.form)), _choices(request.form)
    choices |= forms.whose_sheets() | forms.printing_options()
    name = api.file_name(typed("title")).lower() or "class-set"
    folder = api.new_folder(state().workspace.root, name)
    try:
        with progress() as report:
            formats = [typed("format") or "pdf"]
            made = api.make(*sources, formats=formats, out=folder, progress=report, **choices)
    finally:
        with suppress(OSError):
            folder.rmdir()  # succeeds only if nothing was written
    state().overwritten.clear()
    state().notices += made.messages
    return go("sets.downloads", name=folder.name)


@routes.post("/sets/<name>/again")
def start_from(name: str) -> Reply:
    """Fill in the form with all that a set was made from."""
    details = api.show(state().workspace.set_folder(name))
    key, printing = details.key, details.printing
    if not key.recipe:
        raise BadRequest
    items, levels = key.recipe.items, {item.level for item in key.recipe.items}
    picks = zip(bank.offers_in(name), items, strict=True)
    _keep_for_undo(state().draft)
    state().draft = {COUNT + id: str(item.count) for id, item in picks} | {
        "title": key.title,
        "instructions": key.instructions,
        "level": levels.pop() if len(levels) == 1 else "",
        "notation": key.recipe.notation,
        "currency": key.recipe.currency,
        "roster": state().draft.get("roster", ""),
        "paper": printing.paper or key.paper,
        "class": "list" if state().workspace.summary(name).has_names else "number",
        "versions": str(len(key.sheets)),
        "format": next(iter(details.files), ""),
        **forms.printing_fields(details),
    }
    forms.class_field().forget()
    state().notices.append(Message("app.started_from", title=key.title))
    if printing.layouts:
        state().notices.append(Message("app.without_layouts", layouts=printing.layouts))
    return go("make.form")


def _keep_for_undo(form: Mapping[str, str]) -> None:
    if kept := {name: form[name] for name in form if name in SETTINGS or name.startswith(COUNT)}:
        state().overwritten.append(kept)


def _picks(form: Mapping[str, str]) -> Picks:
    return {name.removeprefix(COUNT): form[name] for name in form if name.startswith(COUNT)}


def _pressed(picks: Picks) -> tuple[Picks, dict[str, str]]:
    """The picks afterwards, and new values for other fields."""
    action, _, id = typed("do").partition(":")
    if action == "redraw":
        return picks, {"seed": secrets.token_hex(8)}
    if action == "undo" and state().overwritten:
        before = state().overwritten.pop()
        return _picks(before), {name: before[name] for name in SETTINGS if name in before}
    if action in ("start", "clear"):
        _keep_for_undo(request.form)
    if action == "start" and id in api.ready_worksheets():
        sheet = api.read_worksheet(id)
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


def _sources(picks: Picks) -> list[api.Source]:
    if not picks:
        raise FieldError("problems", Message("app.no_problems"))
    offers, sources = bank.offers_for(picks), []
    for id in picks:
        if id not in offers:
            raise FieldError(COUNT + id, Message("app.template_gone"))
        sources += [offers[id].source] * whole_number(
            COUNT + id, picks[id], 1, api.MAX_SHEET_PROBLEMS
        )
    return sources


def _choices(form: Mapping[str, str]) -> dict[str, Any]:
    with beside("instructions"):
        api.check_instructions(form.get("instructions", ""))
    return {name: form.get(name, "").strip() or None for name in (*SETTINGS, "seed")}
