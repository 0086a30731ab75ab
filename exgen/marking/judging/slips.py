"""Finding the mistakes that are built in for every part."""

from collections.abc import Iterable
from fractions import Fraction

from sympy import Rational

from exgen.marking.judging import feedback
from exgen.marking.judging.feedback import Slip
from exgen.marking.reading import TypedNumber
from exgen.sets.problems import Part

_NO_SLIP = Slip("", Fraction(1), "")


def find_slip(
    part: Part, figures: tuple[TypedNumber, ...], accepted: Iterable[tuple[Rational, ...]]
) -> Slip | None:
    """The slip that turns an accepted answer into this one. Of several, the one that earns most."""
    slips = [_slip(part, figures, answer) for answer in accepted]
    if part.kind == "number" and slips[0] is feedback.TOO_FEW_DECIMALS:
        return slips[0]  # the key, well rounded, was not cut from a variant
    return max(filter(None, slips), key=lambda slip: slip.share, default=None)


def _slip(
    part: Part, figures: tuple[TypedNumber, ...], answer: tuple[Rational, ...]
) -> Slip | None:
    each = [_in_number(own, exact, part.places) for own, exact in zip(figures, answer, strict=True)]
    if not any(each):
        return None
    faults = [slip for slip in each if slip is not _NO_SLIP]
    if part.kind == "line" and len(faults) == 1 and faults[0] is not feedback.CUT:
        if figures[1].value.p == 0 != answer[1].p:
            return None  # a number on its own is not half of a line
        slip = feedback.INTERCEPT_ONLY if each[0] is _NO_SLIP else feedback.SLOPE_ONLY
        return feedback.with_cause(slip, faults[0]) if faults[0] else slip
    return faults[0] if faults[0] is faults[-1] else None


def _in_number(figure: TypedNumber, exact: Rational, places: int) -> Slip | None:
    if not figure.resembles(exact):
        return None
    if figure.stands_for(exact, places):
        return _NO_SLIP
    if figure.value.p == 0:
        return None
    if figure.value.p * exact.p < 0:
        return feedback.SIGN if figure.stands_for(-exact, places) else None
    if figure.cuts(exact, places):
        return feedback.CUT
    return feedback.TOO_FEW_DECIMALS if figure.rounds(exact, 0) else None
