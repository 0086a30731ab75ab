"""A part as plain boxes and ranges, for an LMS or a page that cannot run the judge.

To mark a part, take the first of its `rules` that fits every box, or else WRONG. That gives the
judge's marks and status, follow-through aside, when

- no rule fits, however the numbers were typed; or
- each box holds a decimal with at most `places` digits after the point, or its key exactly.

Otherwise (more digits, or some other fraction) a right answer still gets full marks, but a near
miss may get them too. Where two built-in mistakes fit, the sentence may be the other one's.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil, floor
from typing import Literal, NamedTuple

from exgen.marking.boxes.spans import Span, Ticks, cuts, merged, roundings, short_roundings
from exgen.marking.judging import feedback
from exgen.marking.judging.feedback import Slip
from exgen.marking.kinds import kind_of
from exgen.marking.reading import key_number
from exgen.sets.problems import Exact, Markdown, Part

MOST_RANGES = 8  # for one outcome, where closing gaps can bring them down to it
EVERYWHERE = Span(Decimal(-(10**9)), Decimal(10**9))

Values = tuple[Fraction, ...]
Finder = Callable[[Fraction, int], list[Ticks]]


class Lost(Enum):
    """What boxes cannot mark as the judge does."""

    BY_HAND = "a drawing has no box"
    FOLLOW_THROUGH = "nothing follows from the student's own earlier answers"
    EXTRA_DIGITS = "a near miss with more decimals than were asked for may pass"
    TOGETHER = "marks depend on both boxes, which `rules` know and `ranges` do not"


class Outcome(NamedTuple):
    status: Literal["correct", "partial", "incorrect"]
    marks: Fraction
    say: Markdown
    mistake: str = ""

    @property
    def is_right(self) -> bool:
        return self.status == "correct"


WRONG = Outcome("incorrect", Fraction(0), feedback.WRONG)


class Range(NamedTuple):
    span: Span
    outcome: Outcome  # out of the box's marks


class Option(NamedTuple):
    entry: str  # "A" or "possible"
    text: Markdown
    outcome: Outcome

    @property
    def lead(self) -> str:
        """Printed before the text, so that `typed_answer` knows the option in any wording."""
        return f"{self.entry}. " if len(self.entry) == 1 else ""


class Rule(NamedTuple):
    spans: tuple[list[Span] | None, ...]  # for each box, any of these; None fits every number
    outcome: Outcome  # out of the part's marks


class Box(NamedTuple):
    """A place for one number or, if it has options, for one of those."""

    name: str  # plain text: "answer", "intercept", "slope", "X" or "Y"
    before: Markdown  # printed in front of it
    marks: Fraction
    values: Values = ()  # the key, then what rounding on the way gives
    ranges: Sequence[Range] = ()  # to mark this box on its own; the first that fits decides
    options: Sequence[Option] = ()


@dataclass(frozen=True)
class Boxes:
    part: Part
    boxes: tuple[Box, ...]
    after: Markdown = ""  # printed behind the last box

    @cached_property
    def rules(self) -> list[Rule]:
        """To mark all the number boxes together. Empty for options."""
        if len(self.boxes) == 2:
            part = self.part
            rules = _pair_rules(part) if part.standing == "marked" else [Rule((None, None), WRONG)]
            return [Rule(at, _amended(part, to, part.out_of)) for at, to in rules if [] not in at]
        spans: dict[Outcome, list[Span]] = {}
        for box in self.boxes:
            for span, outcome in box.ranges:
                spans.setdefault(outcome, []).append(span)
        return [Rule((found,), outcome) for outcome, found in spans.items()]

    @property
    def lost(self) -> set[Lost]:
        ranges = [each for box in self.boxes for each in box.ranges]
        applies = {
            Lost.BY_HAND: not self.boxes,
            Lost.FOLLOW_THROUGH: self.part.follows is not None,
            Lost.EXTRA_DIGITS: any(low < high and to.marks for (low, high), to in ranges),
            Lost.TOGETHER: len(self.boxes) == 2,
        }
        return {loss for loss in applies if applies[loss]}


def boxes_of(part: Part) -> Boxes:
    """A number has one box, a line `Y = [ ] + [ ] X`, a point `([ ], [ ])` and a drawing none."""
    captions, after = kind_of(part).captions()
    accepted = _accepted(part) if part.is_numeric else []
    boxes = []
    for index, (name, before) in enumerate(captions):
        box = Box(name, before, part.out_of / len(captions), options=_options(part))
        if part.is_numeric:
            ranges = _ranges(part, accepted, index, part.issued_out_of / len(captions))
            if part.standing != "marked":
                ranges = [Range(EVERYWHERE, WRONG)]
            box = box._replace(
                values=tuple(dict.fromkeys(answer[index] for answer in accepted)),
                ranges=[Range(span, _amended(part, to, box.marks)) for span, to in ranges],
            )
        boxes.append(box)
    return Boxes(part, tuple(boxes), after)


def typed_answer(part: Part, entries: Sequence[str]) -> str:
    """What was put in the part's boxes, as one answer for the judge."""
    filled = [entry.strip() for entry in entries]
    return kind_of(part).typed(filled) if any(filled) else ""


def texts_of(part: Part) -> Iterator[Markdown]:
    """The Markdown in its boxes, ranges and options, found without working those out."""
    captions, after = kind_of(part).captions()
    yield from (after, *(before for _, before in captions), *part.choices.values())
    yield from (feedback.RIGHT, feedback.ON_THE_WAY, feedback.WRONG, *feedback.UNMARKED.values())
    yield from (feedback.CUT.say, feedback.SIGN.say, feedback.TOO_FEW_DECIMALS.say)
    yield from (mistake.say for mistake in part.mistakes)


