"""The marking policy: the first rule that fits an answer decides its marks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from sympy import Rational

from exgen.key import Markdown, Part, Problem, Table, Text
from exgen.marking import feedback
from exgen.marking.figures import Figure, stand_for
from exgen.marking.follow_through import Answer, dependent_of, followed, key_answer
from exgen.marking.read_words import read_choice, read_verdict
from exgen.marking.reading import read
from exgen.marking.slips import find_slip
from exgen.marking.spelling import Unreadable
from exgen.marking.working import Asked, Reading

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


class _Marked(NamedTuple):
    part: Part
    result: Result
    answer: Answer = ()  # the student's own, if a later part can follow from it


_marks = lru_cache(maxsize=256)(Fraction)
_NOTHING = Fraction(0)


def judge(part: Part, typed: str) -> Result:
    """Mark one part on its own."""
    return _mark(part, typed, "", {}).result


def judge_problem(problem: Problem, typed: Mapping[str, str]) -> list[Result]:
    """Mark every part, with follow-through. `typed` holds the answers by part label."""
    story = " ".join(
        block.markdown if isinstance(block, Text) else " ".join(block.headings)
        for block in problem.question
        if isinstance(block, Text | Table)
    )
    marked: dict[str, _Marked] = {}
    for part in problem.parts:
        marked[part.id] = _mark(part, typed.get(part.label, ""), story, marked)
    return [each.result for each in marked.values()]


def _mark(part: Part, typed: str, story: str, earlier: Mapping[str, _Marked]) -> _Marked:
    if part.kind == "drawing":
        return _unread(part, "by_hand", feedback.BY_HAND)
    if not (typed := typed.strip()):
        return _unread(part, "blank", "No answer was given.")
    try:
        readings = _readings(part, typed, story)
    except Unreadable as error:
        return _unread(part, "unreadable", str(error))
    results = [_decide(part, reading, earlier) for reading in readings]
    reading, result = max(zip(readings, results, strict=True), key=lambda pair: pair[1].marks)
    if reading.doubt and any(other.marks != result.marks for other in results):
        return _unread(part, "ambiguous", reading.doubt)
    if result.status == "correct" and _names_its_square(part, reading.label):
        return _unread(part, "ambiguous", "The question does not ask for a square. Check which.")
    return _Marked(part, result, _own(part, reading))


def _unread(part: Part, rule: str, reason: str) -> _Marked:
    say = re.sub(r"[\\`*_$<>\[\]^~&@#|]", r"\\\g<0>", reason)  # it may quote the student
    return _Marked(part, Result("unreadable", _NOTHING, _marks(part.marks), "", say, rule))


def _readings(part: Part, typed: str, story: str) -> list[Reading]:
    if part.kind == "verdict":
        return [Reading(read_verdict(typed))]
    if part.kind == "choice":
        return [Reading(read_choice(typed, part.options))]
    question = f"{story} {part.ask} {part.prompt}"
    return read(typed, Asked(part.kind, part.places, dependent_of(part), question))


def _names_its_square(part: Part, label: str) -> bool:
    """r² = 0.6 does not say that r is 0.6."""
    return label.endswith("^2") and label[:-2] in (part.id, re.sub(r"[\s$={}]", "", part.prompt))


def _own(part: Part, reading: Reading) -> Answer:
    if part.kind in ("verdict", "choice"):
        return (reading.shown,)
    return tuple(figure.value for figure in reading.figures)


def _decide(part: Part, reading: Reading, earlier: Mapping[str, _Marked]) -> Result:
    out_of = _marks(part.marks)

    def result(rule: str, say: Markdown, marks: Fraction = out_of, mistake: str = "") -> Result:
        status: Status = "correct" if marks == out_of else "partial" if marks else "incorrect"
        if rule in ("mistake", "wrong") and not marks:
            status = "incorrect"  # even in a part that carries no marks
        return Result(status, marks, out_of, reading.shown, say, rule, mistake)

    def gives(answer: Answer) -> bool:
        if not reading.figures:
            return answer == (reading.shown,)
        return stand_for(reading.figures, answer, part.places)

    key = key_answer(part, part.exact)
    if gives(key):
        exact = all(map(Figure.equals, reading.figures, key))
        return result("exact" if exact else "rounded", feedback.RIGHT)
    accepted = [key, *(key_answer(part, variant) for variant in part.on_the_way)]
    if any(map(gives, accepted[1:])) or _pivots_on(reading, key, part.places):
        return result("on_the_way", feedback.ON_THE_WAY)
    sources = (
        [earlier[name] for name in part.follows.parts if name in earlier] if part.follows else []
    )
    if any(source.answer and source.result.rule != "exact" for source in sources):
        own = {s.part.id: (s.part, s.answer or key_answer(s.part, s.part.exact)) for s in sources}
        if any(map(gives, followed(part, own))):
            if all(s.result.rule in ("exact", "rounded", "on_the_way", "blank") for s in sources):
                return result("on_the_way", feedback.ON_THE_WAY)
            return result("follow_through", feedback.FOLLOWED)
    for mistake in part.mistakes:
        if gives(key_answer(part, mistake.exact)):
            return result("mistake", mistake.say, _marks(mistake.marks), mistake.id)
    if slip := find_slip(part, reading.figures, accepted) if reading.figures else reading.flaw:
        return result("mistake", slip.say, slip.share * out_of, slip.id)
    return result("wrong", feedback.WRONG, _NOTHING)


def _pivots_on(reading: Reading, key: Answer, places: int) -> bool:
    """Whether a point-slope line has the key's slope and a point of the key's line, both rounded.

    Multiplying out would magnify the rounding, so the line is judged as it was written.
    """
    if not reading.pivot or not reading.figures[1].stands_for(key[1], places):
        return False
    intercept, slope = key
    across, up = reading.pivot
    gap = abs(intercept + slope * across.value - up.value)
    return bool(gap <= _leeway(up, places) + abs(slope) * _leeway(across, places))


def _leeway(figure: Figure, places: int) -> Rational:
    """How far rounding may have moved a number. One with few decimals is taken as exact."""
    if not figure.decimals or figure.decimals < places:
        return Rational(0)
    return Rational(1, 2 * 10**figure.decimals)
