"""Moodle's Responses download, as attempts. Its headings are translated, so cells are the guide."""

import re
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from pathlib import Path

from exgen.errors import ExgenError
from exgen.marking.boxes.boxes import boxes_of, typed_answer
from exgen.messages import Message, Place
from exgen.responses.attempts import Attempt, FileNotice, Responses
from exgen.sets.amendments import amended
from exgen.sets.key import Key
from exgen.sets.lms_heading import sheet_and_problem
from exgen.sets.problems import Problem
from exgen.sets.sheet_ids import bare
from exgen.tables.people import People, roles_named
from exgen.tables.reading import Corrections, TableReading
from exgen.tables.rows import TITLE_ROWS, Row, Tab

FIRST_BOX = re.compile(r"([^\W0-9]{2,20}) 1 ?:")  # "part 1:", in any language
UNANSWERED = ("", "-")
UNFINISHED = frozenset(["In progress", "Overdue", "Never submitted"])


def is_download(rows: list[Row]) -> bool:
    """Judged by most rows, so that no one answer can make a grid look like a download."""
    top = [row.cells for row in rows[:TITLE_ROWS]]
    if any("Response 1" in cells for cells in top[:1]):
        return True
    count = sum(any(sheet_and_problem(c) or FIRST_BOX.match(c) for c in cells) for cells in top[1:])
    return count > (len(top) - 1) / 2 > 0 and "sheet" not in top[0]


def table_of(tab: Tab) -> TableReading:
    """The download under its headings, which stand above the first question."""
    above = takewhile(lambda row: not any(map(sheet_and_problem, row.cells)), tab.rows[:TITLE_ROWS])
    top = max(above, key=lambda row: len(row.filled), default=tab.rows[0])
    table = TableReading(tab, tab.rows.index(top), Corrections())
    table.assign(roles_named(top.cells))
    return table


def read(table: TableReading, key: Key) -> Responses:
    file, top = table.file, table.rows[table.heading]
    rows = _in_order([row for _, row in table.used()])
    headings = [
        {n: found for n, found in enumerate(map(sheet_and_problem, row.cells)) if found}
        for row in rows
    ]
    if rows and not any(headings):
        if "Question 1" in top.cells:
            raise ExgenError("responses.moodle_not_ours", file=Path(file))
        raise ExgenError("responses.moodle_no_questions", file=Path(file))
    columns = {column for questions in headings for column in questions}
    if columns and _lacks_responses(top, columns):
        raise ExgenError("responses.moodle_no_responses", file=Path(file))

    people, outline = People(table), amended(key).outline()
    problems = {(bare(s.id), p.number): p for s in key.sheets for p in s.problems}
    found = Responses()
    for row, questions in zip(rows, headings, strict=True):
        attempt = Attempt(Place(file, row.line), people.student(row), "", {})
        for column, (sheet, number) in questions.items():
            if column - 1 in questions:
                continue  # a response that quotes its question
            if number in attempt.drawn:
                attempt.doubt = Message("responses.moodle_problem_twice", number=number)
            elif number not in outline:
                attempt.doubt = Message("responses.moodle_no_problem", number=number)
            else:
                attempt.drawn[number] = sheet
                # An unknown sheet goes to review.
                problem = problems.get((bare(sheet), number), outline[number])
                _unbox(row.cell(column + 1), problem, attempt)
        attempt.drawn = dict(sorted(attempt.drawn.items()))
        attempt.sheet = " ".join(dict.fromkeys(attempt.drawn.values()))
        attempt.handed_in = bool(questions)
        found.attempts.append(attempt)
    counted = (n for n, problem in outline.items() if any(part.out_of for part in problem.parts))
    handed_in = [attempt for attempt in found.attempts if attempt.handed_in]
    if unset := [n for n in counted if any(n not in attempt.drawn for attempt in handed_in)]:
        found.notices.append(FileNotice(file, Message("responses.moodle_not_set", numbers=unset)))
    return found


def _in_order(rows: list[Row]) -> list[Row]:
    """The last attempt counts, so finished ones go last, by date if Moodle's is in English."""

    def started(row: Row) -> datetime:
        for cell in row.cells[:12]:
            with suppress(ValueError):
                return datetime.strptime(cell, "%d %B %Y %I:%M %p")
        return datetime.min

    return sorted(rows, key=lambda row: (UNFINISHED.isdisjoint(row.cells[:12]), started(row)))


def _lacks_responses(top: Row, questions: set[int]) -> bool:
    """Whether the column after a question is the right answer, another question, or nothing."""
    first = min(questions)
    stem, following = top.cell(first).rstrip(" 0123456789"), top.cell(first + 1)
    return not following or following.startswith(("Right answer", f"{stem} "))


def _unbox(response: str, problem: Problem, attempt: Attempt) -> None:
    """Turn "part 1: 11.9; part 2: -0.65" into the attempt's answers."""
    if response in UNANSWERED:
        return
    sizes = [(part, len(boxes_of(part).boxes)) for part in problem.parts]
    entries = []
    if first := FIRST_BOX.match(response):
        entries = re.split(rf"(?:^|; ){first[1]} [0-9]+ ?:", response)[1:]
    fits = len(entries) == sum(size for _, size in sizes)
    for part, size in sizes:
        if size and fits:
            attempt.answers[part.label] = typed_answer(part, entries[:size])
            del entries[:size]
        elif size:
            attempt.answers[part.label] = response
            attempt.doubts[part.label] = Message("responses.moodle_boxes")
