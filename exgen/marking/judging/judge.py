"""A part and what was typed for it to a result."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from exgen.marking import feedback
from exgen.marking.judging.follow_through import Earlier
from exgen.marking.judging.policy import rule_on
from exgen.marking.judging.shared_slips import shared_slip
from exgen.marking.kinds import kind_of
from exgen.marking.reading import Unreadable, is_blank
from exgen.marking.rules import Outcome
from exgen.messages import Message
from exgen.sets.problems import Markdown, Part, Problem

Status = Literal["correct", "partial", "incorrect", "unreadable"]


@dataclass(frozen=True, slots=True)
class Result:
    """How one answer was read and marked.

    `rule` is exact, rounded, on_the_way, follow_through, mistake, close or wrong; for an unreadable
    answer it is blank, unreadable, ambiguous or by_hand. It tells what the student did even when
    the part was dropped or given to everyone.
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
    return _result(*_judged(part, typed, None, ()))


def judge_problem(problem: Problem, typed: Mapping[str, str]) -> list[Result]:
    """Mark every part, with follow-through. `typed` holds the answers by part label.

    A later answer can show that an earlier one was a single slip, and so raise its marks.
    """
    done: list[Earlier] = []
    reasons = []
    for part in problem.parts:
        judged, reason = _judged(part, typed.get(part.label, ""), problem, done)
        for place, first in enumerate(() if judged.outcome.is_right else done):
            if outcome := shared_slip(first, judged):
                done[place] = first._replace(outcome=outcome)
                same = Outcome("follow_through", part.issued_out_of, feedback.SAME_SLIP)
                judged = judged._replace(outcome=same)
                break
        done.append(judged)
        reasons.append(reason)
    return list(map(_result, done, reasons))


def as_it_stands(part: Part, outcome: Outcome, share: Fraction = Fraction(1)) -> Outcome:
    """An outcome after the part's amendments. `share` is how much of the part it is for."""
    if not part.issued_marks:
        return outcome
    if part.standing == "marked":
        return outcome._replace(marks=outcome.marks * part.out_of / part.issued_out_of)
    return Outcome("exact", part.out_of * share, feedback.UNMARKED[part.standing])


def _judged(
    part: Part, typed: str, problem: Problem | None, earlier: Sequence[Earlier]
) -> tuple[Earlier, Message | None]:
    """The part as it was marked, and the reason if it could not be."""
    kind = kind_of(part)

    def sent_back(rule: str, reason: Message) -> tuple[Earlier, Message]:
        say = re.sub(r"[\\`*_$<>\[\]^~&@#|]", r"\\\g<0>", str(reason))  # it may quote the student
        return Earlier(kind, None, Outcome(rule, Fraction(0), say)), reason

    if part.by_hand:
        return sent_back("by_hand", Message("marking.by_hand"))
    if is_blank(typed := typed.strip()):
        return sent_back("blank", Message("marking.blank"))
    try:
        readings = kind.read(typed, problem)
    except Unreadable as error:
        return sent_back("unreadable", error.message)
    outcomes = [rule_on(kind, reading, earlier) for reading in readings]
    worth = [(outcome.marks, outcome.is_right) for outcome in outcomes]
    for place, reading in enumerate(readings):
        if reading.is_rescaled and not outcomes[place].is_right:
            worth[place] = worth[0]
    best = worth.index(max(worth))
    reading, outcome = readings[best], outcomes[best]
    if reading.doubt and min(worth) != worth[best]:
        return sent_back("ambiguous", reading.doubt)
    if outcome.is_right and reading.mislabelled:
        return sent_back("ambiguous", reading.mislabelled)
    return Earlier(kind, reading, outcome), None


def _result(judged: Earlier, reason: Message | None) -> Result:
    part, (rule, _, _, mistake) = judged.kind.part, judged.outcome
    outcome = as_it_stands(part, judged.outcome)
    reason = reason if part.standing == "marked" else None
    status: Status = "unreadable" if reason else outcome.status
    read_as = judged.reading.shown if judged.reading else ""
    return Result(status, outcome.marks, part.out_of, read_as, outcome.say, rule, mistake, reason)
