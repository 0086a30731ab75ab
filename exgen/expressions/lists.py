"""Functions that make one list from another."""

from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import pairwise

from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import Series, as_rational, ratio, subtract


def ranks(series: Series) -> Series:
    """From 1 for the least. Equal values share the mean of their places."""
    values = list(map(as_rational, series))
    ordered = sorted(values)
    return tuple(ratio(bisect_left(ordered, v) + 1 + bisect_right(ordered, v), 2) for v in values)


def ties(*lists: Series) -> Series:
    """The size of each group of equal values within a list, list by list."""
    sizes = (size for series in lists for size in Counter(map(as_rational, series)).values())
    if not (tied := tuple(ratio(size, 1) for size in sizes if size > 1)):
        raise FormulaError("formulas.no_ties")
    return tied


def changes(series: Series) -> Series:
    """Each value after the first, less the one before it."""
    if len(series) < 2:
        raise FormulaError("formulas.no_changes")
    return tuple(subtract(after, before) for before, after in pairwise(series))
