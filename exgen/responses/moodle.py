"""Moodle's Responses download, as attempts. Its headings are translated, so cells are the guide."""

import re
from contextlib import suppress
from datetime import datetime

from exgen.errors import ExgenError
from exgen.gradebook.review import Review, Subject
from exgen.marking.boxes.boxes import boxes_of, typed_answer
from exgen.responses.attempts import Attempt
from exgen.sets.key import Key
from exgen.sets.problems import Problem
from exgen.sets.sheet_ids import bare
from exgen.tables.class_lists import TITLE_ROWS, People
from exgen.tables.spreadsheets import Row

STAMP = re.compile(r"Sheet (\w{4}-\w\w), problem ([0-9]{1,5})\b", re.IGNORECASE)
FIRST_BOX = re.compile(r"([^\W0-9]{2,20}) 1 ?:")  # "part 1:", in any language
UNANSWERED = ("", "-")
UNFINISHED = frozenset(["In progress", "Overdue", "Never submitted"])


def is_download(rows: list[Row]) -> bool:
    """Judged by most rows, so that no one answer can make a grid look like a download."""
    top = [row.cells for row in rows[:TITLE_ROWS]]
    if any("Response 1" in cells for cells in top[:1]):
        return True
    count = sum(any(STAMP.search(c) or FIRST_BOX.match(c) for c in cells) for cells in top[1:])
    return count > (len(top) - 1) / 2 > 0 and "sheet" not in top[0]


def read(rows: list[Row], source: str, key: Key, review: Review) -> list[Attempt]:
    top = max(rows[:TITLE_ROWS], key=lambda row: People(row.cells).count)
    rows = _in_order([row for row in rows if row.line > top.line])
    stamps = [
        {column: found for column, found in enumerate(map(STAMP.search, row.cells)) if found}
        for row in rows
    ]
    if rows and not any(stamps):
        raise ExgenError(_no_versions(top, source))
    columns = {column for questions in stamps for column in questions}
    if columns and _lacks_responses(top, columns):
        raise ExgenError(
            f"{source} holds the questions but not the students' answers. In Moodle's Responses "
            "report, tick 'response' under 'Show the', press 'Show report' and download it again."
        )
    people = People(top.cells)
    sheets = {bare(sheet.id): sheet for sheet in key.sheets}
    count = len(key.sheets[0].problems)
    attempts = []
    for row, questions in zip(rows, stamps, strict=True):
        attempt = Attempt(f"{source}, line {row.line}", people.student(row.cells), {}, {})
        for column, stamp in questions.items():
            index = int(stamp[2]) - 1
            if column - 1 in questions:
                continue  # a response that quotes its question
            if index in attempt.sheets:
                attempt.doubt = f"The quiz set problem {stamp[2]} twice; only the first is read."
            elif not 0 <= index < count:
                attempt.doubt = f"This class set has no problem {stamp[2]}."
            else:
                attempt.sheets[index] = stamp[1]
                sheet = sheets.get(bare(stamp[1]), key.sheets[0])  # an unknown id goes to review
                _unbox(row.cell(column + 1), sheet.problems[index], attempt)
        attempt.sheets = dict(sorted(attempt.sheets.items()))
        attempt.handed_in, attempt.drawn = bool(questions), True
        attempts.append(attempt)
    if unset := [
        n for n in range(count) if any(a.handed_in and n not in a.sheets for a in attempts)
    ]:
        numbers = ", ".join(str(index + 1) for index in unset)
        problem = f"Attempts that were not set problem {numbers} are marked out of the rest."
        review.notice(Subject("", "", "file", source), source, problem)
    return attempts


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


def _no_versions(top: Row, source: str) -> str:
    if "Question 1" in top.cells:
        return f"{source} holds no question made by exgen: none names a sheet and a problem."
    return (
        f"{source} does not say which version each student had. In Moodle's Responses report, "
        "tick 'question text' under 'Show the', press 'Show report' and download it again."
    )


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
            attempt.doubts[part.label] = (
                "This does not fit the question's boxes. Under 'read as', type this part's answer."
            )
