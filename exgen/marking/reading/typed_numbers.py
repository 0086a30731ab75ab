"""A typed number, and the ways in which it can stand for an exact one."""

from collections.abc import Iterable
from typing import NamedTuple

from sympy import Rational

from exgen.expressions.values import Number, as_rational

MAX_DIGITS = 30
_SAME = 10 ** (MAX_DIGITS + 5)  # roots are held to more digits than this, and nobody types as many

Typed = dict[tuple[int, int], int]  # the decimals of each numeral, by numerator and denominator


class TypedNumber(NamedTuple):
    value: Rational
    decimals: int | None  # as typed, or as needed; None for 4/7 or a root
    runs_on: bool = False  # typed as "0.666…"

    @property
    def figures(self) -> int | None:
        """The significant figures typed: 0.0330 has three, 1200 four, and 4/7 none to count."""
        if self.decimals is None:
            return None
        return len(str(abs(self.value.p) * 10**self.decimals // self.value.q))

    def equals(self, exact: Rational) -> bool:
        return bool(abs(self._gap(exact)) * _SAME <= abs(exact.p) * self.value.q)

    def is_near(self, exact: Rational, places: int) -> bool:
        """Within half a unit in that decimal place, so a tie goes either way."""
        return bool(2 * abs(self._gap(exact)) * 10**places <= self.value.q * exact.q)

    def rounds(self, exact: Rational, places: int) -> bool:
        """Whether this is `exact` rounded, to at least `places`."""
        return self.decimals is not None and self.is_near(exact, max(self.decimals, places))

    def cuts(self, exact: Rational, places: int) -> bool:
        """Whether this is the opening digits of `exact`, with at least `places` decimals."""
        if self.decimals is None:
            return False
        dropped = self._gap(exact) * (1 if exact.p > 0 else -1)
        return bool(0 < dropped * 10 ** max(self.decimals, places) < self.value.q * exact.q)

    def stands_for(self, exact: Rational, places: int) -> bool:
        return self.resembles(exact) and (
            self.rounds(exact, places)
            or self.equals(exact)
            or (self.runs_on and self.cuts(exact, places))
        )

    def resembles(self, exact: Rational) -> bool:
        """Whether the sizes differ by under a unit in the last decimal: a quick first sieve."""
        value, decimals, _ = self
        gap = abs(abs(exact.p) * value.q - abs(value.p) * exact.q)
        return bool(gap * 10 ** (decimals or 0) < value.q * exact.q)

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


def stand_for(numbers: Iterable[TypedNumber], exact: Iterable[Rational], places: int) -> bool:
    return all(own.stands_for(number, places) for own, number in zip(numbers, exact, strict=True))
