"""What a set's amendments make of its parts' marks."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from exgen.sets.key import Amendment, Key
from exgen.sets.problems import Part, Problem, Standing


class _Worth(NamedTuple):
    marks: Fraction
    standing: Standing = "marked"


def amended(key: Key) -> Key:
    """The stored key as it now stands. Every output and every mark is made from this."""
    steps = in_force(key)
    if not steps:
        return key
    sheets = (
        replace(sheet, problems=tuple(_amended(problem, steps) for problem in sheet.problems))
        for sheet in key.sheets
    )
    return replace(key, sheets=tuple(sheets))


def in_force(key: Key) -> list[Amendment]:
    """The amendments that have not been undone, in order. An undo takes back its part's last."""
    steps: list[Amendment] = []
    for event in key.history:
        if isinstance(event, Amendment) and event.change != "undo":
            steps.append(event)
        elif isinstance(event, Amendment):
            own = [place for place, step in enumerate(steps) if step.part == event.part]
            steps = [step for place, step in enumerate(steps) if place not in own[-1:]]
    return steps


def _amended(problem: Problem, steps: list[Amendment]) -> Problem:
    worths = {part.label: _Worth(part.out_of) for part in problem.parts}
    for step in steps:
        if step.part in worths:
            worths |= _changed({step.part: worths[step.part]}, step)
        elif step.part == str(problem.number):
            counted = {
                label: worth for label, worth in worths.items() if worth.standing != "dropped"
            }
            worths |= _changed(counted or worths, step)
    return replace(problem, parts=tuple(_worth(p, worths[p.label]) for p in problem.parts))


def _changed(worths: dict[str, _Worth], step: Amendment) -> dict[str, _Worth]:
    """New marks are shared out in proportion, and bring back what was dropped."""
    if step.change != "marks":
        standing: Standing = "dropped" if step.change == "drop" else "everyone"
        return {label: _Worth(marks, standing) for label, (marks, _) in worths.items()}
    scale = Fraction(step.marks) / sum(worth.marks for worth in worths.values())
    return {
        label: _Worth(marks * scale, "marked" if standing == "dropped" else standing)
        for label, (marks, standing) in worths.items()
    }


def _worth(part: Part, worth: _Worth) -> Part:
    if worth == _Worth(part.out_of):
        return part
    marks = Fraction(0) if worth.standing == "dropped" else worth.marks
    return replace(part, marks=str(marks), standing=worth.standing, issued_marks=part.marks)
