"""What a set's amendments make of its parts' marks."""

import re
from collections import defaultdict
from fractions import Fraction
from typing import Any, NamedTuple

from msgspec.structs import replace

from exgen.errors import ExgenError
from exgen.sets.key import Amendment, Key
from exgen.sets.problems import Part, Problem, Standing

_MARKS = re.compile(r"[0-9]{1,3}(\.[0-9]{1,2})?")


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
    """The amendments that have not been undone, in order."""
    void = {place for pair in undone(key).items() for place in pair}
    steps = (event for place, event in enumerate(key.history) if place not in void)
    return [step for step in steps if isinstance(step, Amendment) and step.change != "undo"]


def undone(key: Key) -> dict[int, int]:
    """For each undo's place in the history, the place of what it took back: its part's last."""
    standing: dict[str, list[int]] = defaultdict(list)
    found = {}
    for place, event in enumerate(key.history):
        if isinstance(event, Amendment) and event.change != "undo":
            standing[event.part].append(place)
        elif isinstance(event, Amendment) and standing[event.part]:
            found[place] = standing[event.part].pop()
    return found


def new_amendment(key: Key, when: str, part: str, change: Any, marks: str) -> Amendment:
    """The amendment that the teacher asks for, if it makes sense for this set now."""
    outline, name = key.outline(), re.sub(r"^q|[\s().]", "", part.lower())
    labels = {part.label: str(n) for n, problem in outline.items() for part in problem.parts}
    if name not in (*labels, *labels.values()):
        raise ExgenError("sets.no_part", part=part, labels=list(labels))
    marks = marks.strip().replace(",", ".")
    if change == "marks" and not (_MARKS.fullmatch(marks) and Fraction(marks)):
        raise ExgenError("sets.bad_marks", marks=marks[:20])
    step, steps = Amendment(when, name, change, marks), in_force(key)

    def worths(steps: list[Amendment]) -> list[tuple[Fraction, Standing]]:
        problems = (_amended(problem, steps) for problem in outline.values())
        return [(part.out_of, part.standing) for problem in problems for part in problem.parts]

    if change == "undo" and not any(earlier.part == name for earlier in steps):
        number = labels.get(name, name)
        related = [s.part for s in steps if number == s.part or name == labels.get(s.part)]
        if related:
            raise ExgenError("sets.undo_another", part=name, others=list(dict.fromkeys(related)))
        raise ExgenError("sets.nothing_to_undo", part=name)
    if change != "undo" and worths([*steps, step]) == worths(steps):
        raise ExgenError("sets.no_change", part=name)
    if not any(marks for marks, _ in worths(in_force(replace(key, history=(*key.history, step))))):
        raise ExgenError("sets.nothing_left")
    return step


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
