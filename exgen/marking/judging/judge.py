"""A part and what was typed for it to a result."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from exgen.marking.judging import feedback
from exgen.marking.judging.follow_through import Answer, Earlier, dependent_of
from exgen.marking.judging.policy import Ruling, marks_of, rule_on
from exgen.marking.reading.answers import read
from exgen.marking.reading.read_words import read_choice, read_verdict
from exgen.marking.reading.spelling import Unreadable
from exgen.marking.reading.working import Asked, Reading
from exgen.sets.problems import Markdown, Part, Problem, Table, Text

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
    return _judged(part, typed, "", ())[0]


def judge_problem(problem: Problem, typed: Mapping[str, str]) -> list[Result]:
    """Mark every part, with follow-through. `typed` holds the answers by part label."""
    story = "\n".join(
        block.markdown if isinstance(block, Text) else "\n".join(block.headings)
        for block in problem.question
        if isinstance(block, Text | Table)
    )
    results = []
    done: dict[str, Earlier] = {}
    for part in problem.parts:
        earlier = [done[name] for name in part.follows.parts] if part.follows else []
        result, own = _judged(part, typed.get(part.label, ""), story, earlier)
        results.append(result)
        is_right = not own or result.rule in ("exact", "rounded", "on_the_way")
        done[part.id] = Earlier(part, () if result.rule == "exact" else own, is_right)
    return results


def _judged(
    part: Part, typed: str, story: str, earlier: Sequence[Earlier]
) -> tuple[Result, Answer]:
    """The result, and the student's own value if there is one."""
    if part.kind == "drawing":
        return _unread(part, "by_hand", feedback.BY_HAND), ()
    if not (typed := typed.strip()):
        return _unread(part, "blank", "No answer was given."), ()
    try:
        readings = _readings(part, typed, story)
    except Unreadable as error:
        return _unread(part, "unreadable", str(error)), ()
    results = [_result(part, reading, rule_on(part, reading, earlier)) for reading in readings]
    worth = [(result.marks, result.status == "correct") for result in results]
    best = worth.index(max(worth))
    reading, result = readings[best], results[best]
    if reading.doubt and min(worth) != worth[best]:
        return _unread(part, "ambiguous", reading.doubt), ()
    if result.status == "correct" and _names_its_square(part, reading.label):
        return _unread(part, "ambiguous", "Your label is a square, which is not what is asked."), ()
    if part.kind in ("verdict", "choice"):
        return result, (reading.shown,)
    return result, tuple(figure.value for figure in reading.figures)


def _readings(part: Part, typed: str, story: str) -> list[Reading]:
    if part.kind == "verdict":
        return [Reading(read_verdict(typed))]
    if part.kind == "choice":
        return [Reading(read_choice(typed, part.options))]
    question = f"{story}\n{part.ask}\n{part.prompt}"
    return read(typed, Asked(part.kind, part.places, dependent_of(part), question))


def _names_its_square(part: Part, label: str) -> bool:
    """r² = 0.6 does not say that r is 0.6."""
    return label.endswith("^2") and label[:-2] in (part.id, re.sub(r"[\s$={}]", "", part.prompt))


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
