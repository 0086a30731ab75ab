"""Finding the values of X and Y in a spreadsheet, or in text that was pasted or typed."""

import re
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from exgen.errors import ExgenError
from exgen.expressions.values import Number
from exgen.givens.pair_columns import ROLES, choose_columns, heading_of, holds_pair, named_row
from exgen.givens.table_shapes import upright
from exgen.givens.typed import MAX_PAIRS, number_given
from exgen.givens.typed_tables import BRACKETS, count_numbers, is_value
from exgen.messages import Message
from exgen.tables.delimited import separator_of
from exgen.tables.numbers import decimal_marks, is_missing, numbers_in
from exgen.tables.reading import SAMPLE, Corrections, TableReading, unstacked
from exgen.tables.rows import Row, Tab, place_in
from exgen.tables.spreadsheets import read_tabs, tabs_in
from exgen.tables.summaries import label_of, measures_named, summaries

# What is left to the reader of typed numbers: fractions, roots, units in words and ranges.
_WORKED_OUT = re.compile(
    r"[-−–]?(\d+ )?\d+/\d+|.*(sqrt|[√¼-¾⅐-⅞]|[x×*] ?10\^).*|[-−\d.]+ [a-z]{3,}|[\d.]+ ?[-–] ?[\d.]+"
)

Cell = Decimal | Message | None  # as `numbers_in` gives it


@dataclass
class Pairs:
    x: tuple[Number, ...]
    y: tuple[Number, ...]
    table: TableReading

    @property
    def headings(self) -> list[str]:
        return [self.table.headings[self.table.roles.index(role)] for role in ROLES]

    def account(self) -> list[Message]:
        """What was read, and what was passed over."""
        read = Message("tables.pairs", count=len(self.x), place=place_in(self.table.file))
        return [read, *self.table.account()]


def read_pairs(
    table: str | Path, columns: Sequence[str] | None = None, encoding: str | None = None
) -> Pairs:
    """X and Y, from a file or from text. `columns` names them when there are more than two."""
    if isinstance(table, str) and ("\n" in table.strip() or len(BRACKETS.findall(table)) > 1):
        return pairs_in(table, columns=columns)
    return _pairs(read_tabs(Path(table), encoding), str(table), columns, Corrections(encoding))


def pairs_in(
    content: bytes | str,
    file: str = "",
    corrections: Corrections | None = None,
    columns: Sequence[str] | None = None,
) -> Pairs:
    """As `read_pairs`, for an upload or for pasted text, and as a person has corrected it."""
    corrections = corrections or Corrections()
    return _pairs(tabs_in(content, file, corrections.encoding), file, columns, corrections)


def _pairs(
    tabs: list[Tab], file: str, names: Sequence[str] | None, corrections: Corrections
) -> Pairs:
    if names is not None and len(names) != 2:
        raise ExgenError("tables.name_two")

    def fitness(tab: Tab) -> tuple[bool, int]:
        return named_row(tab.rows, names) >= 0, sum(count_numbers(r) > 1 for r in tab.rows[:SAMPLE])

    filled = [tab for tab in tabs if tab.rows]
    wanted = [tab for tab in filled if tab.number == corrections.tab]
    tab = max(wanted or filled, key=fitness, default=Tab(file, []))
    if named_row(tab.rows, names) < 0:
        tab = upright(tab, is_typed=not file or file.lower().endswith(".txt"))
    tab = unstacked(tab)
    named = named_row(tab.rows, names)
    table = TableReading(tab, named if named >= 0 else heading_of(tab.rows), corrections)
    table.chosen_from(filled)
    table.pass_over_hidden()
    choose_columns(table, names)
    _check_one_table(table)
    return _read(table, is_plain=not tab.text or separator_of(tab.text) == ",")


def _check_one_table(table: TableReading) -> None:
    """Refuse a second table: more pairs after a gap or a title, and headings of their own."""
    x, y = (table.roles.index(role) for role in ROLES)
    rows, has_data = table.rows, False
    for position in range(table.heading + 1, len(rows) - 1):
        row, before = rows[position], rows[position - 1]
        cells = row.cell(x), row.cell(y)
        if is_value(cells[0]) or is_value(cells[1]):
            has_data = has_data or position not in table.passed_over
        elif has_data and cells[0] != cells[1] and not any(map(is_missing, cells)):
            is_apart = row.line > before.line + 1 or len(before.filled) == 1
            is_settled = not table.corrections.used.get(position + 1, True) or (
                position in table.corrections.used
            )
            if is_apart and holds_pair(rows[position + 1]) and not is_settled:
                raise table.unclear(Message("tables.second_table"), row)


