"""What marking a class gives: each student's marks, and the items that need the teacher."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from exgen.gradebook.decisions import Decision, Edit, Subject
from exgen.marking.judging.judge import Result
from exgen.messages import Message, Place, marks_number
from exgen.responses.attempts import Attempt, InkedAnswer
from exgen.sets.key import Sheet, Student
from exgen.sets.problems import Part, Problem

NOTHING = Fraction(0)


@dataclass(slots=True)
class MarkedAnswer:
    part: Part  # as amended
    decision: Decision  # empty unless the teacher has made one
    typed: str
    result: Result | None  # the judge's, unless the answer is in doubt
    marks: Fraction | None  # None while it awaits review
    by_teacher: bool = False
    doubt: Message | None = None  # why it awaits review, unless the whole attempt does
    ink: InkedAnswer | None = None  # if it was scanned; `typed` is then our reading of it
    would_earn: Fraction | None = None  # if a doubtful reading is accepted

    @property
    def subject(self) -> Subject:
        """What `override` takes."""
        return self.decision.subject

    @property
    def out_of(self) -> Fraction:
        return self.part.out_of

    @property
    def comment(self) -> str:
        return self.decision.comment

    @property
    def is_blank(self) -> bool:
        if self.result and not self.part.by_hand:
            return self.result.rule == "blank" or not (self.typed or self.decision.retyped)
        return not self.typed

    @property
    def status(self) -> str:
        """correct, partial, incorrect, blank or pending; or an amended part's standing."""
        if self.marks is None:
            return "pending"
        if self.part.standing != "marked":
            return self.part.standing
        if self.result and not self.by_teacher:
            return "blank" if self.result.rule == "blank" else self.result.status
        return "correct" if self.marks == self.out_of else "partial" if self.marks else "incorrect"


class MarkedProblem(NamedTuple):
    """One problem, as this student was set it."""

    sheet: Sheet
    problem: Problem
    answers: list[MarkedAnswer]


@dataclass(slots=True)
class StudentMarks:
    student: Student
    attempt: Attempt  # the one that counts
    sheet: str  # several ids, if an LMS drew the problems from several sheets
    problems: list[MarkedProblem]
    unplaced: Fraction = NOTHING  # what the problems whose sheet is unknown are worth
    feedback: str = ""  # the path of the feedback page, within the class set's folder
    fits: Sheet | None = None  # another sheet, on which the wrong answers would be right

    answers: list[MarkedAnswer] = field(init=False)
    marks: Fraction = field(init=False)  # so far, if any are pending
    out_of: Fraction = field(init=False)
    pending: Fraction = field(init=False)  # the marks that await review

    def __post_init__(self) -> None:
        self.answers = [answer for problem in self.problems for answer in problem.answers]
        self.marks = sum((a.marks for a in self.answers if a.marks), NOTHING)
        self.out_of = sum((a.out_of for a in self.answers), self.unplaced)
        self.pending = sum((a.out_of for a in self.answers if a.marks is None), self.unplaced)

    @property
    def name(self) -> str:
        return self.student.name

    @property
    def ids(self) -> dict[str, str]:
        return self.student.ids

    def as_json(self) -> dict[str, Any]:
        parts = {
            answer.part.label: {
                "answer": answer.typed,
                "read_as": answer.result.read_as if answer.result else "",
                "status": answer.status,
                "marks": None if answer.marks is None else marks_number(answer.marks),
                "out_of": marks_number(answer.out_of),
                "mistake": answer.result.mistake if answer.result else "",
            }
            for answer in self.answers
        }
        totals = {
            name: marks_number(getattr(self, name)) for name in ("marks", "out_of", "pending")
        }
        return {"sheet": self.sheet, "name": self.name, **totals, "ids": self.ids, "parts": parts}


class MissingStudent(NamedTuple):
    student: Student
    sheet: str
    is_absent: bool = False  # the teacher has said so


class Choice(NamedTuple):
    """One way to settle a review item."""

    label: Message  # says what it does
    edits: tuple[Edit, ...]
    word: str = ""  # what to type under "read as" for the same effect, if anything will do it


class Rival(NamedTuple):
    """One of the attempts that an item compares, marked as if it counted."""

    marks: StudentMarks
    choice: Choice | None = None  # the one that makes it count


@dataclass(slots=True)
class ReviewItem:
    decision: Decision  # empty until the teacher makes one
    message: Message  # what needs the teacher, or what came of their decision
    place: Place | None = None
    settled: bool = False
    choices: tuple[Choice, ...] = ()
    asks: Message | None = None  # what may be typed under "read as", besides the choices' words
    answer: MarkedAnswer | None = None  # if it is about one, which may be given a mark
    rivals: tuple[Rival, ...] = ()
    pictures: tuple[str, ...] = ()  # of the paper in question, by their paths in the set's folder

    @property
    def subject(self) -> Subject:
        return self.decision.subject

    @property
    def problem(self) -> str:
        return str(self.message)

    @property
    def quote(self) -> str:
        """The answer in question, if the item is about one."""
        return f"{self.subject.part}: {self.subject.answer}" if self.subject.is_answer else ""

    @property
    def likeness(self) -> tuple[str, ...]:
        """The same for items that one decision could settle together."""
        typed = self.subject.answer.casefold() if self.answer else ""
        return self.message.code, self.subject.part, typed

    @property
    def instructions(self) -> list[Message]:
        """How to settle it in review.xlsx."""
        steps = [Message("review.type_mark", out_of=self.answer.out_of)] if self.answer else []
        steps += [Message("review.type_text", what=self.asks)] if self.asks else []
        for choice in (choice for choice in self.choices if choice.word):
            steps.append(Message("review.type_word", word=choice.word, effect=choice.label))
        return [] if self.settled else steps


class MarkFile(NamedTuple):
    """The final marks, as one LMS imports them."""

    name: str  # its path in the set's folder
    lms: str
    content: bytes
    steps: list[Message]  # how to import it, and whom it leaves out


@dataclass
class ClassMarks:
    """Iterates over the students who were marked."""

    everyone: list[StudentMarks]  # who handed in, even under an unknown sheet id
    missing: list[MissingStudent]
    review: list[ReviewItem]  # what still needs the teacher
    settled: list[ReviewItem]  # the teacher's decisions
    by_rule: list[ReviewItem]  # on each student for whom `attempt_rule` chose among attempts
    attempt_rule: str  # which of a student's attempts in an LMS counts
    mark_files: list[MarkFile]
    files: list[Path] = field(default_factory=list)  # the feedback pages are in the last, a folder
    messages: list[Message] = field(default_factory=list)
    account: list[Message] = field(default_factory=list)  # of the rows read and passed over
    students: list[StudentMarks] = field(init=False)

    def __post_init__(self) -> None:
        self.students = [student for student in self.everyone if student.problems]

    @property
    def without_total(self) -> int:
        """How many students the gradebook gives no total."""
        return len(self.missing) + sum(bool(student.pending) for student in self.everyone)

    @property
    def import_steps(self) -> list[Message]:
        """How to take the marks to an LMS or, if it is for want of ids, why there is no file."""
        if self.mark_files or all(student.pending for student in self.everyone):
            return [step for file in self.mark_files for step in file.steps]
        return [Message("gradebook.no_ids")]

    def __iter__(self) -> Iterator[StudentMarks]:
        return iter(self.students)

    def __len__(self) -> int:
        return len(self.students)

    def __getitem__(self, index: int) -> StudentMarks:
        return self.students[index]
