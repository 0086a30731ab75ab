"""Refusing a part that a key could not give back, or that a student could not get right."""

import re
from itertools import filterfalse

from exgen.errors import ExgenError
from exgen.expressions.evaluate import number_of, value_of
from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import as_rational
from exgen.marking.judging.judge import judge
from exgen.sets.problems import Part

MOST_DIGITS = 100  # either side of the point, so that an LMS's floating point holds any product
# Such numbers are safe, and checking them too would make sheets a tenth slower to draw.
_ORDINARY = re.compile(r"-?[0-9]{1,8}(/[0-9]{1,4})?")


def check_markable(part: Part) -> None:
    """Read back what the key will store, as marking will, and mark an unusual model answer."""
    wrong = (number for mistake in part.mistakes for number in mistake.exact)
    numbers = [*part.exact, *wrong, *(part.within or ())] if part.is_numeric else []
    try:
        values = [
            as_rational(number_of(text)) for text in filterfalse(_ORDINARY.fullmatch, numbers)
        ]
        for formula in part.follows.values.values() if part.follows else ():
            value_of(formula)
    except FormulaError:
        raise ExgenError("bank.too_long_to_store") from None
    limit = 10**MOST_DIGITS
    if any(abs(v.p) > limit * v.q or 0 < abs(v.p) * limit < v.q for v in values):
        raise ExgenError("bank.out_of_range", digits=MOST_DIGITS)
    is_unusual = part.is_numeric and not all(map(_ORDINARY.fullmatch, part.exact))
    if is_unusual and judge(part, part.answer).status != "correct":
        raise ExgenError("bank.unmarkable", answer=part.answer)
