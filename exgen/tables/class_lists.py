"""Class lists: which row is the heading, which columns name the students, and who they are."""

import re
from dataclasses import dataclass
from pathlib import Path

from exgen.errors import ExgenError
from exgen.messages import Message
from exgen.sets.key import Student
from exgen.tables.people import NAMES, People, reads_as_heading, role_named, roles_named, words
from exgen.tables.reading import (
    SAMPLE,
    Corrections,
    TableReading,
    differs_in_kind,
    kind_of_cell,
    kinds_of_columns,
    unstacked,
)
from exgen.tables.rows import TITLE_ROWS, Row, Tab, place_in
from exgen.tables.spreadsheets import read_tabs, tabs_in

MAX_NAME = 200
MAX_UNHEADED = 5  # columns: a number, two names, an address and a class

_SCHOOL_WORDS = (
    r"class|roster|register|list|year|grade|period|section|group|form|course|term|semester|school"
    r"|college|academy|university|teacher|instructor|subject|stat(istic)?s|math(ematic)?s?|algebra"
    r"|economics|exported|test|quiz|exam|homework|klasse|classe"
)
_MAY_BE_TITLE = re.compile(rf".*(\b({_SCHOOL_WORDS})\b|\d).*|(\S+ ){{4}}.*")
_IS_TITLE = re.compile(rf"({_SCHOOL_WORDS}) \d.*|.*\bclass (list|register|roster)\b.*")
_STAFF = re.compile(
    r"\b(instructor|teacher|teaching|ta|tutor|lecturer|professor|faculty|staff|assistant|grader"
    r"|designer|builder|observer|manager|owner|admin\w*|trainer|dozent|lehrer|enseignant|profesor)\b"
)


@dataclass
class ClassList:
    students: list[Student]
    table: TableReading

    def account(self) -> list[Message]:
        """What was read, and what was passed over."""
        headings = [self.table.headings[n] for n in self.table.columns(*NAMES, "id")]
        count, place = len(self.students), place_in(self.table.file)
        read = Message("tables.students", count=count, place=place)
        if headings and all(headings):
            read = Message("tables.students_under", count=count, headings=headings, place=place)
        return [read, *self.table.account()]


def read_class_list(path: Path, encoding: str | None = None) -> ClassList:
    """The students in a spreadsheet or in a plain list of names, in order."""
    return _class_list(read_tabs(Path(path), encoding), str(path), Corrections(encoding))


def class_list_in(
    content: bytes | str, file: str = "", corrections: Corrections | None = None
) -> ClassList:
    """As `read_class_list`, for an upload or for pasted text, and as a person has corrected it."""
    corrections = corrections or Corrections()
    return _class_list(tabs_in(content, file, corrections.encoding), file, corrections)


def _class_list(tabs: list[Tab], file: str, corrections: Corrections) -> ClassList:
    table, tab = _chosen(tabs, file, corrections)
    table.pass_over_hidden()
    _assign_roles(table)
    # In a typed list, the comma of "Doe, Jane" belongs to the name.
    people = People(table, ", " if ", " in tab.text else " ")
    people.pass_over_others()
    students: list[Student] = []
    for position, row in table.used():
        if lost := set(row.uncalculated).intersection(people.identifying):
            raise table.unclear(Message("tables.no_value", text=row.cells[min(lost)]), row)
        student = people.student(row)
        name = student.name or next(iter(student.ids.values()), "")
        role = words(" ".join(map(row.cell, table.columns("role"))))
        if len(name) > MAX_NAME:
            raise table.unclear(Message("tables.long_name", most=MAX_NAME), row)
        if not name:
            table.passed_over[position] = Message("tables.nobody")
        elif _STAFF.search(role) and not re.search("student|learner", role):
            table.pass_over(position, Message("tables.staff"))
        elif table.heading < 0 and not students and _IS_TITLE.fullmatch(words(" ".join(row.cells))):
            table.pass_over(position, Message("tables.a_title"))
        if position not in table.passed_over:
            students.append(Student(name, student.ids))
    if not students:
        raise table.unclear(Message("tables.no_students"))
    return ClassList(students, table)


def _chosen(tabs: list[Tab], file: str, corrections: Corrections) -> tuple[TableReading, Tab]:
    """The tab that lists the class, under its headings."""
    filled = [unstacked(tab) for tab in tabs if tab.rows] or [Tab(file, [])]
    found = [(tab, _heading(tab.rows)) for tab in filled]
    named = [(tab, n) for tab, n in found if n >= 0 and roles_named(tab.rows[n].cells)]
    if len(named) > 1:
        raise ExgenError("tables.several_classes", count=len(named), place=place_in(file))
    tab, heading = max(named or found, key=lambda each: len(each[0].rows))
    heading = heading if corrections.heading is None else corrections.heading
    rows = tab.rows
    if 0 <= heading < len(rows):
        rows = rows[: heading + 1] + [_rejoined(row, rows[heading]) for row in rows[heading + 1 :]]
    table = TableReading(tab._replace(rows=rows), heading, corrections)
    if len(filled) > 1:
        table.notices.append(Message("tables.one_tab", number=tab.number, place=place_in(file)))
    if 0 <= heading < len(rows) - 1 and _continues(rows[heading + 1], table.headings):
        table.pass_over(heading + 1, Message("tables.more_headings"))
        table.headings = [rows[heading + 1].cell(n) or h for n, h in enumerate(table.headings)]
    return table, tab


