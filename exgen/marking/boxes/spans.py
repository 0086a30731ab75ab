"""The stretches of the number line on which a typed decimal stands for an exact number.

Work is in whole ticks, each a thousandth of the last decimal place that was asked for.
"""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

TICKS = 1000
_STEPS = (1000, 100, 10)  # the decimals asked for, one more, and two more

Ticks = tuple[int, int]


class Span(NamedTuple):
    """Both ends are included."""

    low: Decimal
    high: Decimal


def roundings(value: Fraction, places: int) -> list[Ticks]:
    """The value itself and every rounding of it to `places` decimals or more."""
    top, bottom = _in_ticks(value, places)
    if top % (bottom * TICKS) == 0:
        return [(top // bottom, top // bottom)]
    found = [(near, near) for step in _STEPS[:-1] for near in nearest(top, bottom, step)]
    longer = [*nearest(top, bottom, _STEPS[-1]), top // bottom, -(-top // bottom)]
    return [*found, (min(longer), max(longer))]


def cuts(value: Fraction, places: int) -> list[Ticks]:
    """Where cutting digits off gives another number than rounding does."""
    top, bottom = _in_ticks(value, places)
    found = []
    for step in _STEPS:
        cut = abs(top) // (bottom * step) * (step if top > 0 else -step)
        if cut and cut not in nearest(top, bottom, step):
            found.append((cut, cut))
    return found


def short_roundings(value: Fraction, places: int) -> list[Ticks]:
    """The value rounded to fewer decimals than `places`, where that loses something."""
    top, bottom = _in_ticks(value, places)
    steps = (TICKS * 10**dropped for dropped in range(1, places + 1))
    found = {near for step in steps for near in nearest(top, bottom, step)}
    return [(near, near) for near in found - {0, *nearest(top, bottom, TICKS)}]


def nearest(top: int, bottom: int, step: int = 1) -> tuple[int, ...]:
    """The multiple of `step` nearest to top/bottom, or both in a tie."""
    count, rest = divmod(2 * top + bottom * step, 2 * bottom * step)
    return (count * step,) if rest else ((count - 1) * step, count * step)


def merged(stretches: Iterable[Ticks], places: int, most: int) -> list[Span]:
    """In order, with the narrowest gaps closed until there are only `most`.

    A gap that holds a number with `places` decimals stays open, however many that leaves.
    """
    apart: list[Ticks] = []
    for low, high in sorted(stretches):
        if apart and low <= apart[-1][1]:
            apart[-1] = apart[-1][0], max(high, apart[-1][1])
        else:
            apart.append((low, high))
    if len(apart) > most:
        gaps = sorted(
            (apart[index][0] - apart[index - 1][1], index)
            for index in range(1, len(apart))
            if (apart[index][0] - 1) // TICKS == apart[index - 1][1] // TICKS
        )
        for index in sorted((index for _, index in gaps[: len(apart) - most]), reverse=True):
            apart[index - 1 : index + 1] = [(apart[index - 1][0], apart[index][1])]
    scale = TICKS * 10**places
    return [Span(Decimal(low) / scale, Decimal(high) / scale) for low, high in apart]


def _in_ticks(value: Fraction, places: int) -> tuple[int, int]:
    return value.numerator * TICKS * 10**places, value.denominator
