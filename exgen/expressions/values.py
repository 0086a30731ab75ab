"""The exact values a formula can have."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import islice
from math import gcd, isqrt
from typing import TypeAlias

import sympy
from sympy import Expr, Integer, Rational

from exgen.expressions.syntax import FormulaError

Number: TypeAlias = Expr  # a rational, or a real surd
Series: TypeAlias = tuple[Number, ...]

MAX_BITS = 2000
MAX_TERMS = 60  # numbers and signs in a surd
ZERO, ONE, MINUS_ONE = Rational(0), Rational(1), Rational(-1)


@dataclass(frozen=True, slots=True)
class Point:
    x: Number
    y: Number


@dataclass(frozen=True, slots=True)
class Linear:
    """constant + x·X + y·Y"""

    constant: Number = ZERO
    x: Number = ZERO
    y: Number = ZERO

    def plus(self, other: "Linear") -> "Linear":
        return self.joined(other, add)

    def joined(self, other: "Linear", by: Callable[[Number, Number], Number]) -> "Linear":
        """The sum or the difference."""
        return Linear(by(self.constant, other.constant), by(self.x, other.x), by(self.y, other.y))

    def times(self, factor: Number) -> "Linear":
        return Linear(
            multiply(self.constant, factor), multiply(self.x, factor), multiply(self.y, factor)
        )

    def solved_for(self, dependent: str) -> "Line":
        """The line on which this is zero."""
        own, other = (self.y, self.x) if dependent == "Y" else (self.x, self.y)
        if sign(own) == 0:
            raise FormulaError("formulas.cannot_solve", dependent=dependent)
        own = subtract(ZERO, own)
        return Line(dependent, divide(self.constant, own), divide(other, own))


@dataclass(frozen=True, slots=True)
class Line:
    """dependent = intercept + slope·independent"""

    dependent: str  # "Y" or "X"
    intercept: Number
    slope: Number

    @property
    def independent(self) -> str:
        return "X" if self.dependent == "Y" else "Y"

    @property
    def form(self) -> Linear:
        """The expression that is zero on the line."""
        x, y = (self.slope, MINUS_ONE) if self.dependent == "Y" else (MINUS_ONE, self.slope)
        return Linear(self.intercept, x, y)

    def solved_for(self, dependent: str) -> "Line":
        return self if dependent == self.dependent else self.form.solved_for(dependent)


Numeric: TypeAlias = Number | Line | Point  # what a student answers in figures
Function: TypeAlias = Callable[..., "Value"]
# Text is a story's word, which can be printed but not calculated with.
Value: TypeAlias = Numeric | Series | Linear | bool | str | Function


def numbers_of(value: Numeric) -> tuple[Number, ...]:
    """The numbers that make up a number, a line or a point, in the order a key stores them."""
    if isinstance(value, Line):
        return value.intercept, value.slope
    return (value.x, value.y) if isinstance(value, Point) else (value,)


def with_numbers(value: Numeric, numbers: tuple[Number, ...]) -> Numeric:
    """A value of the same kind, made of other numbers."""
    if isinstance(value, Line):
        return Line(value.dependent, *numbers)
    return Point(*numbers) if isinstance(value, Point) else numbers[0]


def as_rational(number: Number) -> Rational:
    """The number itself or, for a surd, a rational that agrees with it to 60 digits.

    The digits are decimal, so even (1 + √2)(√2 - 1)/8, which is on a rounding boundary, rounds and
    compares as it should.
    """
    return number if isinstance(number, Rational) else _sixty_digits(number)


@lru_cache(maxsize=1024)  # saves 2% of the time that sheets take
def _sixty_digits(surd: Number) -> Rational:
    try:
        return Rational(str(surd.evalf(60, maxn=MAX_BITS, strict=True)))
    except sympy.PrecisionExhausted:  # its terms cancel to nothing
        return ZERO


def sign(number: Number) -> int:
    top = as_rational(number).p
    return (top > 0) - (top < 0)


def order(a: Number, b: Number) -> int:
    """The sign of a - b."""
    if not (isinstance(a, Rational) or isinstance(b, Rational)):
        return sign(a - b)  # two forms of one surd might differ in their sixtieth digit
    a, b = as_rational(a), as_rational(b)
    gap = a.p * b.q - b.p * a.q
    return (gap > 0) - (gap < 0)


def rounded(number: Number, places: int) -> Rational:
    """To `places` decimals, with a tie going away from zero as schools teach."""
    exact, scale = as_rational(number), 10**places
    if scale % exact.q == 0:
        return exact
    units = (2 * abs(exact.p) * scale + exact.q) // (2 * exact.q)
    return ratio(units if exact.p > 0 else -units, scale)


def ends_within(number: Number, places: int) -> bool:
    """Whether the number is exact in so many decimals."""
    return isinstance(number, Rational) and 10**places % number.q == 0


def square_root(number: Number) -> Number:
    if sign(number) < 0:
        raise FormulaError("formulas.negative_root")
    if isinstance(number, Rational):
        top, bottom = isqrt(number.p), isqrt(number.q)
        if top * top == number.p and bottom * bottom == number.q:
            return ratio(top, bottom)
    return bounded(sympy.sqrt(number))


def bits(number: Number) -> int:
    """How large the number is to work with."""
    if isinstance(number, Rational):
        return number.p.bit_length() + number.q.bit_length()
    return sum(map(bits, number.atoms(Rational)))


def bounded(number: Number) -> Number:
    is_sprawling = next(islice(sympy.preorder_traversal(number), MAX_TERMS, None), None) is not None
    if is_sprawling or bits(number) > MAX_BITS:
        raise FormulaError("formulas.too_large")
    return number


@lru_cache(maxsize=1 << 14)  # saves 1% of the time that sheets take
def ratio(top: int, bottom: int) -> Rational:
    """A Rational from whole numbers, several times faster than SymPy's own operators make one."""
    if not bottom:
        raise FormulaError("formulas.division_by_zero")
    common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
    top, bottom = top // common, bottom // common
    if top.bit_length() + bottom.bit_length() > MAX_BITS:
        raise FormulaError("formulas.too_large")
    return Rational.from_coprime_ints(top, bottom)


