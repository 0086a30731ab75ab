"""What the teacher's copy shows: every sheet's answers at a glance, then the working."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from exgen.documents.handouts import Question, question_of, total, usual_accuracy
from exgen.documents.markup import texts_in
from exgen.documents.plots import is_grid
from exgen.expressions.evaluate import number_of
from exgen.expressions.printing import decimal, terms
from exgen.expressions.values import Number
from exgen.messages import Message, marks_text
from exgen.sets.accuracy import Accuracy
from exgen.sets.key import Key, Paper, Sheet
from exgen.sets.problems import Block, Markdown, Part, Plot, Problem
from exgen.sets.students import roll_number

ROW_WIDTH = 108  # characters of answers that fit beside a sheet's id and name
PADDING = 3


class AnswerRows(NamedTuple):
    """One sheet's answers by label, in as many rows as they need."""

    id: str
    name: str
    rows: list[list[tuple[str, str]]]
    roll: str


class WorkedProblem(NamedTuple):
    title: str
    question: Question
    blocks: tuple[Block, ...]


class SolvedSheet(NamedTuple):
    id: str  # empty for a problem that belongs to no sheet
    name: str
    problems: list[WorkedProblem]


class Solutions(NamedTuple):
    title: str
    paper: Paper
    marks: str  # a sentence giving each part's marks
    widths: list[int]  # of the columns of answers, in characters
    answers: list[AnswerRows]
    sheets: list[SolvedSheet]
    layout: str = "solutions"

    def texts(self) -> Iterator[Markdown]:
        for sheet in self.sheets:
            for problem in sheet.problems:
                yield from problem.question.texts()
                yield from texts_in(problem.blocks)


def solutions_of(key: Key, answers_only: bool = False) -> Solutions:
    cells = [[(part.label, _cell(part)) for part in sheet.parts] for sheet in key.sheets]
    widths = _widths(cells)
    sheets = [] if answers_only else list(map(_solved, key.sheets))
    answers = [
        AnswerRows(sheet.id, _name(sheet), _in_rows(row, len(widths)), roll_number(sheet.student))
        for sheet, row in zip(key.sheets, cells, strict=True)
    ]
    return Solutions(key.title, key.paper, str(_marks(key)), widths, answers, sheets)


def one_problem(problem: Problem, title: str, paper: Paper) -> Solutions:
    working = WorkedProblem(
        problem.title, question_of(problem, 0)._replace(tasks=[]), problem.solution
    )
    return Solutions(title, paper, "", [], [], [SolvedSheet("", "", [working])])


def _solved(sheet: Sheet) -> SolvedSheet:
    usual = usual_accuracy(sheet)
    problems = [_working(problem, usual) for problem in sheet.problems]
    return SolvedSheet(sheet.id, _name(sheet), problems)


def _name(sheet: Sheet) -> str:
    return sheet.student.name if sheet.student else ""


def _working(problem: Problem, usual: Accuracy | None) -> WorkedProblem:
    question = question_of(problem, problem.number, usual)
    shown = tuple(b for b in question.blocks if not (isinstance(b, Plot) and is_grid(b)))
    return WorkedProblem(problem.title, question._replace(blocks=shown), problem.solution)


def _marks(key: Key) -> Message:
    """Each part's marks, and their total if every sheet has all the parts."""
    parts = key.outline_parts().values()
    each, in_all = list(map(_part_marks, parts)), total(parts)
    if any(len(sheet.parts) != len(parts) for sheet in key.sheets):
        return Message("documents.marks_by_sheet", parts=each)
    if sum(Fraction(marks_text(part.out_of)) for part in parts) != Fraction(marks_text(in_all)):
        return Message("documents.marks_rounded", parts=each, total=in_all)
    return Message("documents.marks_in_all", parts=each, total=in_all)


def _part_marks(part: Part) -> Message:
    if part.standing == "dropped":
        return Message("documents.part_dropped", label=part.label)
    if part.standing == "everyone":
        return Message("documents.part_everyone", label=part.label, marks=part.out_of)
    return Message("documents.part_marks", label=part.label, marks=part.out_of)


def _cell(part: Part) -> str:
    """What the table of answers says of a part."""
    if part.standing == "dropped":
        return str(Message("documents.answer_dropped", answer=_answer(part)))
    if part.standing == "everyone":
        return str(Message("documents.answer_everyone", answer=_answer(part)))
    return _answer(part)


def _answer(part: Part) -> str:
    """The model answer and, beside a fraction or a surd, the decimal that students will give."""
    if part.by_hand:
        return str(Message("documents.see_working"))
    text = part.answer
    if not part.accuracy:
        return text
    if re.search("/|sqrt", text):
        text = _with_decimals(part, part.accuracy)
    return re.sub(r"sqrt\((\d+)\)", r"√\1", text).replace("*√", "√").replace("-", "−")


def _with_decimals(part: Part, accuracy: Accuracy) -> str:
    def rounded(number: Number) -> str:
        return decimal(number, max(0, accuracy.places_for(float(number))))

    numbers = list(map(number_of, part.exact))
    if part.shape.is_equation:
        near = terms(list(zip(numbers, ("", part.variables[1]), strict=True)), rounded)
    else:
        near = part.shape.form.format(*map(rounded, numbers))
    return f"{part.answer} ≈ {near}"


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
