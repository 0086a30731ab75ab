"""Rows that sum up a table: labelled as a summary, and with numbers that really are that."""

import re
import statistics
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import takewhile

from exgen.tables.rows import Row

Measure = Callable[[list[float]], float]
Numbers = Sequence[object]  # one row's, in the columns that matter; only Decimals count

MAX_SUMMARIES = 200  # with more such labels, they are the names of categories

_MEASURES: dict[str, list[Measure]] = {
    "totals?|sums?|[Σ∑]|all|overall|summe|gesamt|somme|suma|totale|totaal": [sum, statistics.fmean],
    "means?|averages?|avg|mittelwert|moyenne|media|promedio": [statistics.fmean],
    "medians?": [statistics.median],
    "variances?|var": [statistics.variance, statistics.pvariance],
    r"s\.?d|st(an)?d(ard)?\.? ?dev\w*|stdev\S*|std": [statistics.stdev, statistics.pstdev],
    "min(imum)?|lowest": [min],
    "max(imum)?|highest": [max],
    "count|n": [len],
    "range": [lambda values: max(values) - min(values)],
}
_LABEL = re.compile(
    r"(?i)(?:grand |sub-? ?|overall |class |group )?(?:"
    + "|".join(f"(?P<m{n}>{names})" for n, names in enumerate(_MEASURES))
    + r")(?: .*|\(.*|\W*)"
)


def _label(row: Row) -> re.Match[str] | None:
    found = (_LABEL.fullmatch(cell) for cell in row.cells if cell[:1].isalpha() or cell[:1] == "∑")
    return next(filter(None, found), None)


def label_of(row: Row) -> str:
    """The cell that labels the row as a summary, if any does."""
    return found[0] if (found := _label(row)) else ""


def measures_named(row: Row) -> list[Measure]:
    """The ways of summing up that the row's label names."""
    group = (found := _label(row)) and found.lastgroup
    return list(_MEASURES.values())[int(group[1:])] if group else []


def summaries(rows: Sequence[Row], numbers: Sequence[Numbers]) -> set[int]:
    """The indexes of the rows that sum up the others. Only a subtotal stands among its data."""
    labelled = {n: named for n, row in enumerate(rows) if (named := measures_named(row))}
    if not 0 < len(labelled) <= MAX_SUMMARIES:
        return set()
    data = [n for n, row in enumerate(numbers) if any(isinstance(each, Decimal) for each in row)]
    top = list(takewhile(labelled.__contains__, data))
    bottom = set(takewhile(labelled.__contains__, reversed(data)))
    found: set[int] = set()

    def check(index: int, others: range, measures: list[Measure]) -> None:
        if _sums_up(numbers[index], [numbers[n] for n in others if n not in found], measures):
            found.add(index)

    for index, measures in labelled.items():
        if sum in measures:
            check(index, range(max(found, default=-1) + 1, index), [sum])
        if index in bottom:
            check(index, range(index), measures)
            check(index, range(max(top, default=-1) + 1, index), measures)
    for index in reversed(top):
        check(index, range(index + 1, len(rows)), labelled[index])
    # A label that ordinary rows have too is a category, as "Average" is beside "Good".
    categories = {label_of(rows[n]) for n in (labelled.keys() & data) - found}
    return {n for n in found if label_of(rows[n]) not in categories}


def _sums_up(own: Numbers, others: Sequence[Numbers], measures: list[Measure]) -> bool:
    columns = [(n, number) for n, number in enumerate(own) if isinstance(number, Decimal)]
    for column, number in columns:
        values = [float(value) for row in others if isinstance(value := row[column], Decimal)]
        places = -int(number.as_tuple().exponent)
        # Decimals may have been cut short, and a spreadsheet's sum is off in its last digits.
        rounding = (0.999 * 10.0**-places if places > 0 else 0.5) + abs(float(number)) * 1e-12
        if len(values) < 2 or all(abs(m(values) - float(number)) > rounding for m in measures):
            return False
    return bool(columns)
