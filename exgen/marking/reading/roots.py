"""Square roots as rationals that are right to 60 decimals.

SymPy would factorise to keep a root exact, which is slow at best and which a typed answer could
make endless. The key's roots are taken likewise, so that equal roots compare equal.
"""

from functools import lru_cache
from math import isqrt

from sympy import Rational

from exgen.expressions.evaluate import expect_number, number_of, value_of
from exgen.expressions.syntax import FormulaError, names_in, parse
from exgen.expressions.values import as_rational, ratio, rounded

ROOT_PLACES = 60
TRUSTED_PLACES = 50  # of a value worked out from roots


def root_of(square: Rational) -> Rational:
    if square.p < 0:
        raise FormulaError("formulas.negative_root")
    top, bottom = isqrt(square.p), isqrt(square.q)
    if top * top == square.p and bottom * bottom == square.q:
        return ratio(top, bottom)
    return ratio(isqrt(square.p * 100**ROOT_PLACES // square.q), 10**ROOT_PLACES)


def trusted(number: Rational) -> Rational:
    """Without the last digits, which roots leave in doubt, so that √2·√2 is 2."""
    return rounded(number, TRUSTED_PLACES) if number.q > 10**TRUSTED_PLACES else number


@lru_cache(maxsize=1 << 16)
def key_number(text: str) -> Rational:
    """A number from the key."""
    if "sqrt" in text and names_in(parse(text)) == {"sqrt"}:
        roots = {"sqrt": lambda square: root_of(as_rational(expect_number(square)))}
        return as_rational(expect_number(value_of(text, roots)))
    return as_rational(number_of(text))
