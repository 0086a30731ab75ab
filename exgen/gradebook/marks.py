"""A student's marks: the judge's, or the teacher's where there is a decision."""

import re
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exgen.gradebook.register import Entry, about, called, ids_of, name_key
from exgen.gradebook.review import Decision, Review, Subject, mark_in, shown
from exgen.marking.judging.judge import Result, judge_problem
from exgen.marking.reading import key_number
from exgen.sets.key import Sheet
from exgen.sets.problems import Part, Problem
from exgen.sets.sheet_ids import bare

NOTHING = Fraction(0)


@dataclass(slots=True)
class Answer:
    part: Part
    subject: Subject  # what `override` takes
    typed: str
    result: Result | None  # the judge's, unless the answer is in doubt
    marks: Fraction | None  # None while it awaits review
    out_of: Fraction
    by_teacher: bool = False
    comment: str = ""

    @property
    def status(self) -> str:
        """correct, partial, incorrect, blank or pending"""
        if self.marks is None:
            return "pending"
        if self.result and not self.by_teacher:
            return "blank" if self.result.rule == "blank" else self.result.status
        return "correct" if self.marks == self.out_of else "partial" if self.marks else "incorrect"


@dataclass(slots=True)
class Marked:
    """One problem, as this student was set it."""

    number: int
    sheet: Sheet
    answers: list[Answer]

    @property
    def problem(self) -> Problem:
        return self.sheet.problems[self.number - 1]


@dataclass(slots=True)
class StudentMarks:
    name: str
    ids: dict[str, str]
    sheet: str  # several ids, if an LMS drew the problems from several sheets
    problems: list[Marked]
    marks: Fraction  # so far, if any are pending
    out_of: Fraction
    pending: Fraction  # the marks that await review
    feedback: str = ""  # the path of the feedback page, within the class set's folder
    fits: Sheet | None = None  # another sheet, on which the wrong answers would be right

    @property
    def answers(self) -> list[Answer]:
        return [answer for problem in self.problems for answer in problem.answers]

    def as_json(self) -> dict[str, Any]:
        parts = {
            answer.part.label: {
                "answer": answer.typed,
                "read_as": answer.result.read_as if answer.result else "",
                "status": answer.status,
                "marks": None if answer.marks is None else number(answer.marks),
                "out_of": number(answer.out_of),
                "mistake": answer.result.mistake if answer.result else "",
            }
            for answer in self.answers
        }
        totals = {name: number(getattr(self, name)) for name in ("marks", "out_of", "pending")}
        return {"sheet": self.sheet, "name": self.name, **totals, "ids": self.ids, "parts": parts}


def number(marks: Fraction) -> int | float:
    return marks.numerator if marks.denominator == 1 else round(float(marks), 4)


def mark(entry: Entry, model: Sheet, review: Review) -> StudentMarks:
    """`model` is any sheet of the set, for what a problem on an unknown sheet is out of."""
    attempt = entry.attempt
    held = bool(attempt.doubt) and not review.notice(
        about(attempt, "row"), attempt.place, attempt.doubt
    )
    problems, unknown = [], NOTHING
    for index, sheet in entry.sheets.items():
        if sheet:
            problems.append(Marked(index + 1, sheet, _answers(entry, sheet, index, review, held)))
        else:
            unknown += sum(Fraction(part.marks) for part in model.problems[index].parts)
    answers = [answer for problem in problems for answer in problem.answers]
    return StudentMarks(
        entry.student.name,
        entry.student.ids,
        entry.sheet,
        problems,
        marks=sum((answer.marks for answer in answers if answer.marks), NOTHING),
        out_of=sum((answer.out_of for answer in answers), unknown),
        pending=sum((answer.out_of for answer in answers if answer.marks is None), unknown),
    )