def _amended(part: Part, outcome: Outcome, out_of: Fraction) -> Outcome:
    if part.standing != "marked":
        return Outcome("correct", out_of, feedback.UNMARKED[part.standing])
    return outcome._replace(marks=outcome.marks * part.out_of / part.issued_out_of)


def _options(part: Part) -> list[Option]:
    if not part.choices:
        return []
    outcomes = {
        mistake.exact[0]: _mistaken(mistake.id, mistake.say, Fraction(mistake.marks))
        for mistake in reversed(part.mistakes)
    }
    outcomes[part.exact[0]] = Outcome("correct", part.issued_out_of, feedback.RIGHT)
    return [
        Option(entry, text, _amended(part, outcomes.get(entry, WRONG), part.out_of))
        for entry, text in part.choices.items()
    ]


def _ranges(part: Part, accepted: list[Values], index: int, share: Fraction) -> list[Range]:
    key, *variants = own = [answer[index] for answer in accepted]
    alone = len(part.exact) == 1
    beside = () if alone else {round(answer[1 - index], part.places) for answer in accepted}
    ranges: list[Range] = []

    def add(find: Finder, values: Iterable[Fraction], outcome: Outcome) -> None:
        spans = _spans(part, [find], values, MOST_RANGES if outcome.marks else 1)
        if not ranges:  # An LMS shows the first range as the right answer: fewest decimals first.
            spans.sort(key=lambda span: len(f"{span.low}{span.high}"))
        for span in spans:
            if not any(low <= span.low and span.high <= high for (low, high), _ in ranges):
                ranges.append(Range(span, outcome))

    add(roundings, [key], Outcome("correct", share, feedback.RIGHT))
    add(roundings, variants, Outcome("correct", share, feedback.ON_THE_WAY))
    for mistake in part.mistakes:
        values, marks = _values(mistake.exact), Fraction(mistake.marks)
        if marks and not alone:  # The boxes it gets wrong share what a right box leaves of these.
            half_right = round(values[1 - index], part.places) in beside
            marks = max(marks - share, Fraction(0)) if half_right else marks / 2
        add(roundings, [values[index]], _mistaken(mistake.id, mistake.say, marks))
    # One right box already earns what the judge gives a pair with a number cut short.
    cut = feedback.CUT if alone else feedback.CUT._replace(share=Fraction(0))
    add(cuts, own, _slipped(cut, share))
    add(roundings, [-key], _slipped(feedback.SIGN, share))
    add(short_roundings, [key], _slipped(feedback.TOO_FEW_DECIMALS, share))
    return ranges


def _pair_rules(part: Part) -> Iterator[Rule]:
    marks = part.issued_out_of
    key, *variants = accepted = _accepted(part)

    def both(finders: list[Finder], answers: list[Values]) -> tuple[list[Span], ...]:
        return tuple(_spans(part, finders, column) for column in zip(*answers, strict=True))

    yield Rule(both([roundings], [key]), Outcome("correct", marks, feedback.RIGHT))
    for group in _groups(variants, part.places):
        yield Rule(both([roundings], group), Outcome("correct", marks, feedback.ON_THE_WAY))
    for mistake in part.mistakes:
        outcome = _mistaken(mistake.id, mistake.say, Fraction(mistake.marks))
        yield Rule(both([roundings], [_values(mistake.exact)]), outcome)
    for group in _groups(accepted, part.places):
        if any(both([cuts], group)):
            yield Rule(both([roundings, cuts], group), _slipped(feedback.CUT, marks))

    right = both([roundings], accepted)
    faults = {
        feedback.SIGN: both([roundings], [(-key[0], -key[1])]),
        feedback.TOO_FEW_DECIMALS: both([short_roundings], [key]),
    }
    if part.kind == "line":
        if key[1]:  # A number on its own is not half of a line.
            yield Rule((None, _spans(part, [roundings], [Fraction(0)])), WRONG)
        for index, half in enumerate((feedback.INTERCEPT_ONLY, feedback.SLOPE_ONLY)):
            others = [
                (feedback.with_cause(half, slip).say, at[1 - index]) for slip, at in faults.items()
            ]
            for say, other in [*others, (half.say, None)]:
                spans = (other, right[1]) if index else (right[0], other)
                yield Rule(spans, _slipped(half._replace(say=say), marks))
    for slip, at in faults.items():
        either = (right[0] + at[0], right[1] + at[1])
        yield Rule(at if part.kind == "line" else either, _slipped(slip, marks))


def _groups(answers: list[Values], places: int) -> Iterable[list[Values]]:
    """Pairs whose second numbers look alike to `places`, so that one rule can hold them all."""
    groups: dict[tuple[int, int], list[Values]] = {}
    for answer in answers:
        halves = answer[1] * 2 * 10**places
        groups.setdefault((floor(halves), ceil(halves)), []).append(answer)
    return groups.values()


def _spans(
    part: Part, finders: list[Finder], values: Iterable[Fraction], most: int = MOST_RANGES
) -> list[Span]:
    found = [each for value in values for find in finders for each in find(value, part.places)]
    return merged(found, part.places, most)


def _accepted(part: Part) -> list[Values]:
    return [_values(exact) for exact in (part.exact, *part.on_the_way)]


@lru_cache(maxsize=1024)
def _values(exact: Exact) -> Values:
    return tuple(Fraction(number.p, number.q) for number in map(key_number, exact))


def _slipped(slip: Slip, out_of: Fraction) -> Outcome:
    return _mistaken(slip.id, slip.say, slip.share * out_of)


def _mistaken(mistake: str, say: Markdown, marks: Fraction) -> Outcome:
    return Outcome("partial" if marks else "incorrect", marks, say, mistake)
