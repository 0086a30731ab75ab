"""A Table's cells in the order that every format prints them."""

from itertools import zip_longest
from math import ceil

from exgen.key import Markdown, Table

PAGE_WIDTH = 64  # in digits, after the headings
PADDING = 2

Band = list[tuple[Markdown, tuple[str, ...]]]


def rows(table: Table) -> list[tuple[str, ...]]:
    """The body of a table that runs down the page."""
    return list(zip_longest(*table.series, fillvalue=""))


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
