"""The class report: the spread of marks, success in each part, and the commonest mistakes."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import ceil
from statistics import mean, median
from typing import NamedTuple

from exgen.documents import layouts
from exgen.gradebook.marks import Answer, StudentMarks, number
from exgen.gradebook.review import Item
from exgen.sets.key import Key
from exgen.sets.problems import Markdown

FIGURES = ("Mean", "Median", "Lowest", "Highest")
MOST_BARS = 21
MOST_MISTAKES = 12


class Bar(NamedTuple):
    label: str
    students: int


class PartResult(NamedTuple):
    label: str
    title: str
    statuses: Counter[str]
    success: int | None  # per cent of the marks, among the answers that have been marked


class CommonMistake(NamedTuple):
    label: str
    name: str
    say: Markdown
    students: list[StudentMarks]


def page(key: Key, students: list[StudentMarks], review: list[Item]) -> str:
    final = [student for student in students if not student.pending]
    out_of = max((student.out_of for student in students), default=Fraction(0))
    marks = [float(student.marks) for student in final]
    figures = (mean(marks), median(marks), min(marks), max(marks)) if marks else ()
    return layouts.render(
        "gradebook/report.html",
        title=key.title,
        students=students,
        pending=len(students) - len(final),
        out_of=number(out_of),
        summary={name: f"{round(x, 1):g}" for name, x in zip(FIGURES, figures, strict=False)},
        bars=spread(marks, float(out_of)) if marks else [],
        parts=part_results(key, students),
        mistakes=common_mistakes(students)[:MOST_MISTAKES],
        holders={student.sheet: student for student in students},
        review=review,
        number=number,
    )


def spread(marks: list[float], out_of: float) -> list[Bar]:
    """Bars of equal width, each labelled with the lowest mark that it holds."""
    width = ceil((int(out_of) + 1) / MOST_BARS)
    counts = Counter(int(mark // width) for mark in marks)
    return [Bar(str(bar * width), counts[bar]) for bar in range(int(out_of // width) + 1)]


def part_results(key: Key, students: list[StudentMarks]) -> list[PartResult]:
    answers: dict[str, list[Answer]] = defaultdict(list)
    for student in students:
        for answer in student.answers:
            answers[answer.part.label].append(answer)

    def result(label: str, title: str) -> PartResult:
        marked = [(a.marks, a.out_of) for a in answers[label] if a.marks is not None]
        earned, possible = (sum(float(pair[side]) for pair in marked) for side in (0, 1))
        statuses = Counter(answer.status for answer in answers[label])
        return PartResult(
            label, title, statuses, round(100 * earned / possible) if possible else None
        )

    problems = key.sheets[0].problems
    return [result(q.label, p.title) for p in problems for q in p.parts if q.label in answers]


def common_mistakes(students: list[StudentMarks]) -> list[CommonMistake]:
    found: dict[tuple[str, str], list[tuple[Markdown, StudentMarks]]] = defaultdict(list)
    for student in students:
        for answer in student.answers:
            if answer.result and answer.result.mistake and not answer.by_teacher:
                found[answer.part.label, answer.result.mistake].append((answer.result.say, student))
    mistakes = [
        CommonMistake(
            label,
            mistake.replace("_", " ").capitalize(),
            Counter(say for say, _ in cases).most_common(1)[0][0],
            [student for _, student in cases],
        )
        for (label, mistake), cases in found.items()
    ]
    return sorted(mistakes, key=lambda mistake: -len(mistake.students))
