"""Functions that make one list from another."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import Series, as_rational, ratio, subtract


def ranks(series: Series) -> Series:
    """From 1 for the least. Equal values share the mean of their places."""
    return tuple(ratio(below + 1 + through, 2) for below, through in _places(series))


def ties(series: Series) -> Series:
    """For each value, how many in the list are equal to it, itself included."""
    return tuple(ratio(through - below, 1) for below, through in _places(series))


def changes(series: Series) -> Series:
    """Each value after the first, less the one before it."""
    if len(series) < 2:
        raise FormulaError("formulas.no_changes")
    return tuple(subtract(after, before) for before, after in pairwise(series))


def _places(series: Series) -> list[tuple[int, int]]:
    """For each value, how many are below it, and how many are not above it."""
    values = list(map(as_rational, series))
    ordered = sorted(values)
    return [(bisect_left(ordered, value), bisect_right(ordered, value)) for value in values]
