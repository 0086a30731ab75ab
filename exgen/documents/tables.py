"""A Table's cells in the order that every format prints them."""

import re
from itertools import chain, repeat, zip_longest
from math import ceil

from msgspec.structs import replace

from exgen.sets.problems import Markdown, Table

PAGE_WIDTH = 64  # in digits, after the headings
PADDING = 2
DIGIT_SPACE, POINT_SPACE = "\u2007", "\u2008"

Band = list[tuple[Markdown, tuple[str, ...]]]


def rows(table: Table) -> list[tuple[str, ...]]:
    """The body of a table that runs down the page."""
    return list(zip_longest(*table.series, fillvalue=""))


def aligned(table: Table) -> Table:
    """With spaces after its cells, so that the decimal points of a right-aligned column line up."""
    if "." not in "".join(chain(*table.series, table.totals)):
        return table
    series, totals = [], []
    for cells, total in zip(table.series, chain(table.totals, repeat("")), strict=False):
        places = max(map(_places, (*cells, total)))
        series.append(tuple(_padded(cell, places) for cell in cells))
        totals.append(_padded(total, places))
    return replace(table, series=tuple(series), totals=tuple(totals) if table.totals else ())


def _places(cell: str) -> int:
    number = re.fullmatch(r"[−-]?[0-9]+\.([0-9]+)", cell)
    return len(number[1]) if number else 0


def _padded(cell: str, places: int) -> str:
    if not places or not cell[-1:].isdigit():
        return cell
    return cell + ("" if _places(cell) else POINT_SPACE) + DIGIT_SPACE * (places - _places(cell))


def heading_widths(table: Table) -> list[int]:
    """About how many characters each heading takes when it is set."""
    return [len(re.sub(r"\\[a-zA-Z]+|[${}^_]", "", heading)) for heading in table.headings]


def widest(table: Table) -> int:
    """The most characters in any cell."""
    return max((len(cell) for cells in (*table.series, table.totals) for cell in cells), default=0)


def bands(table: Table, width: int = PAGE_WIDTH) -> list[Band]:
    """A table that runs across, cut into even bands that fit `width` digits.

    A band is a heading and its cells for each series. Totals come last in the last band.
    """
    columns = rows(table) + ([table.totals] if table.totals else [])
    count = ceil(len(columns) / max(1, width // (widest(table) + PADDING))) or 1
    length = ceil(len(columns) / count) or 1
    return [
        list(zip(table.headings, zip(*columns[start : start + length], strict=False), strict=False))
        for start in range(0, len(columns), length)
    ]
