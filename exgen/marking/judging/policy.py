"""The marking policy: the first rule that fits a reading decides its marks."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from sympy import Rational

from exgen.marking.judging import feedback
from exgen.marking.judging.follow_through import Earlier, followed
from exgen.marking.judging.slips import find_slip
from exgen.marking.kinds import Answer, kind_of
from exgen.marking.reading import Reading, TypedNumber, stand_for
from exgen.sets.problems import STORED_PLACES, Markdown, Part


class Ruling(NamedTuple):
    rule: str
    say: Markdown
    marks: Fraction
    mistake: str = ""


def rule_on(part: Part, reading: Reading, earlier: Sequence[Earlier]) -> Ruling:
    """`earlier` holds the student's answers to the parts that this one follows from."""
    full = part.issued_out_of

    def gives(answer: Answer) -> bool:
        if reading.numbers:
            return stand_for(reading.numbers, answer, part.places)
        return answer == (reading.shown,)

    key = kind_of(part).stored(part.exact)
    if gives(key) or _is_turned(reading, key, part.places):
        is_exact = all(map(TypedNumber.equals, reading.numbers, key))
        return Ruling("exact" if is_exact else "rounded", feedback.RIGHT, full)
    variants = [kind_of(part).stored(variant) for variant in part.on_the_way]
    if any(_is_variant(reading, v, part.places) for v in variants) or _pivots(reading, key, part):
        return Ruling("on_the_way", feedback.ON_THE_WAY, full)
    if any(map(gives, followed(part, earlier))):
        if all(source.is_right for source in earlier):
            return Ruling("on_the_way", feedback.ON_THE_WAY, full)
        return Ruling("follow_through", feedback.FOLLOWED, full)
    for mistake in part.mistakes:
        if gives(kind_of(part).stored(mistake.exact)):
            return Ruling("mistake", mistake.say, Fraction(mistake.marks), mistake.id)
    flaw = feedback.FLAWS[reading.flaw] if reading.flaw else None
    slip = find_slip(part, reading.numbers, [key, *variants]) if reading.numbers else flaw
    if slip:
        return Ruling("mistake", slip.say, slip.share * full, slip.id)
    return Ruling("wrong", feedback.WRONG, Fraction(0))


def _is_variant(reading: Reading, variant: Answer, places: int) -> bool:
    """The key has only so many decimals of a variant; a fraction or a root has them all."""
    return bool(reading.numbers) and all(
        own.is_near(exact, STORED_PLACES) or own.stands_for(exact, places)
        for own, exact in zip(reading.numbers, variant, strict=True)
    )


def _is_turned(reading: Reading, key: Answer, places: int) -> bool:
    """Whether this is the key solved for the other variable, rounded too finely to move it."""
    if not reading.turned or key[1] == 0:
        return False
    gaps = (abs(own.value - exact) for own, exact in zip(reading.numbers, key, strict=True))
    is_close = all(2 * gap * 10**places < 1 for gap in gaps)
    return is_close and stand_for(reading.turned, (-key[0] / key[1], 1 / key[1]), places)


def _pivots(reading: Reading, key: Answer, part: Part) -> bool:
    """Whether a point-slope line has the key's slope and a point of the key's line, both rounded.

    Multiplying out would magnify the rounding, so the line is judged as it was written.
    """
    if not reading.pivot or not reading.numbers[1].stands_for(key[1], part.places):
        return False
    (intercept, slope), (across, up) = key, reading.pivot
    gap = abs(intercept + slope * across.value - up.value)
    return bool(gap <= _leeway(up, part.places) + abs(slope) * _leeway(across, part.places))


def _leeway(figure: TypedNumber, places: int) -> Rational:
    """How far rounding may have moved a number. One with few decimals is taken as exact."""
    if not figure.decimals or figure.decimals < places:
        return Rational(0)
    return Rational(1, 2 * 10**figure.decimals)