def _read(table: TableReading, is_plain: bool) -> Pairs:
    columns = [table.roles.index(role) for role in ROLES]
    used = table.used()
    numbers = _numbers([row for _, row in used], columns, is_plain)
    views = [(used, numbers)]
    body = list(enumerate(table.rows))[table.heading + 1 :]
    if len(body) > len(used):  # a total may count the rows that are hidden or left out
        views.append((body, _numbers([row for _, row in body], columns, is_plain)))
    for listed, values in views:
        for index in summaries([row for _, row in listed], values):
            table.pass_over(listed[index][0], Message("tables.summary"))
    pairs: list[tuple[Number, ...]] = []
    for (position, row), found in zip(used, numbers, strict=True):
        if position not in table.passed_over:
            if why := _gap(table, row, columns, found):
                table.passed_over[position] = why
            else:
                pairs.append(
                    tuple(_number(table, row, *each) for each in zip(columns, found, strict=True))
                )
    if len(pairs) < 2:
        raise table.unclear(Message("tables.no_pairs"))
    if len(pairs) > MAX_PAIRS:
        raise table.unclear(Message("tables.too_many_pairs", most=MAX_PAIRS))
    x, y = zip(*pairs, strict=True)
    position, last = table.used()[-1]
    if position not in table.corrections.used:
        _check_last(table, last, x, y)
    return Pairs(x, y, table)


def _numbers(rows: list[Row], columns: list[int], is_plain: bool) -> list[tuple[Cell, ...]]:
    """X and Y in each row. `is_plain` is for a workbook or a comma-separated file."""
    marks = decimal_marks(cell for row in rows[: 5 * SAMPLE] for cell in row.cells)
    series = []
    for column in columns:
        cells = [row.cell(column) for row in rows]
        # Those store 1.234 with a decimal point, but never store 1.200.
        are_stored = is_plain and not any(re.search(r",|\.\d*0\b", cell) for cell in cells)
        series.append(numbers_in(cells, {"."} if are_stored else marks))
    return list(zip(*series, strict=True))


def _gap(
    table: TableReading, row: Row, columns: list[int], numbers: Sequence[Cell]
) -> Message | None:
    """Why the row holds no pair, if it does not."""
    if None not in numbers:
        return None
    cells = [row.cell(column) for column in columns]
    for column in set(columns).intersection(row.uncalculated):
        raise table.unclear(Message("tables.no_value", text=row.cells[column]), row, column)
    is_worded = re.search(r"[^\W\d]{3}", row.filled[0]) and not all(cells)
    is_note = numbers == (None, None) and (is_worded or any("=" in cell for cell in cells))
    lacks = [is_missing(cell) or not any(map(str.isnumeric, cell)) for cell in cells]
    if is_note or all(lacks):
        return Message("tables.no_numbers")
    if any(lacks):
        return Message("tables.missing", letter=ROLES[lacks.index(True)].upper())
    return None


def _number(table: TableReading, row: Row, column: int, found: Cell) -> Number:
    text = row.cells[column]
    if isinstance(found, Message):
        raise table.unclear(found, row, column)
    if found is None and not _WORKED_OUT.fullmatch(text):
        raise table.unclear(Message("tables.not_a_number", text=text[:40]), row, column)
    try:
        return number_given(text if found is None else found, "")
    except ExgenError as error:
        raise table.unclear(error.message, row, column) from None


def _check_last(table: TableReading, last: Row, x: Sequence[Number], y: Sequence[Number]) -> None:
    """A last row that may be a total, though it is not plainly one, is for a person to settle."""
    gaps = [abs(sum(v[:-1]) / v[-1] - 1) if v[-1] and len(v) > 3 else 1 for v in (x, y)]
    label = label_of(last)
    is_category = label and sum(label in row.cells for _, row in table.used()) > 1
    measures = [] if is_category else measures_named(last)
    is_called_total = sum in measures
    if max(gaps) == 0 or (is_called_total and (min(gaps) == 0 or max(gaps) < 0.02)):
        raise table.unclear(Message("tables.may_be_total"), last)
    if statistics.fmean in measures:
        table.notices.append(Message("tables.not_a_total", place=table.place(last)))
