"""A part and what was typed for it to a result."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from exgen.marking.judging import feedback
from exgen.marking.judging.follow_through import Earlier
from exgen.marking.judging.policy import Ruling, rule_on
from exgen.marking.kinds import Answer, kind_of
from exgen.marking.reading import (
    Reading,
    Unreadable,
    is_blank,
)
from exgen.messages import Message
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
    reason: Message | None = None  # why an unreadable answer was sent back, as plain text


def judge(part: Part, typed: str) -> Result:
    """Mark one part on its own."""
    return _amended(part, _judged(part, typed, None, ())[0])


def judge_problem(problem: Problem, typed: Mapping[str, str]) -> list[Result]:
    """Mark every part, with follow-through. `typed` holds the answers by part label."""
    results = []
    done: dict[str, Earlier] = {}
    for part in problem.parts:
        earlier = [done[name] for name in part.follows.parts] if part.follows else []
        result, own = _judged(part, typed.get(part.label, ""), problem, earlier)
        results.append(_amended(part, result))
        is_right = not own or result.rule in ("exact", "rounded", "on_the_way")
        done[part.id] = Earlier(part, () if result.rule == "exact" else own, is_right)
    return results


def _judged(
    part: Part, typed: str, problem: Problem | None, earlier: Sequence[Earlier]
) -> tuple[Result, Answer]:
    """The result as the part was issued, and the student's own value if there is one."""
    if part.by_hand:
        return _unread(part, "by_hand", Message("marking.by_hand")), ()
    if is_blank(typed := typed.strip()):
        return _unread(part, "blank", Message("marking.blank")), ()
    kind = kind_of(part)
    try:
        readings = kind.read(typed, problem)
    except Unreadable as error:
        return _unread(part, "unreadable", error.message), ()
    results = [_result(part, reading, rule_on(part, reading, earlier)) for reading in readings]
    worth = [(result.marks, result.status == "correct") for result in results]
    best = worth.index(max(worth))
    reading, result = readings[best], results[best]
    if reading.doubt and min(worth) != worth[best]:
        return _unread(part, "ambiguous", reading.doubt), ()
    if result.status == "correct" and reading.mislabelled:
        return _unread(part, "ambiguous", reading.mislabelled), ()
    return result, kind.from_reading(reading)


def _result(part: Part, reading: Reading, ruling: Ruling) -> Result:
    status: Status = "correct"
    if ruling.rule in ("mistake", "wrong"):
        status = "partial" if ruling.marks else "incorrect"
    out_of = part.issued_out_of
    return Result(
        status, ruling.marks, out_of, reading.shown, ruling.say, ruling.rule, ruling.mistake
    )


def _unread(part: Part, rule: str, reason: Message) -> Result:
    say = re.sub(r"[\\`*_$<>\[\]^~&@#|]", r"\\\g<0>", str(reason))  # it may quote the student
    return Result("unreadable", Fraction(0), part.issued_out_of, "", say, rule, reason=reason)


def _amended(part: Part, result: Result) -> Result:
    """The result as the part now stands. Its rule still tells what the student did."""
    if not part.issued_marks:
        return result
    if part.standing == "marked":
        return replace(result, marks=result.marks * part.out_of / result.out_of, out_of=part.out_of)
    say, marks = feedback.UNMARKED[part.standing], part.out_of
    return replace(result, status="correct", marks=marks, out_of=marks, say=say, reason=None)