def _heading(rows: list[Row]) -> int:
    """The position of the heading, or -1. Above it there can only be titles."""
    found = -1
    for position, row in enumerate(rows[:TITLE_ROWS]):
        reads = reads_as_heading(row)
        if found >= 0 and not reads:
            continue
        kinds = kinds_of_columns(rows[position + 1 : position + SAMPLE])
        differs = differs_in_kind(row, kinds)
        if not (reads or (differs and _spans(row, kinds))):
            continue
        if found >= 0:
            # "Name: Class 9" reads as a heading too, but a fuller one may follow.
            if len(roles_named(row.cells)) > len(roles_named(rows[found].cells)) and (
                not _continues(row, rows[found].cells)
            ):
                found = position if len(row.filled) >= len(rows[found].filled) else found
        elif all(_is_title(above, row, kinds, reads, differs) for above in rows[:position]):
            found = position
    return found


def _spans(row: Row, kinds: list[str]) -> bool:
    """Whether the row heads each of several columns, in words that are not just someone's name."""
    columns = [n for n, kind in enumerate(kinds) if kind]
    if len(columns) == 1:
        return bool(roles_named(row.cells))
    return all(map(row.cell, columns[1:])) and kind_of_cell(row.cell(columns[0])) != "number"


def _is_title(row: Row, heading: Row, kinds: list[str], reads: bool, differs: bool) -> bool:
    """Whether a row above a likely heading is something other than a student."""
    text = " ".join(row.filled)
    typed = [(row.cell(n), kind) for n, kind in enumerate(kinds) if kind not in ("", "text")]
    is_unlike = len(row.filled) < len(heading.filled) or (
        differs and not any(kind_of_cell(cell) == kind for cell, kind in typed)
    )
    if not reads:  # "Bo Li, absent" differs in kind too, so the title must be plain to see
        return is_unlike and bool(":" in text or _MAY_BE_TITLE.fullmatch(words(text)))
    is_surely_heading = len(roles_named(heading.cells)) > 1
    is_worded = ":" in text or _MAY_BE_TITLE.fullmatch(words(row.filled[0]))
    return bool(is_unlike or is_surely_heading or is_worded)


def _continues(row: Row, headings: list[str]) -> bool:
    """Whether the row is the lower half of the headings, as First and Last are under Name."""
    roles = roles_named(row.cells)
    fills_a_gap = any(n >= len(headings) or not headings[n] for n in roles)
    spanned = any(n < len(headings) and role_named(headings[n]) in NAMES for n in roles)
    return fills_a_gap and spanned and {"first", "last"} <= set(roles.values())


def _rejoined(row: Row, heading: Row) -> Row:
    """The row with "Doe, Jane" as one cell again, if it was typed without quotation marks."""
    cells, extra = row.cells, len(row.cells) - len(heading.cells)
    if extra <= 0 or not cells[-1]:
        return row
    roles = roles_named(heading.cells)
    columns = [n for wanted in ("name", "either") for n in roles if roles[n] == wanted]
    if not columns:
        return row
    start, end = columns[0], columns[0] + extra + 1
    if any(kind_of_cell(cell) != "text" for cell in cells[start:end]):
        return row
    return row._replace(cells=[*cells[:start], ", ".join(cells[start:end]), *cells[end:]])


def _assign_roles(table: TableReading) -> None:
    """By the headings; and where these do not say, by what the columns hold."""
    rows = [row for _, row in table.used()[:SAMPLE]]
    kinds = kinds_of_columns(rows)
    cells = {n: [row.cells[n] for row in rows if row.cell(n)] for n, k in enumerate(kinds) if k}
    roles = roles_named(table.headings)
    if table.heading < 0:
        roles = _unheaded_roles(rows, cells, kinds)
    else:
        spare = [n for n in cells if not role_named(table.headings[n])]
        for column in spare:
            if table.headings[column] and _holds_ids(cells[column], len(rows)):
                roles[column] = "id"
        if set(roles.values()).isdisjoint(NAMES):
            texts = [n for n in spare if kinds[n] == "text" and _varies(cells[n], len(rows))]
            called = [n for n in texts if "name" in words(table.headings[n])][:1]
            texts = called or texts[:2]
            roles |= dict(zip(texts, ("first", "last") if texts[1:] else ("name",), strict=False))
    table.assign(roles)
    if table.corrections.roles:
        return
    names = [n for n in table.columns("name", "either") if n in cells and kinds[n] == "text"]
    whole = [n for n in names if all(" " in cell for cell in cells[n])]
    twice = len({table.headings[n] for n in whole}) < len(whole)
    if twice or (table.heading < 0 and len(cells) > MAX_UNHEADED):
        raise table.unclear(Message("tables.which_columns"), rows[0])


def _unheaded_roles(
    rows: list[Row], cells: dict[int, list[str]], kinds: list[str]
) -> dict[int, str]:
    roles = dict.fromkeys(range(len(kinds)), "either")
    for column, values in cells.items():
        is_counter = values == [str(n + 1) for n in range(len(rows))]
        has_ids = any(kinds[n] != "text" for n in cells if n != column)
        is_group = kinds[column] != "text" and len(set(values)) < len(values) / 2 + 1 < len(values)
        if (is_counter and has_ids) or is_group or kinds[column] == "date":
            del roles[column]
    return roles


def _holds_ids(cells: list[str], rows: int) -> bool:
    """Whether nearly every row has its own address, or its own long code of one length."""
    are_codes = all(re.fullmatch(r"#?[A-Za-z]{0,4}[0-9]{4,}", cell) for cell in cells)
    are_alike = are_codes and len(set(map(len, cells))) == 1
    are_addresses = all(kind_of_cell(cell) == "email" for cell in cells)
    return (are_alike or are_addresses) and len(set(cells)) == len(cells) > max(1, rows * 0.8)


def _varies(cells: list[str], rows: int) -> bool:
    return len(set(cells)) > rows / 2 and any(len(cell) > 1 for cell in cells)
