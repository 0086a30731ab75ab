"""A part and what was typed for it to a result."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from exgen.marking.judging import feedback
from exgen.marking.judging.follow_through import Answer, Earlier
from exgen.marking.judging.policy import Ruling, marks_of, rule_on
from exgen.marking.reading import (
    Reading,
    Unreadable,
    asked_by,
    is_blank,
    read,
    read_choice,
    read_verdict,
)
from exgen.sets.problems import Markdown, Part, Problem

Status = Literal["correct", "partial", "incorrect", "unreadable"]


@dataclass(frozen=True, slots=True)
class Result:
    """How one answer was read and marked.

    `rule` is exact, rounded, on_the_way, follow_through, mistake or wrong; for an unreadable
    answer it is blank, unreadable, ambiguous or by_hand.
    """

    status: Status
    marks: Fraction
    out_of: Fraction
    read_as: str  # plain text; empty if unreadable
    say: Markdown
    rule: str
    mistake: str = ""  # the id of a template's mistake, or of a built-in one


def judge(part: Part, typed: str) -> Result:
    """Mark one part on its own."""
    return _judged(part, typed, None, ())[0]


def judge_problem(problem: Problem, typed: Mapping[str, str]) -> list[Result]:
    """Mark every part, with follow-through. `typed` holds the answers by part label."""
    results = []
    done: dict[str, Earlier] = {}
    for part in problem.parts:
        earlier = [done[name] for name in part.follows.parts] if part.follows else []
        result, own = _judged(part, typed.get(part.label, ""), problem, earlier)
        results.append(result)
        is_right = not own or result.rule in ("exact", "rounded", "on_the_way")
        done[part.id] = Earlier(part, () if result.rule == "exact" else own, is_right)
    return results


def _judged(
    part: Part, typed: str, problem: Problem | None, earlier: Sequence[Earlier]
) -> tuple[Result, Answer]:
    """The result, and the student's own value if there is one."""
    if part.kind == "drawing":
        return _unread(part, "by_hand", feedback.BY_HAND), ()
    if is_blank(typed := typed.strip()):
        return _unread(part, "blank", "No answer was given."), ()
    try:
        readings = _readings(part, typed, problem)
    except Unreadable as error:
        return _unread(part, "unreadable", str(error)), ()
    results = [_result(part, reading, rule_on(part, reading, earlier)) for reading in readings]
    worth = [(result.marks, result.status == "correct") for result in results]
    best = worth.index(max(worth))
    reading, result = readings[best], results[best]
    if reading.doubt and min(worth) != worth[best]:
        return _unread(part, "ambiguous", str(reading.doubt)), ()
    if result.status == "correct" and reading.mislabelled:
        return _unread(part, "ambiguous", str(reading.mislabelled)), ()
    if part.kind in ("verdict", "choice"):
        return result, (reading.shown,)
    return result, tuple(figure.value for figure in reading.numbers)


def _readings(part: Part, typed: str, problem: Problem | None) -> list[Reading]:
    if part.kind == "verdict":
        return [Reading(read_verdict(typed))]
    if part.kind == "choice":
        return [Reading(read_choice(typed, part.options))]
    return read(typed, asked_by(part, problem))


def _result(part: Part, reading: Reading, ruling: Ruling) -> Result:
    out_of = marks_of(part.marks)
    status: Status = "correct"
    if ruling.rule in ("mistake", "wrong"):
        status = "partial" if ruling.marks else "incorrect"
    return Result(
        status, ruling.marks, out_of, reading.shown, ruling.say, ruling.rule, ruling.mistake
    )


def _unread(part: Part, rule: str, reason: str) -> Result:
    say = re.sub(r"[\\`*_$<>\[\]^~&@#|]", r"\\\g<0>", reason)  # it may quote the student
    return Result("unreadable", Fraction(0), marks_of(part.marks), "", say, rule)
