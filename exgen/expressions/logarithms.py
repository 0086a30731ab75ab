"""Logarithms and their inverses, as rationals that are right to 30 figures.

They are worked in decimal arithmetic, which gives the same figures on every machine.
"""

from decimal import Context, Decimal

from sympy import Rational

from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import Number, as_rational, ratio

TEN = Rational(10)
MAX_EXPONENT = 200  # of e

_WORKING, _KEPT, _CERTAIN = Context(prec=50), Context(prec=30), Context(prec=25)
_SHORT = 12  # figures


def ln(number: Number) -> Number:
    return _kept(_ln(number))


def log(number: Number, base: Number = TEN) -> Number:
    if not (unit := _ln(base)):
        raise FormulaError("formulas.division_by_zero")
    return _kept(_WORKING.divide(_ln(number), unit))


def exp(number: Number) -> Number:
    return _exp(_decimal(number))


def antilog(number: Number, base: Number = TEN) -> Number:
    """The base to the power of the number."""
    return _exp(_WORKING.multiply(_decimal(number), _ln(base)))


def _decimal(number: Number) -> Decimal:
    exact = as_rational(number)
    return _WORKING.divide(exact.p, exact.q)


def _ln(number: Number) -> Decimal:
    if (value := _decimal(number)) <= 0:
        raise FormulaError("formulas.no_logarithm")
    return _WORKING.ln(value)


def _exp(exponent: Decimal) -> Number:
    if abs(exponent) > MAX_EXPONENT:
        raise FormulaError("formulas.large_power")
    return _kept(_WORKING.exp(exponent))


def _kept(value: Decimal) -> Number:
    """A value that is a short decimal but for its last figures is taken to be that decimal.

    So exp(ln(2.5)) is 2.5, and rounds and compares as 2.5 does.
    """
    near = _CERTAIN.normalize(value)
    is_short = len(near.as_tuple().digits) <= _SHORT
    return ratio(*(near if is_short else _KEPT.plus(value)).as_integer_ratio())
