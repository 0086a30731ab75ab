"""A typed number, and the ways in which it can stand for an exact one."""

from fractions import Fraction
from typing import NamedTuple

from sympy import Rational

from exgen.expressions.values import Number, as_rational
from exgen.sets.accuracy import Accuracy

MAX_DIGITS = 30
_SAME = 10 ** (MAX_DIGITS + 5)  # roots are held to more digits than this, and nobody types as many

Typed = dict[tuple[int, int], int]  # the decimals of each numeral, by numerator and denominator


class TypedNumber(NamedTuple):
    value: Rational
    decimals: int | None  # as typed, or as needed; None for 4/7 or a root
    runs_on: bool = False  # typed as "0.666…"

    @property
    def last_place(self) -> int | None:
        """The decimals typed, or -2 for 1200, whose zeros may only be holding places."""
        if self.decimals != 0 or not self.value.p:
            return self.decimals
        digits = str(self.value.p)
        return len(digits.rstrip("0")) - len(digits)

    def equals(self, exact: Rational) -> bool:
        return bool(abs(self._gap(exact)) * _SAME <= abs(exact.p) * self.value.q)

    def stands_for(self, exact: Rational, accuracy: Accuracy) -> bool:
        """Whether it is `exact`, or that rounded as asked, or rounded or cut after more digits.

        A tie goes either way.
        """
        if (last := self.last_place) is None:
            return self.equals(exact)
        places = accuracy.places_for(Fraction(exact.p, exact.q) if accuracy.significant else 0)
        digits = max(last, places)
        dropped = self._gap(exact) * 10 ** max(digits, 0) * (1 if exact.p > 0 else -1)
        unit = exact.q * self.value.q * 10 ** max(-digits, 0)
        may_be_cut = last > places or self.runs_on
        return bool(2 * abs(dropped) <= unit or (may_be_cut and 0 < dropped < unit))

    def _gap(self, exact: Rational) -> int:
        """exact - value, times both denominators. Whole numbers compare far faster than SymPy's."""
        return int(exact.p * self.value.q - self.value.p * exact.q)


def as_typed(number: Number, typed: Typed, runs_on: bool = False) -> TypedNumber:
    """A value that was typed has the decimals it was typed with: 0.330 has three."""
    value = as_rational(number)
    decimals = typed.get((abs(value.p), value.q))
    if decimals is None and 10**MAX_DIGITS % value.q == 0:
        decimals = next(d for d in range(MAX_DIGITS + 1) if 10**d % value.q == 0)
    return TypedNumber(value, decimals, runs_on)