def _answers(entry: Entry, sheet: Sheet, index: int, review: Review, held: bool) -> list[Answer]:
    attempt, problem, student = entry.attempt, sheet.problems[index], called(entry.student)
    typed = {part.label: attempt.answers.get(part.label, "") for part in problem.parts}
    subjects = {label: Subject(student, sheet.id, label, shown(typed[label])) for label in typed}
    trusted = {
        label: review.decision(subject).read_as or ("" if label in attempt.doubts else typed[label])
        for label, subject in subjects.items()
    }
    answers = []
    for part, result in zip(problem.parts, judge_problem(problem, trusted), strict=True):
        subject = subjects[part.label]
        decision = review.decision(subject)
        answer = Answer(part, subject, typed[part.label], result, result.marks, result.out_of)
        answer.comment = decision.comment
        doubt = _doubt(answer, decision, attempt.doubts.get(part.label, ""))
        if held and not decision.read_as:
            answer.result, answer.marks, doubt = None, None, ""  # the row is listed, once
        elif doubt:
            answer.result = answer.marks = None
        if given := decision.mark or (answer.typed if part.kind == "drawing" and not held else ""):
            answer.marks, answer.by_teacher = mark_in(given, answer.out_of), True
            doubt = f"The mark must be a number from 0 to {number(answer.out_of)}."
        if answer.marks is None and doubt:
            review.add(subject, attempt.place, doubt)
        elif answer.marks is not None and any(decision):
            outcome = f"Marked {number(answer.marks)} out of {number(answer.out_of)}."
            review.add(subject, attempt.place, outcome, settled=True)
        answers.append(answer)
    return answers


def _doubt(answer: Answer, decision: Decision, from_file: str) -> str:
    result, from_file = answer.result, "" if decision.read_as else from_file
    if answer.part.kind == "drawing":
        return f"Mark the drawing out of {number(answer.out_of)}."
    if result and result.rule == "wrong" and _is_day_count(answer) and not decision.read_as:
        return "This may be a date that a spreadsheet shows as a number. Retype it under 'read as'."
    if from_file or not result or result.status != "unreadable" or result.rule == "blank":
        return from_file
    reason = result.say.replace("\\\\", "\0").replace("\\", "").replace("\0", "\\")  # from Markdown
    return (
        f"{reason} Retype it under 'read as', or give a mark out of {number(answer.out_of)}. "
        f"The key has {answer.part.answer}."
    )


def _is_day_count(answer: Answer) -> bool:
    """A spreadsheet keeps 3/5 as the days since 1900, and shows those once the cell is text."""
    if answer.part.kind != "number" or not re.fullmatch(r"4[0-9]{4}", answer.typed):
        return False
    return bool(abs(key_number(answer.part.exact[0])) < 1000)


def attach_added_rows(entries: list[Entry], review: Review) -> None:
    """Tie each decision that names no answer to the student's present one, for good."""
    added = [subject for subject in review.decisions if not subject.answer]
    if not added:
        return
    known: dict[str, set[int]] = defaultdict(set)
    for position, entry in enumerate(entries):
        student = entry.student
        for text in (student.name, called(student), *ids_of(student)):
            known[name_key(text)].add(position)
        for sheet in entry.sheet.split():
            known[bare(sheet)].add(position)
    for subject in added:
        clues = [known[clue] for clue in (name_key(subject.student), bare(subject.sheet)) if clue]
        found = [entries[position] for position in set.intersection(*clues or [set()])]
        if len(found) != 1:
            problem = f"Not applied: {len(found)} students have this name and sheet."
            review.add(subject, "", problem)
        elif whole := _subject(found[0], bare(subject.part).lower().lstrip("q")):
            review.decisions[whole] = review.decisions.pop(subject)
        else:
            review.add(subject, "", "Not applied: this student has no such part.")


def _subject(entry: Entry, label: str) -> Subject | None:
    for index, sheet in entry.sheets.items():
        if sheet and any(part.label == label for part in sheet.problems[index].parts):
            typed = entry.attempt.answers.get(label, "")
            return Subject(called(entry.student), sheet.id, label, shown(typed))
    return None
