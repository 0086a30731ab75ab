"""All that a handout may show. Its layouts get nothing else, so none of them can leak an answer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from string import ascii_uppercase
from typing import NamedTuple

from exgen.documents.box_rows import BoxRow, box_row
from exgen.documents.instructions import as_typed
from exgen.documents.markup import texts_in
from exgen.documents.qr_codes import QrCode, code_of
from exgen.documents.tables import bands, rows
from exgen.files import file_name
from exgen.messages import Message, marks_text
from exgen.sets.accuracy import Accuracy, accuracy_asked_by
from exgen.sets.formats import Options
from exgen.sets.key import Key, Paper, Sheet
from exgen.sets.problems import SHAPES, Block, Kind, Markdown, Part, Plot, Problem, Standing, Table
from exgen.sets.students import roll_number


class Task(NamedTuple):
    """A part, without its answer."""

    label: str  # "1a"
    letter: str  # "a", or nothing for a problem's only part
    kind: Kind
    ask: Markdown
    prompt: Markdown
    options: list[tuple[str, Markdown]]  # by letter
    marks: str  # "3 marks", "not marked" or "3 marks, given to everyone"
    accuracy: str  # "to 3 decimal places", where the sheet's own rule does not hold
    space: int  # lines for working
    width: int  # of the answer line, in millimetres
    standing: Standing
    entry: BoxRow

    @property
    def by_hand(self) -> bool:
        return SHAPES[self.kind].by_hand


class Question(NamedTuple):
    number: int
    blocks: tuple[Block, ...]
    tasks: list[Task]

    @property
    def lines(self) -> int:
        """A generous estimate of its height, in lines of type."""
        lines = sum(1 + len(text) // 60 + 2 * text.count("\n") for text in self.texts() if text)
        for block in self.blocks:
            if isinstance(block, Plot):
                lines += 18
            elif isinstance(block, Table):
                lines += 2 * sum(map(len, bands(block))) if block.across else len(rows(block))
        return lines + sum(2 + task.space * 6 // 5 for task in self.tasks)

    def texts(self) -> Iterator[Markdown]:
        yield from texts_in(self.blocks)
        for task in self.tasks:
            yield from (task.ask, task.prompt, *(text for _, text in task.options))
            yield from task.entry.texts()


class PrintedSheet(NamedTuple):
    id: str
    name: str
    out_of: str
    accuracy: str  # a sentence
    code: QrCode | None
    problems: list[Question]
    roll: str  # the student's number on the class list, if it gives one

    @property
    def tasks(self) -> list[Task]:
        return [task for question in self.problems for task in question.tasks]


class Handout(NamedTuple):
    title: str
    instructions: Markdown
    paper: Paper
    two_sided: bool
    sheets: list[PrintedSheet]
    compact: bool  # with no space for working
    plain: bool  # with answer lines in place of boxes, and no corner codes
    layout: str = "worksheets"

    def texts(self) -> Iterator[Markdown]:
        yield self.instructions
        for sheet in self.sheets:
            for question in sheet.problems:
                yield from question.texts()


def handout_of(key: Key, options: Options) -> Handout:
    instructed = accuracy_asked_by(key.instructions)
    sheets = [_printed(sheet, options, instructed) for sheet in key.sheets]
    return Handout(
        key.title,
        as_typed(key.instructions),
        key.paper,
        options.two_sided,
        sheets,
        options.compact,
        options.plain,
    )


def one_each(handout: Handout, suffix: str) -> dict[str, Handout]:
    """A handout for each student, by the path of its file."""

    def path(sheet: PrintedSheet) -> str:
        name = "-".join(filter(None, (file_name(sheet.name), sheet.id)))
        return f"handouts/students/{name}{suffix}"

    return {path(sheet): handout._replace(sheets=[sheet]) for sheet in handout.sheets}


def question_of(problem: Problem, number: int, usual: Accuracy | None = None) -> Question:
    """`usual` is the accuracy that the sheet asks for throughout, if it does."""
    tasks = [
        Task(
            part.label,
            part.label.lstrip("0123456789"),
            part.kind,
            part.ask,
            part.prompt,
            list(zip(ascii_uppercase, part.options, strict=False)),
            str(_marks(part)),
            str(asked.wording) if (asked := part.accuracy) and asked != usual else "",
            part.space,
            part.shape.width,
            part.standing,
            box_row(part),
        )
        for part in problem.parts
    ]
    return Question(number, problem.question, tasks)


def usual_accuracy(sheet: Sheet) -> Accuracy | None:
    asked = Counter(filter(None, (part.accuracy for part in sheet.parts)))
    return asked.most_common(1)[0][0] if asked else None


def total(parts: Iterable[Part]) -> Fraction:
    return sum((part.out_of for part in parts), Fraction(0))


def _printed(sheet: Sheet, options: Options, instructed: Accuracy | None) -> PrintedSheet:
    usual = usual_accuracy(sheet)
    questions = [question_of(problem, problem.number, usual) for problem in sheet.problems]
    if options.compact:
        questions = [q._replace(tasks=[t._replace(space=0) for t in q.tasks]) for q in questions]
    if usual is None or usual == instructed:
        accuracy = ""
    elif any(task.accuracy for question in questions for task in question.tasks):
        accuracy = str(Message("documents.sheet_accuracy_varies", accuracy=usual.wording))
    else:
        accuracy = str(Message("documents.sheet_accuracy", accuracy=usual.wording))
    code = code_of(f"{options.practice_url}#{sheet.id}") if options.practice_url else None
    name = sheet.student.name if sheet.student else ""
    return PrintedSheet(
        sheet.id,
        name,
        marks_text(total(sheet.parts)),
        accuracy,
        code,
        questions,
        roll_number(sheet.student),
    )


def _marks(part: Part) -> Message:
    if part.standing == "dropped":
        return Message("documents.marks_dropped")
    if part.standing == "everyone":
        return Message("documents.marks_everyone", marks=part.out_of)
    return Message("documents.marks", marks=part.out_of)
