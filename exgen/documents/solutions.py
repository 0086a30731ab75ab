"""What the teacher's copy shows: every sheet's answers at a glance, then the working."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from exgen.documents.handouts import Question, question_of, total, usual_places
from exgen.documents.markup import texts_in
from exgen.documents.plots import is_grid
from exgen.sets.key import Key, Paper, Sheet
from exgen.sets.problems import Block, Markdown, Part, Plot, Problem

ROW_WIDTH = 108  # characters of answers that fit beside a sheet's id and name
PADDING = 3


class Answers(NamedTuple):
    """One sheet's answers by label, in as many rows as they need."""

    id: str
    name: str
    rows: list[list[tuple[str, str]]]


class Working(NamedTuple):
    title: str
    question: Question
    blocks: tuple[Block, ...]


class Solved(NamedTuple):
    id: str  # empty for a problem that belongs to no sheet
    name: str
    problems: list[Working]


class Solutions(NamedTuple):
    title: str
    paper: Paper
    marks: str  # a sentence giving each part's marks
    widths: list[int]  # of the columns of answers, in characters
    answers: list[Answers]
    sheets: list[Solved]
    layout: str = "solutions"

    def texts(self) -> Iterator[Markdown]:
        for sheet in self.sheets:
            for problem in sheet.problems:
                yield from problem.question.texts()
                yield from texts_in(problem.blocks)


def solutions_of(key: Key) -> Solutions:
    cells = [[(part.label, _answer(part)) for part in sheet.parts] for sheet in key.sheets]
    widths = _widths(cells)
    sheets = list(map(_solved, key.sheets))
    answers = [
        Answers(sheet.id, sheet.name, _in_rows(row, len(widths)))
        for sheet, row in zip(sheets, cells, strict=True)
    ]
    parts = key.sheets[0].parts
    each = ", ".join(f"{part.label} ({total([part])})" for part in parts)
    marks = f"Marks: {each}; {total(parts)} in all."
    return Solutions(key.title, key.paper, marks, widths, answers, sheets)


def one_problem(problem: Problem, title: str, paper: Paper) -> Solutions:
    working = Working(problem.title, question_of(problem, 0)._replace(tasks=[]), problem.solution)
    return Solutions(title, paper, "", [], [], [Solved("", "", [working])])


def _solved(sheet: Sheet) -> Solved:
    places = usual_places(sheet)
    problems = [
        _working(problem, number, places) for number, problem in enumerate(sheet.problems, 1)
    ]
    return Solved(sheet.id, sheet.student.name if sheet.student else "", problems)


def _working(problem: Problem, number: int, places: int | None) -> Working:
    question = question_of(problem, number, places)
    shown = tuple(b for b in question.blocks if not (isinstance(b, Plot) and is_grid(b)))
    return Working(problem.title, question._replace(blocks=shown), problem.solution)


def _answer(part: Part) -> str:
    """The model answer and, beside a fraction or a surd, the decimal that students will give."""
    if part.kind == "drawing":
        return "see working"
    text = part.answer
    if part.kind in ("verdict", "choice"):
        return text
    if re.search("/|sqrt", text):
        text = _with_decimals(part)
    return re.sub(r"sqrt\((\d+)\)", r"√\1", text).replace("*√", "√").replace("-", "−")


def _with_decimals(part: Part) -> str:
    from exgen.expressions.evaluate import number_of
    from exgen.expressions.printing import decimal, terms

    def rounded(number: object) -> str:
        return decimal(number, part.places)

    numbers = list(map(number_of, part.exact))
    if part.kind == "line":
        near = terms(list(zip(numbers, ("", part.variables[1]), strict=True)), rounded)
    else:
        near = ", ".join(map(rounded, numbers))
    return f"{part.answer} ≈ {f'({near})' if part.kind == 'point' else near}"


def _widths(cells: list[list[tuple[str, str]]]) -> list[int]:
    """The most columns that fit the page, when every sheet's parts line up."""
    longest = [
        max(len(label + answer) for label, answer in filter(None, column)) + PADDING
        for column in zip_longest(*cells)
    ]
    for count in range(min(len(longest), ROW_WIDTH // PADDING), 1, -1):
        widths = [max(longest[column::count]) for column in range(count)]
        if sum(widths) <= ROW_WIDTH:
            return widths
    return [ROW_WIDTH]


def _in_rows(cells: list[tuple[str, str]], count: int) -> list[list[tuple[str, str]]]:
    padded = cells + [("", "")] * (-len(cells) % count)
    return [padded[start : start + count] for start in range(0, len(padded), count)]
