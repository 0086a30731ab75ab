"""The gradebook: a row for each student, with the marks for each part."""

import re
from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from exgen.gradebook.results import ClassMarks, StudentMarks
from exgen.messages import Message, marks_number
from exgen.responses.grids import GRADEBOOK_ENDING
from exgen.sets.key import Key, Student
from exgen.tables.spreadsheets import Cell, as_csv, as_xlsx, read_tabs

CSV, XLSX = GRADEBOOKS = ("marks/gradebook.csv", "marks/gradebook.xlsx")
NAME, SHEET = "Student name", "Sheet"
MOST_NAMED = 10  # in a message


def gradebooks(key: Key, marks: ClassMarks) -> dict[str, bytes]:
    """A total stays empty until it is final, so that nobody copies a mark that is too low."""
    labels = list(key.outline_parts())
    people = [one.student for one in marks.everyone] + [one.student for one in marks.missing]
    ids = list(dict.fromkeys(heading for student in people for heading in student.ids))

    def who(student: Student, sheet: str) -> list[Cell]:
        return [student.name, *(student.ids.get(heading, "") for heading in ids), sheet]

    rows: list[list[Cell]] = [[NAME, *ids, SHEET, *labels, *GRADEBOOK_ENDING]]
    for one in marks.everyone:
        parts = _cells(one)
        total: Cell = marks_number(one.marks)
        status = Message("gradebook.marked")
        if one.pending:
            total, status = "", Message("gradebook.pending", marks=one.marks, pending=one.pending)
        ending: list[Cell] = [total, marks_number(one.out_of), str(status)]
        rows.append([*who(one.student, one.sheet), *(parts.get(n, "") for n in labels), *ending])
    for student, sheet, is_absent in marks.missing:
        status = Message("gradebook.absent") if is_absent else Message("gradebook.missing")
        rows.append([*who(student, sheet), *[""] * (len(labels) + 2), str(status)])
    return {CSV: as_csv(rows), XLSX: as_xlsx(rows, "Gradebook")}


def _cells(student: StudentMarks) -> dict[str, Cell]:
    return {
        answer.part.label: (
            answer.status
            if answer.marks is None or not answer.out_of
            else marks_number(answer.marks)
        )
        for answer in student.answers
    }


class GradebookRow(NamedTuple):
    student: Student
    sheet: str
    parts: dict[str, Fraction | None]  # by label
    total: Fraction | None
    out_of: Fraction | None  # None for a student who handed nothing in


def read_gradebook(folder: Path) -> list[GradebookRow]:
    """The gradebook as it was last written, in any format."""
    top, *rows = read_tabs(folder / CSV)[0].rows
    sheet, total = (len(top.cells) - 1 - top.cells[::-1].index(h) for h in (SHEET, "Total"))

    def number(cell: str) -> Fraction | None:
        return Fraction(cell) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", cell) else None

    return [
        GradebookRow(
            Student(
                row.cell(0), {top.cell(n): row.cell(n) for n in range(1, sheet) if row.cell(n)}
            ),
            row.cell(sheet),
            {top.cell(n): number(row.cell(n)) for n in range(sheet + 1, total)},
            number(row.cell(total)),
            number(row.cell(total + 1)),
        )
        for row in rows
    ]


def lost_students(before: list[GradebookRow], marks: ClassMarks) -> list[Message]:
    """A note on those who had marks in the last gradebook and have none, as when a file is missed.

    A corrected name leaves as many rows on its sheet, and a corrected id leaves the name.
    """
    marked = [row for row in before if row.out_of is not None]
    fewer = Counter(row.sheet for row in marked) - Counter(one.sheet for one in marks.everyone)
    known = {one.name for one in marks.everyone if one.name}
    known |= {one.student.name for one in marks.missing if one.is_absent}
    lost = [row for row in marked if row.sheet in fewer and row.student.name not in known]
    if not lost:
        return []
    names = [row.student.name or row.sheet for row in lost[:MOST_NAMED]]
    return [Message("gradebook.lost", count=len(lost), names=names)]


def moved_marks(before: list[GradebookRow], marks: ClassMarks) -> list[Message]:
    """A note on the marks that were final in the last gradebook, and are now different."""
    rows = {(row.student.name, row.sheet): row for row in before}
    counts = Counter((row.student.name, row.sheet) for row in before)
    moved = [
        sum(
            answer.marks is not None and old is not None and abs(answer.marks - old) > 0.006
            for answer in student.answers
            for old in [rows[student.name, student.sheet].parts.get(answer.part.label)]
        )
        for student in marks
        if counts[student.name, student.sheet] == 1
    ]
    if not any(moved):
        return []
    return [Message("gradebook.moved", count=sum(moved), students=sum(map(bool, moved)))]
