"""The round values that a variable takes: incomes go in thousands, and heights in hundredths."""

from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, log10
from typing import NamedTuple

from exgen.bank.loading.ranges import bounds, own_step
from exgen.bank.loading.schema import Level
from exgen.bank.loading.yaml_text import Written
from exgen.expressions.values import Number, as_rational, ratio

# With so few steps in its range, a table can fill it and keep to its level's size of arithmetic.
_MOST_STEPS = {"easy": 30, "standard": 45, "hard": 70, "realistic": 150}
_FEWEST_WHOLE_STEPS = 5
_FARTHEST = Fraction(10**15)


class Scale(NamedTuple):
    low: Fraction
    high: Fraction
    step: Fraction


@lru_cache(maxsize=1024)  # every try at a table asks for two
def scale_of(text: Written, level: Level, rows: int = 0) -> Scale:
    """A range with its own step, or else with a round one that leaves room for so many rows."""
    low, high = map(fraction_of, bounds(text))
    if own := own_step(text):
        return Scale(low, high, fraction_of(own))
    step = round_step(low, high, level, rows)
    return Scale(ceil(low / step) * step, floor(high / step) * step, step)


def round_step(low: Fraction, high: Fraction, level: Level, rows: int = 0) -> Fraction:
    """1, 2 or 5 times a power of ten."""
    least = (high - low) / max(_MOST_STEPS[level], 3 * rows)
    is_whole = low.denominator == high.denominator == 1 and high - low >= _FEWEST_WHOLE_STEPS
    if not least or (is_whole and least < 1):
        return Fraction(1)
    power = Fraction(10) ** floor(log10(least))
    return next(power * size for size in (1, 2, 5, 10, 20) if power * size >= least)


def fraction_of(number: Number) -> Fraction:
    """The number, held to a size and precision at which floats can aim at it."""
    exact = as_rational(number)
    near = Fraction(exact.p, exact.q).limit_denominator(int(_FARTHEST))
    return max(-_FARTHEST, min(_FARTHEST, near))


def number_from(fraction: Fraction) -> Number:
    return ratio(fraction.numerator, fraction.denominator)
