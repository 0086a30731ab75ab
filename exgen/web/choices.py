"""The form under each of Make's problems: her own parts, marks, story, numbers and data.

A field is named by its problem and then by what it holds: "own:both-lines:marks:y_on_x".
"""

import csv
import io
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from flask import request

from exgen import ExgenError, Message, api
from exgen.web.replies import FieldError, beside

OWN = "own:"  # and a problem's id. This field is there once the problem's form has been opened
BY_PART = ("marks", "accuracy", "space")
COLUMNS = ("x", "y")

Values = dict[str, str]  # of one problem's fields, by what they hold


class Editor(NamedTuple):
    choices: api.ProblemChoices
    typed: Values
    is_open: bool

    @property
    def has_numbers(self) -> bool:
        return any(self.typed.get(f"given:{name}") for name in self.choices.numbers)


def editor(id: str, source: api.Source, form: Mapping[str, str]) -> Editor:
    """The problem's form as it was left or, if it is new, filled in with the source's choices."""
    choices = api.choices_of(source)
    return Editor(choices, _typed(id, form) or _filled_in(choices), form[OWN + id] == "open")


def after(pressed: str, picks: Collection[str], form: dict[str, str]) -> dict[str, str]:
    """The form after a button: one problem's own is opened or shut, or those of others are gone."""
    action, _, id = pressed.partition(":")
    if action == "change":
        form = form | {OWN + id: "shut" if form.get(OWN + id) == "open" else "open"}
    kept = () if action == "start" else tuple(f"{OWN}{id}:" for id in picks)
    return {n: form[n] for n in form if not n.startswith(OWN) or f"{n}:".startswith(kept)}


def uploaded() -> Values:
    """New values for fields: a file of data moves into its box, where she can edit it."""
    values = {}
    for name, upload in request.files.items():
        if name.startswith(OWN) and upload:
            start = name.removesuffix(":file")
            with beside(name):
                values[f"{start}:data"] = api.table_as_text(upload.read(), str(upload.filename))
            values[name] = ""
    return values


def chosen(
    id: str, source: api.Source, form: Mapping[str, str]
) -> tuple[api.Source, list[Message]]:
    """The source with what its form says, and what was read of any data."""
    if not (values := _typed(id, form)):
        return source, []
    try:
        return api.with_choices(source, _fields(api.choices_of(source), values))
    except ExgenError as error:
        raise FieldError(OWN + id, error.message) from None


def _typed(id: str, form: Mapping[str, str]) -> Values:
    start = f"{OWN}{id}:"
    own = (name for name in form if name.startswith(start))
    return {name.removeprefix(start): form[name].replace("\r\n", "\n") for name in own}


def _filled_in(choices: api.ProblemChoices) -> Values:
    fields = choices.fields
    given, story = fields.get("given", {}), fields.get("story", {})
    values = {f"part:{id}": "on" for id in fields.get("parts", [p.id for p in choices.parts])}
    values |= {
        f"{what}:{id}": text for what in BY_PART for id, text in fields.get(what, {}).items()
    }
    values |= {name: fields.get(name, "") for name in ("multiple_choice", "sample")}
    for name in given.keys() & choices.numbers:
        values[f"given:{name}"] = ", ".join(own) if isinstance(own := given[name], list) else own
    variables = [story.get(letter, {}) for letter in COLUMNS]
    if choices.takes_data and all(letter in given for letter in COLUMNS):
        headings = [_heading(own) or letter for own, letter in zip(variables, "XY", strict=True)]
        rows = io.StringIO()
        table = zip(*(given[letter] for letter in COLUMNS), strict=False)
        csv.writer(rows, lineterminator="\n").writerows([headings, *table])
        values["data"] = rows.getvalue()
    if story and not api.is_made_from_headings(story["text"]):
        values |= {"story": story["text"], "trend": story.get("trend", "")}
        for letter, own in zip(COLUMNS, variables, strict=True):
            values |= {f"{letter}:{what}": own.get(what, "") for what in ("name", "unit")}
            values[f"{letter}:low"], _, values[f"{letter}:high"] = own.get("range", "").partition(
                ".."
            )
    return values


def _heading(variable: dict[str, str]) -> str:
    name = variable.get("name", "")
    return f"{name} ({variable['unit']})" if variable.get("unit") else name


def _fields(choices: api.ProblemChoices, values: Values) -> dict[str, Any]:
    """As a worksheet writes them. What she has not touched stays just as the source has it."""
    before, had = _filled_in(choices), choices.fields

    def typed(name: str) -> str:
        return values.get(name, "").strip()

    def is_untouched(*names: str) -> bool:
        return all(typed(name) == before.get(name, "").strip() for name in names)

    if not (parts := [part.id for part in choices.parts if typed(f"part:{part.id}")]):
        raise ExgenError("papers.no_parts")
    fields: dict[str, Any] = {"parts": parts, "case": had.get("case")}
    for what in BY_PART:
        fields[what] = {id: text for id in parts if (text := typed(f"{what}:{id}"))}
    fields |= {name: typed(name) for name in ("multiple_choice", "sample")}
    given, old = {}, had.get("given", {})
    for name in (name for name in choices.numbers if typed(f"given:{name}")):
        given[name] = old[name] if is_untouched(f"given:{name}") else typed(f"given:{name}")
    columns = [typed(f"column:{letter}") for letter in COLUMNS]
    is_same_data = is_untouched("data") and not any(columns)
    if is_same_data:
        given |= {name: own for name, own in old.items() if name not in choices.numbers}
    elif typed("data"):
        fields |= {"data": values["data"].rstrip() + "\n", "columns": list(filter(None, columns))}
    told = [f"{letter}:{what}" for letter in COLUMNS for what in ("name", "unit", "low", "high")]
    if is_untouched("story", "trend", *told) and (is_same_data or typed("story")):
        fields["story"] = had.get("story")
    elif any(map(typed, ("story", *told))):
        fields["story"] = _story({name: typed(name) for name in ("story", "trend", *told)})
    return {name: value for name, value in (fields | {"given": given}).items() if value}


def _story(values: Values) -> dict[str, Any]:
    if not all(values[name] for name in ("story", "x:name", "y:name")):
        raise ExgenError("papers.story_incomplete")
    story: dict[str, Any] = {"text": values["story"], "trend": values["trend"]}
    for letter in COLUMNS:
        low, high = values[f"{letter}:low"], values[f"{letter}:high"]
        if bool(low) != bool(high):
            raise ExgenError("papers.half_a_range")
        own = {what: values[f"{letter}:{what}"] for what in ("name", "unit")}
        own["range"] = low and f"{low}..{high}"
        story[letter] = {what: text for what, text in own.items() if text}
    return {name: value for name, value in story.items() if value}