def add(a: Number, b: Number) -> Number:
    if isinstance(a, Rational) and isinstance(b, Rational):
        return ratio(a.p * b.q + b.p * a.q, a.q * b.q)
    return bounded(a + b)


def total(numbers: Iterable[Number]) -> Number:
    terms = list(numbers)
    whole = [term.p for term in terms if isinstance(term, Integer)]
    # Most tables are of whole numbers, which are added five times faster as such.
    return ratio(sum(whole), 1) if len(whole) == len(terms) else reduce(add, terms)


def subtract(a: Number, b: Number) -> Number:
    if isinstance(a, Rational) and isinstance(b, Rational):
        return ratio(a.p * b.q - b.p * a.q, a.q * b.q)
    return bounded(a - b)


def multiply(a: Number, b: Number) -> Number:
    return (
        ratio(a.p * b.p, a.q * b.q)
        if isinstance(a, Rational) and isinstance(b, Rational)
        else bounded(a * b)
    )


def divide(a: Number, b: Number) -> Number:
    if isinstance(a, Rational) and isinstance(b, Rational):
        return ratio(a.p * b.q, a.q * b.p)
    if sign(b) == 0:
        raise FormulaError("formulas.division_by_zero")
    return bounded(a / b)


def power(base: Number, exponent: Number) -> Number:
    if not isinstance(exponent, Rational) or exponent.q > 2:
        raise FormulaError("formulas.bad_power")
    if bits(base) * abs(exponent.p) > MAX_BITS:
        raise FormulaError("formulas.large_power")
    if exponent.p < 0 and sign(base) == 0:
        raise FormulaError("formulas.division_by_zero")
    if exponent.q == 1 and exponent.p >= 0 and isinstance(base, Rational):
        return ratio(base.p**exponent.p, base.q**exponent.p)
    return bounded((square_root(base) if exponent.q == 2 else base) ** exponent.p)
