"""A teacher's choices for one problem, made without a file; and saving a sheet's as a worksheet."""

import csv
import io
import json
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from exgen.api.making import new_folder
from exgen.bank.generating.problems import draw
from exgen.bank.loading import shared
from exgen.bank.loading.own_data import takes_data
from exgen.bank.loading.picks import Pick
from exgen.bank.loading.problem_choices import pick_from
from exgen.bank.loading.saving import Fields, fields_of, worksheet_files
from exgen.bank.loading.schema import ProblemFields
from exgen.bank.loading.validation import section
from exgen.bank.loading.worksheet import Source, read_worksheet
from exgen.bank.loading.yaml_text import read_yaml
from exgen.errors import ExgenError
from exgen.files import file_name, write_bytes
from exgen.givens.tables import pairs_in
from exgen.messages import Message
from exgen.sets.problems import Part
from exgen.sets.recipe import RecipeItem
from exgen.tables.reading import UnclearTable
from exgen.tables.spreadsheets import tabs_in

WORKSHEET_FILE = "worksheet.yaml"
_NO_FILE = "(a form)"


class ProblemChoices(NamedTuple):
    """What can be chosen for a problem, and what has been."""

    fields: Fields  # as a worksheet writes them
    parts: tuple[Part, ...]  # all the template's, from one draw and with nothing chosen
    numbers: list[str]  # the names that `given` takes, apart from a table's
    has_story: bool
    takes_data: bool


def choices_of(source: Source) -> ProblemChoices:
    """For the source's first problem."""
    pick = read_worksheet(source).picks[0]
    template, notation = pick.template, shared.notation_called(shared.DEFAULT_NOTATION)
    plans = template.plans(pick.level)
    names = (name for plan in plans for name in plan.inputs if name not in plan.kind.columns)
    return ProblemChoices(
        fields_of(pick.stored()),
        draw(Pick(template), Random(0), notation).parts,
        list(dict.fromkeys(names)),
        bool(template.stories),
        takes_data(template),
    )


def with_choices(source: Source, fields: Fields) -> tuple[RecipeItem, list[Message]]:
    """The source's first problem with these choices for its own, and what was read of its data."""
    before = read_worksheet(source).picks[0]
    text = json.dumps({**fields, "template": before.template.id}, ensure_ascii=False)
    try:
        entry = section(read_yaml(text, _NO_FILE), ProblemFields)
        pick, notes = pick_from(entry, before.template, None, before.level)
        pick.plans()
    except ExgenError as error:
        is_placeless = error.message.place and error.message.place.file == _NO_FILE
        raise ExgenError(error.message.at(None)) if is_placeless else error from None
    return replace(pick.stored(), accuracy=before.stored().accuracy, chosen_at=None), notes


def table_as_text(content: bytes, file: str) -> str:
    """An uploaded table as if it had been pasted. A first line tells of any hidden rows."""
    if text := tabs_in(content, file)[0].text:
        return text
    try:
        table = pairs_in(content, file).table
    except UnclearTable as error:  # which the text will be too
        table = error.table
    hidden = [row.line for row in table.rows if row.hidden]
    notes = [*table.notices, *([Message("papers.hidden_rows", lines=hidden)] if hidden else [])]
    rows = [[str(note)] for note in notes] + [row.cells for row in table.rows if not row.hidden]
    lines = io.StringIO()
    csv.writer(lines, lineterminator="\n").writerows(rows)
    return lines.getvalue()


def save_worksheet(
    *sources: Source,
    within: str | Path,
    title: str | None = None,
    instructions: str | None = None,
    paper: Any = None,
    **settings: Any,
) -> Path:
    """Write the sources as one worksheet file, in a new folder that is named after its title.

    `settings` are those of `read_worksheet`.
    """
    sheet = read_worksheet(*sources, **settings)
    sheet.title, sheet.paper = title or sheet.title, paper or sheet.paper
    sheet.instructions = instructions or sheet.instructions
    files = worksheet_files(sheet, Path(WORKSHEET_FILE).stem)
    folder = new_folder(Path(within), file_name(sheet.title or "").lower() or "worksheet")
    for name, text in reversed(files.items()):  # the worksheet last, when it is whole
        write_bytes(folder / name, text.encode())
    return folder / WORKSHEET_FILE
